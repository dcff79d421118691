import type { UseQueryResult } from '@tanstack/react-query';
import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { isOffline } from '../../messages/answer';
import { Button } from './Button';
import { Notice } from './Notice';

export const Loading = ({ children = 'Loading…' }: { children?: ReactNode }) => (
  <p className="row muted" role="status">
    <LoaderCircle className="spin" />
    {children}
  </p>
);

/** The loading, offline and error states of anything fetched. */
export function Loaded<Value>({
  query,
  what = 'This',
  children,
}: {
  query: UseQueryResult<Value>;
  /** Its name, where no title above it gives one. */
  what?: string;
  children: (value: Value) => ReactNode;
}) {
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return <Loading />;
  if (isOffline(query.error)) return <Notice tone="plain">{`${what} will show once the service is back.`}</Notice>;
  return (
    <Notice tone="bad" role="alert">
      <p>{query.error.message}</p>
      <Button look="quiet" onClick={() => query.refetch()}>
        Try again
      </Button>
    </Notice>
  );
}

import type { Selection } from '@shared/api/insights';
import { createContext, type ReactNode, use } from 'react';

export interface Opened {
  selection: Selection;
  /** The group that the number belongs to, in words. */
  of?: string;
}

export const OpenContext = createContext<(opened: Opened) => void>(() => {});

/** A number that opens to its claims. */
export function Count({
  of,
  className = 'count-link',
  children,
  ...selection
}: Selection & { of?: string; className?: string; children: ReactNode }) {
  const open = use(OpenContext);
  return (
    <button type="button" className={className} aria-haspopup="dialog" onClick={() => open({ selection, of })}>
      {of && <span className="unseen">{of}: </span>}
      {children}
    </button>
  );
}

import { counted } from '@shared/text/counted';
import { useLiveQuery } from 'dexie-react-hooks';
import { Suspense } from 'react';
import { setting, store } from '../../worker/store/store';
import { useHasRole } from '../desk/session';
import { useHealth } from '../desk/use-health';
import { Notice } from '../parts/Notice';
import { onDemand } from '../parts/on-demand';
import { useMismatch, VersionNotice } from '../sign-in/VersionNotice';
import { UnsentNotices } from './UnsentNotices';

const AdminNotices = onDemand(() => import('../backups/AdminNotices'), 'AdminNotices');

/** Says so when the service is away or of another release, and when it turned down something that was sent later. */
export function ServiceNotices() {
  // Its polling is what finds that the service is away, or back.
  useHealth();
  const isAdmin = useHasRole('admin');
  const online = useLiveQuery(() => setting('online'));
  const mismatch = useMismatch();
  const waiting =
    useLiveQuery(() => store.outbox.filter(({ refusal, endpoint }) => !refusal && endpoint !== 'signOut').count()) ?? 0;
  return (
    <>
      <Suspense>{isAdmin && <AdminNotices />}</Suspense>
      {mismatch && <VersionNotice {...mismatch} waiting={waiting} />}
      {mismatch === null && online === false && (
        <Notice tone="warn" title="Working offline" role="status">
          <p>
            Packets are still checked. Lists and figures may be out of date.
            {waiting > 0 && ` ${counted(waiting, 'change')} will be sent when the service is back.`}
          </p>
        </Notice>
      )}
      <UnsentNotices />
    </>
  );
}

import { useLiveQuery } from 'dexie-react-hooks';
import { Suspense } from 'react';
import { setting, store } from '../../worker/store';
import { useHasRole } from '../desk/session';
import { useHealth } from '../desk/use-health';
import { Button } from '../parts/Button';
import { counted } from '../parts/counted';
import { Moment } from '../parts/Moment';
import { Notice } from '../parts/Notice';
import { onDemand } from '../parts/on-demand';

const AdminNotices = onDemand(() => import('../backups/AdminNotices'), 'AdminNotices');

/** Says so when the service is away, and when it turned down something that was sent later. */
export function ServiceNotices() {
  // Its polling is what finds that the service is away, or back.
  useHealth();
  const isAdmin = useHasRole('admin');
  const online = useLiveQuery(() => setting('online'));
  const unsent = useLiveQuery(() => store.outbox.toArray()) ?? [];
  const waiting = unsent.filter(({ refusal }) => !refusal).length;
  return (
    <>
      <Suspense>{isAdmin && <AdminNotices />}</Suspense>
      {online === false && (
        <Notice tone="warn" title="Working offline" role="status">
          <p>
            Packets are still checked. Lists and figures may be out of date.
            {waiting > 0 && ` ${counted(waiting, 'change')} will be sent when the service is back.`}
          </p>
        </Notice>
      )}
      {unsent.map(
        ({ seq, at, refusal }) =>
          refusal && (
            <Notice key={seq} tone="bad" title="A change was not saved">
              <p>
                From <Moment at={at} />: {refusal}
              </p>
              <Button look="quiet" onClick={() => store.outbox.delete(seq)}>
                Discard it
              </Button>
            </Notice>
          ),
      )}
    </>
  );
}

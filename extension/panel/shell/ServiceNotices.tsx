import { useLiveQuery } from 'dexie-react-hooks';
import { setting, store } from '../../worker/store';
import { useHealth } from '../desk/use-health';
import { Button } from '../parts/Button';
import { Moment } from '../parts/Moment';
import { Notice } from '../parts/Notice';

/** Says so when the service is away, and when it turned down something that was sent later. */
export function ServiceNotices() {
  const { error } = useHealth();
  const online = useLiveQuery(() => setting('online'));
  const unsent = useLiveQuery(() => store.outbox.toArray()) ?? [];
  const waiting = unsent.filter(({ refusal }) => !refusal).length;
  return (
    <>
      {online === false && (
        <Notice tone="warn" title="Working offline" role="status">
          {`${error?.message ?? 'The service does not answer.'} Packets are still checked${waiting > 0 ? `, and ${waiting} of your changes will be sent when it is back` : ''}.`}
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

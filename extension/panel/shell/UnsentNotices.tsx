import type { EndpointName } from '@shared/api/endpoints';
import type { CaseEdit } from '@shared/claims/work/work-item';
import { counted } from '@shared/text/counted';
import { useQuery } from '@tanstack/react-query';
import { useLiveQuery } from 'dexie-react-hooks';
import { askWorker } from '../../messages/ask-worker';
import { lockerHere } from '../../worker/store/lockers';
import { unseal } from '../../worker/store/seal';
import { store, type Unsent } from '../../worker/store/store';
import { useAction } from '../desk/service';
import { useSession } from '../desk/session';
import { Button } from '../parts/Button';
import { Moment } from '../parts/Moment';
import { Notice } from '../parts/Notice';
import { FormSheet, SheetButton } from '../parts/Sheet';

const WRITES: Partial<Record<EndpointName, string>> = {
  editWork: 'A note or change on a case',
  openCase: 'A claim read from a portal',
  logCheck: 'The record of a checked packet',
  propose: 'A proposal for a supervisor',
};

const Discard = ({ writes }: { writes: Unsent[] }) => (
  <SheetButton look="quiet" label="Discard">
    {(close) => (
      <FormSheet
        title={`Discard ${counted(writes.length, 'change')}?`}
        action="Discard for good"
        onClose={close}
        onSubmit={() => store.outbox.bulkDelete(writes.map(({ seq }) => seq))}
      >
        <p>This PC holds the only copy.</p>
      </FormSheet>
    )}
  </SheetButton>
);

/** The words of the signed-in person's own note, so that they can tell which it was. */
async function noteIn({ endpoint, lockerId, sealed }: Unsent): Promise<string | null> {
  const locker = await lockerHere();
  if (endpoint !== 'editWork' || locker?.id !== lockerId) return null;
  const { edit } = await unseal<CaseEdit>(sealed, locker.privateKey);
  return edit.type === 'note' ? edit.text : null;
}

function SetAside({ write }: { write: Unsent }) {
  const again = useAction(() => askWorker('tryAgain', write.seq));
  const { data: note } = useQuery({ queryKey: ['unsent note', write.key], queryFn: () => noteIn(write), gcTime: 0 });
  return (
    <Notice tone="bad" title="A change was not saved">
      <p>
        {WRITES[write.endpoint] ?? 'A change'}, from <Moment at={write.at} />: {write.refusal}
      </p>
      {note && <blockquote>{note}</blockquote>}
      <div className="row">
        <Button {...again}>Try again</Button>
        <Discard writes={[write]} />
      </div>
    </Notice>
  );
}

const unsentByLocker = async () => {
  const [lockers, outbox, signedIn] = await Promise.all([
    store.lockers.toArray(),
    store.outbox.filter(({ endpoint }) => endpoint !== 'signOut').toArray(),
    store.sessions.toCollection().primaryKeys(),
  ]);
  return lockers.map((locker) => ({
    ...locker,
    hasSession: locker.personId === null || signedIn.includes(locker.personId),
    writes: outbox.filter(({ lockerId }) => lockerId === locker.id),
  }));
};

/** Every write on this PC that will not reach the service by itself. */
export function UnsentNotices() {
  const { person, ledgerId } = useSession();
  const mayDiscard = person.roles.some((role) => role === 'supervisor' || role === 'admin');
  return useLiveQuery(unsentByLocker)?.map(({ id, personId, isLost, hasSession, writes, ...locker }) => {
    const isThisLedger = locker.ledgerId === ledgerId;
    if (isThisLedger && !isLost && (personId === null || personId === person.id)) {
      return writes.map((write) => write.refusal && <SetAside key={write.seq} write={write} />);
    }
    const stuck = writes.filter(({ refusal }) => refusal || isLost || !isThisLedger || !hasSession);
    const [first] = stuck;
    if (!first) return null;
    const by = first.by ?? (personId ? 'a colleague' : 'the guard');
    const cure = isLost
      ? "The service's keys were replaced, so this work cannot be opened and must be done again."
      : isThisLedger
        ? `This work stays locked on this PC until ${by} signs in here. An admin can enable a disabled account for that.`
        : 'This work is for another ClaimShield service, and goes at the next sign-in to that one.';
    return (
      <Notice key={id} tone="warn" title={`${counted(stuck.length, 'change')} by ${by} not delivered`}>
        <p>
          From <Moment at={first.at} />. {cure}
        </p>
        {((mayDiscard && isThisLedger) || isLost) && <Discard writes={stuck} />}
      </Notice>
    );
  });
}

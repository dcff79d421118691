import { claimKey, claimKeysOf } from '@shared/claims/claim-key';
import { type CaseEvent, eventsOf } from '@shared/claims/life/case-event';
import { correctedMessages } from '@shared/claims/life/messages';
import type { Change } from '../../platform/database/change';
import { Refusal } from '../../platform/refusal';
import { recorderFor } from './event-ids';
import { type Case, patientColumns, toCase } from './find-case';
import { moveBelongings } from './merge-cases';
import { saveCases } from './save-cases';

const numbersOn = (events: CaseEvent[]) => [
  ...new Set(correctedMessages(events).messages.flatMap(({ claim }) => claim.claimNumber ?? [])),
];

/** Takes back a merge. The other claim gets what it brought, and the messages that have come under its numbers since. */
export async function splitCase(change: Change, found: Case, mergeId: string): Promise<string> {
  const merge = eventsOf(found.events, 'merge').find(({ id }) => id === mergeId);
  if (!merge) throw new Refusal(409, 'These claims are already apart.');
  const { caseId, brought, seenAt, patient } = merge;
  const isCause = (event: CaseEvent) =>
    event.type === 'correction' &&
    event.seenAt === seenAt &&
    (event.field === 'claimNumber' || event.field === 'payer');
  const events = found.events.map((event) => (event === merge || isCause(event) ? { ...event, struck: true } : event));

  const theirKeys = merge.claimNumbers.map(claimKey);
  const since = eventsOf(events, 'message').filter(
    (message) => message.seenAt >= seenAt && theirKeys.includes(claimKey(message.claim.claimNumber ?? '')),
  );
  const ids = [...(brought.case_events ?? []), ...since.map(({ id }) => id)];
  const leaves = (event: CaseEvent) => ids.includes(event.type === 'correction' ? event.of : event.id);
  const [theirs, ours] = [events.filter(leaves), events.filter((event) => !leaves(event))];

  const record = recorderFor(change);
  function part(id: string, own: CaseEvent[], otherId: string, other: CaseEvent[]) {
    const claimNumbers = numbersOn(other).filter((number) => !numbersOn(own).includes(number));
    const split = record({ type: 'split', caseId: otherId, claimNumbers });
    const { claim } = toCase({ ...found, events: [...own, split], outcomes: [] });
    const isOwn = (key: string) => claimKeysOf(claim).includes(key);
    const outcomes = found.outcomes.filter(({ case_id, claim_key }) =>
      case_id === found.id ? id === found.id : isOwn(claim_key),
    );
    // What may be the other patient's is left blank, and is learnt again from the next reading.
    const had = (id === found.id ? patient?.ours : patient?.theirs) ?? [];
    const columns = patientColumns((field) => (had.includes(field) ? found.claim[field] : null));
    return toCase({
      row: { ...found.row, id, claim_key: claimKey(id), ...columns },
      events: [...own, split],
      outcomes,
    });
  }
  const [kept, parted] = [part(found.id, ours, caseId, theirs), part(caseId, theirs, found.id, ours)];
  await moveBelongings(change.db, found.id, caseId, { ...brought, case_events: theirs.map(({ id }) => id) });
  await saveCases(change, [
    { was: found, now: kept, absorbed: [] },
    { was: null, now: parted, absorbed: [] },
  ]);
  await change.audit('case.split', found.id, { caseId });
  return caseId;
}

import { type Claim, isSame, PATIENT_FIELDS } from '@shared/claims/claim';
import { type ShownField, showField } from '@shared/claims/claim-fields';
import type { Corrections } from '@shared/claims/corrections';
import { type CaseEvent, eventsOf, isAppeal, type Sending } from '@shared/claims/life/case-event';
import { eventsOfEdit, type HistoryEdit } from '@shared/claims/life/history-edit';
import { isDuringStay } from '@shared/claims/life/in-order';
import { correctedMessages } from '@shared/claims/life/messages';
import { correctionsWithoutPatient } from '@shared/claims/without-patient';
import { type Day, dayOf, formatDay } from '@shared/text/dates';
import { removeOutcomes } from '../../memory/history/record-outcomes';
import type { Change } from '../../platform/database/change';
import { Refusal } from '../../platform/refusal';
import { changeCase } from './add-events';
import { appealsOf } from './appeals';
import { recorderFor } from './event-ids';
import { type Case, importedId, patientColumns } from './find-case';
import { reworkClaims } from './rework-cases';

const OF_PATIENT: ShownField[] = [...PATIENT_FIELDS];

/** What a sending answers, where the case shows it: a reply a query, an appeal a refusal, and anything else nothing. */
function firstAnswered({ life }: Case, what?: Sending['what']) {
  const told = life.timeline
    .filter((event) => event.type === 'message')
    .filter(({ from }) => from !== 'form' && from !== 'admission');
  if (what === 'query_reply') return told.find(({ claim }) => claim.status === 'query') ?? told[0];
  if (what && !isAppeal({ what })) return undefined;
  const mayBeCut = ({ status, stage }: Claim) =>
    status === 'partly_paid' || (status === 'approved' && !isDuringStay(stage));
  return told.find(({ claim }) => claim.status === 'denied' || mayBeCut(claim)) ?? told[0];
}

export function refuseDayOfSending({ today }: Change, found: Case, on: Day, what?: Sending['what']): void {
  const notBefore = firstAnswered(found, what)?.claim.decidedOn;
  if (on > today) throw new Refusal(400, 'The day of sending is in the future.');
  if (notBefore && on < notBefore)
    throw new Refusal(
      400,
      `That is before the payer's message that it answers, of ${formatDay(notBefore)}. If there was an earlier one, read that first.`,
    );
}

/** A correction is of the value that the clerk saw. If that has changed since, both are shown, and neither is lost. */
function refuseOvertaken({ events, claim }: Case, messageId: string, corrections: Corrections): void {
  const message = correctedMessages(events).messages.find(({ id }) => id === messageId);
  if (!message) throw new Refusal(409, 'That message has been struck out.');
  for (const [field, { was, now }] of Object.entries(corrections) as [ShownField, { was: unknown; now: unknown }][]) {
    const present = OF_PATIENT.includes(field) ? claim : message.claim;
    if (isSame(present[field], was) || isSame(present[field], now)) continue;
    const who = eventsOf(events, 'correction').findLast((one) => one.field === field)?.by ?? 'A colleague';
    const [theirs, ours] = [present, { ...present, [field]: now }].map((one) => showField(one, field) || 'nothing');
    throw new Refusal(
      409,
      `${who} has just made this ${theirs}, and you wrote ${ours}. To put yours in, correct it again.`,
    );
  }
}

/** A letter is sent for as long as an event says so. */
async function followLetters({ db }: Change, { id, events }: Case, changed: CaseEvent[]): Promise<void> {
  for (const event of changed) {
    if (event.type !== 'sent' || !event.letterId) continue;
    const sending = eventsOf(events, 'sent').find(({ letterId }) => letterId === event.letterId);
    const others = (await appealsOf(db, id)).filter((letter) => letter.id !== event.letterId);
    const unsent = others.every(({ state }) => state === 'sent' || state === 'set_aside') ? 'approved' : 'set_aside';
    const values = { state: sending ? 'sent' : unsent, sent_on: sending?.on ?? null } as const;
    await db.updateTable('appeals').set(values).where('id', '=', event.letterId).execute();
  }
}

export async function editHistory(change: Change, found: Case, given: HistoryEdit): Promise<void> {
  const eventId = 'eventId' in given ? given.eventId : null;
  await change.audit(`case.${given.type}`, found.id, {
    corrected: given.type === 'correct' ? Object.keys(given.corrections) : [],
  });
  const imported = found.outcomes.find((row) => importedId(row) === eventId);
  if (imported && given.type === 'strike') {
    await removeOutcomes(change, [imported]);
    return reworkClaims(change, [imported.claim_key]);
  }
  const target = found.events.find(({ id }) => id === eventId);
  if (eventId && !target) throw new Refusal(404, 'This case has no such event.');
  if (target?.type === 'merge' || target?.type === 'split')
    throw new Refusal(409, 'A merge is taken back by splitting the case.');
  const sending = [given, target].find((one) => one?.type === 'sent');
  if (given.type === 'sent' && given.at && dayOf(given.at) !== given.on)
    throw new Refusal(400, 'The time of sending is not on its day.');
  if ('on' in given) refuseDayOfSending(change, found, given.on, sending?.what);

  let [edit, patient] = [given, {}];
  if (given.type === 'correct') {
    refuseOvertaken(found, given.eventId, given.corrections);
    const { corrections } = given;
    if (corrections.payer?.now === null) throw new Refusal(400, 'A case needs its insurer.');
    patient = patientColumns((field) => (corrections[field] ? corrections[field].now : found.claim[field]));
    edit = { ...given, corrections: correctionsWithoutPatient(given.corrections, found.claim) };
  }
  const record = recorderFor(change);
  const changed = eventsOfEdit(found.events, edit, (event) => {
    const recorded = record(event);
    // The same correction may be made again after it was corrected back.
    return event.type === 'correction'
      ? { ...recorded, id: `${found.events.length.toString().padStart(4, '0')}-${recorded.id}` }
      : recorded;
  });
  await followLetters(change, await changeCase(change, found, changed, patient), changed);
}

import { randomUUID } from 'node:crypto';
import { BLANK_CLAIM, type Claim, isSame, PATIENT_FIELDS } from '@shared/claims/claim';
import { claimKeysOf } from '@shared/claims/claim-key';
import { type Corrections, corrected } from '@shared/claims/corrections';
import { type CaseEvent, type Deed, eventsOf, type Message, type Source } from '@shared/claims/life/case-event';
import { correctionsOf } from '@shared/claims/life/history-edit';
import { claimWithoutPatient, correctionsWithoutPatient } from '@shared/claims/without-patient';
import canonicalize from 'canonicalize';
import { batchesOf } from '../../platform/database/batches';
import type { Actor, Change } from '../../platform/database/change';
import type { Db } from '../../platform/database/connect';
import type { CaseRow } from '../../platform/database/tables/cases';
import { fromJson, toJson } from '../../platform/database/tables/json';
import { Refusal } from '../../platform/refusal';
import { digestOf } from '../../privacy/stay-key';
import { type CaseInHand, CasesInHand } from './cases-in-hand';
import { idOfMessage, type Recorder, recorderFor } from './event-ids';
import { type Case, patientColumns, toCase } from './find-case';
import { isOtherPatient, isSameClaim, keysOf, mainKeyOf, mayBeSamePatient } from './same-claim';
import { saveCases } from './save-cases';

/** What a page, a letter, a row or a webhook says of one claim. */
export interface Arrival {
  claim: Claim;
  from: Source;
  /** When the claim stood so, for a message that may have no date of its own. */
  at?: string;
  isDayAssumed?: true;
  corrections?: Corrections;
  deeds?: Deed[];
}

/** Where an arrival went. It has no case while nothing has named its insurer. */
export interface Arrived {
  caseId: string | null;
  messageId: string;
  isNew: boolean;
  /** False for a repeat. */
  changed: boolean;
  /** Why it was kept out of the case that has its number. */
  clash?: string;
}

/** An arrival's events, without the patient. `alone` is the case that it makes by itself, whose message is reused. */
function eventsIn(arrival: Arrival, by: Recorder, joining?: { alone: Case; known: Case }): CaseEvent[] {
  const { claim, from, at, isDayAssumed, corrections = {}, deeds = [] } = arrival;
  const { alone, known } = joining ?? {};
  const record = recorderFor(by);
  const own = corrected(claim, corrections);
  // A page may spell the name otherwise than the case does.
  const others = known && PATIENT_FIELDS.some((field) => known.claim[field] !== own[field]) ? [known.claim] : [];
  const patients = [own, ...others];
  const told = (alone?.events[0] ?? record({ type: 'message', from, at, isDayAssumed, claim })) as Message;
  const id = idOfMessage(told, known?.events ?? []);
  const message = { ...told, id, claim: (alone ? others : patients).reduce(claimWithoutPatient, told.claim) };
  const holding = Object.entries(patients.reduce(correctionsWithoutPatient, corrections)).filter(
    ([field, { now }]) =>
      isSame(corrected(claim, corrections)[field as keyof Claim], corrections[field as keyof Claim]?.now) &&
      now !== undefined,
  );
  const fixes = correctionsOf(id, Object.fromEntries(holding)).map((fix) => {
    const earlier = eventsOf(known?.events ?? [], 'correction').findLast(
      ({ of, field }) => of === id && field === fix.field,
    );
    // A clerk's second thought follows their first, and is no conflict.
    const was = earlier?.by === by.actor.name ? earlier.now : message.claim[fix.field];
    return { ...record(fix), was } as CaseEvent;
  });
  return [message, ...fixes, ...deeds.map(record)];
}

/** A UUID of version 7. It begins with the time, so a long import writes to the end of each index and not all over it. */
function newCaseId(): string {
  const time = Date.now().toString(16).padStart(12, '0');
  return `${time.slice(0, 8)}-${time.slice(8)}-7${randomUUID().slice(15)}`;
}

function newCase(arrival: Arrival, by: Recorder): Case {
  const claim = corrected(arrival.claim, arrival.corrections ?? {});
  const row = {
    id: newCaseId(),
    desk: by.actor.desk,
    payer: claim.payer,
    claim_key: '',
    claim: toJson({}),
    opened_at: by.at,
    updated_at: by.at,
    ...patientColumns((field) => claim[field]),
  };
  return toCase({ row: row as CaseRow, events: eventsIn(arrival, by), outcomes: [] });
}

/** The case in hand that an arrival belongs to, if any. `told` is the case that it would make by itself. */
function caseFor(hand: CasesInHand, told: Case, { patientName }: Corrections = {}): CaseInHand | undefined {
  const copyIn = (now: Case) => now.events.find(({ id }) => id === told.events[0]?.id);
  // A message that was struck out of a case, and comes back under another number, was never that case's.
  const isRenumbered = eventsOf(told.events, 'correction').some(({ field }) => field === 'claimNumber');
  const near = hand.near(told).filter(({ now }) => !(isRenumbered && copyIn(now)?.struck));
  const isRenamed = (now: Case) => !!patientName && patientName.was === now.claim.patientName;
  const sharesKey = (now: Case) =>
    keysOf(now).some((theirs) =>
      keysOf(told).some(
        ({ claim_key, payer, kind }) =>
          kind !== 'stay' && claim_key === theirs.claim_key && (!payer || payer === theirs.payer),
      ),
    );
  const holding = near.find(({ now }) => sharesKey(now) && copyIn(now));
  if (holding) return holding;
  if (!told.claim.payer) {
    // A TPA may not name the insurer. The number alone will do when the desk has only one such claim.
    const [only, another] = near.filter(({ now }) => sharesKey(now) && !isOtherPatient(told, now));
    return another ? undefined : only;
  }
  return (
    near.find(({ now }) => isSameClaim(told, now) && claimKeysOf(now.claim)[0] === claimKeysOf(told.claim)[0]) ??
    near.find(
      ({ now }) => isSameClaim(told, now) || (sharesKey(now) && (mayBeSamePatient(told, now) || isRenamed(now))),
    )
  );
}

/** The patient's name and numbers, where the case lacks them or a clerk has corrected them. */
function learnt({ claim: known }: Case, { claim }: Case, corrections: Corrections = {}): Partial<CaseRow> {
  const isNews = (field: keyof Claim) => claim[field] !== known[field] && (corrections[field] || known[field] === null);
  return PATIENT_FIELDS.some(isNews) ? patientColumns((field) => (isNews(field) ? claim : known)[field]) : {};
}

/** Adds arrivals to the cases in hand, in memory. */
export async function enter(hand: CasesInHand, arrivals: Arrival[], by: Recorder): Promise<Arrived[]> {
  const told = arrivals.map((arrival) => newCase(arrival, by));
  await hand.look(told.flatMap(keysOf).map(({ claim_key }) => claim_key));
  const arrived: Arrived[] = [];
  for (const [at, arrival] of arrivals.entries()) {
    const alone = told[at] as Case;
    const known = caseFor(hand, alone, arrival.corrections);
    const events = known ? eventsIn(arrival, by, { alone, known: known.now }) : alone.events;
    const messageId = events[0]?.id ?? '';
    const clash = known ? undefined : hand.clashWith(alone);
    if (clash || (!known && !alone.claim.payer)) {
      arrived.push({ caseId: null, messageId, isNew: false, changed: false, clash });
      continue;
    }
    if (!known && !mainKeyOf(alone))
      throw new Refusal(400, "A case needs its claim number, or else the patient's name and the day of admission.");
    const held = known ?? hand.add(alone, null);
    const was = held.now;
    const fresh = events.filter((event) => !was.events.some(({ id }) => id === event.id));
    await hand.change(held, fresh, learnt(was, alone, arrival.corrections));
    arrived.push({ caseId: was.id, messageId, isNew: !known, changed: !known || held.now !== was });
  }
  return arrived.map((one) => ({ ...one, caseId: one.caseId && hand.heldAs(one.caseId).now.id }));
}

/** Keeps what names no insurer under its numbers, until a case has one of them. */
async function putAside({ db, actor, at }: Change, arrival: Arrival, id: string): Promise<void> {
  const keys = claimKeysOf(arrival.claim);
  if (keys.length === 0) throw new Refusal(400, 'A case needs its insurer or its claim number.');
  const kept = toJson({ ...arrival, claim: claimWithoutPatient(arrival.claim, arrival.claim) });
  const row = { desk: actor.desk, payer: null, id: digestOf(id + canonicalize(arrival.deeds)), at, arrival: kept };
  await db
    .insertInto('waiting_events')
    .values(keys.map((claim_key) => ({ ...row, claim_key })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

async function takeWaiting({ db, actor }: Change, inHand: CaseInHand[]): Promise<Arrival[]> {
  const keys = inHand.flatMap(({ now }) => claimKeysOf(now.claim));
  if (keys.length === 0) return [];
  const waiting = db.deleteFrom('waiting_events').where('claim_key', 'in', keys).where('desk', '=', actor.desk);
  return (await waiting.returningAll().execute()).map((row) => fromJson(row.arrival) as Arrival);
}

/** Saves a batch of the cases in hand, with whatever was waiting for their numbers. */
export async function saveWithWaiting(change: Change, hand: CasesInHand, inHand: CaseInHand[], importId?: string) {
  const waiting = await takeWaiting(change, inHand);
  const taken = await enter(hand, waiting, change);
  for (const [at, { caseId, messageId }] of taken.entries())
    if (!caseId) await putAside(change, waiting[at] as Arrival, messageId);
  const ids = [...inHand.map(({ now }) => now.id), ...taken.flatMap(({ caseId }) => caseId ?? [])];
  await saveCases(change, [...new Set(ids.map((id) => hand.heldAs(id)))], importId);
}

/** Adds each arrival to its claim's case, which it opens if need be. A repeat changes nothing. */
export async function addEvents(change: Change, arrivals: Arrival[], { importId }: { importId?: string } = {}) {
  const all: Arrived[] = [];
  for (const batch of batchesOf(arrivals)) {
    const hand = new CasesInHand(change.db, change.actor.desk);
    const arrived = await enter(hand, batch, change);
    for (const [at, { caseId, messageId, clash }] of arrived.entries()) {
      if (clash) throw new Refusal(409, clash);
      if (!caseId) await putAside(change, batch[at] as Arrival, messageId);
    }
    await saveWithWaiting(change, hand, hand.changed(), importId);
    all.push(...arrived.map((one) => ({ ...one, caseId: one.caseId && hand.heldAs(one.caseId).now.id })));
  }
  return all;
}

/** What the desk did about a claim that it knows only by its number. */
export const deedsOn = (claim: Pick<Claim, 'claimNumber' | 'payer'>, deeds: Deed[]): Arrival => ({
  claim: { ...BLANK_CLAIM, ...claim },
  from: 'form',
  deeds,
});

/** What the events that wait under a claim's numbers would make of it. */
export async function caseOfWaiting({ db }: { db: Db }, actor: Actor, claim: Claim): Promise<Case> {
  const waiting = db.selectFrom('waiting_events').selectAll().where('claim_key', 'in', claimKeysOf(claim));
  const rows = await waiting.where('desk', '=', actor.desk).execute();
  const cases = rows.map(({ arrival, at }) => newCase(fromJson(arrival) as Arrival, { actor, at }));
  return toCase({ ...(cases[0] as Case), events: cases.flatMap(({ events }) => events) });
}

/** Adds events to a known case, or changes whether its own are struck out. */
export async function changeCase(change: Change, found: Case, events: CaseEvent[], patient?: Partial<CaseRow>) {
  const hand = new CasesInHand(change.db, found.desk);
  const held = hand.add(found, found);
  await hand.change(held, events, patient);
  await saveCases(change, hand.changed());
  return held.now;
}

import { MS_PER_HOUR } from '@shared/text/dates';
import type { Kysely } from 'kysely';
import { required } from './columns';

type Row = Record<string, string | number | null>;
type Reading = Record<string, unknown> & { status?: string; decidedOn?: string | null; claimedPaise?: number | null };

const dayAt = (moment: unknown) => new Date(Date.parse(`${moment}`) + 5.5 * MS_PER_HOUR).toISOString().slice(0, 10);
const parse = (json: unknown) => JSON.parse(`${json}`);
const isSame = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);
const kindsIn = (enclosures: { kinds: string[] }[]) => [...new Set(enclosures.flatMap(({ kinds }) => kinds))];

/**
 * The latest reading may be the payer's answer to an appeal whose outcome is on record. The record stands: it gives the
 * sum that a bare "Approved" lacks, and a word on the day of an answer that says otherwise.
 */
function answerOnRecord(now: Reading, seenAt: unknown, letters: Row[], outcome?: Row) {
  const appeals = letters.filter(({ kind }) => kind !== 'query_reply');
  const refusals = appeals.map(({ against }) => parse(against));
  const isRefusal = refusals.some(({ status, decidedOn }) => status === now.status && decidedOn === now.decidedOn);
  const on = now.decidedOn ?? dayAt(seenAt);
  const isAllowed = now.status === 'approved' || now.status === 'partly_paid';
  const isAnswer = isAllowed && !isRefusal && appeals.some(({ written_at }) => dayAt(written_at) <= on);
  if (!outcome || !isAnswer || `${outcome.decided_on}` < on) return {};
  const { result, recovered_paise } = outcome;
  const recoveredPaise = recovered_paise === null ? null : Number(recovered_paise);
  const [{ status, atStakePaise }] = refusals;
  const before = status === 'denied' ? 0 : Number(now.claimedPaise) - atStakePaise;
  const allowed = before + (recoveredPaise ?? 0);
  const sum = !now.approvedPaise && recoveredPaise && result === 'partial' && allowed > 0 ? allowed : undefined;
  const stated = sum ?? (now.approvedPaise || now.claimedPaise);
  const agrees = stated === allowed && (result === 'overturned') === (allowed === now.claimedPaise);
  const word = { type: 'result', on, result, recoveredPaise, isImported: true };
  return { sum, word: agrees || outcome.decided_on === on ? undefined : word };
}

/** A case was its latest reading, its last denial, and the decision that each of its letters was written against. */
function eventsOf(row: Row, letters: Row[], packets: Row[], outcome?: Row): Row[] {
  const events: Row[] = [];
  const add = (seenAt: unknown, by: unknown, event: object) =>
    events.push({
      case_id: `${row.id}`,
      id: `old-${events.length}`,
      seen_at: `${seenAt}`,
      by: `${by}`,
      struck: 0,
      event: JSON.stringify({ ...event, isMigrated: true }),
    });
  const reading: Reading = parse(row.reading);
  const corrections = Object.entries<{ was: unknown; now: unknown }>(parse(row.corrections));
  const holding = corrections.filter(([field, { was }]) =>
    ['null', '[]', JSON.stringify(was)].includes(JSON.stringify(reading[field] ?? null)),
  );
  const now: Reading = { ...reading, ...Object.fromEntries(holding.map(([field, { now }]) => [field, now])) };
  const identity = {
    claimNumber: now.claimNumber ?? row.claim_key,
    payer: row.payer,
    patientName: null,
    policyNumber: null,
  };
  const told: Reading[] = [];
  function tell(claim: Reading, seenAt: unknown) {
    told.push(claim);
    // The message keeps what was misread, so that the correction is known to apply when it is misread again.
    const own = corrections.filter(([field, { now }]) => !(field in identity) && isSame(claim[field], now));
    const read = { ...claim, ...Object.fromEntries(own.map(([field, { was }]) => [field, was])), ...identity };
    const of = `old-${events.length}`;
    add(seenAt, 'ClaimShield', { type: 'message', from: 'page', at: seenAt, claim: read });
    for (const [field, values] of own) add(seenAt, 'The desk', { type: 'correction', of, field, ...values });
  }
  const { sum, word } = answerOnRecord(now, row.seen_at, letters, outcome);
  if (sum) {
    corrections.push(['approvedPaise', { was: now.approvedPaise ?? null, now: sum }]);
    now.approvedPaise = sum;
  }
  if (word) add(row.seen_at, "the desk's history", word);
  tell(now, row.seen_at);
  if (row.earlier_denial) tell(parse(row.earlier_denial).claim, parse(row.earlier_denial).seenAt);

  for (const letter of letters) {
    const { status, decidedOn, atStakePaise } = parse(letter.against);
    const { claimedPaise = null } = now;
    if (!told.some((claim) => claim.status === status && claim.decidedOn === decidedOn)) {
      const isCut = status === 'partly_paid' && claimedPaise !== null && atStakePaise !== null;
      const words = { reasons: [letter.reason], denialText: letter.denial_text };
      tell(
        { status, decidedOn, claimedPaise, approvedPaise: isCut ? claimedPaise - atStakePaise : null, ...words },
        letter.written_at,
      );
    }
    // A letter was marked sent on the day of the click, which may be long after it went.
    const on = [`${letter.sent_on}`, dayAt(letter.written_at)].sort()[0];
    const documents = kindsIn(parse(letter.enclosures));
    const what = {
      what: letter.kind,
      letterId: letter.id,
      reason: letter.reason,
      contestedPaise: letter.contested_paise,
    };
    const isAnswered = `${row.seen_at}` > `${letter.written_at}`;
    add(letter.written_at, letter.written_by, {
      type: 'sent',
      ...what,
      documents,
      on: isAnswered ? on : letter.sent_on,
      at: letter.written_at,
    });
  }
  for (const { stage, at, by, kinds } of packets)
    add(at, by, { type: 'sent', what: stage, on: dayAt(at), at, documents: parse(kinds) });
  return events;
}

/** A case becomes a history of events, and may have several numbers. */
export async function caseEvents(anyDb: Kysely<unknown>): Promise<void> {
  const db = anyDb as Kysely<Record<string, Row>>;
  await db.schema
    .createTable('case_events')
    .addColumn('case_id', 'text', required)
    .addColumn('id', 'text', required)
    .addColumn('seen_at', 'text', required)
    .addColumn('by', 'text', required)
    .addColumn('struck', 'integer', required)
    .addColumn('import_id', 'text')
    .addColumn('event', 'text', required)
    .addPrimaryKeyConstraint('case_events_key', ['case_id', 'id'])
    .execute();
  await db.schema
    .createTable('case_keys')
    .addColumn('claim_key', 'text', required)
    .addColumn('payer', 'text', required)
    .addColumn('case_id', 'text', required)
    .addColumn('desk', 'text', required)
    .addColumn('kind', 'text', required)
    .execute();
  await db.schema.createIndex('case_keys_by_key').on('case_keys').column('claim_key').execute();
  await db.schema.createIndex('case_keys_of_case').on('case_keys').column('case_id').execute();
  await db.schema
    .createTable('waiting_events')
    .addColumn('claim_key', 'text', required)
    .addColumn('desk', 'text', required)
    .addColumn('id', 'text', required)
    .addColumn('payer', 'text')
    .addColumn('at', 'text', required)
    .addColumn('arrival', 'text', required)
    .addPrimaryKeyConstraint('waiting_events_key', ['claim_key', 'desk', 'id'])
    .execute();
  await db.schema.alterTable('outcomes').addColumn('case_id', 'text').execute();
  await db.schema
    .alterTable('outcomes')
    .addColumn('doubted', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
  await db
    .updateTable('outcomes')
    .set({ doubted: 1 })
    .where('result', '!=', 'rejected')
    .where('argument', 'is', null)
    .where('appealed_on', 'is', null)
    .execute();

  const cases = await db.selectFrom('cases').selectAll().execute();
  for (const row of cases) {
    const sent = (table: string, column: string) =>
      db.selectFrom(table).selectAll().where('case_id', '=', `${row.id}`).where(column, '=', 'sent').execute();
    const [letters, packets] = [await sent('appeals', 'state'), await sent('checks', 'outcome')];
    letters.sort((one, other) => `${one.written_at}`.localeCompare(`${other.written_at}`));
    const outcome = await db
      .selectFrom('outcomes')
      .selectAll()
      .where((one) => one.and({ claim_key: row.claim_key, payer: row.payer, owner: row.desk }))
      .orderBy('decided_on', 'desc')
      .executeTakeFirst();
    await db
      .insertInto('case_events')
      .values(eventsOf(row, letters, packets, outcome))
      .execute();
    const replies = letters.filter(({ kind }) => kind === 'query_reply').map(({ text }) => `${text}`);
    const wasAppealed = letters.length > replies.length || packets.some(({ stage }) => stage === 'appeal');
    const wins = db
      .updateTable('outcomes')
      .where((win) => win.and({ claim_key: row.claim_key, payer: row.payer, owner: row.desk }))
      .where('result', '!=', 'rejected');
    if (wasAppealed) await wins.set({ doubted: 0 }).execute();
    if (replies.length > 0) await wins.set({ doubted: 1 }).where('argument', 'in', replies).execute();
    const claim = { ...parse(row.reading), claimNumber: row.claim_key };
    await db
      .updateTable('cases')
      .set({ reading: JSON.stringify(claim) })
      .where('id', '=', `${row.id}`)
      .execute();
  }

  await db.schema.alterTable('cases').renameColumn('reading', 'claim').execute();
  for (const column of ['corrections', 'seen_at', 'noted_at', 'earlier_denial'])
    await db.schema.alterTable('cases').dropColumn(column).execute();
  await db.schema.alterTable('appeals').dropColumn('against').execute();
  await db.schema.alterTable('appeals').dropColumn('denial_text').execute();
  await db.deleteFrom('clocks').where('clock', '=', 'record_result').execute();
  // What was off the worklist stays off it. An empty turn stands for whichever one is worked out next.
  await db.updateTable('work').set({ closed: 1 }).where('state', '=', 'settled').execute();
  await db.updateTable('work').set({ turn: '' }).execute();
  if (cases.length > 0) await db.insertInto('upkeep').values({ name: 'hasMigratedCases', value: 'true' }).execute();
}

import type { Kysely } from 'kysely';
import { required } from './columns';

type Row = Record<string, string | number | null>;
type Reading = Record<string, unknown> & { status?: string; decidedOn?: string | null; claimedPaise?: number | null };

const dayAt = (moment: unknown) => new Date(Date.parse(`${moment}`) + 5.5 * 3_600_000).toISOString().slice(0, 10);
const parse = (json: unknown) => JSON.parse(`${json}`);
const kindsIn = (enclosures: { kinds: string[] }[]) => [...new Set(enclosures.flatMap(({ kinds }) => kinds))];

/** A case was its latest reading, its last denial, and the decision that each of its letters was written against. */
function eventsOf(row: Row, letters: Row[], packets: Row[]): Row[] {
  const events: Row[] = [];
  const add = (seenAt: unknown, by: unknown, event: object) =>
    events.push({
      case_id: `${row.id}`,
      id: `old-${events.length}`,
      seen_at: `${seenAt}`,
      by: `${by}`,
      struck: 0,
      event: JSON.stringify(event),
    });
  const reading: Reading = parse(row.reading);
  const corrections = Object.entries<{ was: unknown; now: unknown }>(parse(row.corrections)).filter(
    ([field, { was }]) => ['null', '[]', JSON.stringify(was)].includes(JSON.stringify(reading[field] ?? null)),
  );
  const now: Reading = { ...reading, ...Object.fromEntries(corrections.map(([field, { now }]) => [field, now])) };
  const identity = {
    claimNumber: now.claimNumber ?? row.claim_key,
    payer: row.payer,
    patientName: null,
    policyNumber: null,
  };
  const told: Reading[] = [];
  function tell(claim: Reading, seenAt: unknown) {
    told.push(claim);
    add(seenAt, 'ClaimShield', { type: 'message', from: 'page', at: seenAt, claim: { ...claim, ...identity } });
  }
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
    await db
      .insertInto('case_events')
      .values(eventsOf(row, letters, packets))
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

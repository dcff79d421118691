import { createHash, randomBytes } from 'node:crypto';
import { ARGUMENTS_PER_PAGE, type DecisionName } from '@shared/api/history';
import { claimKey } from '@shared/claims/claim-key';
import { namesIn } from '@shared/history/steps';
import { mentionRemover, mentionsOfNumber } from '@shared/privacy/mentions';
import type { Payer } from '@shared/vocabulary/payers';
import type { Change } from '../../platform/database/change';
import type { Db } from '../../platform/database/connect';
import { countRows } from '../../platform/database/count-rows';
import { Refusal } from '../../platform/refusal';
import { markStale } from '../outbox/outbox';
import { memoryIdOf } from '../outbox/outcome-documents';
import { NOT_RELEASED, type OutcomeRow, toOutcome } from '../records/outcome-rows';
import type { Records } from '../records/recall';
import { ANOTHER_DESK } from '../records/seen-by';

const NAME_BYTES = 4;

const hasLetters = (line: string) => line.toLowerCase() !== line.toUpperCase();

const revisionOf = ({ argument }: OutcomeRow) =>
  createHash('sha256')
    .update(argument ?? '')
    .digest('base64url');

const otherDesks = (db: Db, desk: string) => db.selectFrom('desks').select('id').where('id', '!=', desk).execute();

const argumentOf = (row: OutcomeRow, synthetic: boolean) => ({
  outcome: toOutcome(row, synthetic),
  revision: revisionOf(row),
  released: row.released_argument,
});

interface Wanted {
  show: 'kept' | 'released';
  payer?: Payer;
  page: number;
}

/** The wins that could be released, or all that is released, even where the claim was decided otherwise since. */
export async function ownArguments({ db, synthetic }: Records, desk: string, { show, payer, page }: Wanted) {
  const own = db.selectFrom('outcomes').where((row) => row.and({ owner: desk, payer }));
  const wins = own.where('superseded_on', 'is', null).where('result', '!=', 'rejected').where('argument', '!=', '');
  const wanted = show === 'kept' ? wins.where('released_as', 'is', null) : own.where('released_as', 'is not', null);
  const count = await countRows(wanted);
  const rows = await wanted
    .selectAll()
    .orderBy('decided_on', 'desc')
    .orderBy('claim_key')
    .limit(ARGUMENTS_PER_PAGE)
    .offset(page * ARGUMENTS_PER_PAGE)
    .execute();
  return {
    otherDesks: (await otherDesks(db, desk)).length,
    count,
    arguments: rows.map((row) => argumentOf(row, synthetic)),
  };
}

const findOwn = ({ db, actor }: { db: Db; actor: { desk: string } }, { payer, claimNumber, decidedOn }: DecisionName) =>
  db
    .selectFrom('outcomes')
    .selectAll()
    .where((row) => row.and({ owner: actor.desk, payer, claim_key: claimKey(claimNumber), decided_on: decidedOn }))
    .executeTakeFirstOrThrow(() => new Refusal(404, 'This desk has recorded no such result.'));

export const ownArgument = async ({ db, synthetic }: Records, desk: string, decision: DecisionName) =>
  argumentOf(await findOwn({ db, actor: { desk } }, decision), synthetic);

/** Has every desk's open panels ask again, so that withdrawn words leave their screens. */
export async function announceToAll(change: Change): Promise<void> {
  await change.announce('history');
  for (const { id } of await otherDesks(change.db, change.actor.desk)) await change.atDesk(id).announce('history');
}

async function amend(change: Change, found: OutcomeRow, columns: Partial<OutcomeRow>) {
  const { payer, claim_key, decided_on } = found;
  await change.db
    .updateTable('outcomes')
    .set(columns)
    .where((row) => row.and({ payer, claim_key, decided_on }))
    .execute();
  await markStale(change, [memoryIdOf(found)]);
  await announceToAll(change);
}

/** The audit log outlives an erasure, so it names no claim. */
const auditLesson = (change: Change, action: string, { payer, reason, decided_on: decidedOn }: OutcomeRow) =>
  change.audit(action, payer, { reason, decidedOn });

export async function releaseArgument(change: Change, read: DecisionName & { revision: string; text: string }) {
  const row = await findOwn(change, read);
  if (read.revision !== revisionOf(row)) {
    throw new Refusal(409, 'This argument changed while you were reading it. Read it again.');
  }
  if (mentionRemover(mentionsOfNumber(row.claim_number))(read.text) !== read.text) {
    throw new Refusal(400, `The text still gives the claim number, ${row.claim_number}. Take it out.`);
  }
  const name = row.released_as ?? `${ANOTHER_DESK} #${randomBytes(NAME_BYTES).toString('hex')}`;
  await amend(change, row, { released_argument: read.text, released_as: name });
  await change.audit('history.release', name, { payer: row.payer });
}

export async function withdrawArgument(change: Change, decision: DecisionName): Promise<void> {
  const row = await findOwn(change, decision);
  if (!row.released_as) return;
  await amend(change, row, NOT_RELEASED);
  await change.audit('history.withdraw', row.released_as, { payer: row.payer });
}

/** `steps` replace what the letter offered, and `null` brings that back. The outcome and its counts stay as they are. */
export async function correctLesson(change: Change, given: DecisionName & { steps: string | null }): Promise<void> {
  const row = await findOwn(change, given);
  const steps = given.steps?.split('\n').flatMap((line) => line.trim() || []);
  if (steps && !steps.some(hasLetters))
    throw new Refusal(400, 'Say in a sentence what was offered. To stop using this lesson, retire it.');
  const [name] = namesIn(given.steps ?? '');
  if (name)
    throw new Refusal(
      400,
      `“${name}” may be a name. Take it out, or if it is not one, write it in small English letters.`,
    );
  await amend(change, row, { lesson_steps: steps?.join('\n') ?? null });
  await auditLesson(change, 'lesson.correct', row);
}

export async function retireLesson(change: Change, given: DecisionName & { isRetired: boolean }): Promise<void> {
  const row = await findOwn(change, given);
  if (row.lesson_retired === +given.isRetired) return;
  await amend(change, row, { lesson_retired: +given.isRetired });
  await auditLesson(change, given.isRetired ? 'lesson.retire' : 'lesson.restore', row);
}

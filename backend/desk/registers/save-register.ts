import { randomUUID } from 'node:crypto';
import type { Taught } from '@shared/reading/registers/meanings';
import { type ClaimRow, listed, type RegisterLine } from '@shared/reading/registers/reading';
import { describeSkipped, linesByDesk } from '../../memory/history/owners';
import { batchesOf } from '../../platform/database/batches';
import type { Change } from '../../platform/database/change';
import { toJson } from '../../platform/database/tables/json';
import type { Keys } from '../../platform/folder/keys';
import { describeErased, erasureGate } from '../../privacy/arrivals';
import { addEvents } from '../cases/add-events';
import { importHistory } from '../history/import-history';
import { proposeFromHistory } from '../proposing/propose-from-outcomes';
import { arrivalsOf } from './clashes';
import { giveOwners } from './give-owners';
import { addUpRounds } from './rounds';
import { rememberWords } from './taught-words';

interface Register {
  lines: RegisterLine[];
  cases: ClaimRow[];
  taught: Taught[];
  /** The operator, acting for no one desk, gives each row to the desk that it names. */
  forEveryDesk?: boolean;
  onSaved(done: number, total: number): Promise<void>;
}

const describeUnderOthers = (claims: string[]) =>
  `Also on record under another insurer, and so counted twice: ${listed(claims)}. If this file corrects an earlier one, undo both imports, and import this one again.`;

const describeStrangers = (names: string[]) =>
  `No one clerk here goes by these names, so their cases were given no owner: ${listed(names)}. Add them under People, and import the file again.`;

/** Resolves to how many rows told something new, leaving out those that count as outcomes. */
async function addCases(change: Change, rows: ClaimRow[], importId: string, onSaved: Register['onSaved']) {
  const counts = { changed: 0, rows: 0, strangers: [] as string[] };
  let done = 0;
  for (const batch of batchesOf(rows)) {
    const arrived = await addEvents(change, batch.flatMap(arrivalsOf), { importId });
    const owned: { caseId: string; owner: string }[] = [];
    for (const { messages, isOutcome, owner } of batch) {
      const own = arrived.splice(0, messages.length);
      if (owner && own[0]?.caseId) owned.push({ caseId: own[0].caseId, owner });
      if (!own.some(({ changed }) => changed)) continue;
      counts.changed++;
      if (!isOutcome) counts.rows++;
    }
    counts.strangers.push(...(await giveOwners(change, owned)));
    done += batch.length;
    await onSaved(done, rows.length);
  }
  return counts;
}

/** Adds the history and the cases, remembers the desk's words, and keeps what it takes to undo all that. */
export async function saveRegister(change: Change, keys: Keys, register: Register) {
  const { taught, onSaved, forEveryDesk } = register;
  const { db, actor } = change;
  const gate = await erasureGate(db, keys);
  const [lines, cases] = [await gate.sift(register.lines), await gate.sift(register.cases)];
  const isCase = ({ isOutcome }: ClaimRow) => !isOutcome;
  const erased = lines.erased + register.cases.filter(isCase).length - cases.kept.filter(isCase).length;
  const linesOf = forEveryDesk ? await linesByDesk(db, actor.desk, lines.kept) : new Map([[actor.desk, lines.kept]]);
  const casesOf = await linesByDesk(db, actor.desk, cases.kept);
  const words = await rememberWords(change, keys, taught);
  const last = await db
    .selectFrom('imports')
    .select(({ fn }) => fn.max('position').as('position'))
    .executeTakeFirst();
  const record = { id: randomUUID(), position: (last?.position ?? 0) + 1, at: change.at, person_id: actor.id };

  const counts = { imported: 0, unchanged: 0, cases: 0 };
  const strangers = new Set<string>();
  let [skipped, underOthers] = [[] as string[], [] as string[]];
  for (const desk of new Set([...linesOf.keys(), ...casesOf.keys()])) {
    const [atDesk, isOwn] = [change.atDesk(desk), desk === actor.desk];
    const [ownLines, ownCases] = [linesOf.get(desk) ?? [], casesOf.get(desk) ?? []];
    if (!isOwn && !forEveryDesk) {
      skipped = skipped.concat(
        ownCases.filter(isCase).map(({ claimNumber }) => claimNumber ?? 'a claim with no number'),
      );
      continue;
    }
    underOthers = underOthers.concat(await addUpRounds(atDesk, ownLines));
    const done = await importHistory(atDesk, ownLines, {
      onSaved,
      ownerAssumed: forEveryDesk && isOwn,
      importId: record.id,
    });
    if (done.imported > 0) await proposeFromHistory(atDesk);
    const added = await addCases(atDesk, ownCases, record.id, onSaved);
    if (added.changed > 0) await atDesk.audit('history.cases', desk, { cases: added.changed });
    for (const name of added.strangers) strangers.add(name);
    counts.imported += done.imported;
    counts.cases += added.rows;
    counts.unchanged += done.unchanged + ownCases.filter(isCase).length - added.rows;
    skipped = skipped.concat(done.skipped);
    if (done.imported + added.changed === 0 && !(isOwn && words.length > 0)) continue;
    await db
      .insertInto('imports')
      .values({
        ...record,
        desk,
        imported: done.imported,
        cases: added.rows,
        bulletins: toJson(done.bulletins),
        words: toJson(isOwn ? words : []),
      })
      .execute();
    await atDesk.announce('history');
  }
  const notes = [
    skipped.length > 0 && describeSkipped(skipped),
    erased > 0 && describeErased(erased),
    strangers.size > 0 && describeStrangers([...strangers]),
    underOthers.length > 0 && describeUnderOthers(underOthers),
  ].filter(Boolean);
  return {
    imported: counts.imported,
    unchanged: counts.unchanged,
    ...(register.cases.some(isCase) && { cases: counts.cases }),
    ...(skipped.length + erased > 0 && { skipped: skipped.length + erased }),
    ...(notes.length > 0 && { note: notes.join(' ') }),
  };
}

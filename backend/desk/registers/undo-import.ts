import type { PastImport } from '@shared/api/registers';
import { groupBy } from '@shared/group-by';
import { recordOutcomes, removeOutcomes } from '../../memory/history/record-outcomes';
import type { Change } from '../../platform/database/change';
import type { Db } from '../../platform/database/connect';
import { fromJson } from '../../platform/database/tables/json';
import type { Tables } from '../../platform/database/tables/tables';
import { dropImportedEvents, reworkClaims } from '../cases/rework-cases';
import { gistOf } from '../history/import-history';
import { withdrawWithRules } from '../proposing/propose-from-bulletin';
import { reviseWaitingProposals } from '../proposing/propose-from-outcomes';
import { setWords } from './taught-words';

type ImportRow = Tables['imports'];

/**
 * The latest import of a desk, or of any: one row for each desk that it reached. Only this one can be undone, since a
 * later file that repeats its rows relies on them.
 */
export async function lastImport(db: Db, desk?: string): Promise<ImportRow[]> {
  const imports = db.selectFrom('imports').where((row) => row.and({ desk }));
  return imports.selectAll().where('id', '=', imports.select('id').orderBy('position', 'desc').limit(1)).execute();
}

export const describeImport = ({ id, at, imported, cases }: ImportRow): PastImport => ({
  id,
  at,
  imported,
  cases,
});

/** Puts back the decisions as they were. Resolves to how many were left, because someone has changed them since. */
async function restoreOutcomes(change: Change, importId: string): Promise<number> {
  const { db, actor } = change;
  const rows = await db
    .selectFrom('imported_outcomes as imported')
    .innerJoin('outcomes', (join) =>
      join
        .onRef('outcomes.claim_key', '=', 'imported.claim_key')
        .onRef('outcomes.payer', '=', 'imported.payer')
        .onRef('outcomes.decided_on', '=', 'imported.decided_on'),
    )
    .select([
      'outcomes.claim_key',
      'outcomes.payer',
      'outcomes.decided_on',
      'result',
      'recovered_paise',
      'wrote',
      'replaced',
    ])
    .where('import_id', '=', importId)
    .where('owner', '=', actor.desk)
    .execute();
  const untouched = rows.filter((row) => row.wrote === gistOf(row));
  await removeOutcomes(
    change,
    untouched.filter(({ replaced }) => !replaced),
  );
  const earlier = untouched.flatMap(({ replaced }) => (replaced ? fromJson(replaced) : []));
  for (const [caseId, outcomes] of groupBy(earlier, (outcome) => outcome.caseId ?? ''))
    await recordOutcomes(change, outcomes, { caseId: caseId || undefined });
  await reworkClaims(
    change,
    untouched.map((row) => row.claim_key),
  );
  return rows.length - untouched.length;
}

/** Takes back one desk's part of an import: its decisions, cases, bulletins and taught words. */
export async function undoImport(change: Change, row: ImportRow): Promise<PastImport & { kept: number }> {
  const { id, desk } = row;
  const atDesk = change.atDesk(desk);
  await dropImportedEvents(atDesk, id);
  const kept = await restoreOutcomes(atDesk, id);
  for (const bulletin of fromJson(row.bulletins)) await withdrawWithRules(atDesk, bulletin);
  await reviseWaitingProposals(atDesk);
  await setWords(atDesk, fromJson(row.words));
  await change.db
    .deleteFrom('imports')
    .where((held) => held.and({ id, desk }))
    .execute();
  await change.db
    .deleteFrom('imported_outcomes')
    .where('import_id', 'not in', change.db.selectFrom('imports').select('id'))
    .execute();
  await atDesk.audit('history.undo', id, { imported: row.imported, cases: row.cases, kept });
  await atDesk.announce('history');
  return { ...describeImport(row), kept };
}

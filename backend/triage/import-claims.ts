import type { ClaimLine } from '@shared/triage/claim-line';
import { fileClaim, mergeClaims } from '@shared/triage/file-claim';
import { batchesOf } from '../platform/database/batches';
import type { Change } from '../platform/database/change';
import { fromJson, toJson } from '../platform/database/tables/json';
import { type Keys, markHash } from '../platform/folder/keys';
import { describeErased, erasureGate } from '../privacy/arrivals';
import { claimIdOf, openRows } from './claim-rows';
import { keepClaims, keepVerdict } from './keep-claims';
import { scoreAgain } from './score-claims';

/** Adds claims and their verdicts to a desk's memory. Importing a file twice changes nothing. */
export async function importClaims(change: Change, keys: Keys, all: ClaimLine[]) {
  const { db, actor } = change;
  const { kept: lines, erased } = await (await erasureGate(db, keys)).sift(all);
  const hash = markHash(keys, actor.desk);
  const idOf = ({ claimNumber }: ClaimLine) => claimIdOf(actor.desk, claimNumber);
  let imported = 0;
  for (const batch of batchesOf(lines)) {
    const rows = await db.selectFrom('triage_claims').selectAll().where('id', 'in', batch.map(idOf)).execute();
    const known = new Map(rows.map((row) => [row.id, row]));
    const changes = batch.map((line) => {
      const row = known.get(idOf(line));
      const claim = row ? mergeClaims(fromJson(row.claim), fileClaim(line, hash)) : fileClaim(line, hash);
      // An old file never undoes what an investigator has decided since.
      const verdict = line.verdict && line.verdict.closedOn > (row?.closed_on ?? '') ? line.verdict : null;
      return { claim, isNew: toJson(claim) !== row?.claim, verdict };
    });
    await keepClaims(
      change,
      changes.flatMap(({ claim, isNew }) => (isNew ? claim : [])),
    );
    for (const { claim, verdict } of changes) if (verdict) await keepVerdict(change, claim.claimNumber, verdict);
    imported += changes.filter(({ isNew, verdict }) => isNew || verdict).length;
  }
  if (imported > 0) {
    await scoreAgain(change, await openRows(db, actor.desk).selectAll().execute());
    await change.audit('triage.import', actor.desk, { imported });
    await change.announce('triage');
  }
  return { imported, unchanged: lines.length - imported, ...(erased > 0 && { note: describeErased(erased) }) };
}

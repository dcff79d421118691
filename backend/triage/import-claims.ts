import { listed } from '@shared/reading/registers/reading';
import type { ClaimLine } from '@shared/triage/claim-line';
import { fileClaim, mergeClaims } from '@shared/triage/file-claim';
import type { FiledClaim, Verdict } from '@shared/triage/marks/filed-claim';
import { DECISIONS } from '@shared/vocabulary/claim-terms';
import { batchesOf } from '../platform/database/batches';
import type { Change } from '../platform/database/change';
import type { Db } from '../platform/database/connect';
import { fromJson, toJson } from '../platform/database/tables/json';
import type { ClaimRow } from '../platform/database/tables/triage';
import { type Keys, markHash } from '../platform/folder/keys';
import { describeErased, erasureGate } from '../privacy/arrivals';
import { claimIdOf, openRows } from './claim-rows';
import { keepClaims, keepVerdict } from './keep-claims';
import { scoreAgain } from './score-claims';

/** A file corrects an earlier file's verdict, but undoes an investigator's only with a later one. */
const corrects = ({ closedOn }: Verdict, { closed_on, decided_by }: ClaimRow) =>
  closedOn > (closed_on ?? '') || (closedOn === closed_on && decided_by === null);

/** What an import would change, and what a person should know of it first. */
export async function planImport(db: Db, keys: Keys, desk: string, all: ClaimLine[]) {
  const { kept: lines, erased } = await (await erasureGate(db, keys)).sift(all);
  const hash = markHash(keys, desk);
  const idOf = ({ claimNumber }: ClaimLine) => claimIdOf(desk, claimNumber);
  const changes: { claim: FiledClaim; isNew: boolean; verdict?: Verdict | null }[] = [];
  const [corrected, kept, amended]: [string[], string[], string[]] = [[], [], []];
  for (const batch of batchesOf(lines)) {
    const rows = await db.selectFrom('triage_claims').selectAll().where('id', 'in', batch.map(idOf)).execute();
    const known = new Map(rows.map((row) => [row.id, row]));
    for (const line of batch) {
      const row = known.get(idOf(line));
      const held = row && fromJson(row.claim);
      const merged = held ? mergeClaims(held, fileClaim(line, hash)) : fileClaim(line, hash);
      const claim = held?.isCorrected ? held : merged;
      if (held?.isCorrected && toJson(merged) !== row?.claim) amended.push(line.claimNumber);
      const told = line.verdict;
      const isSame = told?.decision === row?.decision && told?.closedOn === row?.closed_on;
      const verdict = told && !isSame && (!row || corrects(told, row)) ? told : null;
      if (told && row?.decision && told.decision !== row.decision)
        (verdict ? corrected : kept).push(`${line.claimNumber} (${DECISIONS[verdict?.decision ?? row.decision].name})`);
      const isNew = toJson(claim) !== row?.claim;
      if (isNew || verdict) changes.push({ claim, isNew, verdict });
    }
  }
  const notes = [
    corrected.length > 0 && `This file corrects the verdict on ${listed(corrected)}.`,
    kept.length > 0 && `The verdict on record stands, being later or an investigator's own: ${listed(kept)}.`,
    amended.length > 0 && `The details that an investigator corrected stand: ${listed(amended)}.`,
    erased > 0 && describeErased(erased),
  ].filter((note) => note !== false);
  return { changes, unchanged: lines.length - changes.length, notes };
}

/** Adds claims and their verdicts to a desk's memory. Importing a file twice changes nothing. */
export async function importClaims(change: Change, keys: Keys, lines: ClaimLine[]) {
  const { db, actor } = change;
  const { changes, unchanged, notes } = await planImport(db, keys, actor.desk, lines);
  await keepClaims(
    change,
    changes.flatMap(({ claim, isNew }) => (isNew ? claim : [])),
  );
  for (const { claim, verdict } of changes) if (verdict) await keepVerdict(change, claim.claimNumber, verdict);
  const imported = changes.length;
  if (imported > 0) {
    await scoreAgain(change, await openRows(db, actor.desk).selectAll().execute());
    await change.audit('triage.import', actor.desk, { imported });
    await change.announce('triage');
  }
  return { imported, unchanged, notes };
}

import { claimKey } from '@shared/claims/claim-key';
import { decisionOf, type HistoryLine, outcomeOfLine } from '@shared/history/history-line';
import { sortOut } from '../../memory/history/owners';
import { type Bulk, recordOutcomes } from '../../memory/history/record-outcomes';
import { addBulletin } from '../../memory/records/bulletins';
import { type NewOutcome, type OutcomeRow, toOutcome } from '../../memory/records/outcome-rows';
import type { Change } from '../../platform/database/change';
import { toJson } from '../../platform/database/tables/json';
import { reworkClaims } from '../cases/rework-cases';

/** A register's row says less than a recorded appeal. It corrects what it states, and erases nothing. */
function mergeAt(ownDesk: string, known: NewOutcome, given: NewOutcome): NewOutcome {
  const isTheLetterSent = known.denialText !== null && given.denialText === null;
  return {
    ...given,
    desk: given.desk === ownDesk ? known.desk : given.desk,
    diagnosisGroup: given.diagnosisGroup ?? known.diagnosisGroup,
    appealedOn: given.appealedOn ?? known.appealedOn,
    claimType: given.claimType ?? known.claimType,
    claimedPaise: given.claimedPaise ?? known.claimedPaise,
    recoveredPaise: given.recoveredPaise ?? (given.result === known.result ? known.recoveredPaise : null),
    documents: given.documents.length > 0 ? given.documents : known.documents,
    argument: (isTheLetterSent && known.argument) || (given.argument ?? known.argument),
    denialText: given.denialText ?? known.denialText,
  };
}

/** What tells whether a decision is still as an import left it. */
export const gistOf = (row: Pick<OutcomeRow, 'result' | 'recovered_paise'>) => `${row.result} ${row.recovered_paise}`;

const keepForUndo =
  ({ db }: Change, import_id: string): Bulk['onWritten'] =>
  (rows) =>
    db
      .insertInto('imported_outcomes')
      .values(
        rows.map(([row, known]) => ({
          claim_key: row.claim_key,
          payer: row.payer,
          decided_on: row.decided_on,
          import_id,
          wrote: gistOf(row),
          replaced: known ? toJson({ ...toOutcome(known, false), caseId: known.case_id }) : null,
        })),
      )
      .execute();

/**
 * Imports for the acting desk. `skipped` holds the claim numbers of the lines that are another desk's, and `bulletins`
 * the ids of those that were added.
 */
export async function importHistory(
  change: Change,
  all: HistoryLine[],
  { importId, ...bulk }: Pick<Bulk, 'onSaved' | 'ownerAssumed'> & { importId?: string } = {},
) {
  const { own: lines, skipped } = await sortOut(change.db, change.actor, all);
  const merge = (known: NewOutcome, given: NewOutcome) => mergeAt(change.actor.desk, known, given);
  const outcomes = new Map<string, NewOutcome>();
  for (const line of lines) {
    if (line.type !== 'outcome') continue;
    const [decision, given] = [decisionOf(line), outcomeOfLine(line, change.actor.desk)];
    const known = outcomes.get(decision);
    outcomes.set(decision, known ? merge(known, given) : given);
  }
  // In the order of the table's key, each page of it is written once.
  const sorted = [...outcomes.keys()].sort().flatMap((decision) => outcomes.get(decision) ?? []);
  const onWritten = importId ? keepForUndo(change, importId) : undefined;
  const changed = await recordOutcomes(change, sorted, { ...bulk, merge, onWritten });
  await reworkClaims(
    change,
    changed.map(({ claimNumber }) => claimKey(claimNumber)),
  );
  const bulletins: string[] = [];
  for (const line of lines) {
    const bulletin = line.type === 'bulletin' ? await addBulletin(change, line) : null;
    if (bulletin?.added) bulletins.push(bulletin.id);
  }
  const imported = changed.length + bulletins.length;
  if (imported > 0) await change.audit('history.import', change.actor.desk, { imported });
  return { imported, unchanged: lines.length - imported, skipped, bulletins };
}

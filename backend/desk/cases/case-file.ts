import type { CaseFile } from '@shared/api/cases';
import { toOutcome } from '../../memory/records/outcome-rows';
import type { Records } from '../../memory/records/recall';
import { appealsOf } from './appeals';
import { billOf } from './bill';
import { enclosuresOf } from './enclosures';
import { type Case, importedResults } from './find-case';

export async function caseFileOf({ db, synthetic }: Records, found: Case): Promise<CaseFile> {
  const { id, claim, events, outcomes } = found;
  return {
    id,
    claim,
    events: [...events, ...importedResults(found)],
    enclosures: await enclosuresOf(db, id),
    appeals: await appealsOf(db, id),
    outcomes: outcomes.map((row) => toOutcome(row, synthetic)).sort((a, b) => b.decidedOn.localeCompare(a.decidedOn)),
    bill: await billOf(db, found),
  };
}

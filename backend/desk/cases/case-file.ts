import type { CaseFile } from '@shared/api/cases';
import { toOutcome } from '../../memory/records/outcome-rows';
import type { Records } from '../../memory/records/recall';
import { appealsOf } from './appeals';
import { billOf } from './bill';
import { courseOf, outcomeRowsOf } from './course';
import { enclosuresOf } from './enclosures';
import type { Case } from './find-case';

export async function caseFileOf({ db, synthetic }: Records, found: Case): Promise<CaseFile> {
  const { id, claim } = found;
  const { decision, contest } = await courseOf(db, found);
  return {
    id,
    claim,
    enclosures: await enclosuresOf(db, id),
    appeals: await appealsOf(db, id),
    outcomes: (await outcomeRowsOf(db, found)).map((row) => toOutcome(row, synthetic)),
    decision: decision && contest && { ...decision, argument: contest.argument, documents: contest.documents },
    bill: await billOf(db, found),
  };
}

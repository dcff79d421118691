import type { Pattern } from '@shared/claims/outcome';
import type { Happening } from '../../platform/database/change';
import type { Case } from './find-case';

export const CASE_READ: Happening<Case> = { name: 'A reading changed a case' };
export const CASE_MOVED: Happening<string> = { name: "A case's standing may have changed" };
export const PATIENT_LEARNT: Happening<{ found: Case; isNew: boolean }> = { name: 'A case learnt who its patient is' };
export const RESULT_RECORDED: Happening<Pattern & { caseId: string }> = { name: "An appeal's result was recorded" };

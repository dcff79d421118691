import type { Pattern } from '@shared/claims/outcome';
import type { Happening } from '../../platform/database/change';
import type { Case } from './find-case';

export const CASES_CHANGED: Happening<Case[]> = { name: 'The events of these cases changed' };
export const PATIENT_LEARNT: Happening<Case> = { name: 'A case learnt who its patient is' };
export const RESULT_RECORDED: Happening<Pattern & { caseId: string }> = { name: "An appeal's result was recorded" };

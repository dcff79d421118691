import { CASE_MOVED, CASE_READ, PATIENT_LEARNT, RESULT_RECORDED } from '../../desk/cases/happenings';
import { proposeFromOutcomes } from '../../desk/proposing/propose-from-outcomes';
import { proposeFromQuery } from '../../desk/proposing/propose-from-query';
import { trackCase } from '../../desk/worklist/track-case';
import { adoptOutcomes } from '../../memory/history/owners';
import { on } from '../../platform/database/change';
import { DESK_ADDED } from '../../platform/people/desks';
import { startRulebook } from '../../rules/starter-rules';
import { restripCase } from '../erasure/restrip-case';

/** All that follows from what one part of the service tells the others. */
export const REACTIONS = [
  on(DESK_ADDED, startRulebook, adoptOutcomes),
  on(CASE_MOVED, trackCase),
  on(CASE_READ, proposeFromQuery),
  on(PATIENT_LEARNT, (change, { found, isNew }) => restripCase(change, found, { isNew })),
  on(RESULT_RECORDED, (change, { caseId, ...pattern }) => proposeFromOutcomes(change, pattern, caseId)),
];

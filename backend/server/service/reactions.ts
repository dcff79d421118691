import { CASES_CHANGED, PATIENT_LEARNT, RESULT_RECORDED } from '../../desk/cases/happenings';
import { keepResults } from '../../desk/cases/keep-results';
import { learnGrounds } from '../../desk/examples/from-cases';
import { proposeFromOutcomes, reviseWaitingProposals } from '../../desk/proposing/propose-from-outcomes';
import { proposeFromQueries } from '../../desk/proposing/propose-from-query';
import { trackCases } from '../../desk/worklist/track-cases';
import { adoptOutcomes } from '../../memory/history/owners';
import { OUTCOMES_REMOVED } from '../../memory/history/record-outcomes';
import { on } from '../../platform/database/change';
import { DESK_ADDED } from '../../platform/people/desks';
import { startRulebook } from '../../rules/starter-rules';
import { restripCase } from '../erasure/restrip-case';

/** All that follows from what one part of the service tells the others. */
export const REACTIONS = [
  on(DESK_ADDED, startRulebook, adoptOutcomes),
  on(CASES_CHANGED, trackCases, keepResults, learnGrounds, proposeFromQueries),
  on(OUTCOMES_REMOVED, reviseWaitingProposals),
  on(PATIENT_LEARNT, restripCase),
  on(RESULT_RECORDED, (change, { caseId, ...pattern }) => proposeFromOutcomes(change, [pattern], caseId)),
];

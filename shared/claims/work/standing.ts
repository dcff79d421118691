import type { Day } from '../../text/dates';
import type { Paise } from '../../text/rupees';
import type { MessageStage, Stage } from '../../vocabulary/claim-terms';
import type { LetterKind } from '../../vocabulary/letter-kinds';
import type { Claim } from '../claim';
import { paiseAtStake } from '../contested';
import type { Outcome } from '../outcome';
import type { ClockId } from './clocks';
import type { Decision } from './decision';

export const WORK_STATES = {
  query: { name: 'Query' },
  denied: { name: 'Denied' },
  partly_paid: { name: 'Short paid' },
  appealed: { name: 'Appealed' },
  decided: { name: 'New decision' },
  to_submit: { name: 'To submit' },
  with_payer: { name: 'With the payer' },
  settled: { name: 'Settled' },
};
export type WorkState = keyof typeof WORK_STATES;

/** The last thing that went to the payer: a letter, or a packet that the guard saw leave. */
export interface Sending {
  what: LetterKind | Stage;
  /** The moment that orders it against the payer's decisions. */
  at: string;
  /** The day or moment from which the payer's clock runs. */
  from: string;
}

export interface Course {
  claim: Claim;
  /** When the desk first saw the claim stand as it now does. */
  seenAt: string;
  sent: Sending | null;
  /** The recorded result of the latest appeal. */
  outcome?: Outcome;
  /** A result that the payer shows and nobody has recorded. */
  decision: Decision | null;
}

export interface Standing {
  state: WorkState;
  atStakePaise: Paise | null;
  /** `by` is a day that the payer's own letter sets, which outranks the desk's setting. */
  running: { clock: ClockId; from: string; by?: Day | null } | null;
}

const ANSWER_CLOCKS: Partial<Record<Sending['what'], ClockId>> = {
  preauth: 'preauth',
  enhancement: 'enhancement',
  discharge: 'final_authorisation',
  query_reply: 'query_answer',
  appeal: 'reconsideration',
  reconsideration: 'reconsideration',
  grievance: 'grievance',
  ombudsman: 'ombudsman_award',
};

const AFTER_A_LOSS: Partial<Record<Sending['what'], ClockId>> = {
  query_reply: 'appeal',
  grievance: 'ombudsman_filing',
  ombudsman: 'consumer_commission',
};

const APPEALS: Sending['what'][] = ['appeal', 'reconsideration', 'grievance', 'ombudsman'];
const DURING_THE_STAY: (Sending['what'] | MessageStage)[] = ['preauth', 'enhancement', 'discharge'];

const SETTLED: Standing = { state: 'settled', atStakePaise: 0, running: null };

/** Where a case stands, and the one clock that is running on it. */
export function standingOf({ claim, seenAt, sent, outcome, decision }: Course): Standing {
  const { status, claimType, dischargedOn, replyBy } = claim;
  const atStakePaise = status === 'approved' ? claim.approvedPaise : paiseAtStake(claim);
  const stands = (state: WorkState, clock: ClockId, from: string, by?: Day | null): Standing => ({
    state,
    atStakePaise,
    running: { clock, from, by },
  });
  const decidedOn = claim.decidedOn ?? seenAt;

  if (decision) return { ...stands('decided', 'record_result', seenAt), atStakePaise: decision.recoveredPaise };
  if (outcome?.result === 'overturned') return SETTLED;
  if (outcome && status !== 'approved') {
    const state = outcome.result === 'partial' || status === 'partly_paid' ? 'partly_paid' : 'denied';
    const clock = (sent && AFTER_A_LOSS[sent.what]) ?? 'escalation';
    const { claimedPaise, recoveredPaise } = outcome;
    const left = claimedPaise === null || recoveredPaise === null ? null : Math.max(0, claimedPaise - recoveredPaise);
    // The two years to sue run from the refusal of the claim, not from the last appeal.
    const from = clock === 'consumer_commission' ? decidedOn : outcome.decidedOn;
    return { ...stands(state, clock, from), atStakePaise: left ?? atStakePaise };
  }

  const paymentClock = claimType === 'reimbursement' ? 'settlement' : 'cashless_payment';
  const isUndecided = status === 'pending' || status === null;
  if (sent && !outcome && (isUndecided || sent.at >= seenAt)) {
    const state = APPEALS.includes(sent.what) ? 'appealed' : 'with_payer';
    return stands(state, ANSWER_CLOCKS[sent.what] ?? paymentClock, sent.from);
  }
  if (isUndecided) return stands('with_payer', paymentClock, seenAt);
  if (status === 'closed') return SETTLED;
  if (status === 'query') return stands('query', 'query_reply', decidedOn, replyBy);

  // The guard does not see every packet leave, so the step that the payer names counts too.
  const steps = [sent?.what, claim.stage].flatMap((step) => step ?? []);
  const isUnclaimed = steps.length > 0 && steps.every((step) => DURING_THE_STAY.includes(step)) && dischargedOn;
  if (status === 'approved') return isUnclaimed ? stands('to_submit', 'submission', dischargedOn) : SETTLED;
  // A refused cashless request is not a rejected claim: the patient may still file one.
  if (status === 'denied' && isUnclaimed) return stands('denied', 'reimbursement_filing', dischargedOn);
  return stands(status, 'appeal', decidedOn, replyBy);
}

import { type Day, dayOf, endOfDay } from '../../text/dates';
import { isStayRequest, type Sending } from '../life/case-event';
import { type Heard, isAwaitingAnswer } from '../life/course';
import { isDuringStay, type Placed } from '../life/in-order';
import type { Life } from '../life/life';
import { CLOCKS, type ClockId } from './clocks';

export const WORK_STATES = {
  query: { name: 'Query' },
  denied: { name: 'Denied' },
  partly_paid: { name: 'Short paid' },
  appealed: { name: 'Appealed' },
  in_hospital: { name: 'In hospital' },
  to_submit: { name: 'To submit' },
  with_payer: { name: 'With the payer' },
  settled: { name: 'Settled' },
};
export type WorkState = keyof typeof WORK_STATES;

export interface Standing {
  state: WorkState;
  /** `from` is a day or a moment. `by` is a day that the payer's own letter sets, which outranks the desk's setting. */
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
  grievance: 'ombudsman_filing',
  ombudsman: 'consumer_commission',
};

/** A clock of hours needs a moment. With no time stated it uses when the event was seen, or that day's end if earlier. */
const since = (clock: ClockId, { day, moment, seenAt }: Heard | Placed<Sending>) => ({
  clock,
  from:
    CLOCKS[clock].unit === 'days'
      ? day
      : new Date(moment ?? (dayOf(seenAt) > day ? endOfDay(day) : seenAt)).toISOString(),
});

/** The request that a patient who has not gone home was waiting on, that day. */
function waitedOn({ stage, filedOn, claim }: Life, day: Day) {
  const hasLeft = filedOn !== null || (claim.dischargedOn ?? day) < day;
  return isStayRequest(stage) && !hasLeft && claim.claimType !== 'reimbursement' ? stage : null;
}

function waiting(life: Life, last: Heard | Placed<Sending>): Standing {
  const { claim, awaited, refusal, stage, filedOn, final } = life;
  const paymentClock = claim.claimType === 'reimbursement' ? 'settlement' : 'cashless_payment';
  const sent = isAwaitingAnswer(life) ? refusal?.appeal : awaited;
  if (sent) {
    const state = sent === refusal?.appeal ? 'appealed' : 'with_payer';
    // After a reply, or an appeal against a refused admission, the patient still waits on the request itself.
    const isOfRequest = sent.what === 'query_reply' || (sent.what === 'reconsideration' && !final);
    const asked = (isOfRequest && waitedOn(life, sent.day)) || sent.what;
    return { state, running: since(ANSWER_CLOCKS[asked] ?? paymentClock, sent) };
  }
  if (isDuringStay(stage) && claim.status === 'approved') return { state: 'in_hospital', running: since('stay', last) };
  const asked = !final && !filedOn && stage && stage !== 'payment' && ANSWER_CLOCKS[stage];
  return {
    state: 'with_payer',
    running: asked ? since(asked, last) : { clock: paymentClock, from: final?.day ?? filedOn ?? last.day },
  };
}

/** Where a case stands on the worklist, and the one clock that is running on it. */
export function standingOf(life: Life): Standing {
  const { claim, next, refusal, currentMessage, awaited, final, rounds } = life;
  const last = currentMessage ?? awaited ?? life.admission;
  // An approved reimbursement is paid to the patient, and the desk may never hear of it.
  const isPatients = next === 'wait' && claim.claimType === 'reimbursement' && claim.status === 'approved' && !awaited;
  if (next === 'none' || isPatients || !last) return { state: 'settled', running: null };
  const stands = (state: WorkState, clock: ClockId, from: string, by?: Day | null): Standing => ({
    state,
    running: { clock, from, by },
  });
  const refused = claim.status === 'denied' ? 'denied' : 'partly_paid';
  const atOnce = (state: WorkState, clock: ClockId) => stands(state, clock, since(clock, last).from);
  switch (next) {
    case 'request':
      return atOnce('in_hospital', 'preauth_request');
    case 'reply':
      if (waitedOn(life, last.day)) return atOnce('query', 'stay_query');
      return stands('query', 'query_reply', last.day, claim.replyBy);
    case 'dispatch':
      return stands('to_submit', 'submission', claim.dischargedOn ?? final?.day ?? last.day);
    case 'appeal': {
      // A refused cashless request is not a rejected claim: the patient may still file one.
      const { stage } = refusal?.message.claim ?? claim;
      const isUnclaimed = refused === 'denied' && (isDuringStay(stage) || stage === 'discharge') && claim.dischargedOn;
      if (!isUnclaimed && refused === 'denied' && waitedOn(life, last.day)) return atOnce(refused, 'stay_refusal');
      return isUnclaimed
        ? stands(refused, 'reimbursement_filing', isUnclaimed)
        : stands(refused, 'appeal', last.day, claim.replyBy);
    }
    case 'escalate': {
      const clock = (refusal?.appeal && AFTER_A_LOSS[refusal.appeal.what]) ?? 'escalation';
      // The two years to sue run from the refusal of the claim, not from the last appeal.
      return stands(refused, clock, clock === 'consumer_commission' ? last.day : (rounds.at(-1)?.on ?? last.day));
    }
    case 'wait':
      return waiting(life, last);
  }
}

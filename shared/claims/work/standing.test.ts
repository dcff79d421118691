import { expect, test } from 'vitest';
import { spanOf, startOf, USUAL_LENGTHS } from './clocks';
import { describeDeadline } from './describe-deadline';
import { standingOf } from './standing';

const SEEN = '2026-12-01T06:00:00.000Z';
const before = (what) => ({ what, at: '2026-11-30T06:00:00.000Z', from: '2026-11-30' });
const after = (what) => ({ what, at: '2026-12-02T06:00:00.000Z', from: '2026-12-02' });
const lost = { result: 'rejected', decidedOn: '2026-12-05', claimedPaise: 100, recoveredPaise: 0 };

test.each([
  ['pending', after('preauth'), undefined, 'with_payer', 'preauth'],
  ['approved', after('enhancement'), undefined, 'with_payer', 'enhancement'],
  ['approved', after('discharge'), undefined, 'with_payer', 'final_authorisation'],
  ['approved', before('discharge'), undefined, 'to_submit', 'submission'],
  ['denied', before('preauth'), undefined, 'denied', 'reimbursement_filing'],
  ['pending', before('claim'), undefined, 'with_payer', 'cashless_payment'],
  ['approved', before('claim'), undefined, 'settled', undefined],
  ['query', null, undefined, 'query', 'query_reply'],
  ['query', after('query_reply'), undefined, 'with_payer', 'query_answer'],
  ['query', before('reconsideration'), undefined, 'query', 'query_reply'],
  ['partly_paid', null, undefined, 'partly_paid', 'appeal'],
  ['denied', after('reconsideration'), undefined, 'appealed', 'reconsideration'],
  ['denied', after('reconsideration'), lost, 'denied', 'escalation'],
  ['denied', after('grievance'), undefined, 'appealed', 'grievance'],
  ['denied', after('grievance'), lost, 'denied', 'ombudsman_filing'],
  ['denied', after('ombudsman'), undefined, 'appealed', 'ombudsman_award'],
  ['denied', after('ombudsman'), lost, 'denied', 'consumer_commission'],
])('%s, after %j', (status, sent, outcome, state, clock) => {
  const claim = { status, claimType: 'cashless', claimedPaise: 100, approvedPaise: 0, dischargedOn: '2026-11-29' };
  const standing = standingOf({ claim, seenAt: SEEN, sent, outcome, decision: null });
  expect([standing.state, standing.running?.clock]).toEqual([state, clock]);
});

test.each([
  ['preauth', SEEN, '2026-12-01T06:20:00Z', 'Payer has 40 minutes'],
  ['final_authorisation', SEEN, '2026-12-01T11:00:00Z', 'Payer is 2 hours late'],
  ['settlement', '2026-11-16', '2026-12-01T18:29:00Z', 'Payer has until tonight'],
  ['settlement', '2026-11-16', '2026-12-01T18:31:00Z', 'Payer is 1 day late'],
  ['submission', '2026-11-24', SEEN, 'Due today'],
  ['submission', '2026-11-20', SEEN, '4 days overdue'],
  // Past midnight in India, though not in Greenwich.
  ['query_reply', '2026-11-30T19:00:00Z', SEEN, 'Due in 7 days'],
])('%s from %s, at %s: %s', (clock, from, now, says) => {
  const dueAt = new Date(startOf(clock, from) + spanOf(clock, USUAL_LENGTHS)).toISOString();
  expect(describeDeadline({ clock, dueAt }, Date.parse(now)).says).toBe(says);
});

test.each([
  ['discharge', null, 'to_submit'],
  ['discharge', before('claim'), 'settled'],
  ['payment', before('discharge'), 'settled'],
  [null, null, 'settled'],
])('an approval at the step %s, after %j, is %s', (stage, sent, state) => {
  const claim = { status: 'approved', stage, claimType: 'cashless', approvedPaise: 100, dischargedOn: '2026-11-29' };
  expect(standingOf({ claim, seenAt: SEEN, sent, decision: null }).state).toBe(state);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BLANK_CLAIM } from '../claim';
import { standingOf } from '../work/standing';
import { lifeOf } from './life';

const day = (n) => `2026-11-${String(n).padStart(2, '0')}`;
const event = (rest) => ({
  id: JSON.stringify(rest),
  seenAt: '2026-12-01T06:00:00.000Z',
  by: 'Asha',
  struck: false,
  ...rest,
});
const told = (on, stage, status, more = {}, from = 'letter') =>
  event({
    ...{ type: 'message', from },
    claim: {
      ...BLANK_CLAIM,
      claimNumber: 'C-1',
      claimType: 'cashless',
      decidedOn: on && day(on),
      stage,
      status,
      ...more,
    },
  });
const sent = (on, what, more = {}) => event({ type: 'sent', what, on: day(on), ...more });
const result = (on, result, rupees = null) =>
  event({ type: 'result', on: day(on), result, recoveredPaise: rupees && rupees * 100 });
const sums = (claimed, approved) => ({
  claimedPaise: claimed && claimed * 100,
  approvedPaise: approved && approved * 100,
});
const paid = (on, gross, utr, more = {}) =>
  told(on, 'payment', 'approved', {
    ...sums(null, gross),
    taxWithheldPaise: gross * 10,
    receivedPaise: gross * 90,
    utr,
    ...more,
  });

const FINAL = told(5, 'discharge', 'approved', sums(100_000, 100_000));
const CUT = told(5, 'discharge', 'partly_paid', sums(100_000, 70_000));
const DENIED = told(10, 'claim', 'denied', sums(100_000, 0));
const [FILED, APPEAL] = [sent(7, 'claim'), sent(12, 'appeal')];
const coPay = { item: 'Co-pay', billedPaise: null, deductedPaise: 1_000_000, reason: null, wording: null };

const LIVES = [
  [
    'an enhancement',
    [told(1, 'preauth', 'approved', sums(90_000, 40_000)), told(3, 'enhancement', 'approved', sums(null, 80_000))],
    'wait',
    80_000,
    0,
    'stay',
  ],
  [
    'a refused enhancement',
    [told(1, 'preauth', 'approved', sums(90_000, 40_000)), told(3, 'enhancement', 'denied')],
    'appeal',
    40_000,
    0,
    'stay_refusal',
  ],
  [
    'a request for the final authorisation',
    [told(1, 'preauth', 'approved', sums(90_000, 40_000)), sent(5, 'discharge')],
    'wait',
    40_000,
    0,
    'final_authorisation',
  ],
  ['a final approval', [FINAL], 'dispatch', 100_000, 0, 'submission'],
  ['the file sent', [FINAL, FILED], 'wait', 100_000, 0, 'cashless_payment'],
  ['a query after an approval', [FINAL, told(9, 'claim', 'query')], 'reply', 100_000, 0, 'query_reply'],
  [
    'its reply, on the same day',
    [FINAL, told(9, 'claim', 'query'), sent(9, 'query_reply')],
    'wait',
    100_000,
    0,
    'query_answer',
  ],
  ['payment in full', [FINAL, FILED, paid(20, 100_000, 'U1')], 'none', 100_000, 0, undefined],
  ['a cut at settlement', [FINAL, FILED, paid(20, 80_000, 'U1')], 'appeal', 80_000, 0, 'appeal'],
  [
    'an instalment',
    [FINAL, FILED, paid(20, 80_000, 'U1', { isInstalment: true })],
    'wait',
    100_000,
    0,
    'cashless_payment',
  ],
  [
    'a cut made good unasked',
    [FINAL, FILED, paid(20, 80_000, 'U1'), paid(25, 20_000, 'U2')],
    'none',
    100_000,
    0,
    undefined,
  ],
  [
    'only a co-pay',
    [told(5, 'discharge', 'partly_paid', { ...sums(100_000, 90_000), deductions: [coPay] }), paid(20, 90_000, 'U1')],
    'none',
    90_000,
    0,
    undefined,
  ],
  [
    'a denial reversed with no appeal',
    [DENIED, told(20, 'claim', 'approved', sums(null, 100_000))],
    'wait',
    100_000,
    0,
    'cashless_payment',
  ],
  [
    'a refused request, and the patient gone home',
    [told(1, 'preauth', 'denied', { dischargedOn: day(4) })],
    'appeal',
    0,
    0,
    'reimbursement_filing',
  ],
  [
    'an unused approval',
    [told(1, 'preauth', 'approved', sums(90_000, 40_000)), told(9, null, 'closed')],
    'none',
    0,
    0,
    undefined,
  ],
  ['an appeal', [DENIED, APPEAL], 'wait', 0, 0, 'reconsideration'],
  [
    'the old denial, on a list with no dates',
    [DENIED, APPEAL, told(null, null, 'denied', {}, 'list')],
    'wait',
    0,
    0,
    'reconsideration',
  ],
  [
    'an undated denial after a review',
    [DENIED, APPEAL, told(14, null, 'pending'), told(null, null, 'denied', {}, 'list')],
    'escalate',
    0,
    0,
    'escalation',
  ],
  [
    'an undated denial, appealed before it was seen',
    [told(null, null, 'denied', sums(100_000, 0), 'page'), APPEAL],
    'wait',
    0,
    0,
    'reconsideration',
  ],
  [
    'an appeal won',
    [DENIED, APPEAL, told(20, 'claim', 'approved', sums(null, 100_000))],
    'wait',
    100_000,
    100_000,
    'cashless_payment',
  ],
  [
    'a stale list after a win',
    [DENIED, APPEAL, result(20, 'overturned'), told(null, null, 'denied', {}, 'list')],
    'wait',
    100_000,
    100_000,
    'cashless_payment',
  ],
  [
    'a letter that approves with no sum',
    [DENIED, APPEAL, told(20, 'claim', 'approved')],
    'wait',
    0,
    0,
    'reconsideration',
  ],
  ['the undisputed part paid', [CUT, FILED, APPEAL, paid(20, 70_000, 'U1')], 'wait', 70_000, 0, 'reconsideration'],
  [
    'an appeal against a cut refused',
    [CUT, FILED, APPEAL, told(20, 'claim', 'denied', sums(30_000, 0))],
    'escalate',
    70_000,
    0,
    'escalation',
  ],
  [
    'a further sum allowed',
    [CUT, FILED, APPEAL, told(20, 'claim', 'approved', { raisedByPaise: 1_000_000 })],
    'escalate',
    80_000,
    10_000,
    'escalation',
  ],
  [
    'two rounds',
    [DENIED, APPEAL, result(15, 'partial', 60_000), sent(16, 'grievance'), paid(25, 100_000, 'U1')],
    'none',
    100_000,
    100_000,
    undefined,
  ],
  [
    'a result, and then the letter that told it',
    [DENIED, APPEAL, result(15, 'partial', 60_000), told(16, 'claim', 'partly_paid', sums(null, 60_000))],
    'escalate',
    60_000,
    60_000,
    'escalation',
  ],
  [
    'a grievance refused',
    [DENIED, sent(12, 'grievance'), result(20, 'rejected')],
    'escalate',
    0,
    0,
    'ombudsman_filing',
  ],
  [
    'the Ombudsman refusing',
    [DENIED, sent(12, 'ombudsman'), result(20, 'rejected')],
    'escalate',
    0,
    0,
    'consumer_commission',
  ],
];

test.each(LIVES)('after %s', (_, events, next, approved, recovered, clock) => {
  const life = lifeOf(events);
  expect([life.next, life.approvedPaise / 100, life.recoveredPaise / 100]).toEqual([next, approved, recovered]);
  expect(standingOf(life).running?.clock).toBe(clock);
});

const more = (on, rupees, stage = 'claim') =>
  told(on, stage, 'approved', { raisedByPaise: rupees * 100, answersAppeal: true });
const instalment = (on, isInstalment) => paid(on, 50_000, null, { isInstalment });
const STAY = [
  told(1, 'preauth', 'approved', sums(40_000, 40_000)),
  told(2, 'enhancement', 'denied', sums(50_000, null)),
];

test.each([
  ['a final bill after an appealed enhancement', [...STAY, sent(3, 'appeal'), FINAL], 100_000, 0],
  [
    'a reduction while under appeal',
    [CUT, APPEAL, told(14, 'discharge', 'partly_paid', { ...sums(100_000, 20_000), patientSharePaise: 8_000_000 })],
    20_000,
    0,
  ],
  [
    'a win told by a clerk and then by the payer',
    [CUT, APPEAL, result(14, 'partial', 15_000), more(16, 15_000)],
    85_000,
    15_000,
  ],
  ['a win that the payer puts lower', [CUT, APPEAL, result(14, 'partial', 15_000), more(16, 12_000)], 82_000, 12_000],
  ['a win told by two letters', [CUT, APPEAL, more(14, 10_000), more(16, 10_000)], 80_000, 10_000],
  [
    'a recorded win that is paid short',
    [DENIED, APPEAL, result(14, 'overturned'), paid(16, 70_000, 'U1')],
    70_000,
    70_000,
  ],
  [
    'a cut at settlement while under appeal',
    [CUT, APPEAL, paid(14, 69_000, 'U1'), paid(16, 31_000, 'U2')],
    100_000,
    30_000,
  ],
  ['equal instalments with no UTR', [FINAL, instalment(10, true), instalment(20, false)], 100_000, 0],
])('%s counts each rupee once', (_, events, approved, recovered) => {
  const life = lifeOf(events);
  expect([life.approvedPaise / 100, life.recoveredPaise / 100]).toEqual([approved, recovered]);
});

test('a bill that is revised downward leaves nothing to appeal', () => {
  const revised = told(6, 'discharge', 'approved', sums(70_000, 70_000));
  expect(lifeOf([CUT, revised, paid(9, 70_000, 'U1')])).toMatchObject({ claimedPaise: 7_000_000, next: 'none' });
});

test('a win on the final bill takes away the share that the payer had given the patient', () => {
  const cut = told(5, 'discharge', 'partly_paid', { ...sums(100_000, 70_000), patientSharePaise: 3_000_000 });
  const { finalDecision } = lifeOf([cut, APPEAL, more(14, 20_000, 'enhancement')]);
  expect(finalDecision).toMatchObject({ approvedPaise: 9_000_000, patientSharePaise: null });
});

test('each round is credited to the last letter before it', () => {
  const letters = [sent(12, 'reconsideration', { letterId: 'first' }), sent(16, 'grievance', { letterId: 'second' })];
  const { rounds } = lifeOf([
    DENIED,
    ...letters,
    sent(17, 'appeal'),
    result(15, 'overturned', 60_000),
    result(20, 'overturned'),
  ]);
  expect(rounds).toMatchObject([
    { appeal: { letterId: 'first' }, result: 'partial', recoveredPaise: 6_000_000 },
    { appeal: { letterId: 'second' }, result: 'overturned', recoveredPaise: 4_000_000, contestedPaise: 4_000_000 },
  ]);
});

test('a payment is counted once, whether a letter tells it or a page shows the total so far', () => {
  const total = told(26, 'payment', 'approved', { taxWithheldPaise: 1_000_000, receivedPaise: 9_000_000 }, 'page');
  const { claim, balancePaise } = lifeOf([
    FINAL,
    paid(20, 80_000, 'U1'),
    paid(21, 80_000, 'u1'),
    paid(25, 20_000, 'U2'),
    total,
  ]);
  expect([claim.taxWithheldPaise, claim.receivedPaise, balancePaise]).toEqual([1_000_000, 9_000_000, 0]);
});

test('a payment of no stated sum leaves what was received unknown', () =>
  expect(lifeOf([FINAL, told(20, 'payment', 'approved', { utr: 'U1' })])).toMatchObject({
    claim: { receivedPaise: null },
    balancePaise: null,
  }));

const anyEvent = fc.constantFrom(
  ...new Map(LIVES.flatMap(([, events]) => events).map((one) => [one.id, one])).values(),
);
const SEEDED = { seed: 16, numRuns: 500 };

test('any order and any repeats give the same case', () => {
  const shuffled = fc
    .uniqueArray(anyEvent, { minLength: 1, maxLength: 12 })
    .chain((events) =>
      fc.tuple(fc.constant(events), fc.shuffledSubarray([...events, ...events], { minLength: events.length * 2 })),
    );
  fc.assert(
    fc.property(shuffled, ([events, again]) => void expect(lifeOf(again)).toEqual(lifeOf(events))),
    SEEDED,
  );
});

test('nothing is recovered without an appeal, and a struck event counts for nothing', () =>
  fc.assert(
    fc.property(fc.uniqueArray(anyEvent, { maxLength: 12 }), (events) => {
      const isOfAppeal = ({ type, what }) => type === 'result' || ['appeal', 'grievance', 'ombudsman'].includes(what);
      const life = lifeOf(events.map((one) => ({ ...one, struck: isOfAppeal(one) })));
      expect(life.recoveredPaise).toBe(0);
      expect(life).toEqual(lifeOf(events.filter((one) => !isOfAppeal(one))));
    }),
    SEEDED,
  ));

test('more money for a larger bill is no win, and the appeal against the cut may still be won', () => {
  const revised = [CUT, sent(5, 'appeal'), told(6, 'discharge', 'partly_paid', sums(120_000, 90_000))];
  expect(lifeOf(revised).rounds).toEqual([]);
  const answer = told(9, 'discharge', 'approved', { ...sums(120_000, 120_000), answersAppeal: true });
  expect(lifeOf([...revised, answer]).rounds).toMatchObject([{ result: 'overturned', recoveredPaise: 3_000_000 }]);
});

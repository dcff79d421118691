import { expect, test } from 'vitest';
import bundle from '../../../eval/cases/files/nhcx-claim-response.json';
import { readNhcx } from './read-nhcx';

const coded = (code, display) => ({ coding: [{ system: 'any', code, display }] });
const sums = (values) => Object.entries(values).map(([code, value]) => ({ category: coded(code), amount: { value } }));
const response = (outcome, status, totals, more = {}) => ({
  resourceType: 'ClaimResponse',
  identifier: [{ value: 'R-1' }, { type: coded('CLN'), value: 'HX-1001' }],
  use: 'claim',
  outcome,
  adjudication: status && [{ category: coded('status'), reason: coded(status) }],
  total: sums({ submitted: 1000, ...totals }),
  ...more,
});
const bundleOf = (...resources) => ({ resourceType: 'Bundle', entry: resources.map((resource) => ({ resource })) });
const read = (json) => readNhcx(JSON.stringify(json));

test('reads a rejection in a bundle, however it is wrapped', () => {
  for (const json of [bundle, [bundle], { payload: bundle }]) {
    expect(read(json).claims).toMatchObject([
      { claim: { claimNumber: 'HX-26-440071', payer: 'hdfc_ergo', status: 'denied', claimedPaise: 7_200_000 } },
    ]);
  }
  expect(read(bundle).claims[0].claim.reasons).toEqual(['hospitalization_not_justified']);
});

test.each([
  ['partial', 'queried', { benefit: 0 }, 'query', null],
  ['partial', null, { benefit: 0 }, 'query', null],
  ['partial', 'approved', { benefit: 900 }, 'partly_paid', 90_000],
  ['queued', 'submitted', { benefit: 0 }, 'pending', null],
  ['error', 'rejected', {}, 'denied', 0],
  ['complete', 'cancelled', { benefit: 0 }, 'denied', 0],
  ['complete', 'approved', { benefit: '1000' }, 'approved', 100_000],
  ['complete', 'approved', { eligible: 1000, tax: 100, benefit: 900 }, 'approved', 100_000],
  ['error', null, {}, null, null],
])('%s and %s with %o is %s', (outcome, code, totals, status, approvedPaise) => {
  expect(read(response(outcome, code, totals)).claims).toMatchObject([{ claim: { status, approvedPaise } }]);
});

test('a first authorisation below the estimate is approved', () => {
  const { claim } = read(response('complete', 'approved', { benefit: 600 }, { use: 'preauthorization' })).claims[0];
  expect(claim).toMatchObject({ status: 'approved', stage: 'preauth', claimType: 'cashless' });
});

test('takes the deductions, the payment and the particulars from the rest of the bundle', () => {
  const reason = { category: coded('reason'), reason: coded('DEDUCT/01', 'Room rent above the eligible limit') };
  const settled = response(
    'complete',
    'approved',
    { benefit: 700 },
    {
      created: '2026-09-09T20:00:00Z',
      item: [{ itemSequence: 1, adjudication: [...sums({ submitted: 800, deductible: 300 }), reason] }],
      payment: { amount: { value: 630 }, identifier: { value: 'UTR42' } },
    },
  );
  const request = {
    resourceType: 'Claim',
    diagnosis: [{ diagnosisCodeableConcept: coded('A90', 'Dengue fever') }],
    supportingInfo: [
      { code: coded('ADMD'), timingDate: '2026-08-01' },
      { code: coded('DSCHD'), valueString: '05/08/2026' },
    ],
    item: [{ sequence: 1, productOrService: { text: 'Room' } }],
  };
  const patient = { resourceType: 'Patient', name: [{ given: ['Kavya'], family: 'Rao' }] };
  const hospital = { resourceType: 'Organization', type: [coded('prov')], name: 'Care Health Hospital' };
  expect(read(bundleOf(settled, request, patient, hospital)).claims[0].claim).toMatchObject({
    claimNumber: 'HX-1001',
    otherNumbers: ['R-1'],
    payer: null,
    stage: 'payment',
    reasons: ['room_rent_cap'],
    deductions: [{ item: 'Room', billedPaise: 80_000, deductedPaise: 30_000, reason: 'room_rent_cap' }],
    receivedPaise: 63_000,
    utr: 'UTR42',
    diagnosisGroup: 'dengue',
    admittedOn: '2026-08-01',
    dischargedOn: '2026-08-05',
    decidedOn: '2026-09-10',
    patientName: 'Kavya Rao',
  });
});

test.each([
  [JSON.stringify(bundle).slice(0, 200), 'cut short'],
  [JSON.stringify(response('complete', 'approved', { benefit: 'lots' })), 'total.1.amount.value'],
  [JSON.stringify(bundleOf({ resourceType: 'PaymentNotice' })), 'PaymentNotice'],
  ['{"payload": "eyJhbGciOi"}', 'encrypted'],
])('says why it could not read message %#', (text, cause) => {
  expect(readNhcx(text)).toEqual({ claims: [], unread: expect.stringContaining(cause) });
});

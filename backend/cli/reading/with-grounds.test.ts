import { BLANK_CLAIM } from '@shared/claims/claim';
import { afterEach, expect, test, vi } from 'vitest';
import { withGrounds } from './with-grounds';

const readingOf = (claim) => ({
  claims: [{ claim: { ...BLANK_CLAIM, status: 'denied', reasons: ['other'], ...claim }, sources: {}, documents: [] }],
  unread: null,
});
const suggested = async (claim, taught?) => (await withGrounds(readingOf(claim), taught)).claims[0];
const LATE = 'Nobody let us know of the operation until five weeks had gone by.';

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

test.each([
  LATE,
  `We do not suggest that the illness was pre-existing. The waiting period is waived. ${LATE}`,
  `We have gone through your file. ${LATE} We regret that we cannot pay. You may write to the Ombudsman.`,
  `${LATE} The patient may pay the hospital and claim later.`,
])('a ground is suggested, unsure, whatever courtesies surround it: %s', async (denialText) => {
  const { claim, sources } = await suggested({ denialText });
  expect(claim.reasons).toEqual(['delayed_intimation']);
  expect(sources.reasons).toEqual({ quote: denialText, sure: false });
});

test.each([
  { denialText: 'We are sorry to say that this claim has been turned down.' },
  { denialText: 'दावा अस्वीकार किया जाता है' },
  { denialText: LATE, status: 'approved' },
  { denialText: 'Excl01', reasons: ['pre_existing_disease'] },
])('nothing is suggested for %j', async (claim) => expect(await suggested(claim)).toEqual(readingOf(claim).claims[0]));

test('a cut with no known ground gets one, beside those that were read', async () => {
  const line = (wording, reason) => ({ item: 'Other', billedPaise: null, deductedPaise: 90_000, wording, reason });
  const deductions = [line('Co-pay', 'sub_limit'), line('Soap, towels and meals for the visitors', null)];
  const { claim, sources } = await suggested({ status: 'partly_paid', reasons: ['sub_limit'], deductions });
  expect(claim.deductions.map(({ reason }) => reason)).toEqual(['sub_limit', 'non_payable_items']);
  expect(claim.reasons).toEqual(['sub_limit', 'non_payable_items']);
  expect(sources.reasons.sure).toBe(false);
});

test("a desk's own wording comes before the examples", async () => {
  const taught = [
    { about: 'ground', payer: null, words: 'Case falls under the blue channel protocol', means: ['tariff'] },
  ];
  const { claim } = await suggested({ denialText: 'This case falls under blue channel protocol.' }, taught);
  expect(claim.reasons).toEqual(['tariff']);
});

test('without the encoder the reading stands, and that is said once', async () => {
  vi.resetModules();
  vi.stubEnv('CLAIMSHIELD_ENCODER', import.meta.dirname);
  const said = vi.spyOn(console, 'error').mockImplementation(() => {});
  const fresh = await import('./with-grounds');
  await fresh.withGrounds(readingOf({ denialText: 'Excl01', reasons: ['pre_existing_disease'] }));
  expect(said).not.toHaveBeenCalled();
  const reading = readingOf({ denialText: LATE });
  expect([await fresh.withGrounds(reading), await fresh.withGrounds(reading)]).toEqual([reading, reading]);
  expect(said.mock.calls).toEqual([[expect.stringContaining('vocabulary alone')]]);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Rulebook } from './rulebook';

const PARTS = {
  payer: ['star_health', 'care_health', 'niva_bupa'],
  tpa: ['medi_assist', 'vidal'],
  diagnosisGroup: ['dengue', 'cataract'],
  claimType: ['cashless', 'reimbursement'],
};
const parts = (nil) =>
  Object.fromEntries(Object.entries(PARTS).map(([part, values]) => [part, fc.constantFrom(nil, ...values)]));
const stage = fc.constantFrom('query_reply', 'claim', 'appeal');
const day = fc.constantFrom('2026-01-01', '2026-06-01', '2026-12-01');
const paise = fc.constantFrom(0, 500, 1000);
const maybe = (value) => fc.option(value, { nil: undefined, freq: 2 });

const rule = fc.record({
  id: fc.uuid(),
  scope: fc.record({
    ...parts(undefined),
    diagnosisGroup: fc.constantFrom(undefined, 'dengue', 'cataract', ['dengue', 'cataract']),
    stages: maybe(fc.array(stage, { minLength: 1, maxLength: 3 })),
    minPaise: maybe(paise),
    maxPaise: maybe(paise),
  }),
  effectiveFrom: maybe(day),
  effectiveUntil: maybe(day),
});
const packet = fc.record({ ...parts(null), stage, claimedPaise: fc.option(paise) });

const scan = (rules, packet, on) =>
  rules.filter(
    ({ scope, effectiveFrom = on, effectiveUntil = on }) =>
      Object.keys(PARTS).every(
        (part) =>
          scope[part] === undefined ||
          [scope[part]].flat().includes(packet[part]) ||
          (part === 'claimType' && !packet[part]),
      ) &&
      (scope.stages ?? ['discharge', 'claim']).includes(packet.stage) &&
      (scope.minPaise === undefined || packet.claimedPaise === null || packet.claimedPaise >= scope.minPaise) &&
      (scope.maxPaise === undefined || packet.claimedPaise === null || packet.claimedPaise <= scope.maxPaise) &&
      effectiveFrom <= on &&
      on <= effectiveUntil,
  );

test('the index finds the same rules as a plain scan, in the same order', () => {
  let found = 0;
  const agrees = fc.property(fc.array(rule, { maxLength: 80, size: 'max' }), packet, day, (rules, packet, on) => {
    const expected = scan(rules, packet, on);
    found += expected.length;
    expect(new Rulebook(1, rules).rulesFor(packet, on)).toEqual(expected);
  });
  fc.assert(agrees, { seed: 4, numRuns: 400 });
  expect(found).toBeGreaterThan(100);
});

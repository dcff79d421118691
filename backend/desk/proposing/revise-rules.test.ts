import { applyPatch } from '@shared/rules/patch';
import { Rulebook } from '@shared/rules/rulebook';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reviseRules } from './revise-rules';

const scope = { payer: 'star_health', diagnosisGroup: 'dengue' };
const packet = (won, ...documents) => ({ won, documents: ['final_bill', ...documents], decidedOn: '2026-06-01' });

/** W and L are sent with an X-ray, and w and l without. */
const told = (results) =>
  [...results].map((one) => packet('Ww'.includes(one), ...('WL'.includes(one) ? ['xray_report'] : [])));

/** Looks again after every result and approves each proposal. Gives what was proposed, in order. */
function proposed(packets, tries = () => 1) {
  let set = { rules: [], profiles: [] };
  return packets.flatMap((_, at) =>
    reviseRules({ scope, packets: packets.slice(0, at + 1), tries }, new Rulebook(1, set.rules), '2026-07-01').map(
      ({ patch }) => {
        set = applyPatch(set, patch);
        return patch.rule ? `${patch.rule.severity} ${patch.rule.requires.allOf}` : 'retire';
      },
    ),
  );
}

test.each([
  ['WlW', []],
  ['WlWl', ['warn xray_report']],
  ['WlWlWl', ['warn xray_report', 'block xray_report']],
  ['WlWlWlWlWlwWl', ['warn xray_report', 'block xray_report']],
  ['WlWlWlwWwLwWwWwLw', ['warn xray_report', 'block xray_report', 'warn xray_report', 'retire']],
  ['wWwWwWlWlWlWlWlW', ['warn xray_report', 'block xray_report']],
])('%s proposes %j', (results, expected) => expect(proposed(told(results))).toEqual(expected));

test('a long record gives way to a payer that has stopped asking', () =>
  expect(proposed(told(`${'Wl'.repeat(20)}wWwWw`)).at(-1)).toBe('warn xray_report'));

test('a paper that is tried in many patterns needs more evidence', () =>
  expect(proposed(told('WlWlWl'), () => 12)).toEqual([]));

test('a paper that only travels with the needed one is not blocked for', () => {
  const [both, neither] = [packet(true, 'xray_report', 'id_proof'), packet(false)];
  const packets = [packet(true, 'xray_report'), ...Array(8).fill([both, neither]).flat()];
  expect(proposed(packets).filter((one) => one.startsWith('block'))).toEqual(['block xray_report']);
});

test('where no paper decides, under one pattern in fifteen is ever blocked, though every result is looked at', () => {
  const tosses = fc.sample(fc.boolean(), { seed: 1, numRuns: 15_000 });
  const papers = ['id_proof', 'prescription', 'pharmacy_bill', 'payment_receipt'];
  const history = () => Array.from({ length: 30 }, () => packet(tosses.pop(), ...papers.filter(() => tosses.pop())));
  const blocked = Array.from({ length: 100 }, history).filter((one) => `${proposed(one)}`.includes('block'));
  expect(blocked.length).toBeLessThan(100 / 15);
});

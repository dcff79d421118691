import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newRule } from '../new-rule';
import { applyPatch } from '../patch';
import { Rulebook } from '../rulebook';
import { lowerWideRules } from './lower-wide-rules';
import { reviseRules } from './revise-rules';

const scope = { payer: 'star_health', diagnosisGroup: 'dengue' };
const packet = (won, ...documents) => ({ won, documents: ['final_bill', ...documents], decidedOn: '2026-06-01' });

/** W and L are sent with an X-ray, and w and l without. */
const told = (results) =>
  [...results].map((one) => packet('Ww'.includes(one), ...('WL'.includes(one) ? ['xray_report'] : [])));

/** Looks again after every result and approves each proposal. Gives what was proposed, in order. */
function proposed(packets, spread = new Map(), rules = []) {
  let set = { rules, profiles: [] };
  return packets.flatMap((_, at) =>
    reviseRules({ scope, packets: packets.slice(0, at + 1), spread }, new Rulebook(1, set.rules), '2026-07-01').map(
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
  expect(proposed(told(`${'Wl'.repeat(20)}wWw`)).at(-1)).toBe('warn xray_report'));

/** An X-ray and an ID proof always went together, so the results cannot tell which of them counts. */
const together = told('WlWlWlWl').map((one) => (one.won ? packet(true, 'id_proof', 'xray_report') : one));

test('of two papers that fit alike, the one that goes to every payer is not blocked for', () =>
  expect(proposed(together, new Map([['id_proof', 12]]))).toEqual(['warn xray_report', 'block xray_report']));

test.each([
  { ...scope, payer: 'care_health' },
  { ...scope, diagnosisGroup: 'fracture' },
])('of two papers that fit alike, the one that is wanted for %j is blocked for', (nearby) => {
  const rule = newRule(nearby, { allOf: ['xray_report'] }, '');
  expect(proposed(together, new Map(), [rule])).toEqual(['warn xray_report', 'block xray_report']);
});

test('a block stands while every packet has the paper, however long', () =>
  expect(proposed(told(`WlWlWlwlWl${'W'.repeat(100)}`))).toEqual(['warn xray_report', 'block xray_report']));

test('a paper that only helps is warned of, and a second paper that is needed is found', () => {
  expect(proposed(told('WwWlWlWw'.repeat(6)))).toEqual(['warn xray_report']);
  const round = [packet(true, 'xray_report', 'id_proof'), packet(false, 'xray_report'), packet(false, 'id_proof')];
  const blocks = proposed(Array(10).fill(round).flat()).filter((one) => one.startsWith('block'));
  expect(blocks.sort()).toEqual(['block id_proof', 'block xray_report']);
});

test('a paper that only travels with the needed one is not blocked for', () => {
  const [both, neither] = [packet(true, 'xray_report', 'id_proof'), packet(false)];
  const packets = [packet(true, 'xray_report'), ...Array(8).fill([both, neither]).flat()];
  expect(proposed(packets).filter((one) => one.startsWith('block'))).toEqual(['block xray_report']);
});

test('where no paper decides, under one history in fifteen is ever blocked, though every result is looked at', () => {
  const tosses = fc.sample(fc.boolean(), { seed: 1, numRuns: 15_000 });
  const papers = ['id_proof', 'prescription', 'pharmacy_bill', 'payment_receipt'];
  const history = () => Array.from({ length: 30 }, () => packet(tosses.pop(), ...papers.filter(() => tosses.pop())));
  const blocked = Array.from({ length: 100 }, history).filter((one) => `${proposed(one)}`.includes('block'));
  expect(blocked.length).toBeLessThan(100 / 15);
});

test.each([
  [`${'W'.repeat(60)}wlwlw`, ['warn']],
  [`${'W'.repeat(120)}wllllwlllw`, []],
  ['WWwwwwww', []],
])('a block for every payer, after %s, is proposed as %j', (results, expected) => {
  const rulebook = new Rulebook(1, [newRule({}, { allOf: ['xray_report'] }, '')]);
  const packets = told(results).map((one) => ({ ...one, ...scope }));
  expect(lowerWideRules(packets, rulebook).map(({ patch }) => patch.rule.severity)).toEqual(expected);
});

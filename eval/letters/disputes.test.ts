import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { draft } from '../../backend/cli/commands/draft';
import { printedBy } from '../../backend/testing/command';

const folder = mkdtempSync(join(tmpdir(), 'claimshield-draft-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

const CASES = 'eval/cases/letters';
const fileOf = (name, file) => join(CASES, name.includes('/') ? '' : 'disputes', name, file);

async function drafted(name, ...more) {
  const files = readdirSync(fileOf(name, '')).filter((file) => !file.endsWith('.md'));
  const decision = files.find((file) => file.startsWith('decision.'));
  const papers = files.flatMap((file) => (file === decision ? [] : fileOf(name, file)));
  const options = { data: join(folder, 'data'), json: true };
  const { lines } = await printedBy(() => draft(fileOf(name, decision), [...papers, ...more], options));
  return JSON.parse(lines[0]);
}

test.each([
  ['cataract', 48000, ['continuously insured since 20/08/2017', 'had been served'], ['since 6 months']],
  [
    'chemo',
    96400,
    ['needs supervised infusion', 'monoclonal antibody given as injection): Covered', 'authorise'],
    ['Vitals stable'],
  ],
  ['dialysis', 41600, ['5 days after discharge and within the 7 days allowed'], ['[[']],
  ['rta', 228000, ['Not detected', 'pillion rider', '[[driving licence'], ['Occasional', 'Sample collected']],
  [
    'sepsis',
    132400,
    ['as the culture grew carbapenem resistant', 'stopped only on 24/11', 'Total: ₹1,32,400'],
    ['Gloves'],
  ],
  ['stent-ped', 342600, ['is incorrect', 'Examined on 10/03/2024', 'Definition 1.38'], ['[[', 'Section 7']],
])('%s contests %d, and says what decides it', async (name, contestedAmount, says, neverSays) => {
  const result = await drafted(name);
  expect(result).toMatchObject({ kind: 'reconsideration', advice: 'appeal', contestedAmount });
  for (const words of says) expect(result.letter).toContain(words);
  for (const words of [...neverSays, 'Baner Road', 'Tab Pan']) expect(result.letter).not.toContain(words);
});

const full = readdirSync(CASES)
  .filter((set) => set.startsWith('full-'))
  .flatMap((set) =>
    readFileSync(join(CASES, set, 'expected.jsonl'), 'utf8')
      .trim()
      .split('\n')
      .map((line) => ({ set, ...JSON.parse(line) })),
  );
/** Each takes seconds to encode, so without `ALL_SETS` only a few of the hardest run. */
const HARDEST = ['07-appendix-documents', '19-stroke-post-hospital', '20-sompo-appendix-second-refusal'];

test.each(full.filter(({ name }) => process.env.ALL_SETS || HARDEST.includes(name)))(
  '$set $name has the right advice and sum, and says what decides it',
  async ({ set, name, advice, contestedAmount, says, neverSays, knownMisses = [] }) => {
    const result = await drafted(`${set}/${name}`);
    const ours = result.letter.replace(/The reason given is: “[^”]*”/g, '');
    const misses = [
      ...(result.advice === advice ? [] : ['advice']),
      ...(result.contestedAmount === contestedAmount ? [] : ['sum']),
      ...says.filter((words) => !result.letter.includes(words)),
      ...neverSays.filter((words) => ours.includes(words)),
    ];
    expect(misses).toEqual(knownMisses);
  },
);

test.each(['11-aditya-bariatric-exclusion', '14-national-post-hospital'])(
  'the critic doubts nothing in our own draft of %s',
  async (name) => {
    const { notes } = await drafted(`full-4/${name}`);
    expect(notes.join()).not.toMatch(/packet lacks|No paper bears out/);
  },
);

test('a query gets an answer or a gap under each of its numbers', async () => {
  const { letter, advice, points, gaps } = await drafted('spine-query');
  expect(advice).toBe('reply');
  expect(points.map(({ answered }) => answered)).toEqual([true, true, true, false]);
  expect(letter).toMatch(/1\. .*since 10 weeks.*2\. .*6 weeks of physiotherapy.*3\. .*dynamic instability.*4\. /s);
  expect(gaps).toEqual(['implant invoice and stickers, or why there is none, from the billing office']);
});

test("another patient's paper is left out, and another stay gives no fact", async () => {
  const old = join(folder, 'old.txt');
  writeFileSync(
    old,
    'DISCHARGE SUMMARY\nPatient Name: Sunita Patil\nDate of Admission: 02/03/2024\nDate of Discharge: 06/03/2024\nFinal diagnosis: Dengue shock\nBP 70/40. Treated with IV fluids in the ICU.',
  );
  const { letter, notes } = await drafted('chemo', old, fileOf('sepsis', 'discharge.txt'));
  expect(letter).not.toMatch(/dengue|70\/40|sepsis|noradrenaline/i);
  expect(notes.join()).toContain('names another patient');
});

test('a paper that holds no decision is refused by name', async () => {
  const file = fileOf('dialysis', 'log.txt');
  await expect(draft(file, [], { data: join(folder, 'data'), json: true })).rejects.toThrow(file);
});

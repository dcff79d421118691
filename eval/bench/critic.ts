// A verdict on a letter of 400 words against 30 pages that have been read, beside a plain search for its figures.
// npx tsx eval/bench/critic.ts
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { draftLine } from '@shared/appeals/draft-line';
import { review } from '@shared/appeals/judge-letter';
import { withMeaning } from '@shared/meaning/with-meaning';
import { openEncoder } from '../../backend/memory/encoder/open-encoder';

const FOLDER = 'eval/cases/tracing';
const [PAGES, WORDS_A_PAGE, LETTER_WORDS, ROUNDS, TARGET_MS] = [30, 350, 400, 20, 300];

const wordsIn = (text: string) => text.split(/\s+/).length;
const read = (file: string) => readFileSync(`${FOLDER}/dengue/${file}`, 'utf8');
const files = readdirSync(`${FOLDER}/dengue`).filter((file) => file !== 'statements.txt');

/** Each page is full, and no two are the same. */
function pageOf(file: string, number: number): string {
  let page = read(file);
  for (let hour = 0; wordsIn(page) < WORDS_A_PAGE; hour++)
    page += `\n05/10/2026 ${10 + (hour % 14)}:${10 + number} Seen on round ${hour}. Pulse ${90 + hour}/min, BP ${96 + number}/70. No fresh bleeding; IV fluids continued.`;
  return page;
}

const documents = files.map((file, at) => ({
  kind: file.split('.')[0],
  text: Array.from({ length: PAGES }, (_, page) => (page % files.length === at ? pageOf(file, page) : []))
    .flat()
    .join('\f'),
}));
let draft = '';
for (const line of read('statements.txt').split('\n'))
  if (line.startsWith('sound') && wordsIn(draft) < LETTER_WORDS) draft += `${line.split(' | ')[1]} `;

const line = draftLine.parse({
  ...{ id: 1, on: '2026-11-10', payer: 'star_health', reason: 'hospitalization_not_justified' },
  ...{ diagnosisGroup: 'dengue', denialText: 'Could have been managed as an outpatient.', documents, draft },
});
const brief = { ...line, precedents: [], bulletins: [], likeness: null };
const encoder = await openEncoder();
const unseen = () => brief.enclosures.map((paper) => ({ ...paper, pages: paper.pages && [...paper.pages] }));
assert.deepEqual(review(brief).findings, []);

const steps = {
  'first verdict on these papers': () => review({ ...brief, enclosures: unseen() }),
  'each later verdict': () => review(brief),
  "baseline: search the pages for the letter's figures": () =>
    draft.match(/\d[\d,.]*/g)?.map((figure) => documents.some(({ text }) => text.includes(figure))),
};

/** CPU time shows through a busy machine. */
function time(step: () => unknown) {
  const times = Array.from({ length: ROUNDS }, () => {
    const used = process.cpuUsage();
    step();
    const { user, system } = process.cpuUsage(used);
    return (user + system) / 1000;
  }).sort((a, b) => a - b);
  const at = (share: number) => Number(times[Math.floor(ROUNDS * share)]?.toFixed(1));
  return { p50: at(0.5), p95: at(0.95) };
}

const words = documents.reduce((sum, { text }) => sum + wordsIn(text), 0);
console.log(
  `Milliseconds of CPU: ${wordsIn(draft)} words against ${PAGES} pages of ${words} words. The aim is ${TARGET_MS}.`,
);
await encoder('The runtime is slow on its first sentence.');
const started = process.cpuUsage();
await withMeaning(encoder, (meaning) => review({ ...brief, meaning }));
console.log(
  `With the encoder, when every sentence is new to it: ${Math.round(process.cpuUsage(started).user / 1000)}.`,
);
console.table(Object.fromEntries(Object.entries(steps).map(([name, step]) => [name, time(step)])));

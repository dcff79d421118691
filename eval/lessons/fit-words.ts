// Rewrites the two lists of words that lessons use, from labelled histories and the letters of eval/cases.
// npx tsx eval/lessons/fit-words.ts SET…
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { wordsOf } from '@shared/appeals/passages/search';
import { stemOf } from '@shared/text/likeness';
import { sentencesOf } from '@shared/text/sentences';
import { expectedIn, holdsAny } from './replay';

const EVIDENCE_WORDS = 'shared/appeals/lessons/evidence-words.json';
const COMMON_WORDS = 'shared/history/common-words.json';
const CORPORA = ['eval/cases/letters', 'eval/cases/review'];
/** Added to each word's share, so that a rare word gets no great weight. */
const SMOOTHING = 3e-4;
const MIN_WEIGHT = 0.25;
const MIN_USES = 2;
/** A name slips into small letters now and then, as in a mail address. */
const MAX_CAPITALISED_TO_SMALL = 20;
const MAX_ABBREVIATION = 5;

class Tally extends Map<string, number> {
  of = (key: string) => this.get(key) ?? 0;
  add = (key: string, count = 1) => this.set(key, this.of(key) + count);
  total = () => [...this.values()].reduce((sum, count) => sum + count, 0);
}

async function textsIn(folder: string): Promise<string[]> {
  const names = await readdir(folder, { recursive: true });
  const texts = names.filter((name) => name.endsWith('.txt') || name.endsWith('.jsonl'));
  return Promise.all(texts.sort().map((name) => readFile(join(folder, name), 'utf8')));
}

/** The log of how much likelier a word is in evidence, winning or losing, than in the rest of a patient's papers. */
async function evidenceWords(sets: string[]) {
  const [evidence, routine] = [new Tally(), new Tally()];
  for (const set of sets)
    for (const { id, wins, loses } of await expectedIn(set))
      for (const text of await textsIn(join(set, 'disputes', id)))
        for (const sentence of text.split(/\n(?![a-z])/).flatMap((lines) => sentencesOf(lines.replaceAll('\n', ' '))))
          (holdsAny(sentence, [...wins, ...loses].flat()) ? evidence : routine).add(sentence.replace(/\d+/g, '0'));
  const [shareOfEvidence, shareOfRoutine] = [evidence, routine].map((sentences) => {
    const words = new Tally();
    // A sentence that every file repeats is still one sentence, so its repeats count for less.
    for (const [sentence, count] of sentences) for (const word of wordsOf(sentence)) words.add(word, Math.sqrt(count));
    const total = words.total();
    return (word: string) => words.of(word) / total + SMOOTHING;
  });
  const words = new Set([...evidence.keys(), ...routine.keys()].flatMap((sentence) => [...wordsOf(sentence)]));
  const weights = [...words].sort().map((word) => {
    const weight = Math.log((shareOfEvidence?.(word) ?? 1) / (shareOfRoutine?.(word) ?? 1));
    return [word, Number(weight.toFixed(1))] as const;
  });
  return Object.fromEntries(weights.filter(([, weight]) => Math.abs(weight) >= MIN_WEIGHT));
}

/** The stems of the words that are written in small letters, and the abbreviations that are never written as a name is. */
async function commonWords(folders: string[]) {
  const [small, capitalised, shouted] = [new Tally(), new Tally(), new Tally()];
  for (const folder of folders)
    for (const text of await textsIn(folder))
      for (const word of new Set(text.match(/(?<![\w@.])[A-Za-z]+(?![\w@])/g))) {
        const lower = word.toLowerCase();
        (word === lower ? small : word === word.toUpperCase() ? shouted : capitalised).add(stemOf(lower));
      }
  const nouns = [...small.keys()].filter(
    (stem) => small.of(stem) >= MIN_USES && small.of(stem) * MAX_CAPITALISED_TO_SMALL >= capitalised.of(stem),
  );
  const abbreviations = [...shouted.keys()].filter((stem) => stem.length <= MAX_ABBREVIATION && !capitalised.has(stem));
  return [...new Set([...nouns, ...abbreviations])].sort().join(' ');
}

const sets = process.argv.slice(2);
if (sets.length === 0) {
  console.error('Usage: tsx eval/lessons/fit-words.ts SET…');
  process.exit(2);
}
await writeFile(EVIDENCE_WORDS, `${JSON.stringify(await evidenceWords(sets))}\n`);
await writeFile(COMMON_WORDS, `${JSON.stringify(await commonWords([...CORPORA, ...sets]))}\n`);

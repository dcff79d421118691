import { respell } from '../../documents/facts/spellings';
import { dot, type Encoder } from '../../meaning/encoder';
import { vectorOf as keptVectorOf } from '../../meaning/vectors';
import { stemOf } from '../../text/likeness';
import { remembering } from '../../text/remembering';
import { tellingWordsIn } from '../arguing/telling-words';
import type { Passage } from './passage';

const WEIGHT_OF_MEANING = 0.7;
/** What is left to prove after one shared word that no other sentence has. */
const DOUBT_A_WORD = 0.6;
/** Among fewer passages than this, a word's count says little of how rare it is. */
const MIN_COUNT = 30;

/** The payer and the ward have different names for one thing. The first stands for the others. */
const SAME_THINGS = [
  'dialysis haemodialysis hemodialysis sled crrt hd',
  'ultrasound usg sonography ultrasonography',
  'histopathology hpe biopsy pathology',
  'icu itu iccu ccu micu sicu nicu picu cticu intensive',
  'transfusion transfused prbc sdp ffp',
  'angiogram cag',
  'haemoglobin hemoglobin hb',
  'operation operative ot theatre',
  'ctscan ct ncct cect hrct ctpa',
  'mlc medico',
  'hypothyroid hypothyroidism thyroxine',
  'diabetes diabetic',
  'hypertension hypertensive',
  'chemotherapy chemo',
  'kyc ckyc',
  'stent stents des',
  'smoking smoker cigarettes bidi',
].map((words) => words.split(' '));
const STANDS_FOR = new Map(
  SAME_THINGS.flatMap(([first = '', ...rest]) => [first, ...rest].map((word) => [word, first])),
);

/** With shorthand in full, so that "k/c/o HTN" meets "known case of hypertension". */
const plainOf = remembering((text) => respell(text).plain);
export const wordsOf = remembering((text) =>
  tellingWordsIn(plainOf(text).replace(/[a-z]+/g, (word) => STANDS_FOR.get(word) ?? word)),
);
export const stemsIn = (words: string): Set<string> => new Set(words.split(/\s+/).map(stemOf));

export const vectorOf = (text: string, encoder: Encoder): Promise<Float32Array> => keptVectorOf(plainOf(text), encoder);

/** A clause often says "it" or "such expenses" of what its title names. */
const textOf = ({ quote, readOut, under, sort }: Passage) =>
  (sort === 'wording' || sort === 'term') && !readOut ? `${under} ${quote}` : (readOut ?? quote);

/** Compares a case's passages with other sentences: by meaning where there is an encoder, and by their rarer words. */
export class Search {
  private readonly uses = new Map<string, Passage[]>();
  private readonly words = new Map<Passage, Set<string>>();

  constructor(
    readonly passages: Passage[],
    readonly encoder: Encoder | null,
  ) {
    for (const passage of passages)
      for (const word of passage.sort === 'wording' ? [] : this.wordsIn(passage))
        this.uses.set(word, [...(this.uses.get(word) ?? []), passage]);
  }

  private wordsIn(passage: Passage): Set<string> {
    const words = this.words.get(passage) ?? wordsOf(textOf(passage));
    this.words.set(passage, words);
    return words;
  }

  /** The passages that have at least so many of some words. */
  sharing(words: Set<string>, least: number): Passage[] {
    const counts = new Map<Passage, number>();
    for (const word of words)
      for (const passage of this.uses.get(word) ?? []) counts.set(passage, (counts.get(passage) ?? 0) + 1);
    return [...counts].flatMap(([passage, count]) => (count >= least ? passage : []));
  }

  /** Nought unless the passage has the word, and one if no other does. */
  rarityIn(passage: Passage, word: string): number {
    if (!this.wordsIn(passage).has(word)) return 0;
    const count = Math.max(this.passages.length, MIN_COUNT);
    return Math.log(1 + count / (this.uses.get(word)?.length ?? 1)) / Math.log(1 + count);
  }

  /** From 0 to 1. */
  sharedWords(passage: Passage, probe: string): number {
    return 1 - DOUBT_A_WORD ** [...wordsOf(probe)].reduce((sum, word) => sum + this.rarityIn(passage, word), 0);
  }

  /** Empty without an encoder. */
  async vectorOf(words: Passage | string): Promise<Float32Array> {
    if (!this.encoder) return new Float32Array();
    return vectorOf(typeof words === 'string' ? words : textOf(words), this.encoder);
  }

  /** How near a passage is in meaning to the nearest of some sentences, from 0 to 1. */
  async nearness(passage: Passage, probes: string[]): Promise<number> {
    const vector = await this.vectorOf(passage);
    let nearest = 0;
    for (const probe of probes) nearest = Math.max(nearest, dot(vector, await this.vectorOf(probe)));
    return nearest;
  }

  /** How like a passage is to the nearest of some sentences, from 0 to 1. */
  async likeness(passage: Passage, probes: string[]): Promise<number> {
    let nearest = 0;
    for (const probe of probes) {
      const words = this.sharedWords(passage, probe);
      const meaning = this.encoder ? await this.nearness(passage, [probe]) : words;
      nearest = Math.max(nearest, WEIGHT_OF_MEANING * meaning + (1 - WEIGHT_OF_MEANING) * words);
    }
    return nearest;
  }
}

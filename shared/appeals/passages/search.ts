import QuickLRU from 'quick-lru';
import { respell } from '../../documents/facts/spellings';
import { dot, type Encoder } from '../../meaning/encoder';
import { hasNegation } from '../../text/negation';
import { remembering } from '../../text/remembering';
import { tellingWordsIn } from '../arguing/telling-words';
import type { Passage } from './passage';

/** An answer shares few turns of phrase with its question, so there a rare word in common says more. */
const WEIGHT_OF_MEANING = { example: 0.7, question: 0.62 };
/** What is left to prove after one shared word that no other sentence has. */
const DOUBT_A_WORD = 0.6;
/** Words alone must carry what the encoder would have. */
const WEIGHT_OF_WORDS_ALONE = 0.75;
/** The encoder hardly tells "drunk" from "not drunk". */
const OTHER_POLARITY = 0.85;
/** Among fewer passages than this, a word's count says little of how rare it is. */
const MIN_COUNT = 30;
const MAX_REMEMBERED_VECTORS = 5000;

/** A draft is composed again at each change to the case, from the same sentences. */
const vectors = new QuickLRU<string, Float32Array>({ maxSize: MAX_REMEMBERED_VECTORS });

/** With shorthand in full, so that "k/c/o HTN" meets "known case of hypertension". */
export const plainOf = remembering((text) => respell(text).plain);
export const wordsOf = remembering((text) => tellingWordsIn(plainOf(text)));

const isNegative = (plain: string) => hasNegation(plain) || ['absent', 'negative'].some((word) => plain.includes(word));

/** A clause often says "it" or "such expenses" of what its title names. */
const textOf = ({ quote, readOut, under, sort }: Passage) =>
  sort === 'wording' && !quote.includes(under) ? `${under}: ${quote}` : (readOut ?? quote);

/** Compares a case's passages with other sentences: by meaning where there is an encoder, and by their rarer words. */
export class Search {
  private readonly uses = new Map<string, number>();
  private readonly words = new Map<Passage, Set<string>>();

  constructor(
    readonly passages: Passage[],
    private readonly encoder: Encoder | null,
  ) {
    for (const passage of passages) {
      const words = wordsOf(textOf(passage));
      this.words.set(passage, words);
      if (passage.sort !== 'wording') for (const word of words) this.uses.set(word, (this.uses.get(word) ?? 0) + 1);
    }
  }

  /** The score from which a passage answers a point with no gap. The encoder finds more that is only on the subject. */
  get sureFrom(): number {
    return this.encoder ? 0.56 : 0.48;
  }

  /** From 0 to 1. */
  private sharedWords(passage: Passage, probe: Set<string>): number {
    const count = Math.max(this.passages.length, MIN_COUNT);
    const rarityOf = (word: string) => Math.log(1 + count / (this.uses.get(word) ?? 1)) / Math.log(1 + count);
    const shared = [...probe].filter((word) => this.words.get(passage)?.has(word));
    return 1 - DOUBT_A_WORD ** shared.reduce((sum, word) => sum + rarityOf(word), 0);
  }

  /** Encoding sixty pages would take a minute, so of a long paper only those that share most words are weighed. */
  shortlist(among: Passage[], probes: string[], most: number): Passage[] {
    if (among.length <= most) return among;
    const ranked = probes.map(wordsOf).flatMap((probe) =>
      among
        .map((passage) => ({ passage, shared: this.sharedWords(passage, probe) }))
        .sort((a, b) => b.shared - a.shared)
        .slice(0, most)
        .map(({ passage, shared }, rank) => ({ passage, turn: rank + (shared ? 0 : most) })),
    );
    return [...new Set(ranked.sort((a, b) => a.turn - b.turn).map(({ passage }) => passage))].slice(0, most);
  }

  private async vectorOf(text: string): Promise<Float32Array | undefined> {
    if (!this.encoder) return undefined;
    const vector = vectors.get(text) ?? (await this.encoder(plainOf(text)));
    vectors.set(text, vector);
    return vector;
  }

  /** How like each probe a passage is. An answer may deny what a question asks, but it must agree with an example. */
  async likeness(passage: Passage, probes: string[], as: 'question' | 'example'): Promise<number[]> {
    const [own, negative] = [await this.vectorOf(textOf(passage)), isNegative(plainOf(passage.quote))];
    const all: number[] = [];
    for (const probe of probes) {
      const [vector, words] = [await this.vectorOf(probe), this.sharedWords(passage, wordsOf(probe))];
      const likeness =
        own && vector
          ? WEIGHT_OF_MEANING[as] * dot(own, vector) + (1 - WEIGHT_OF_MEANING[as]) * words
          : WEIGHT_OF_WORDS_ALONE * words;
      all.push(likeness * (as === 'example' && negative !== isNegative(plainOf(probe)) ? OTHER_POLARITY : 1));
    }
    return all;
  }
}

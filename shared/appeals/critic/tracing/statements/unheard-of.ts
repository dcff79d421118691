import type { Meaning } from '../../../../meaning/meaning';
import type { Span } from '../../../../text/spans';
import type { Source } from '../papers/packet';
import type { Parsed } from '../words/parse';
import { isRare } from '../words/rarity';
import type { Term } from '../words/terms';
import type { Context } from './context';
import { TURNS } from './findings';

// A paraphrase keeps some of the papers' words and puts the rest in everyday ones. An invented finding or treatment
// brings words of its own, and rare ones, so it stands out though no list knows it.

/** A few lines say too little for their silence to tell. */
export const MIN_LINES = 20;
/** Words that agree this far are forms of one word. */
const SAME_START = 6;
/** The share of a sentence's words that the papers lack: with a rare word among them, and without. */
const [WITH_RARE_WORD, IN_PLAIN_WORDS] = [0.5, 0.75];
const MIN_PLAIN_WORDS = 3;
const MIN_RARE_LETTERS = 4;
/** The chance from which a sentence is clinical: with a rare word, and without. */
const IS_CLINICAL = [0.45, 0.6] as const;

const vocabularies = new WeakMap<Source[], Set<string>>();
const startsOf = (terms: Term[]) => terms.flatMap(({ keys }) => keys.map((key) => key.slice(0, SAME_START)));

function unknownIn({ terms }: Parsed, { lines, denial }: Context): Term[] {
  const known = vocabularies.get(lines) ?? new Set(startsOf([...lines, ...denial].flatMap((line) => line.terms)));
  vocabularies.set(lines, known);
  return terms.filter(({ key }) => !known.has(key.slice(0, SAME_START)));
}

/** The words of a clinical statement of which the papers know nothing. `isAnchored`: they bear out some part of it. */
export function findUnheardOf(
  source: string,
  isAnchored: boolean,
  context: Context,
  meaning?: Meaning,
): Span | undefined {
  const { said, lines, isRequest } = context;
  if (lines.length < MIN_LINES || isRequest || TURNS.test(said.plain)) return undefined;
  const unknown = unknownIn(said, context);
  const share = unknown.length / said.terms.length;
  const rare = unknown.find(({ key, sort }) => sort === 'word' && key.length >= MIN_RARE_LETTERS && isRare(key));
  const hasFigure = said.values.some(({ scale, amount }) => scale === 'number' && typeof amount === 'number');
  const standsOut = isAnchored
    ? share === 1 && (rare || hasFigure)
    : rare
      ? share >= WITH_RARE_WORD
      : share >= IN_PLAIN_WORDS && unknown.length >= MIN_PLAIN_WORDS;
  if (!standsOut) return undefined;
  // Without the encoder, any rare word of which the patient is the subject is doubted.
  const roles = meaning?.rolesOf(source);
  const isClinical = roles
    ? roles.clinical >= IS_CLINICAL[rare ? 0 : 1]
    : rare && /^(?:s?he|his|her|(?:the )?patient)\b/.test(said.plain);
  return isClinical ? (rare ?? unknown[0]) : undefined;
}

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
const MIN_RARE_LETTERS = 4;
/** The more of a sentence's words the papers lack, the less plainly clinical it need be to be doubted. */
const WITH_RARE_WORD = { share: 0.5, words: 1, clinical: 0.45 };
const IN_PLAIN_WORDS = [
  { share: 0.75, words: 3, clinical: 0.6 },
  { share: 0.8, words: 3, clinical: 0.5 },
  { share: 0.5, words: 1, clinical: 0.85 },
];
const OF_THE_PATIENT = /^(?:s?he|his|her|(?:the )?patient)\b/;
const DOCTOR = /\bDr\.? ?(?:[A-Z]\. ?)*(?<name>[A-Z][a-z]{2,}(?: [A-Z][a-z]{2,})?)/;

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
  const doctor = source.endsWith('.') ? DOCTOR.exec(source)?.groups?.name?.toLowerCase() : undefined;
  const isNamed = (name: string) => lines.some(({ place }) => place.quote.toLowerCase().includes(name));
  if (doctor && !doctor.split(' ').some(isNamed))
    return unknown.find(({ start, end }) => doctor.includes(said.plain.slice(start, end)));
  if (isAnchored && (share < 1 || !(rare || hasFigure))) return undefined;
  const bars = (rare ? [WITH_RARE_WORD] : IN_PLAIN_WORDS).filter(
    (bar) => share >= bar.share && (isAnchored || unknown.length >= bar.words),
  );
  const roles = bars.length > 0 && meaning?.rolesOf(source);
  // Without the encoder, any rare word of which the patient is the subject is doubted.
  const isClinical = roles
    ? bars.some(({ clinical }) => roles.clinical >= clinical)
    : bars.length > 0 && rare && OF_THE_PATIENT.test(said.plain);
  return isClinical ? (rare ?? unknown[0]) : undefined;
}

import { respell } from '../../../../documents/facts/spellings';
import { stemOf } from '../../../../text/likeness';
import { remembering } from '../../../../text/remembering';
import { findAll, type Span } from '../../../../text/spans';
import { ANALYTES, BODY, EVENTS, FILLERS, FINDINGS, PROCEDURES, TESTS, VITALS } from './clinical-words';

export type Sort = 'finding' | 'procedure' | 'test' | 'vital' | 'analyte' | 'body' | 'event' | 'word';

/** A word or phrase that names something. All the names of one thing have one `key`. */
export interface Term extends Span {
  key: string;
  sort: Sort;
  /** Its own key, and those of the broader things that it bears out. */
  keys: string[];
}

const WORD = /[a-z][a-z\d]*|#(?! ?\d)/;
const MAX_PHRASE_WORDS = 4;
/** In a clinical text these are a unit, a side, a pulse and a tumour's stage, and not a clerk's shorthand. */
export const CLINICAL_SHORTHAND = ['u', 'r', 'hr', 'pt', 'w/o', 'acc', 'bharti', 'consult'];

export const plainOf = (text: string) => respell(text, CLINICAL_SHORTHAND).plain;

/** One root for both spellings, and for a noun and its adjective: ischaemia and ischemic, necrosis and necrotic. */
export const rootOf = remembering((word) =>
  word.length < 5 ? word : stemOf(word.replace(/[ao]e(?=[a-z])/g, 'e')).replace(/(?<=.{5})(?:ia|si|[aist])$/, ''),
);
const wordsOf = (plain: string) => findAll(WORD, plain);
const phraseOf = (words: { text: string }[]) => words.map(({ text }) => rootOf(text)).join(' ');

const LISTS: [Sort, string][] = [
  ['finding', FINDINGS],
  ['procedure', PROCEDURES],
  ['test', TESTS],
  ['vital', VITALS],
  ['analyte', ANALYTES],
  ['body', BODY],
  ['event', EVENTS],
];

/** "Date of surgery" dates whatever operation was done. */
const keysOf = (key: string, sort: Sort) => (sort === 'procedure' ? [key, rootOf('surgery')] : [key]);

function readLists() {
  const known = new Map<string, Omit<Term, keyof Span>>();
  const entries = LISTS.flatMap(([sort, list]) =>
    list
      .trim()
      .split(/[;\n]/)
      .map((entry) => {
        const [names = [], narrower = []] = entry
          .split('>')
          .map((part) => part.split(',').map((name) => phraseOf(wordsOf(plainOf(name)))));
        const key = names[0] ?? '';
        const thing = { key, sort, keys: keysOf(key, sort) };
        for (const name of names) known.set(name, thing);
        return { thing, narrower };
      }),
  );
  for (const { thing, narrower } of entries) {
    for (const name of narrower) {
      if (!known.has(name)) known.set(name, { key: name, sort: thing.sort, keys: [name] });
      known.get(name)?.keys.push(thing.key);
    }
  }
  return known;
}

const KNOWN = readLists();
const OPENS_PHRASE = new Set([...KNOWN.keys()].flatMap((name) => (name.includes(' ') ? name.split(' ', 1) : [])));
const FILLER = new Set(FILLERS.trim().split(/\s+/));

export const keyOf = (name: string): string => findTerms(name)[0]?.key ?? name;

const OF_A_PROCEDURE = /...(?:ectomy|otomy|ostomy|plasty|scopy|centesis|pexy)$/;
const OF_A_FINDING =
  /(?<!diagn|progn|sym|em|dipl|ana)(?:itis|osis|a?emia|pathy|plegia|paresis|uria|oma|penia|megaly|lysis|algia|cillin|mycin|penem|floxacin|azole|mab|platin|taxel|fungin)$|^ce[fp]\w{5}/;

const wordAlone = remembering((word): Omit<Term, keyof Span> | null => {
  if (FILLER.has(word)) return null;
  const key = rootOf(word);
  const sort = OF_A_PROCEDURE.test(word)
    ? 'procedure'
    : word.length > 5 && OF_A_FINDING.test(word)
      ? 'finding'
      : 'word';
  return KNOWN.get(key) ?? (word.length > 1 ? { key, sort, keys: keysOf(key, sort) } : null);
});

/** The things that a stretch of plain text names, in order. The longest known phrase wins. */
export function findTerms(plain: string): Term[] {
  const words = wordsOf(plain);
  const terms: Term[] = [];
  for (const [at, { text, start, end }] of words.entries()) {
    if (start < (terms.at(-1)?.end ?? 0)) continue;
    let term = wordAlone(text);
    let last = end;
    for (let length = 2; length <= MAX_PHRASE_WORDS && OPENS_PHRASE.has(rootOf(text)); length++) {
      const [previous, next] = [words[at + length - 2], words[at + length - 1]];
      if (!previous || !next || next.start - previous.end > 1) break;
      const phrase = KNOWN.get(phraseOf(words.slice(at, at + length)));
      if (phrase) [term, last] = [phrase, next.end];
    }
    if (term) terms.push({ ...term, start, end: last });
  }
  return terms;
}

export const isMeasure = ({ sort }: Term): boolean => sort === 'vital' || sort === 'analyte';
export const isClinical = ({ sort }: Term): boolean => sort !== 'word' && sort !== 'event';

/** Whether two terms name one thing, or one a kind of the other. */
const areAkin = (one: Term, other: Term): boolean => one.keys.includes(other.key) || other.keys.includes(one.key);

export const sharedTerms = (some: Term[], others: Term[]): Term[] =>
  some.filter((one) => others.some((other) => areAkin(one, other)));

/** What a patient has, or has done to them. */
export const isCondition = ({ sort }: Term): boolean => sort === 'finding' || sort === 'procedure';

import { groupBy } from '../group-by';
import type { Day } from '../text/dates';
import { stemOf } from '../text/likeness';
import { findMoments } from '../text/moments';
import { COUNT_IN_WORDS, FIGURE, numberOf, SCALE } from '../text/numbers';
import { parseDay } from '../text/parse-day';
import { parseRupees } from '../text/parse-rupees';
import { toPaise } from '../text/rupees';
import { findAll, type Span } from '../text/spans';
import { mender, soundOf } from '../text/spelling';
import { DIAGNOSIS_GROUPS, findDiagnosisGroup } from '../vocabulary/diagnoses';
import { DOCUMENT_KINDS } from '../vocabulary/document-kinds';
import { findReasons } from '../vocabulary/find-reasons';
import { kindsOfLabel } from '../vocabulary/kinds-of-label';
import type { Named } from '../vocabulary/names';
import { PAYERS } from '../vocabulary/payers';
import { REASONS } from '../vocabulary/reasons';
import { TPAS } from '../vocabulary/tpas';
import { HARMLESS } from './harmless';
import { inContext } from './in-context';
import { SENSES, UNUSABLE, VALUES } from './lexicon';
import type { Desk } from './request';
import { MAX_PHRASE_WORDS, type Meaning, type Sense, type Term } from './term';

type Phrases = Map<string, Meaning>;

const MAX_NAME_WORDS = 3;
const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const WEEKDAYS = 'sunday monday tuesday wednesday thursday friday saturday'.split(' ');
const COUNTS =
  'one two three four five six seven eight nine ten twelve fifteen twenty thirty sixty ninety ek teen char panch paanch das'.split(
    ' ',
  );

const TOKEN = new RegExp(
  [
    `(?<sum>(?:₹|\\brs\\.?|\\binr) ?${FIGURE}(?: ?${SCALE})?(?:/-)?|${FIGURE}(?: ?${SCALE}|/-)|\\b${COUNT_IN_WORDS} ${SCALE})`,
    String.raw`(?<number>(?:\d{1,3}(?=-\d{2,3}\b(?![/-])|-?(?:day|week|month|h(?:ou)?r|min))|(?:19|20)\d\d(?=-\d\d\b(?![/-]))|\d+(?:[,.]\d+)*(?![\w/]|-\w)))`,
    String.raw`(?<code>(?=[\w/-]*\d)\w+(?:[/-]\w+)*)`,
    String.raw`o/s|[\p{L}\p{M}]+(?:['’]\p{L}+)?|[<>]=?|[?+#₹%]`,
  ].join('|'),
  'giu',
);

const keyOf = (words: string) => words.toLowerCase().replace(/['’]s$|[\s_'’.-]/g, '');
/** A word as it is, and without each ending that it may have. */
const formsOf = (word: string) => [
  word,
  ...['s', 'es', 'd', 'ed', 'ing'].flatMap((ending) => (word.endsWith(ending) ? word.slice(0, -ending.length) : [])),
];
const phrasesIn = (list: string) =>
  list
    .trim()
    .split(/\s+/)
    .flatMap((phrase) => (phrase.includes('~') ? ['a', 'e', 'i'].map((end) => phrase.replaceAll('~', end)) : phrase));

const plain = (sense: Sense, list: string, value?: string) =>
  phrasesIn(list).map((phrase) => ({ phrase, sense, value }));

const namesIn = (sense: Sense, catalogue: Record<string, Partial<Named>>) =>
  Object.entries(catalogue).flatMap(([value, { name = value, names = [], short = [] }]) =>
    [name, value, ...names, ...short].flatMap((phrase) => (value === 'other' ? [] : { phrase, sense, value })),
  );

/** A later entry outranks an earlier one: "abhi" is Hindi before it is an insurer. */
function phrasesFor({ staff }: Desk): Phrases {
  const owners = staff.flatMap(({ id, name }) =>
    [name, ...name.split(' ')].map((phrase) => ({ phrase, sense: 'owner' as const, value: id })),
  );
  const isShared = ({ phrase, value }: (typeof owners)[number]) =>
    owners.some((other) => keyOf(other.phrase) === keyOf(phrase) && other.value !== value);
  const entries = [
    ...owners.filter((owner) => !isShared(owner)),
    ...namesIn('document', DOCUMENT_KINDS as Record<string, { name: string }>).filter(({ phrase }) =>
      phrase.includes(' '),
    ),
    ...namesIn('reason', REASONS),
    ...namesIn('diagnosisGroup', DIAGNOSIS_GROUPS),
    ...namesIn('payer', PAYERS),
    ...namesIn('tpa', TPAS),
    ...MONTHS.flatMap((name, at) => plain('month', `${name} ${name.slice(0, 3)} ${name.slice(0, 4)}`, `${at + 1}`)),
    ...WEEKDAYS.flatMap((name, at) => plain('weekday', name, `${at}`)),
    ...COUNTS.flatMap((name) => plain('number', name, `${numberOf(name)}`)),
    ...plain('harmless', HARMLESS),
    ...plain('unknown', UNUSABLE),
    ...Object.entries(SENSES).flatMap(([sense, list]) => plain(sense as Sense, list)),
    ...Object.entries(VALUES).flatMap(([sense, values]) =>
      Object.entries(values).flatMap(([value, list]) => plain(sense as Sense, list, value)),
    ),
  ];
  return new Map(entries.map(({ phrase, ...meaning }) => [keyOf(phrase), meaning]));
}

/** One spelling for "baaki" and "baki", or for "dispatching" and "dispatches". */
const rootOf = (phrase: string) =>
  phrase
    .toLowerCase()
    .split('_')
    .map((word) => soundOf(stemOf(word)))
    .join('');

/** Ask's own words by their roots. A root that two meanings share stands for neither. */
function rootsOf(): Phrases {
  const words = Object.entries(SENSES).flatMap(([sense, list]) => plain(sense as Sense, list));
  const byRoot = [...groupBy(words, ({ phrase }) => rootOf(phrase))];
  return new Map(
    byRoot.flatMap(([root, [first, ...rest]]) =>
      first && rest.every(({ sense }) => sense === first.sense) ? [[root, { sense: first.sense }]] : [],
    ),
  );
}

/** An illness, a ground or a paper, as the readers of letters know them. */
function nameIn(words: string): Meaning | undefined {
  const found = {
    document: kindsOfLabel(words)[0],
    diagnosisGroup: findDiagnosisGroup(words),
    reason: findReasons(words).find((reason) => reason !== 'other'),
  };
  const [sense, value] = Object.entries(found).find(([, value]) => value) ?? [];
  return value ? { sense: sense as Sense, value } : undefined;
}

type Token = Span & { text: string; meaning?: Meaning };

function tokensOf(question: string, today: Day): Token[] {
  const year = Number(today.slice(0, 4));
  const isWhole = ({ start, end }: Span) => !/[\w/-]/.test(question.charAt(start - 1) + question.charAt(end));
  const dates = findMoments(question, year).flatMap(({ day, start, end }) => {
    // A date with no year is left without one, for the question's tense to settle.
    const hasYear = findMoments(question, year - 1).some((other) => other.day === day && other.start === start);
    const meaning: Meaning = { sense: 'date', value: hasYear ? day : day.slice(5) };
    return isWhole({ start, end }) ? { start, end, text: question.slice(start, end), meaning } : [];
  });
  const rest = findAll(TOKEN, question).flatMap(({ start, end, text, groups: { sum, number, code } }): Token[] => {
    if (dates.some((date) => start < date.end && end > date.start)) return [];
    const day = code && code.split('/').length === 2 && code.length <= 5 && parseDay(`${code}/${year}`);
    if (day) return [{ start, end, text, meaning: { sense: 'date', value: day.slice(5) } }];
    const ordinal =
      code && ['st', 'nd', 'rd', 'th'].includes(code.slice(-2).toLowerCase()) && Number(code.slice(0, -2));
    if (ordinal && ordinal <= 31) return [{ start, end, text, meaning: { sense: 'dayOfMonth', value: `${ordinal}` } }];
    const figure = sum ? (parseRupees(sum) ?? toPaise(numberOf(sum))) : null;
    const meaning: Meaning | undefined =
      figure !== null
        ? { sense: 'sum', value: `${figure}` }
        : number
          ? { sense: 'number', value: number.replaceAll(',', '') }
          : undefined;
    return [
      {
        start,
        end,
        text,
        meaning: meaning ?? (code && code.length > 3 && !nameIn(code) ? { sense: 'code', value: code } : undefined),
      },
    ];
  });
  return [...dates, ...rest].sort((one, other) => one.start - other.start);
}

const MIN_PART = 3;

/** "Tpawise" is two known words with the space left out. */
function parted(token: Token, phrases: Phrases): Token[] {
  const { start, end, text, meaning } = token;
  const isKnown = (part: string) =>
    part.length >= MIN_PART && (phrases.get(keyOf(part))?.sense ?? 'harmless') !== 'harmless';
  if (meaning || formsOf(keyOf(text)).some((form) => phrases.has(form)) || nameIn(text)) return [token];
  const cut = [...text].findIndex((_, at) => isKnown(text.slice(0, at)) && isKnown(text.slice(at)));
  if (cut < 0) return [token];
  return [
    { start, end: start + cut, text: text.slice(0, cut) },
    { start: start + cut, end, text: text.slice(cut) },
  ];
}

/** "Pymt" has no vowel, so it is no word: it is short for one with its letters in order, if all such mean the same. */
function abbreviated(word: string, phrases: Phrases): string | undefined {
  if (word.length <= MIN_PART || !/^[a-z][^aeiou\W\d]+$/.test(word)) return undefined;
  const shape = new RegExp(`^${[...word].join('[a-z]{0,2}')}$`);
  const [first, ...others] = [...phrases].filter(([key]) => shape.test(key));
  return others.every(([, meaning]) => meaning.sense === first?.[1].sense && meaning.value === first[1].value)
    ? first?.[0]
    : undefined;
}

/** Every word of a question, in order, as the longest phrases that Ask knows. Harmless ones only lead the next. */
export function termsOf(question: string, desk: Desk): Term[] {
  const phrases = phrasesFor(desk);
  const keyWords = [...phrases].flatMap(([key, { sense }]) =>
    key.length > 4 && (key.length > 5 || sense !== 'harmless') && sense !== 'owner' ? key : [],
  );
  const mend = mender({ keyWords });
  const roots = rootsOf();
  const tokens = tokensOf(question, desk.today).flatMap((token) => parted(token, phrases));

  function longestAt(at: number): [size: number, Meaning] {
    const first = tokens[at] as Token;
    // "26AS" and "3rd quarter" are words.
    const isWord = [first.text, first.text + tokens[at + 1]?.text].some((text) => phrases.has(keyOf(text)));
    if (first.meaning && !isWord) return [1, first.meaning];
    const words = (size: number) => tokens.slice(at, at + size).map(({ text }) => text);
    const sizes = Array.from({ length: Math.min(MAX_PHRASE_WORDS, tokens.length - at) }, (_, less) => less + 1);
    const mended = (word: string) =>
      formsOf(keyOf(word)).find((form) => phrases.has(form) && (form === keyOf(word) || form.length > 3)) ??
      abbreviated(keyOf(word), phrases) ??
      mend(keyOf(word));
    const asWritten = (size: number) =>
      phrases.get(words(size).map(keyOf).join('')) ?? phrases.get(words(size).map(mended).map(keyOf).join(''));
    // A slip in a word that is known only as a part of its phrase, as in "adity birla".
    const withSlip = (size: number) =>
      size <= MAX_NAME_WORDS &&
      words(size).some((word) => word.length > MIN_PART && !phrases.has(mended(word))) &&
      phrases.get(mend(keyOf(words(size).join(''))));
    const several = sizes.slice(1).toReversed();
    for (const [read, lengths] of [
      [asWritten, several],
      [withSlip, several],
      [asWritten, [1]],
    ] as const)
      for (const size of lengths) {
        const meaning = read(size);
        if (meaning) return [size, meaning];
      }
    for (const size of sizes.slice(0, MAX_NAME_WORDS)) {
      const meaning = nameIn(words(size).join(' '));
      // A name must need its first word, or "ICU dengue" would pass for dengue.
      if (meaning && (size === 1 || !nameIn(words(size).slice(1).join(' ')))) return [size, meaning];
    }
    const byRoot = first.text.length > MIN_PART && roots.get(rootOf(first.text));
    return [1, byRoot || { sense: 'unknown' }];
  }

  const all: Term[] = [];
  for (let at = 0; at < tokens.length; ) {
    const [size, meaning] = longestAt(at);
    const [start = 0, end = 0] = [tokens[at]?.start, tokens[at + size - 1]?.end];
    const typed = question.slice(start, end);
    all.push({ ...meaning, start, end, typed, lower: typed.toLowerCase(), lead: [] });
    at += size;
  }
  return inContext(all, question);
}

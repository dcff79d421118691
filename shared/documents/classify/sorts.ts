import { idsOf } from '../../vocabulary/catalogue';
import { DOCUMENT_KINDS, type DocumentKind, type Family, plainNamesOf } from '../../vocabulary/document-kinds';
import { DESK_SIGNS } from './desk-signs';
import { MONEY_SIGNS } from './money-signs';
import { anyPhrase, phrasesOf, type Signs } from './signs';
import { TEST_SIGNS } from './test-signs';
import { WARD_SIGNS } from './ward-signs';

const LISTED_SIGNS = { ...WARD_SIGNS, ...TEST_SIGNS, ...MONEY_SIGNS, ...DESK_SIGNS };

/** A document kind, or a family of kinds that share a look, such as `laboratory`. */
export type Sort = DocumentKind | Family | 'other';

export const sortOfKind = (kind: DocumentKind): Sort => DOCUMENT_KINDS[kind].family ?? kind;

/** A kind with no signs of its own is known by its names. */
function signsOfName(kind: DocumentKind): Signs {
  const names = plainNamesOf(kind).join(', ').replaceAll('*', '\\w*');
  return { titles: names, strong: names, weak: '' };
}
const UNLISTED = idsOf(DOCUMENT_KINDS).filter((kind) => !(sortOfKind(kind) in LISTED_SIGNS));
const SIGNS = {
  ...LISTED_SIGNS,
  ...Object.fromEntries(UNLISTED.map((kind) => [kind, signsOfName(kind)])),
} as Record<Sort, Signs>;

const STRONG_POINTS = 2;
const WEAK_POINTS = 0.7;
/** Shared wording alone never makes a long page certain. */
const MAX_WEAK_POINTS = 3.5;

/** Words that a heading may have round its title: `Department of Radiology`, `Final bill (duplicate)`. */
const HEADING_WORDS = `department, dept, of, and, cum, the, for, patient, hospital, daily, doctor, treating, attending,
  consultant, original, duplicate, copy, report, record, chart, sheet, card, form, note, test, examination, assessment,
  progress, treatment, attendance, session, log, summary, monitoring, part [a-d], page, contd, continued, health,
  insurance, policy, group, individual, family, floater, medical, mediclaim, standard, revised, clinical, nursing,
  in patient, ipd?, icu, ward, room, tax, digital, plain, chest, whole, bill, hour, hourly, rapid, elisa, with, esr,
  routine, surgical, general, s, day care, order, supply, final, central, eye, case, detail, cashless, claim,
  acknowledgement`;
const PADDING = anyPhrase(HEADING_WORDS, 'g');

const SORTS = idsOf(SIGNS).map((sort) => {
  const signs: Signs = SIGNS[sort];
  const each = (list: string) =>
    phrasesOf(list)
      .filter(Boolean)
      .map((phrase) => new RegExp(`(?<![a-z])(?:${phrase})s?(?![a-z])`));
  return { sort, title: anyPhrase(signs.titles, 'g'), strong: each(signs.strong), weak: each(signs.weak) };
});

export const retells = (sort: Sort): boolean => 'retells' in SIGNS[sort];
export const isTabular = (sort: Sort): boolean => 'tabular' in SIGNS[sort];

/** The sorts whose title this short lower-case text is. Where titles overlap, the longest wins. */
export function sortsTitled(heading: string): Sort[] {
  const titled = SORTS.flatMap(({ sort, title }) => {
    const rest = heading.replace(title, ' ');
    if (rest === heading) return [];
    const strayWords = rest.replace(PADDING, ' ').match(/[\p{L}\p{M}]{2,}/gu)?.length ?? 0;
    return strayWords === 0 ? { sort, rest: rest.length } : [];
  });
  const shortest = Math.min(...titled.map(({ rest }) => rest));
  return titled.filter(({ rest }) => rest === shortest).map(({ sort }) => sort);
}

/** How much of each sort's wording a lower-case text has. Each phrase counts once. */
export function wordingPoints(text: string): Map<Sort, number> {
  const count = (patterns: RegExp[]) => patterns.filter((pattern) => pattern.test(text)).length;
  return new Map(
    SORTS.map(({ sort, strong, weak }) => [
      sort,
      count(strong) * STRONG_POINTS + Math.min(count(weak) * WEAK_POINTS, MAX_WEAK_POINTS),
    ]),
  );
}

/** The sorts whose title is anywhere in a lower-case line. */
export const sortsNamed = (line: string): Sort[] =>
  SORTS.filter(({ title }) => line.search(title) >= 0).map(({ sort }) => sort);

/** The same for all the spellings that OCR confuses: `d1scharge`, `summarv`, `narne`. */
const outlineOf = (word: string) =>
  word
    .replaceAll('rn', 'm')
    .replace(/[1l|!]/g, 'i')
    .replaceAll('0', 'o')
    .replaceAll('5', 's')
    .replaceAll('v', 'y')
    .replaceAll('c', 'e');
const KNOWN_WORDS = new Set(JSON.stringify(SIGNS).match(/(?<![a-z\\])[a-z]{4,}/g));
const BY_OUTLINE = new Map([...KNOWN_WORDS].map((word) => [outlineOf(word), word]));

/** Mends OCR's misreadings of the words that tell one sort from another. */
export const mendMisreadings = (text: string): string =>
  text.replace(/[a-z015]{4,}/g, (word) =>
    KNOWN_WORDS.has(word) || !/[a-z]{2}/.test(word) ? word : (BY_OUTLINE.get(outlineOf(word)) ?? word),
  );

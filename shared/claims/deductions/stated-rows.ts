import { findSums, type Sum, sumsIn } from '../../text/parse-rupees';
import type { Paise } from '../../text/rupees';
import { sumOf } from '../../text/rupees';
import { findSentences } from '../../text/sentences';
import { findReasons } from '../../vocabulary/find-reasons';
import { OFF_THE_CLAIM } from './bill-line';
import { findListedItem } from './find-listed-item';
import { headOf } from './heads';

export interface Figure {
  paise: Paise;
  /** What the words beside it call it. A `term` is a limit or a rate, unless the row has no other figure. */
  role: 'billed' | 'cut' | 'paid' | 'term' | null;
}

/** Some figures and the words that go with them, in any layout: a row of a table, an item of a list, or a clause. */
export interface StatedRow {
  /** Empty where the words name nothing, as in "Billed: 900". */
  item: string;
  wording: string | null;
  figures: Figure[];
}

/** Words that stand around an item and are no part of its name. */
const FILLER = new Set(
  `and the a an for from towards on of as at by to in is was were are be been being has have had we our your you it this
  which less minus sum amount amt further then also not could cannot will deducted disallowed reduced taken off applied
  comes came amounting worth costing charged billed claimed allowed paid approved payable admissible out rs inr item
  reason remark remarks details disallowance after only with against restricted limited withheld but so therefore hence there
  under eligible`.split(/\s+/),
);
const GIVES_REASON =
  /[():=]| [-–] |\. (?=[A-Z][a-z]+ )|, (?=billed|charged|which)| (?=(?:as|being|since|because|which|is|are|was|were|has|not|non\b\S*|due to|(?<!-\w+ )proportion\w*|pro-?rata|reduced|restricted|paid|part of|subsumed) )/i;
const A_RATE = {
  before: /(?:\b(?:on|against|is|up ?to|eligible|actual)|% of|@|\d ?[x×*])[\s(]*$/i,
  after: /^(?:\/-)? ?(?:(?:per|a|\/) ?(?:day|night|eye)|[x×*] ?\d)/i,
};
const A_TERM =
  /(?:limit|cap(?:ped|ping)?|ceiling|insured|cover|balance|available|eligibility|entitlement|rate|tariff|package)(?<joined>(?: (?:per|for|on) [a-z]+)? of| at)?[\s(]*$/i;
const ROLE =
  /(?<cut>deduct(?:ed|ion)|disallow|reduc\w+ by|not (?:been )?(?:paid|allowed|approved)|withh[eo]ld|taken off)|(?<billed>billed|claimed|charged|out of|bill am)|(?<paid>allowed|\bpaid|approved|(?<!not |non.)(?:payable|admissible|eligible)|(?:restricted|limited|reduced|capped) to)/gi;
/** What may part two cuts, the surest first. Nothing within brackets does. */
const BREAKS = [/(?:;|\/\/|\|)(?![^(]*\))/g, /, ?(?![^(]*\)|\d{2,3}\b)/g, / and (?![^(]*\))/g];

function trimmed(phrase: string): string {
  const words = phrase.split(' ');
  const isOwn = (word: string, at: number) =>
    (/[\p{L}%]/u.test(word) && !FILLER.has(word.toLowerCase().replace(/\W/g, ''))) ||
    words[at - 1]?.toLowerCase() === 'non' ||
    /^(?:in|as)sured/i.test(words[at + 1] ?? '');
  const [first, last] = [words.findIndex(isOwn), words.findLastIndex(isOwn)];
  return words
    .slice(first, last + 1)
    .join(' ')
    .replace(/^[^\p{L}\d]+|[\s.,;/-]+$/gu, '');
}

/** How surely some words name what was cut, and not why. */
function sureness(words: string): number {
  if (findListedItem(words)) return 3;
  const head = headOf(words);
  if (OFF_THE_CLAIM.includes(head)) return 2;
  return findReasons(words).length > 0 ? 0 : head === 'other' || head === 'non_medical' ? 1 : 2;
}

/** The first of some phrases that best names an item. */
export const likeliestItem = (phrases: string[]): string =>
  phrases.reduce((best, words) => (sureness(words) > sureness(best) ? words : best), phrases[0] ?? '');

/** The item that some words name, without its reason or the words of an account. */
export function itemIn(...stretches: string[]): string {
  const items = stretches.flatMap((stretch) => {
    const phrases = stretch
      .split(GIVES_REASON)
      .map(trimmed)
      .filter((words) => /\p{L}{2}/u.test(words));
    return likeliestItem(phrases.filter((words, at) => at === 0 || sureness(words) > 1)) || [];
  });
  return items.find((words) => sureness(words) > 1) ?? items[0] ?? '';
}

/** The last word before a figure that tells what it is. */
export function roleAfter(lead: string): Figure['role'] {
  const { cut, billed, paid } = [...lead.matchAll(ROLE)].at(-1)?.groups ?? {};
  return cut ? 'cut' : billed ? 'billed' : paid ? 'paid' : null;
}

const REACH = 28;

/** The figures of an account in some words. A rate, or the sum on which a percentage is taken, is none. */
function figuresIn(text: string): (Sum & Figure)[] {
  // A hyphen may join an item to its sum, as in "Gloves-600".
  return findSums(text.replace(/(?<=[a-z]{2}|[)%])-(?=\d)/gi, ' ')).flatMap((sum, at, sums) => {
    const lead = text.slice(Math.max(sums[at - 1]?.end ?? 0, sum.start - REACH), sum.start);
    const [term, rest] = [findListedItem(lead) ? null : A_TERM.exec(lead), text.slice(sum.end)];
    const inAside = /\([^()]*[a-z]{3}[^()]*$/i.test(text.slice(0, sum.start));
    const isTold = /(?:deduction|co-?pay\w*|deductible|discount) is\W*$/i.test(lead);
    // With no item named, "Claimed 900, eligible 0" is a row of an account, and no rent.
    const isRate = A_RATE.before.test(lead) && !isTold && !(roleAfter(lead) === 'paid' && !itemIn(text));
    if (A_RATE.after.test(rest) || isRate || term?.groups?.joined) return [];
    const trailing = /^\W*(?:(?:is|was|has been) )?(?:deducted|disallowed)(?! ?:| rs| inr| ₹| \d)/i.test(rest);
    const role =
      term || inAside ? 'term' : trailing ? 'cut' : roleAfter(lead.split(/[.:,] (?=\p{L})|[;)]|\/\//u).at(-1) ?? '');
    // Figures with no words between them are a table whose columns were lost.
    const isTabled = [lead, text.slice(sum.end, sums[at + 1]?.start ?? sum.end)].includes(' ');
    return { ...sum, role: isTabled ? null : role };
  });
}

/** Where, in the words between two figures, the next cut begins: at the last of the surest breaks. */
function breakIn(gap: string, sentenceStart: number | undefined): number | undefined {
  const [semicolon, ...weaker] = BREAKS.map((mark) => [...gap.matchAll(mark)].at(-1)?.index);
  const isSumFirst = (at?: number) => at !== undefined && !/\p{L}/u.test(gap.slice(at).replace(' and ', ''));
  return weaker.find(isSumFirst) ?? sentenceStart ?? semicolon ?? weaker.find((at) => at !== undefined);
}

/** Sums in brackets that add up to the one before them are its parts, and no aside. */
const withPartsOpened = (text: string): string =>
  text.replace(/ ?\(([^()]+)\)/g, (aside, inside: string, at: number) => {
    const parts = sumsIn(inside);
    const isItemised = parts.length > 1 && sumOf(parts, (paise) => paise) === sumsIn(text.slice(0, at)).at(-1);
    return isItemised ? `; ${inside}` : aside;
  });

/** A paragraph as rows: "Gloves Rs 900; room billed at Rs 8,000 and allowed at Rs 5,000" is two. */
export function rowsInWords(paragraph: string): StatedRow[] {
  const text = withPartsOpened(paragraph);
  const starts = findSentences(text).flatMap(({ start }) => (/^[^(]*\)/.test(text.slice(start)) ? [] : start));
  const clauses: { from: number; figures: (Sum & Figure)[] }[] = [];
  for (const figure of figuresIn(text)) {
    const open = clauses.at(-1);
    const end = open?.figures.at(-1)?.end ?? 0;
    const sentence = starts.findLast((start) => start >= end && start <= figure.start);
    const offset = breakIn(text.slice(end, figure.start), sentence === undefined ? sentence : sentence - end);
    const from = open ? end + (offset ?? 0) : (sentence ?? 0);
    const lead = text.slice(from, figure.start);
    const isNewRole = figure.role !== null && open?.figures.every(({ role }) => role !== figure.role);
    const isOfTerm = figure.role === 'term' && !/^(?:;|\/\/)|excess|above|\bover|beyond|exceed/i.test(lead);
    const goesOn = offset === undefined || isOfTerm || (isNewRole && sentence === undefined && !itemIn(lead));
    if (open && goesOn) open.figures.push(figure);
    else clauses.push({ from, figures: [figure] });
  }
  return clauses.map(({ from, figures }, at) => {
    const to = clauses[at + 1]?.from ?? text.length;
    const nextSentence = starts.find((start) => start > (figures.at(-1)?.start ?? 0)) ?? to;
    const edges = [from, ...figures.flatMap(({ start, end }) => [start, end]), Math.min(to, nextSentence)];
    const stretches = edges.flatMap((edge, place) => (place % 2 === 0 ? text.slice(edge, edges[place + 1]) : []));
    // After the sums billed and paid comes the reason, in which they must not be taken for a limit or a rate.
    const own = figures.filter(({ role }) => role !== 'term');
    const reason = own.length > 1 ? text.slice(own.at(-1)?.end, to).replace(/^[^\p{L}\d]+/u, '') : '';
    const isApart = trimmed(reason) && findReasons(stretches[0] ?? '').length === 0;
    const wording = (isApart ? reason : text.slice(from, to).replace(/^[\s,;/|]+(?:and )?/, '')).trim();
    return { item: itemIn(...stretches), wording, figures: figures.map(({ paise, role }) => ({ paise, role })) };
  });
}

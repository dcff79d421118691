import { findRupees, findSums, firstSumIn, type Sum } from '../../text/parse-rupees';
import type { Paise } from '../../text/rupees';
import { sentencesOf } from '../../text/sentences';
import { findReasons } from '../../vocabulary/find-reasons';
import { type BillLine, type Deduction, isCut, isTotal, type Settlement, withHead } from './bill-line';
import { findListedItem } from './find-listed-item';
import { isUnitemised } from './listed-cuts';
import { sumOf } from './shares';

/** In "restricted to Rs 4,000" or "Rs 6,000 a day" the sum is a limit or a rate, and no cut. */
const BEFORE_A_RATE =
  /(?:\b(?:to|at|on|against|out of|from)|(?:rent|limit|cap|insured|eligib\w+)(?: of| is)|limit|cap|available|balance|@) ?$/i;
const AFTER_A_RATE = /^\W*(?:per|a|\/) ?(?:day|night|eye)/i;
const OUT_OF = /^\W*(?:(?:deducted|disallowed) )?(?:out of|from|of) ((?:rs|inr|₹).{0,16})/i;
const BREAK = /[;,] (?:and )?(?![^(]*\))| and (?![^(]*\))/g;
const AROUND_AN_ITEM =
  /^(?:\W|\w\)|\b(?:and|the|an?|for|towards|on|of|as|less|sum(?! (?:in|as)sured)|amount|is|was|were|ha[sv]e?|been|we|further|deducted|disallowed)\b)+|(?:[^\w)%]|\b(?:of|for|at|worth|costing|is|was|were|are|ha[sv]e?|been|deducted|disallowed|amounting to)\b)+$/gi;
const GIVES_REASON = / (?:as|being|since|because|which|is|are|was|were) |\(|:| [-–] /;
/** Every mix of these is tried. */
const MAX_CANDIDATES = 16;

/** Where the words of one cut end and those of the next begin. */
function breakBetween(words: string): number {
  const breaks = [...words.matchAll(BREAK)];
  const last = breaks.at(-1);
  const sumComesFirst = last && words.slice(last.index).replace(AROUND_AN_ITEM, '') === '';
  return (breaks.find(([mark]) => mark.startsWith(';')) ?? (sumComesFirst ? last : breaks[0]))?.index ?? 0;
}

function itemAround(before: string, after: string): string {
  const [named = ''] = after.replace(AROUND_AN_ITEM, '').split(GIVES_REASON);
  const lead =
    before
      .replace(AROUND_AN_ITEM, '')
      .split(/: | [-–] /)
      .at(-1) ?? '';
  const follows = /^\W*(?:(?:is|was|has been|deducted|disallowed) )*(?:for|towards|on) /i.test(after);
  return ((follows && findReasons(lead).length === 0) || !lead ? named : lead).replace(AROUND_AN_ITEM, '');
}

function cutsInSentence(sentence: string): Deduction[] {
  const isRate = ({ start, end }: Sum) =>
    BEFORE_A_RATE.test(sentence.slice(0, start)) || AFTER_A_RATE.test(sentence.slice(end));
  const marked = findRupees(sentence);
  const sums = (marked.length > 0 ? marked : findSums(sentence)).filter((sum) => !isRate(sum));
  // Bare figures with nothing to part them are a table whose columns were lost.
  const isParted = (sum: Sum, at: number) =>
    at === 0 || sentence.slice(sums[at - 1]?.end, sum.start).search(BREAK) >= 0;
  if (marked.length === 0 && !sums.every(isParted)) return [];
  const ends = sums.map(({ end }, at) => {
    const next = sums[at + 1];
    return next ? end + breakBetween(sentence.slice(end, next.start)) : sentence.length;
  });
  const [ofSentence = null, another] = sums.length > 0 ? findReasons(sentence) : [];
  return sums.flatMap(({ paise, start, end }, at) => {
    const [from, to] = [ends[at - 1] ?? 0, ends[at]];
    const item = itemAround(sentence.slice(from, start), sentence.slice(end, to));
    const clause = sentence.slice(from, to).replace(/^\W+(?:and |\w\) )?/, '');
    const [, billed = ''] = OUT_OF.exec(sentence.slice(end, to)) ?? [];
    const reason = findReasons(clause)[0] ?? (another ? null : ofSentence);
    return item && !isTotal(item)
      ? { item, billedPaise: firstSumIn(billed), deductedPaise: paise, reason, wording: clause }
      : [];
  });
}

/** The sums in a payer's words that may be cuts: "Gloves Rs 900, and Rs 9,000 as excess room rent". */
export const cutsInWords = (text: string): Deduction[] => text.split('\n').flatMap(sentencesOf).flatMap(cutsInSentence);

/** The most of these cuts that add up to the total, or `null`. A total and its parts both do, and the parts say more. */
export function addingUpTo(total: Paise, candidates: Deduction[]): Deduction[] | null {
  const bySum = new Map<Paise, Deduction[]>([[0, []]]);
  const worth = (cuts: Deduction[]) => sumOf(cuts, (cut) => (cut.reason || withHead(cut).head !== 'other' ? 2 : 1));
  const possible = candidates.filter(({ deductedPaise }) => deductedPaise && deductedPaise <= total);
  const named = possible.map((cut) => `${cut.deductedPaise} ${withHead(cut).head}`);
  const distinct = possible.filter((cut, at) =>
    possible.every(
      (other, before) =>
        before >= at || named[before] !== named[at] || (cut.wording && other.wording && cut.item !== other.item),
    ),
  );
  for (const cut of distinct.slice(0, MAX_CANDIDATES)) {
    for (const [sum, cuts] of [...bySum]) {
      const [next, more] = [sum + (cut.deductedPaise ?? 0), [...cuts, cut]];
      const rival = bySum.get(next);
      if (next <= total && (!rival || worth(more) > worth(rival))) bySum.set(next, more);
    }
  }
  return bySum.get(total) ?? null;
}

export const totalCut = (lines: BillLine[]): Paise =>
  sumOf(lines.map(withHead).filter(isCut), (cut) => cut.deductedPaise);

/** A line whose remark prices its items is those items. */
function itemised(line: Deduction): Deduction[] {
  const parts = line.wording && line.deductedPaise ? addingUpTo(line.deductedPaise, cutsInWords(line.wording)) : null;
  const [ofRemark = null] = parts ? findReasons(line.wording ?? '') : [];
  const isNamedThere = isUnitemised(withHead(line)) && parts?.every(({ item }) => findListedItem(item));
  return parts && (parts.length > 1 || isNamedThere)
    ? parts.map((part) => ({ ...part, reason: part.reason ?? line.reason ?? ofRemark }))
    : [line];
}

/** The lines worth auditing: a total row would count every rupee twice. */
export const linesOf = (deductions: Deduction[]): BillLine[] =>
  deductions
    .filter(({ item, billedPaise, deductedPaise }) => !isTotal(item) && (deductedPaise || billedPaise))
    .flatMap(itemised);

/** A decision's own lines, and the cuts in its remarks that make up the rest of the short payment. */
export function payersLines(decision: Settlement & { deductions: Deduction[] }): BillLine[] {
  const { claimedPaise, approvedPaise, denialText } = decision;
  const lines = linesOf(decision.deductions);
  const rest = claimedPaise && approvedPaise ? claimedPaise - approvedPaise - totalCut(lines) : 0;
  const unsaid = (denialText ?? '').split('\n').filter((words) => !lines.some(({ wording }) => wording === words));
  return [...lines, ...((rest > 0 && addingUpTo(rest, unsaid.flatMap(cutsInWords))) || [])];
}

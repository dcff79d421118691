import { findDays } from '../../text/parse-day';
import { hasDigit } from '../../text/phrases';
import type { Paise } from '../../text/rupees';
import { sumOf } from '../../text/rupees';
import { findPayers } from '../../vocabulary/payers';
import { findTpas } from '../../vocabulary/tpas';
import { amountInCell } from '../registers/cells';
import { termsOf } from '../registers/columns';
import type { Row } from '../registers/table';
import { meets } from '../registers/terms';

/** What a title, a heading, a footnote or a summary says of the rows. */
export interface Remark {
  kind: 'payer' | 'tpa' | 'utr' | 'day' | 'credit';
  value: string;
  /** 0 is the surest. */
  rank: number;
  sheet: string | null;
  line: number;
}

const VALUE = /[a-z\d/-]*\d(?:[a-z\d]|[,./-](?=[a-z\d]))*/gi;
const LABEL_TERMS = 5;
const MIN_UTR_LENGTH = 6;
const MIN_CREDIT_PAISE = 20_000;
const NO_CREDIT =
  'tds -net -after, claimed, claim -amount, bill, denial, no, account, a c, approved -net, before, recovered';

/** The labels of each value, from the surest to the weakest. */
const LABELS = {
  utr: ['utr -amount -account', 'paid ref, bank ref'],
  day: ['paid, utr, received, settled, amount date', 'date -generated -printed -report -from -to'],
  credit: ['received, utr amount', 'paid, net', 'total, amount, settled'],
};
export const TOTAL_RANK = LABELS.credit.length - 1;

function labelled(kind: keyof typeof LABELS, value: string, label: string) {
  const terms = termsOf(label).slice(-LABEL_TERMS);
  const rank =
    kind === 'credit' && meets(terms, NO_CREDIT) ? -1 : LABELS[kind].findIndex((rules) => meets(terms, rules));
  return rank < 0 ? [] : [{ kind, value, rank }];
}

/** A value's label is the words before it, or the heading over it. */
export function remarksIn(sheet: string | null, { line, cells }: Row, above: string[] = []): Remark[] {
  const found: Pick<Remark, 'kind' | 'value' | 'rank'>[] = [];
  let before = '';
  for (const [at, cell] of cells.entries()) {
    found.push(...findPayers(cell).map((value) => ({ kind: 'payer' as const, value, rank: 0 })));
    found.push(...findTpas(cell).map((value) => ({ kind: 'tpa' as const, value, rank: 0 })));
    const days = findDays(cell);
    const others = [...cell.matchAll(VALUE)]
      .map(({ 0: text, index: start }) => ({ start, end: start + text.length, day: null }))
      .filter(({ start, end }) => !days.some((day) => start < day.end && end > day.start));
    let from = 0;
    for (const { start, end, day } of [...days, ...others].sort((a, b) => a.start - b.start)) {
      const [text, own] = [cell.slice(start, end), cell.slice(from, start)];
      const label = above[at] && start === 0 ? above[at] : `${before} ${own}`;
      const followsUtr = found.at(-1)?.kind === 'utr' && termsOf(own).length < 2;
      const utr = !day && text.length >= MIN_UTR_LENGTH && !text.includes(',') ? labelled('utr', text, label) : [];
      const paise = day || utr.length > 0 || /[a-z]{4}|\d[a-z]/i.test(text) ? null : amountInCell(text);
      if (day) found.push(...labelled('day', day, followsUtr && !above[at] ? 'utr date' : label));
      found.push(...utr, ...(paise && paise >= MIN_CREDIT_PAISE ? labelled('credit', `${paise}`, label) : []));
      [before, from] = ['', end];
    }
    before = cell ? cell.slice(from) : before;
  }
  return found.map((remark) => ({ ...remark, sheet, line }));
}

/** Whether a row only heads the columns of a summary. */
export const headsSummary = ({ cells }: Row): boolean => cells.filter(Boolean).length > 1 && !cells.some(hasDigit);

function surest(remarks: Remark[], kind: Remark['kind']): Remark[] {
  const own = remarks.filter((remark) => remark.kind === kind);
  const rank = Math.min(...own.map((remark) => remark.rank));
  return own.filter((remark) => remark.rank === rank);
}

const theOne = (remarks: Remark[]) => (new Set(remarks.map(({ value }) => value)).size === 1 ? remarks[0] : undefined);

/** Gives the UTR, day and payer of a sheet's row: those of its own part of the sheet, or else the advice's only ones. */
export function remarksFor(all: Remark[], sheet: string | null, firstLine: number) {
  const own = all.filter((remark) => remark.sheet === sheet);
  return (kind: Remark['kind'], line: number, utr?: string | null): string | null => {
    const utrs = utr ? all.filter((remark) => remark.kind === 'utr' && remark.value === utr) : [];
    const beside = all.filter((remark) => utrs.some((one) => one.sheet === remark.sheet && one.line === remark.line));
    const near = surest(own, kind);
    // Where none stands above the first row, each stands below its rows.
    const isHeading = near.some((remark) => remark.line < firstLine);
    const lineOf = (
      isHeading ? near.findLast((remark) => remark.line < line) : near.find((remark) => remark.line > line)
    )?.line;
    const isListed = kind !== 'day' && !theOne(near.filter((remark) => remark.line < firstLine)) && isHeading;
    const nearest = isListed ? undefined : theOne(near.filter((remark) => remark.line === lineOf));
    return (theOne(surest(beside, kind)) ?? nearest ?? theOne(surest(all, kind)))?.value ?? null;
  };
}

/** The credit that an advice states. It may state one for each UTR or sheet, and their total too. */
export function creditIn(remarks: Remark[], rowsPaise: Paise): Paise | null {
  const stated = [...new Set(surest(remarks, 'credit').map(({ value }) => Number(value)))];
  const gap = (paise: Paise) => Math.abs(paise - rowsPaise);
  const [nearest = null] =
    stated.length > 0 ? [...stated, sumOf(stated, (paise) => paise)].sort((a, b) => gap(a) - gap(b)) : [];
  return nearest;
}

export const statesOnlyTotal = (remarks: Remark[]): boolean => surest(remarks, 'credit')[0]?.rank === TOTAL_RANK;

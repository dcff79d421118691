import { parseRupees } from '../../text/parse-rupees';
import { findLabel } from '../../vocabulary/find-label';
import { TOTAL } from '../entries/bill-entries';
import { looseWords, RANKS, type Statement } from '../entries/entry';
import { parseStatus } from '../entries/values';
import type { TextTable } from '../print/text-tables';

const STEP = /\b(?:initial|original|enhance\w*|interim|final|pre-?auth\w*)\b/i;

/** The column that adds up another one row by row, whatever its heading says. -1 if there is none. */
function runningTotalAt(steps: string[][]): number {
  if (steps.length < 2) return -1;
  const columns = (steps[0] ?? []).map((_, at) => steps.map((row) => parseRupees(row[at] ?? '') ?? 0));
  return columns.findIndex((totals) =>
    columns.some((added) => added.every((sum, row) => sum > 0 && totals[row] === (totals[row - 1] ?? 0) + sum)),
  );
}

/**
 * What a table of one stay's authorisations says now, or `null` for any other table. Its rows are earlier steps with
 * numbers of their own, and not claims; their sums are steps or running totals, so only a total is taken.
 */
export function authorisationsIn({ headings, rows }: TextTable): Statement[] | null {
  const labels = headings.map((heading) => findLabel(heading));
  const fields = labels.map((label) => label?.field);
  const steps = rows.filter((row) => !row.some((cell) => TOTAL.test(cell)));
  const isOfSteps = steps.every((row) => row.some((cell) => STEP.test(cell) && cell.length < 50));
  const isLog =
    fields.includes('date') &&
    fields.includes('status') &&
    !fields.includes('reason') &&
    labels.every((label) => label?.field !== 'claimNumber' || label.rank > 0);
  const last = steps.at(-1);
  const runningAt = isOfSteps ? runningTotalAt(steps) : -1;
  const isSummed = runningAt >= 0 && fields[runningAt] !== 'claimed';
  const labelledAt = fields.includes('approved')
    ? fields.lastIndexOf('approved')
    : labels.findIndex((label) => label?.key === 'amount');
  const sumAt = isSummed ? runningAt : labelledAt;
  if (!last || sumAt < 0 || fields.includes('patientName') || !(isOfSteps || isLog)) return null;
  if (labels.some((label) => label?.field === 'claimNumber' && label.rank === 0)) return null;

  const isRunning =
    steps.length === 1 || labels[sumAt]?.rank === 0 || /^final$/i.test(last.find((cell) => STEP.test(cell)) ?? '');
  const total = isSummed ? last : (rows.find((row) => !steps.includes(row)) ?? (isRunning ? last : []));
  const statement = (field: Statement['field'], text = '') => ({ field, label: '', text, rank: RANKS.shape });
  const told = last.filter((cell) => cell.length < 50 && (STEP.test(cell) || parseStatus(cell)));
  return [
    statement('status', told.join(' ')),
    ...(parseRupees(total[sumAt] ?? '') === null ? [] : [statement('approved', total[sumAt])]),
    ...(fields.includes('claimed') && fields.indexOf('claimed') !== sumAt
      ? [statement('claimed', last[fields.indexOf('claimed')])]
      : []),
  ];
}

const PAYMENT_FIELDS = ['tax', 'netPaid', 'utr'];

/** A table of one claim's instalments tells of its last, and its total is what has been paid in all. */
export function instalmentsIn({ headings, rows }: TextTable): Statement[] | null {
  const fields = headings.map((heading) => (/^net\b/i.test(heading) ? 'netPaid' : findLabel(heading)?.field));
  const paid = rows.filter(
    (row) => !row.some((cell) => TOTAL.test(cell)) && parseRupees(row[fields.indexOf('netPaid')] ?? ''),
  );
  const last = paid.at(-1);
  if (
    !last ||
    paid.length < 2 ||
    !fields.includes('tax') ||
    fields.includes('claimNumber') ||
    fields.includes('patientName')
  )
    return null;
  return last
    .map((text, at) => {
      const field = fields[at];
      return field && PAYMENT_FIELDS.includes(field)
        ? { field, label: '', text, rank: 0 }
        : looseWords(at === 0 ? text : '');
    })
    .filter(({ text }) => text);
}

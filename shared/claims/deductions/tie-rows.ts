import { percentIn } from '../../text/numbers';
import type { Paise } from '../../text/rupees';
import { ROUNDING_PAISE, sumOf } from '../../text/rupees';
import { findLabel } from '../../vocabulary/find-label';
import { findReasons } from '../../vocabulary/find-reasons';
import { type Deduction, isTotal, isVague, OFF_THE_CLAIM, withHead, wordsOf } from './bill-line';
import { findListedItem } from './find-listed-item';
import { headOf } from './heads';
import { isUnitemised } from './listed-cuts';
import type { StatedRow } from './stated-rows';

/** Every mix of these is tried. Among many more, some mix would add up by chance. */
const MAX_CHOICES = 14;
const NONE: Deduction[] = [];
const A_BALANCE =
  /^\W*(?:balance|net\b|all (?:items|charges)$)(?!.*(?:insured|si\b))|as (?:detailed|listed|above|below)|\bsee\b|listed (?:above|below)/i;

/** The sum billed and the two that it parts into, as they stand in the row. */
function partsOfBilled(sums: Paise[]): Paise[] | undefined {
  const billed = Math.max(...sums);
  const others = sums.toSpliced(sums.indexOf(billed), 1);
  if (others.length === 1) return [billed, others[0] ?? 0, billed - (others[0] ?? 0)];
  const first = others.findLast((sum, at) => others.slice(at + 1).includes(billed - sum));
  return first === undefined ? undefined : [billed, first, billed - first];
}

/** A row as a cut. Where no word tells its figures apart, the cut is the `column` after the sum billed. */
export function cutOfRow({ item, wording, figures }: StatedRow, column: 1 | 2 = 1): Deduction | null {
  const called = (name: string | null) => figures.filter(({ role }) => role === name).map(({ paise }) => paise);
  const isTerm = figures.length === 1 && OFF_THE_CLAIM.includes(headOf(item));
  const [plain, [cut], [paid]] = [called(null), isTerm ? [figures[0]?.paise] : called('cut'), called('paid')];
  const parts = cut === undefined && paid === undefined && plain.length > 1 ? partsOfBilled(plain) : undefined;
  const [billed] = parts ?? [...called('billed'), ...(cut === undefined && paid === undefined ? [] : plain)];
  const alone = plain.length > 1 ? undefined : (plain[0] ?? (findListedItem(item) ? billed : called('term').at(-1)));
  // In "restricted to 40,000: 9,500" the sum after what was paid is the cut.
  const isAfterPaid = figures[0]?.role === 'paid' && figures[1]?.role === null;
  const deductedPaise = cut ?? parts?.[column] ?? (paid === undefined || isAfterPaid ? alone : (billed ?? 0) - paid);
  if (!deductedPaise || deductedPaise < 0) return null;
  const reason = findReasons(wording ?? '')[0] ?? findReasons(item)[0] ?? null;
  return { item, billedPaise: billed && billed >= deductedPaise ? billed : null, deductedPaise, reason, wording };
}

/** A charge of the hospital's, as against something taken off the claim as a whole. */
const isCharge = (cut: Deduction) =>
  findListedItem(cut.item) !== null || ![...OFF_THE_CLAIM, 'other', 'non_medical'].includes(withHead(cut).head);

/** How much a line says. A total and its parts both add up, and the parts say more. */
const WORTH = {
  explainedCharge: 4,
  term: 3,
  namedOther: 2,
  vague: 1,
  /** A head with a sum and nothing more may be a row of the bill. */
  bareCharge: 0.6,
};

export function worthOf(cut: Deduction): number {
  if (isCharge(cut))
    return cut.reason || cut.wording || cut.billedPaise || findListedItem(cut.item)
      ? WORTH.explainedCharge
      : WORTH.bareCharge;
  if (cut.reason || withHead(cut).head !== 'other') return WORTH.term;
  return isVague(cut.item) ? WORTH.vague : WORTH.namedOther;
}

const bareLine = ({ item, wording }: StatedRow) => ({
  item,
  wording,
  billedPaise: null,
  deductedPaise: null,
  reason: null,
});

/** Whether a row is the claim's own total, a running balance, tax, or one of the particulars. */
export function isSummary(row: StatedRow): boolean {
  const { item, wording, figures } = row;
  const { field, bySense, key = '' } = findLabel(item) ?? {};
  const line = bareLine(row);
  if (!item || isTotal(item) || A_BALANCE.test(item) || withHead(line).head === 'tax') return true;
  if (field === 'claimed' && figures.length > 1 && wording) return false;
  if (field === 'deducted') return !key.includes('other') && !findReasons(wordsOf(line))[0];
  if (field === 'patientShare') return percentIn(wordsOf(line)) === null;
  return (
    Boolean(field) && field !== 'discount' && field !== 'reason' && !((bySense || field === 'other') && isCharge(line))
  );
}

/** What may be taken from one table or list: its charges all together, read one way or the other, and any other line. */
function choicesIn(run: StatedRow[]): Deduction[][][] {
  const rows = run.filter((row) => !isSummary(row));
  const widest = Math.max(0, ...rows.map(({ figures }) => figures.length));
  const isApart = (row: StatedRow) => {
    const cut = row.figures.length === 1 && cutOfRow(row);
    return cut && !isCharge(cut);
  };
  // A row that leaves a column empty and gives no reason was paid in full.
  const isPaid = ({ item, wording, figures }: StatedRow) =>
    figures.length < widest && !wording && !findListedItem(item) && !findReasons(item)[0];
  const together = rows.filter((row) => !isApart(row) && !isPaid(row));
  const columns = ([1, 2] as const).map((column) =>
    together.flatMap(
      (row) =>
        cutOfRow(
          row,
          widest > 2 && row.figures.length === 2 && row.figures[0]?.paise === row.figures[1]?.paise ? 1 : column,
        ) ?? [],
    ),
  );
  return [
    columns.filter(({ length }) => length > 0),
    ...rows.filter(isApart).map((row) => [[cutOfRow(row) ?? []].flat()]),
  ];
}

const totalOf = (cuts: Deduction[]) => sumOf(cuts, ({ deductedPaise }) => deductedPaise);
export const worthOfAll = (cuts: Deduction[]): number => sumOf(cuts, worthOf);

/** The sum in a table's last row, if the rows above add up to it. */
export function totalOfRun(run: StatedRow[]): Paise | undefined {
  const [total, ...parts] = run.map(({ figures }) => figures[0]?.paise ?? 0).reverse();
  return parts.length > 1 && sumOf(parts, (paise) => paise) === total ? total : undefined;
}

/** "Other charges 670" is no cut of its own where the listed items after it add up to it. */
function withoutSubtotals(runs: StatedRow[][]): StatedRow[][] {
  const cuts = runs.flat().flatMap((row) => {
    const paise = row.item && cutOfRow(row)?.deductedPaise;
    return paise ? { row, paise } : [];
  });
  const subtotals = cuts.filter(({ row, paise }, at) => {
    if (!isUnitemised(withHead(bareLine(row)))) return false;
    let left = paise;
    let end = at + 1;
    while (left > 0 && cuts[end]) left -= cuts[end++]?.paise ?? 0;
    const parts = cuts.slice(at + 1, end);
    return left === 0 && parts.some(({ row }) => findListedItem(row.item));
  });
  return runs.map((run) => run.filter((row) => !subtotals.some((subtotal) => subtotal.row === row)));
}

/** The rows that add up to a total, whatever their headings say, or `null`. `runs` are the tables and lists. */
export function tieRows(runs: StatedRow[][], total: Paise): Deduction[] | null {
  const seen = new Set<string>();
  // A letter may give one cut in its table, and again in its summary or its remarks.
  const isRepeated = ([[cut, more] = NONE]: Deduction[][]) => {
    const name = cut && !more && `${cut.deductedPaise} ${findListedItem(cut.item)?.item ?? withHead(cut).head}`;
    return name && seen.size === seen.add(name).size;
  };
  const choices = withoutSubtotals(runs)
    .flatMap(choicesIn)
    .map((readings) => readings.filter((cuts) => totalOf(cuts) <= total + ROUNDING_PAISE))
    .filter(({ length }) => length > 0);
  const best = new Set(
    choices
      .toSorted(([a = []], [b = []]) => worthOfAll(b) - worthOfAll(a))
      .filter((readings) => !isRepeated(readings))
      .slice(0, MAX_CHOICES),
  );
  const bySum = new Map([[0, { worth: 0, taken: [] as Deduction[][] }]]);
  for (const readings of choices.filter((choice) => best.has(choice))) {
    const before = [...bySum];
    for (const cuts of readings) {
      const [paise, worth] = [totalOf(cuts), worthOfAll(cuts)];
      for (const [sum, mix] of before) {
        if (sum + paise <= total + ROUNDING_PAISE && mix.worth + worth > (bySum.get(sum + paise)?.worth ?? 0))
          bySum.set(sum + paise, { worth: mix.worth + worth, taken: [...mix.taken, cuts] });
      }
    }
  }
  const tied = bySum.get(total) ?? [...bySum].find(([sum]) => sum > 0 && Math.abs(sum - total) <= ROUNDING_PAISE)?.[1];
  return tied?.taken.flat() ?? null;
}

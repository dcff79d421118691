import { type Advice, totalOfRows } from '../../claims/book/advice';
import type { Claim } from '../../claims/claim';
import { claimKey } from '../../claims/claim-key';
import { claim as claimSchema } from '../../claims/claim-schema';
import { takesBack } from '../../claims/life/payments';
import { groupBy } from '../../group-by';
import { describeIssues } from '../../schema/issues';
import { counted } from '../../text/counted';
import type { Day } from '../../text/dates';
import { unsigned } from '../../text/parse-rupees';
import { hasDigit } from '../../text/phrases';
import { sumOf } from '../../text/rupees';
import { findTables, type Table } from '../registers/find-tables';
import { glossaryOf } from '../registers/glossary';
import type { Column } from '../registers/meanings';
import { claimOf } from '../registers/read-case';
import { DITTO, isTotal } from '../registers/read-register';
import { NO_NUMBER } from '../registers/read-row';
import { describePlace, type Place, Reading } from '../registers/reading';
import { RowReader } from '../registers/row-reader';
import type { Sheet } from '../registers/table';
import { contextWith, type TableOptions } from '../registers/table-context';
import { creditIn, headsSummary, type Remark, remarksFor, remarksIn, statesOnlyTotal, TOTAL_RANK } from './around-rows';
import { adviceColumns, signedSum } from './money-columns';
import { remarksOf, saidBy, wordsOf } from './payment-row';

const TELLING: Column[] = ['claimNumber', 'approvedAmount', 'disputedAmount', 'taxWithheld', 'receivedAmount', 'utr'];
/** A table with a sum paid on more of its rows than this is an advice, whatever else it says. */
const PAID_SHARE = 0.6;

/** A remark may also say that a part is on hold, and the rest is then paid. */
const NOT_PAID =
  /\((?:payment )?on hold\)|\b(?:payment|neft|rtgs|transfer|cheque) (?:returned|failed|bounced|cancelled)/i;

/** A claim's row. `paise` is what it adds to the credit, or `undefined` in a table with no such column. */
type Listed = Place & { row: RowReader; paise: number | null | undefined };

/** A remark may open with a dash or a bracket too. */
const withoutMinus = (cell: string) => (unsigned(cell) !== cell && signedSum(cell) !== null ? unsigned(cell) : cell);

const numberOf = (row: RowReader) => [row.text('claimNumber'), ...row.all('otherNumber')].find(hasDigit);

/** However many of its rows are refused or held, an advice tells of one bank credit. A register's payments have many. */
function isOneCredit(paid: Listed[], remarks: Remark[]): boolean {
  const utrs = new Set(paid.map(({ row }) => row.text('utr')).filter(hasDigit));
  const isStated = remarks.some(({ kind }) => kind === 'utr');
  return utrs.size <= 1 && (isStated || (paid.length > 2 && paid.every(({ row }) => hasDigit(row.text('utr')))));
}

/** A table's rows of claims, and the net sums of its rows of totals. */
function rowsOf(table: Table, reading: Reading, options: TableOptions) {
  const { sheet } = table;
  const columns = adviceColumns(table, options.glossary);
  const isOfClaims = columns.some(({ column }) => column === 'claimNumber');
  const context = isOfClaims && contextWith(table, columns, 'claims', reading, options);
  const [listed, totals]: [Listed[], Remark[]] = [[], []];
  if (!context) return { listed, totals };
  const [netAt] = context.places.receivedAmount ?? [];
  let above: string[] = [];
  for (const { line, cells: written } of table.rows) {
    const cells = written.map((cell, at) => (DITTO.test(cell) ? (above[at] ?? cell) : cell));
    const row = new RowReader(cells.map(withoutMinus), context);
    const paise = netAt === undefined ? undefined : signedSum(cells[netAt]);
    const isNumbered = !(numberOf(row) ?? ' ').includes(' ');
    const isFull = cells.filter(Boolean).length > 2 && !cells.some((cell) => cell.endsWith(':'));
    const isNamed = numberOf(row) ?? (paise && row.text('patientName'));
    if (isFull && isNamed && (isNumbered || !isTotal(row, cells))) {
      // The last cell may be left off when it is empty.
      if (cells.length < columns.length - 1 || cells.slice(columns.length).some(Boolean))
        row.fault('its cells do not line up with the headings.');
      listed.push({ sheet, line, row, paise });
      above = cells;
    } else if (paise && (isTotal(row, cells) || cells.every((cell) => !cell || signedSum(cell) !== null)))
      totals.push({ kind: 'credit', value: `${paise}`, rank: TOTAL_RANK, sheet, line });
  }
  return { listed, totals };
}

/** A claim's bills may each have a row under one UTR. Rows of one sum count once, unless `areAllPaid`. */
function oneForEachPayment(claims: Claim[], notes: Set<string>, areAllPaid: boolean): Claim[] {
  const paymentOf = ({ payer, claimNumber, patientName, utr, decidedOn, stage }: Claim) =>
    [payer, claimKey(claimNumber ?? ''), patientName, utr ?? decidedOn, stage].join();
  return [...groupBy(claims, paymentOf).values()].map((all) => {
    const rows = (areAllPaid ? all : [...new Map(all.map((claim) => [claim.receivedPaise, claim])).values()]) as [
      Claim,
      ...Claim[],
    ];
    const [first] = rows;
    if (rows.length < all.length) notes.add(`Claim ${first.claimNumber} is listed twice for one sum, and counts once.`);
    const total = (field: 'claimedPaise' | 'receivedPaise' | 'taxWithheldPaise') => sumOf(rows, (row) => row[field]);
    const [receivedPaise, taxWithheldPaise] = [total('receivedPaise'), total('taxWithheldPaise')];
    const approvedPaise = Math.max(receivedPaise + taxWithheldPaise, ...rows.map((row) => row.approvedPaise ?? 0));
    const claimedPaise = (first.claimedPaise ?? Infinity) < approvedPaise ? total('claimedPaise') : first.claimedPaise;
    const [paying = first] = rows.filter((row) => takesBack(row) === takesBack({ receivedPaise }));
    return rows.length === 1 ? first : { ...paying, claimedPaise, receivedPaise, taxWithheldPaise, approvedPaise };
  });
}

/** Reads tables as a settlement advice, or gives `null` when they are none. Every row is a claim, or is left out by name. */
export function readAdvice(all: Sheet[], today: Day): Advice | null {
  const options = { glossary: glossaryOf(() => undefined), today };
  const reading = new Reading();
  const sheets = all
    .filter(({ hidden }) => !hidden)
    .map((sheet) => {
      const tables = findTables(sheet, options.glossary, TELLING).map((table) => rowsOf(table, reading, options));
      return {
        ...sheet,
        listed: tables.flatMap(({ listed }) => listed),
        totals: tables.flatMap(({ totals }) => totals),
      };
    });
  const listed = sheets.flatMap((sheet) => sheet.listed);
  const paying = listed.filter(({ paise }) => paise !== undefined);
  const paidRows = paying.filter(({ paise }) => paise);
  if (paidRows.length === 0) return null;

  const remarks = sheets.flatMap(({ name, rows, listed, totals }) => {
    const taken = new Set([...listed, ...totals].map(({ line }) => line));
    let headings: string[] = [];
    const said = rows.flatMap((row) => {
      if (taken.has(row.line) || row.cells.filter(Boolean).length < 2) headings = [];
      else if (headsSummary(row)) headings = row.cells;
      const isUnder =
        headings.filter(Boolean).length > 2 && !hasDigit(headings[0] ?? '') && row.cells.length <= headings.length;
      return taken.has(row.line) ? [] : remarksIn(name, row, isUnder ? headings : []);
    });
    return [...remarksIn(name, { line: 0, cells: [name ?? ''] }), ...said, ...totals];
  });
  if (paidRows.length <= paying.length * PAID_SHARE && !isOneCredit(paidRows, remarks)) return null;
  for (const { name } of sheets) {
    const named = remarks.find(({ kind, value }) => kind === 'utr' && name?.includes(value));
    if (named) remarks.unshift({ ...named, sheet: name, line: 0 });
  }
  const deductions = groupBy(
    listed.filter(({ paise }) => paise === undefined),
    ({ row }) => claimKey(numberOf(row) ?? ''),
  );

  const claims: Claim[] = [];
  const leftOut: Advice['leftOut'] = reading.faults.map((fault) => ({
    cause: `At ${describePlace(fault)}, ${fault.cause}`,
    paise: null,
  }));
  for (const sheet of sheets) {
    const around = remarksFor(remarks, sheet.name, sheet.listed[0]?.line ?? 0);
    for (const { row, paise, ...place } of sheet.listed) {
      if (paise === undefined) continue;
      const more = deductions.get(claimKey(numberOf(row) ?? ''))?.flatMap(({ row }) => remarksOf(row)) ?? [];
      const [own, said] = [claimOf(row, row.text('payer')), saidBy(row, more, (paise ?? 0) < 0)];
      const utr = said?.receivedPaise ? (said.utr ?? around('utr', place.line)) : null;
      const isUnknown = row.text('payer') && !own.tpa;
      const { data, error } = claimSchema.safeParse({
        ...{ ...own, ...said, utr },
        payer: options.glossary('payer', row.text('payer')) ?? (isUnknown ? null : around('payer', place.line, utr)),
        tpa: own.tpa ?? (row.table.places.tpa ? null : around('tpa', place.line, utr)),
        decidedOn: said?.decidedOn ?? around('day', place.line, utr),
      });
      const words = wordsOf(row)
        .map((text) => ` (${text})`)
        .join('');
      // A person can match a payment by its patient.
      const isMatchable = own.patientName && (paise ?? 0) > 0;
      const [cause] = [
        paise && paise > 0 && NOT_PAID.test(words) && `it has a sum, but says that it was not paid${words}.`,
        ...row.faults.map(({ cause }) => cause).filter((cause) => cause !== NO_NUMBER),
        !own.claimNumber && !isMatchable && NO_NUMBER,
        !said && `nothing is paid${words}.`,
        error && describeIssues(error),
        (data?.decidedOn ?? today) > today && 'the day of payment has not come yet.',
      ].filter(Boolean);
      if (data && !cause) claims.push(data);
      else
        leftOut.push({
          cause: `${own.claimNumber ? `Claim ${own.claimNumber}` : `At ${describePlace(place)}`}: ${cause}`,
          paise,
        });
    }
  }

  const { notes } = reading;
  const paid = claims.filter(({ receivedPaise }) => receivedPaise);
  for (const [field, name] of Object.entries({ utr: 'UTR', decidedOn: 'day of payment', taxWithheldPaise: 'TDS' })) {
    const lacking = paid.filter((claim) => claim[field as keyof Claim] === null).length;
    if (lacking > 0) notes.add(`No ${name} was found for ${counted(lacking, 'row')}.`);
  }
  for (const { name } of all.filter(({ hidden }) => hidden))
    notes.add(`The sheet "${name}" is hidden, and was left out.`);
  const asListed = totalOfRows({ claims, leftOut });
  const rows = { claims: oneForEachPayment(claims, notes, creditIn(remarks, asListed) === asListed), leftOut };
  return {
    ...rows,
    creditPaise: creditIn(remarks, totalOfRows(rows)),
    isOwnTotal: statesOnlyTotal(remarks),
    notes: [...notes],
  };
}

import { claim } from '../../claims/claim-schema';
import { historyLine } from '../../history/history-line';
import { describeIssues } from '../../schema/issues';
import { MAX_LETTER_LENGTH } from '../../schema/prose';
import { hasDigit } from '../../text/phrases';
import { dayInCell } from './cells';
import { assumeTable, findTables, looksLikeClaim, type Table } from './find-tables';
import type { Glossary } from './glossary';
import { nameOfColumn, SKIP } from './meanings';
import { caseOfRow } from './read-case';
import { bulletinOfRow, outcomeOfRow } from './read-row';
import { listed, type Place, Reading } from './reading';
import { RowReader } from './row-reader';
import { RESULT_OF, standingOf } from './row-standing';
import { approvedOf, grossOf } from './row-sums';
import type { Sheet } from './table';
import { contextOf, payerHeading, type TableOptions } from './table-context';

export interface RegisterOptions extends TableOptions {
  /** Called every so many rows, and waited for. */
  onRow?(done: number, total: number): Promise<void>;
}

export const ROWS_PER_REPORT = 1000;
export const DITTO = /^(?:["”“〃]|''|,,|-+ ?(?:do|") ?-+|do\.?|ditto|same(?: as above)?|as above)$/i;
const TOTAL = /\b(?:sub ?-?)?totals?\b|\b(?:carried|brought) (?:forward|over)\b|कुल|योग/i;
const CLAIM_NUMBER = /^(?=\S*\d{4}|[^\d\s]+\d)\S+$/;
const PERIOD_OR_SUM = /^(?:[a-z]{3,9}\W|fy\W?|q\d\W?)?(?:20)?\d\d(?:\W\d+)?:?$|^[\d,]+,\d+$/i;
const PROSE = ['argument', 'denialText'] as const;

/** What a case takes from its cells as they are. Its words and dates have been read already. */
const asTyped = claim.pick({
  ...({
    claimNumber: true,
    otherNumbers: true,
    patientName: true,
    policyNumber: true,
    ipNumber: true,
    utr: true,
  } as const),
  ...({ claimedPaise: true, approvedPaise: true, receivedPaise: true, taxWithheldPaise: true } as const),
});

/** "Total knee replacement" is none. */
export const isTotal = (row: RowReader, cells: string[]) =>
  cells.some((cell) => TOTAL.test(cell) && !row.table.glossary('diagnosisGroup', cell));

/** Totals, headings and footnotes have at most one of the marks of a claim. */
function isClaim(row: RowReader, cells: string[]): boolean {
  const { glossary, dates } = row.table;
  const number = row.raw('claimNumber');
  if (CLAIM_NUMBER.test(number) && !PERIOD_OR_SUM.test(number)) return true;
  const marks = [
    dayInCell(row.raw('decidedOn'), dates),
    glossary('result', row.raw('result')) ?? glossary('status', row.raw('status')),
    glossary('reason', row.raw('reason')),
  ].filter(Boolean).length;
  if (isTotal(row, cells)) return marks > 1;
  const weaker = [
    hasDigit(number),
    glossary('payer', row.raw('payer')),
    hasDigit(row.raw('claimedAmount')),
    row.patient.numbers.some(hasDigit),
  ];
  return marks + weaker.filter(Boolean).length > 1 || looksLikeClaim({ line: 0, cells }, glossary);
}

/** A decided appeal is an outcome. Any other row is a case, and so is an outcome whose row gives the claim's own sums. */
function contentsOf(row: RowReader, heading: string) {
  const { places } = row.table;
  if (row.raw('type').toLowerCase() === 'bulletin' || (places.effectiveOn && !places.decidedOn))
    return { given: bulletinOfRow(row) };
  const payer = places.payer ? row.text('payer') : heading;
  const standing = standingOf(row);
  const result = standing && RESULT_OF[standing];
  if (!standing)
    return row.table.ofAppeals
      ? { given: outcomeOfRow(row, payer, null) }
      : { asCase: caseOfRow(row, payer, 'pending') };
  const hasSums = !row.table.ofAppeals && (approvedOf(row) !== null || grossOf(row) || places.approvedAmount);
  return {
    given: result ? outcomeOfRow(row, payer, result) : undefined,
    asCase: !result || hasSums ? caseOfRow(row, payer, standing) : undefined,
  };
}

function readRow(row: RowReader, heading: string, place: Place, reading: Reading): void {
  const { given, asCase } = contentsOf(row, heading);
  const skipping = row.words.find(({ meaning }) => meaning === SKIP);
  for (const use of skipping ? [skipping] : row.words) reading.noteWord(use);
  if (skipping) {
    reading.skipped.push({ ...place, cause: `rows marked ${row.quote(skipping.word)} are left out` });
    return;
  }
  for (const column of PROSE) {
    if (row.raw(column).length > MAX_LETTER_LENGTH)
      row.fault(`the ${nameOfColumn(column)} is over ${MAX_LETTER_LENGTH} characters.`);
  }
  const { data: line, error } = row.faults.length > 0 || !given ? {} : historyLine.safeParse(given);
  const problem =
    error ??
    (asCase && row.faults.length === 0 && asTyped.safeParse({ ...asCase.claim, ...asCase.messages.at(-1) }).error);
  if (problem) row.fault(describeIssues(problem));
  for (const fault of row.faults) reading.faults.push({ ...place, ...fault });
  if (row.faults.length > 0) return;
  // Free text joins after the check, which would only redact it a second time.
  if (line?.type === 'outcome')
    for (const column of PROSE) line[column] = row.prose(column)?.replaceAll('\0', '') ?? null;
  if (line) reading.add(row.raw('type') ? line : Object.assign(line, { isOneRound: true as const }), place);
  if (asCase) reading.addCase({ place, ...asCase });
}

function tablesOf(sheets: Sheet[], reading: Reading, glossary: Glossary): Table[] {
  for (const { name, valueless = [] } of sheets.filter((sheet) => sheet.valueless?.length)) {
    reading.notes.add(
      `In the sheet "${name}" these cells show an error or a formula with no value, and were read as empty: ${listed(valueless)}.`,
    );
  }
  const found = sheets.map((sheet) => ({ sheet, tables: findTables(sheet, glossary) }));
  const noneKnown = found.every(({ tables }) => tables.length === 0);
  return found.flatMap(({ sheet, tables }, at) => {
    if (tables.length > 0) return tables;
    if ((noneKnown && at === 0) || sheet.rows.some((row) => looksLikeClaim(row, glossary))) return [assumeTable(sheet)];
    reading.notes.add(`The sheet "${sheet.name}" holds no claims, and was left out.`);
    return [];
  });
}

/** Reads a desk's register as it is kept. Nothing is guessed that would change a claim's record: that is a fault. */
export async function readRegister(sheets: Sheet[], options: RegisterOptions): Promise<Reading> {
  const { glossary, onRow } = options;
  const reading = new Reading();
  const tables = tablesOf(sheets, reading, glossary);
  const total = tables.reduce((count, { rows }) => count + rows.length, 0);
  let done = 0;
  let heading = '';
  for (const table of tables) {
    const { sheet, titles, header } = table;
    for (const title of titles) {
      if (looksLikeClaim(title, glossary))
        reading.faults.push({ sheet, line: title.line, cause: 'a claim stands above the header.' });
      else reading.skipped.push({ sheet, line: title.line, cause: 'a title' });
    }
    const context = contextOf(table, reading, options);
    if (!context) continue;
    heading = payerHeading([heading, sheet, ...titles.flatMap(({ cells }) => cells)], glossary);
    let above: string[] = [];
    for (const { line, cells: written } of table.rows) {
      if (++done % ROWS_PER_REPORT === 0) await onRow?.(done, total);
      const cells = written.map((cell, at) => (!context.places.type && DITTO.test(cell) ? (above[at] ?? cell) : cell));
      const row = new RowReader(cells, context);
      if (!row.raw('effectiveOn') && !isClaim(row, cells)) {
        reading.skipped.push({ sheet, line, cause: isTotal(row, cells) ? 'a total' : 'a heading or a note' });
        if (!isTotal(row, cells)) heading = payerHeading([heading, ...cells], glossary);
        continue;
      }
      above = cells;
      if (cells.slice(header.cells.length).some(Boolean)) {
        const cause = 'it has more cells than the header. Put quotation marks around a value that holds the separator.';
        reading.faults.push({ sheet, line, cause });
      } else readRow(row, heading, { sheet, line }, reading);
    }
  }
  return reading;
}

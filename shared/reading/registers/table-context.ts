import type { Day } from '../../text/dates';
import { hasDigit } from '../../text/phrases';
import { RESULTS } from '../../vocabulary/claim-terms';
import { unitIn } from '../entries/units';
import { amountInCell, dayInCell, orderOf, orderShownBy } from './cells';
import type { Table } from './find-tables';
import type { Glossary } from './glossary';
import { DAYS, isFlag, type MappedColumn, type Mapping, mapColumns } from './map-columns';
import { type Column, type DateOrder, nameOfColumn } from './meanings';
import { patientRemover } from './patients';
import type { Reading } from './reading';
import type { TableContext } from './row-reader';
import { LOOSE, namesAppeal, resultInCell, tellsOfAppeal } from './standing';
import { isGiven } from './table';

export interface TableOptions {
  glossary: Glossary;
  today: Day;
  dates?: DateOrder;
}

/** The insurer that a title, a heading or a sheet's name gives the rows below it. */
export const payerHeading = (texts: (string | null)[], glossary: Glossary) =>
  texts.findLast((text) => text && glossary('payer', text)) ?? '';

type Kind = 'appeals' | 'unproven' | 'claims';

const KINDS = {
  appeals: 'Read as a register of appeals: each decided row is the result of an appeal.',
  claims: 'Read as a register of all claims: a row is the result of an appeal only where it says so.',
};

/** The share of rows that counts as all of them, allowing for slips. */
const NEARLY_ALL = 0.85;
const MOST = 0.5;
/** A smaller figure is a count of days or rounds. */
const MIN_SUM_PAISE = 50_000;
const BEFORE_APPEAL = [
  'not_appealed',
  'query',
  'file_sent',
  'to_send',
  'admitted',
  'preauth_approved',
  'preauth_denied',
];

/** A register of appeals alone seldom follows the file and the money this closely. */
const OF_A_CLAIMS_LIFE: Column[] = ['approvedAmount', 'receivedAmount', 'taxWithheld', 'utr', 'sentOn', 'docket'];
const MIN_OF_A_CLAIMS_LIFE = 3;

/**
 * Whether every row of a table is an appeal. The same words mean other things then: "Settled" is a win in a register of
 * appeals, and no appeal at all in a register of claims. It is `unproven` when only the headers suggest appeals.
 */
function kindOf(table: Table, { columns }: Mapping, glossary: Glossary): Kind {
  const placeOf = (column: Column) => columns.findIndex((mapped) => mapped.column === column);
  const has = (column: Column) => placeOf(column) >= 0;
  if (has('type') || has('effectiveOn')) return 'appeals';

  const numberAt = placeOf('claimNumber');
  const rows = table.rows.filter(({ cells }) => hasDigit(cells[numberAt] ?? '') && cells.filter(Boolean).length > 2);
  const share = (at: number, test: (cell: string) => unknown) =>
    rows.filter(({ cells }) => test(cells[at] ?? '')).length / (rows.length || 1);
  const isFull = (column: Column) => share(placeOf(column), isGiven) >= NEARLY_ALL;
  const said = placeOf(has('result') ? 'result' : has('status') ? 'status' : 'stepStatus');
  const header = columns[said]?.header ?? '';
  const answered = share(said, (cell) => isGiven(cell) && glossary('result', cell) !== 'not_appealed');
  const isTitled = [
    table.sheet ?? '',
    ...table.titles.flatMap(({ cells }) => (cells.filter(Boolean).length > 2 ? [] : cells)),
  ].some(namesAppeal);
  const followsLife = OF_A_CLAIMS_LIFE.filter(has).length >= MIN_OF_A_CLAIMS_LIFE;

  if (has('result') && has('status') && (answered < NEARLY_ALL || followsLife)) return 'claims';
  if (glossary('header', header)) return has('result') ? 'appeals' : 'claims';
  if (followsLife && !(isTitled && has('result') && isFull('reason'))) return 'claims';
  if (has('result') && namesAppeal(header)) return answered >= MOST ? 'appeals' : 'claims';

  const worded = share(said, (cell) => glossary('status', cell)?.startsWith('appeal'));
  if (worded < MOST && !isFull('reason') && (has('reason') || !isTitled)) return 'claims';
  if (worded < MOST && has('appealedOn')) return isFull('appealedOn') ? 'appeals' : 'claims';
  if (has('result')) return isTitled || worded > 0 || has('recoveredAmount') ? 'appeals' : 'unproven';
  // A bare "Rejected" beside "Appeal to be sent" or "Query" was never appealed.
  const isMixed = share(said, (cell) => BEFORE_APPEAL.includes(`${glossary('status', cell)}`.replace(LOOSE, ''))) > 0;
  return (isTitled || worded >= MOST || isFull('recoveredAmount')) && !isMixed ? 'appeals' : 'claims';
}

/** "Paid in full" is a win only if the row is an appeal, as the id `overturned` is anywhere. */
const isWinByWording = (cell: string) =>
  !(cell.toLowerCase() in RESULTS) && ['overturned', 'partial'].includes(`${resultInCell(cell)}`);

/** In a register of all claims, a column of outcomes is of appeals only if its header, or its being seldom filled, says so. */
function withStatus(mapping: Mapping, { rows }: Table, glossary: Glossary): Mapping {
  const { columns } = mapping;
  const resultAt = columns.findIndex(({ column }) => column === 'result');
  const header = columns[resultAt]?.header;
  if (!header || namesAppeal(header) || glossary('header', header)) return mapping;
  const said = rows.map(({ cells }) => cells[resultAt]).filter(isGiven);
  const becomes = (column: Column) => ({
    ...mapping,
    columns: columns.with(resultAt, { ...(columns[resultAt] as MappedColumn), column }),
  });
  const hasStatus = columns.some(({ column }) => column === 'status' || column === 'stepStatus');
  const appealAt = columns.findIndex(({ column }) => column === 'appealedOn');
  const followsAppeal = rows.every(({ cells }) => !isGiven(cells[resultAt]) || isGiven(cells[appealAt]));
  if (hasStatus && said.every((cell) => tellsOfAppeal(`${cell}`))) return becomes('remarks');
  if (hasStatus && (followsAppeal || said.length < rows.length * MOST)) return mapping;
  return becomes(hasStatus ? 'stepStatus' : 'status');
}

function placesOf(columns: MappedColumn[]): TableContext['places'] {
  const places: TableContext['places'] = {};
  for (const [at, { column }] of columns.entries()) places[column] = [...(places[column] ?? []), at];
  return places;
}

const cellsAt = ({ rows }: Table, places: number[] = []) =>
  rows.flatMap(({ cells }) => places.map((at) => cells[at] ?? ''));

/** How to read a table's rows, or `null` when its columns or dates need a person's word first. */
export function contextOf(table: Table, reading: Reading, options: TableOptions): TableContext | null {
  const { glossary } = options;
  const asClaims = mapColumns(table, glossary, false);
  const kind = kindOf(table, asClaims, glossary);
  const ofAppeals = kind !== 'claims';
  const { columns, ties, unclaimedSums } = ofAppeals
    ? mapColumns(table, glossary, true)
    : withStatus(asClaims, table, glossary);
  const places = placesOf(columns);
  const titles = table.titles.flatMap(({ cells }) => cells);
  for (const [at, mapped] of columns.entries())
    if (mapped.example || table.header.cells[at]) reading.columns.set(mapped.header, mapped);

  const headings = () => table.rows.slice(0, 1).flatMap(({ cells }) => (cells.filter(Boolean).length > 1 ? [] : cells));
  const given = (column: Column) =>
    places[column] ||
    (column === 'payer' && payerHeading([table.sheet, ...titles, ...headings()], glossary)) ||
    (column === 'status' && (places.result || places.stepStatus || (places.approvedAmount && places.receivedAmount)));
  const required: Column[] = ofAppeals ? ['reason', 'decidedOn', 'result'] : ['status'];
  const couldTellResult = (cell: string) =>
    isFlag(cell)
      ? !places.result && !places.appealedOn
      : glossary('result', cell) || (amountInCell(cell) ?? 0) >= MIN_SUM_PAISE;
  const causes = [
    ...(places.effectiveOn
      ? []
      : (['claimNumber', 'payer', ...required] as const).filter((column) => !given(column))
    ).map((column) => `no column is known to hold the ${nameOfColumn(column)}.`),
    ...unclaimedSums.map((name) => `"${name}" holds sums, and does not say what they are.`),
    ...(ofAppeals ? [] : columns)
      .filter(
        ({ column, header, example }) =>
          column === 'ignore' && couldTellResult(example) && namesAppeal(header) && !glossary('header', header),
      )
      .map(({ header }) => `"${header}" tells of appeals, and is not understood.`),
    ...(kind === 'unproven' && [...new Set(cellsAt(table, places.result))].some(isWinByWording)
      ? [`"${columns[places.result?.[0] ?? 0]?.header}" could hold the claim's status or an appeal's result.`]
      : []),
    ...ties.map(({ column, headers }) => `either "${headers.join('" or "')}" could be the ${nameOfColumn(column)}.`),
  ];
  const { sheet, header } = table;
  for (const cause of causes) reading.faults.push({ sheet, line: header.line, cause, cure: 'column' });
  if (causes.length > 0) return null;

  if (!places.type) reading.notes.add(KINDS[ofAppeals ? 'appeals' : 'claims']);
  return contextWith(table, columns, kind, reading, options);
}

/** How to read a table's rows once its columns are known, or `null` when its dates need a person's word first. */
export function contextWith(
  table: Table,
  columns: MappedColumn[],
  kind: Kind,
  reading: Reading,
  options: TableOptions,
): TableContext | null {
  const { glossary, today } = options;
  const { sheet, header, titles } = table;
  const [places, ofAppeals] = [placesOf(columns), kind !== 'claims'];
  const cellsOf = (column: Column) => cellsAt(table, places[column]);
  const tableUnit = unitIn(
    titles
      .flatMap(({ cells }) => cells)
      .find((title) => /\b(?:amounts?|figures|rs|values?)\b.*\bin\b|₹ in/i.test(title)) ?? '',
  );
  const units = Object.fromEntries(columns.map(({ column, header }) => [column, unitIn(header) ?? tableUnit]));
  const days = (ofAppeals ? ['decidedOn' as const] : DAYS).flatMap(cellsOf);
  const dates = options.dates ?? orderOf(days, () => table.rows.flatMap(({ cells }) => cells));
  if (!dates) {
    const at =
      [(day: string) => orderShownBy(day) === 'month-first', (day: string) => !orderShownBy(day) && hasDigit(day)]
        .map((test) => days.findIndex(test))
        .find((index) => index >= 0) ?? 0;
    const cause = `dates such as "${days[at]}" may have their month before their day, and the table does not settle it.`;
    reading.faults.push({ sheet, line: table.rows[at % table.rows.length]?.line ?? header.line, cause, cure: 'dates' });
    return null;
  }
  if (dates === 'month-first') reading.notes.add('Dates were read month first.');
  else if (
    !days.some(orderShownBy) &&
    [...new Set(days)].some((day) => dayInCell(day, dates) !== dayInCell(day, 'month-first'))
  ) {
    reading.notes.add('Dates were read day first, though each could also be month first.');
  }
  return {
    glossary,
    today,
    places,
    headers: columns.map(({ header }) => header),
    ofAppeals,
    saysPartly: [...new Set(cellsOf('result'))].some((cell) => glossary('result', cell) === 'partial'),
    recoversOnAppeal: columns.some(({ column, header }) => column === 'recoveredAmount' && namesAppeal(header)),
    isUnproven: kind === 'unproven',
    units,
    dates,
    daysRead: new Map(),
    withoutPatient: patientRemover(cellsOf('patientName')),
  };
}

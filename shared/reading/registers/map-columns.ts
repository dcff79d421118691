import { cleanText } from '../../text/clean-text';
import { hasDigit, oneLine } from '../../text/phrases';
import { RESULTS } from '../../vocabulary/claim-terms';
import { amountInCell, dayInCell } from './cells';
import { columnsByValues } from './column-values';
import { type Guess, guessesOf, namesOtherFigure, namesPayersNumber } from './columns';
import type { Table } from './find-tables';
import type { Glossary } from './glossary';
import { type Column, REPEATABLE } from './meanings';
import { namesAppeal, says } from './standing';
import { isGiven, type Row } from './table';

export interface MappedColumn {
  header: string;
  column: Column;
  /** Its first value, so that a person can tell what it holds. */
  example: string;
}

export interface Mapping {
  columns: MappedColumn[];
  /** Headers that have an equal claim to be the same column. */
  ties: { column: Column; headers: string[] }[];
  /** Headers over sums of money that may be an amount which no other column gives. */
  unclaimedSums: string[];
}

const SUM_LENGTHS = [4, 5, 6];
const SAMPLE_VALUES = 60;
/** A column is taken by its values alone when this share of them fit, and despite its header when fewer than that. */
const SHARE = { telling: 0.7, poor: 0.25 };
/** A column that is named by its values alone ranks below any that is named by its header. */
const BY_VALUES = 10;
/** Added to the rank of a header whose values do not bear it out. */
const DOUBTED = 20;
/** The desk's own word for a column outranks every guess. */
const TAUGHT = -1;

const NOT_A_CLAIM_NUMBER = /bill|invoice|utr|cheque|receipt|mob|phone|contact|aadh|acc|a\/c|pan\b|pol|abha/i;

/** These answer whatever their header asks. */
export const YES = ['y', 'yes', 'true', '1'];
const NO = ['n', 'no', 'false', '0'];
export const isFlag = (cell: string) => [...YES, ...NO].includes(cell.toLowerCase());

export const DAYS: Column[] = ['decidedOn', 'statusOn', 'paidOn', 'answeredOn', 'sentOn', 'admittedOn', 'dischargedOn'];
const SUMS: Column[] = [
  'claimedAmount',
  'approvedAmount',
  'firstApprovedAmount',
  'preauthAmount',
  'disputedAmount',
  'receivedAmount',
  'taxWithheld',
  'writtenOffAmount',
  'recoveredAmount',
];

type Fits = (cell: string, glossary: Glossary) => unknown;
const isDay: Fits = (cell) => dayInCell(cell, 'day-first') ?? dayInCell(cell, 'month-first');
const isSum: Fits = (cell) => amountInCell(cell) !== null;

const isVerdict: Fits = (cell, glossary) => !isFlag(cell) && Object.hasOwn(RESULTS, `${glossary('result', cell)}`);

const FITS: Partial<Record<Column, Fits>> = {
  type: (cell) => ['outcome', 'bulletin'].includes(cell.toLowerCase()),
  claimType: (cell, glossary) => glossary('claimType', cell),
  payer: (cell, glossary) => glossary('payer', cell),
  diagnosisGroup: (cell, glossary) => glossary('diagnosisGroup', cell),
  reason: (cell, glossary) => glossary('reason', cell),
  result: (cell, glossary) => glossary('result', cell),
  status: (cell, glossary) => glossary('status', cell),
  claimNumber: hasDigit,
  appealedOn: (cell, glossary) => isDay(cell, glossary) ?? isFlag(cell),
  ...Object.fromEntries(DAYS.map((column) => [column, isDay])),
  ...Object.fromEntries(SUMS.map((column) => [column, isSum])),
};
/** Dates, sums and numbers look alike whatever they stand for, so only these can be told by their values. */
const TOLD_BY_VALUES: Column[] = ['claimType', 'payer', 'diagnosisGroup', 'reason', 'status', 'result'];

/** Where every row is an appeal, what was received was recovered. Each ranks below the column that it stands in for. */
const IN_APPEALS: Partial<Record<Column, [Column, number] | null>> = {
  status: ['result', 3],
  stepStatus: ['result', 3.2],
  statusOn: ['decidedOn', 2.3],
  paidOn: ['decidedOn', 2.6],
  receivedAmount: ['recoveredAmount', 1],
  approvedAmount: ['recoveredAmount', 2],
  disputedAmount: ['claimedAmount', 0.5],
  sentOn: null,
  taxWithheld: null,
  utr: null,
  docket: null,
  remarks: null,
  preauthAmount: null,
  firstApprovedAmount: null,
};

const isRemark = ({ column, rank }: Guess) => column === 'remarks' || (column === 'argument' && rank > 0);

function inAppeals({ column, rank }: Guess): Guess[] {
  const standsFor = IN_APPEALS[column];
  if (standsFor === undefined) return [{ column, rank }];
  return standsFor ? [{ column: standsFor[0], rank: standsFor[1] + rank / 10 }] : [];
}

function guessesFor(header: string, values: string[], glossary: Glossary, ofAppeals: boolean): Guess[] {
  const taught = glossary('header', header) as Column | null;
  if (taught) return [{ column: taught, rank: TAUGHT }];
  const share = (column: Column) =>
    values.filter((cell) => FITS[column]?.(cell, glossary) ?? !FITS[column]).length / values.length;
  const areFlags = values.every(isFlag) && values.some((cell) => cell !== '0');
  // The values tell what a header such as "Appeal decided" leaves unsaid.
  const unsaid = share('decidedOn') >= SHARE.telling ? 'date' : lookLikeSums(values) ? 'amount' : null;
  const named = [...guessesOf(header), ...(unsaid ? guessesOf(`${header} ${unsaid}`) : [])]
    .filter(({ column }) => unsaid !== 'date' || column in FITS || column === 'effectiveOn')
    .flatMap((guess) => (ofAppeals ? inAppeals(guess) : guess))
    // A bare remark is the appeal's argument only where the rows are appeals.
    .filter(({ column, rank }) => ofAppeals || column !== 'argument' || rank === 0)
    .filter(({ column }) => column !== 'appealedOn' || !values.some((cell) => isVerdict(cell, glossary)))
    .filter(({ column }) => !areFlags || column === 'result' || column === 'appealedOn');
  const borneOut = named.find(({ column }) => !(share(column) < SHARE.poor));
  // Remarks often quote a reason or a diagnosis, and a column of names must never be taken for anything else.
  const open = (!borneOut || isRemark(borneOut)) && !areFlags;
  const areResults = () =>
    values.every((cell) => glossary('result', cell) && !says(cell, 'query, settled, file')) &&
    values.some((cell) => glossary('status', cell)?.startsWith('appeal'));
  const byValues = (open ? TOLD_BY_VALUES : [])
    .filter((column) => !borneOut || column === 'result' || column === 'status')
    .filter((column) => (ofAppeals ? column !== 'status' : column !== 'result' || areResults()))
    .filter((column) => share(column) >= SHARE.telling);
  const doubted = borneOut ? undefined : named.find(({ column }) => column !== 'type');
  return [
    ...(borneOut ? [{ ...borneOut, rank: borneOut.rank + (values.length > 0 ? 0 : DOUBTED) }] : []),
    ...byValues.map((column) => ({ column, rank: BY_VALUES })),
    ...(doubted ? [{ ...doubted, rank: doubted.rank + DOUBTED }] : []),
  ];
}

/** What a header stands for when a surer one has taken its first meaning. */
function secondMeaning(header: string, { column }: Guess, ofAppeals: boolean): Column | undefined {
  if ((column === 'status' || (column === 'result' && !namesAppeal(header))) && !ofAppeals) return 'stepStatus';
  if (column === 'claimNumber') return namesPayersNumber(header) ? 'otherNumber' : undefined;
  const others: Column[] = ofAppeals ? ['tpa'] : ['tpa', 'approvedAmount'];
  return guessesOf(header).find((guess) => others.includes(guess.column))?.column;
}

/** Codes with a slash, a dash or letters, or of many digits, that differ from row to row. */
const couldBeClaimNumbers = (header: string, values: string[]) =>
  !NOT_A_CLAIM_NUMBER.test(header) &&
  new Set(values).size >= values.length * SHARE.telling &&
  values.filter((cell) => /^(?=.*\d{3})[A-Z\d][A-Z\d/_-]{6,}$/i.test(cell) && !dayInCell(cell, 'day-first')).length >
    values.length * SHARE.telling;

const lookLikeSums = (values: string[]) =>
  values.filter((cell) => amountInCell(cell) !== null).length > values.length * SHARE.telling &&
  (values.some((cell) => /\d,\d{3}|₹|rs|^\d{2,5}00$|^\d{3,7}\.00?$/i.test(cell)) ||
    // A column of codes keeps to one length.
    SUM_LENGTHS.filter((length) => values.some((cell) => cell.length === length)).length > 1);

const couldBeSums = (header: string, values: string[]) =>
  guessesOf(header).length === 0 && !namesOtherFigure(header) && lookLikeSums(values);

/** A column with no header goes by its place, and a repeated header by its turn, so that each can be mapped. */
const namesOf = (cells: string[]) =>
  Array.from(cells, (cell, at) => {
    const header = oneLine(cell);
    const turn = cells.slice(0, at + 1).filter((other) => other === cell).length;
    if (!header) return `Column ${at + 1}`;
    return turn > 1 ? `${header} (${turn})` : header;
  });

/** Either of two such columns would do. */
const MAY_TIE: Column[] = [
  'appealedOn',
  'statusOn',
  'paidOn',
  'sentOn',
  'admittedOn',
  'dischargedOn',
  'disputedAmount',
];

/** A bare "Status" may be the claim's own, so it does not outrank an unnamed column that is full of results. */
function isTie(held: Guess, { column, rank }: Guess, header: string): boolean {
  if (column === 'result' && held.rank >= 2 && rank === BY_VALUES && guessesOf(header).length === 0) return true;
  return held.rank === rank && column in FITS && !MAY_TIE.includes(column);
}

/** A column may be empty for the first thousand rows, and filled after them. */
function firstValues(rows: Row[], at: number): string[] {
  const values: string[] = [];
  for (const { cells } of rows) {
    if (isGiven(cells[at]) && cells.filter(Boolean).length > 2) values.push(cleanText(cells[at] ?? ''));
    if (values.length === SAMPLE_VALUES) break;
  }
  return values;
}

/** A register runs in the order of a claim's life, so a decision that stands before the appeal's columns is the first one. */
function dateByPlace(guesses: (Guess & { at: number })[]): void {
  const ofAppeal = guesses.filter(({ column }) => column === 'result' || column === 'appealedOn');
  const appealAt = Math.min(...ofAppeal.map(({ at }) => at));
  const hasStatus = guesses.some(({ column }) => column === 'status');
  for (const guess of hasStatus && ofAppeal.length > 0 ? guesses : [])
    if (guess.column === 'decidedOn' && guess.rank > 0 && guess.at < appealAt) guess.column = 'answeredOn';
}

/** Decides what each column of a table holds, by its header and its values. */
export function mapColumns({ header, rows }: Table, glossary: Glossary, ofAppeals: boolean): Mapping {
  const headers = namesOf(header.cells);
  const values = headers.map((_, at) => firstValues(rows, at));
  const guesses = headers
    .flatMap((name, at) => {
      const wording = glossary('header', name) ? name : (header.cells[at] ?? '');
      return guessesFor(wording, values[at] ?? [], glossary, ofAppeals).map((guess) => ({ ...guess, at }));
    })
    // Remarks are read as the result where nothing else gives one, so they choose last.
    .sort((a, b) => +isRemark(a) - +isRemark(b) || a.rank - b.rank);
  if (!ofAppeals) dateByPlace(guesses);

  const chosen = new Map<number, Guess>();
  const ties: Mapping['ties'] = [];
  for (const guess of guesses) {
    const { at, column } = guess;
    if (chosen.has(at)) continue;
    const rival = REPEATABLE.includes(column) ? undefined : [...chosen].find(([, other]) => other.column === column);
    if (!rival) chosen.set(at, guess);
    else if (isTie(rival[1], guess, header.cells[at] ?? '') && `${values[at]}` !== `${values[rival[0]]}`) {
      ties.push({ column, headers: [headers[rival[0]] ?? '', headers[at] ?? ''] });
    }
  }
  const lacks = (column: Column) => ![...chosen.values()].some((guess) => guess.column === column);
  for (const { at, ...guess } of guesses) {
    const column = chosen.has(at) ? undefined : secondMeaning(header.cells[at] ?? '', guess, ofAppeals);
    if (column && (REPEATABLE.includes(column) || lacks(column))) chosen.set(at, { ...guess, column });
  }
  const placeOf = (column: Column) => [...chosen].find(([, guess]) => guess.column === column)?.[0] ?? -1;
  if (!ofAppeals) {
    const named = headers.map((_, at) => chosen.get(at)?.column);
    for (const [at, column] of columnsByValues(rows, named, glossary))
      if (chosen.get(at)?.rank !== TAUGHT && (column !== 'remarks' || !namesAppeal(headers[at] ?? '')))
        chosen.set(at, { column, rank: BY_VALUES });
  }
  // With no later sum approved, a first one is the claim's own, and not only its pre-authorisation's.
  const first = chosen.get(placeOf('preauthAmount'));
  if (first && first.rank > 0 && lacks('approvedAmount') && lacks('firstApprovedAmount'))
    first.column = 'firstApprovedAmount';
  const sums: Column[] = ofAppeals
    ? ['claimedAmount', 'recoveredAmount']
    : ['claimedAmount', 'approvedAmount', 'receivedAmount'];
  const unnamed = (test: (header: string, cells: string[]) => boolean) =>
    headers.filter((name, at) => !chosen.has(at) && test(name, values[at] ?? []));

  // A register has a claim number, so where no header says so, the one unnamed column of codes is it.
  const [coded, another] = lacks('claimNumber') ? unnamed(couldBeClaimNumbers) : [];
  if (coded && !another) chosen.set(headers.indexOf(coded), { column: 'claimNumber', rank: BY_VALUES });
  return {
    ties: ties.filter(({ headers: [, other] }) => !chosen.has(headers.indexOf(`${other}`))),
    unclaimedSums: sums.some(lacks) ? unnamed(couldBeSums) : [],
    columns: headers.map((name, at) => ({
      header: name,
      column: chosen.get(at)?.column ?? 'ignore',
      example: values[at]?.[0] ?? '',
    })),
  };
}

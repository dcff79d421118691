import { amountInCell } from './amounts';
import { type Guess, guessesOf, namesOtherFigure } from './columns';
import { dayInCell } from './days';
import type { Table } from './find-tables';
import type { Glossary } from './glossary';
import { type Column, REPEATABLE } from './meanings';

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

const SAMPLE_ROWS = 60;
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
const YES_OR_NO = /^(?:y|n|yes|no)$/i;

type Fits = (cell: string, glossary: Glossary) => unknown;
const isDay: Fits = (cell) => dayInCell(cell, 'day-first') ?? dayInCell(cell, 'month-first');
const isSum: Fits = (cell) => amountInCell(cell) !== null;

const FITS: Partial<Record<Column, Fits>> = {
  type: (cell) => /^(?:outcome|bulletin)$/i.test(cell),
  claimType: (cell, glossary) => glossary('claimType', cell),
  payer: (cell, glossary) => glossary('payer', cell),
  diagnosisGroup: (cell, glossary) => glossary('diagnosisGroup', cell),
  reason: (cell, glossary) => glossary('reason', cell),
  result: (cell, glossary) => glossary('result', cell),
  claimNumber: (cell) => /\d/.test(cell),
  decidedOn: isDay,
  appealedOn: isDay,
  claimedAmount: isSum,
  recoveredAmount: isSum,
};
/** Dates, sums and numbers look alike whatever they stand for, so only these can be told by their values. */
const TOLD_BY_VALUES: Column[] = ['claimType', 'payer', 'diagnosisGroup', 'reason', 'result'];

function guessesFor(header: string, values: string[], glossary: Glossary): Guess[] {
  const taught = glossary('header', header) as Column | null;
  if (taught) return [{ column: taught, rank: TAUGHT }];
  const share = (column: Column) =>
    values.filter((cell) => FITS[column]?.(cell, glossary) ?? !FITS[column]).length / values.length;
  const named = guessesOf(header);
  const borneOut = named.find(({ column }) => !(share(column) < SHARE.poor));
  // Remarks often quote a reason or a diagnosis, and a column of names must never be taken for anything else.
  const open = (!borneOut || borneOut.column === 'argument') && !values.some((cell) => YES_OR_NO.test(cell));
  const byValues = open ? TOLD_BY_VALUES.filter((column) => share(column) >= SHARE.telling) : [];
  return [
    ...(borneOut ? [{ ...borneOut, rank: borneOut.rank + (values.length > 0 ? 0 : DOUBTED) }] : []),
    ...byValues.filter((column) => !borneOut || column === 'result').map((column) => ({ column, rank: BY_VALUES })),
    ...(borneOut ? [] : named.filter(({ column }) => column !== 'type').slice(0, 1)).map(({ column, rank }) => ({
      column,
      rank: rank + DOUBTED,
    })),
  ];
}

/** Codes with a slash, a dash or letters, or of many digits, that differ from row to row. */
const couldBeClaimNumbers = (header: string, values: string[]) =>
  !NOT_A_CLAIM_NUMBER.test(header) &&
  new Set(values).size >= values.length * SHARE.telling &&
  values.filter((cell) => /^(?=.*\d{3})[A-Z\d][A-Z\d/_-]{6,}$/i.test(cell) && !dayInCell(cell, 'day-first')).length >
    values.length * SHARE.telling;

const couldBeSums = (header: string, values: string[]) =>
  guessesOf(header).length === 0 &&
  !namesOtherFigure(header) &&
  values.filter((cell) => amountInCell(cell) !== null).length > values.length * SHARE.telling &&
  values.some((cell) => /\d,\d{3}|₹|rs|^\d{2,5}00(?:\.00?)?$/i.test(cell));

/** A column with no header goes by its place, and a repeated header by its turn, so that each can be mapped. */
const namesOf = (cells: string[], width: number) =>
  Array.from({ length: width }, (_, at) => {
    const header = cells[at]?.replace(/\s+/g, ' ');
    const turn = cells.slice(0, at + 1).filter((other) => other === cells[at]).length;
    if (!header) return `Column ${at + 1}`;
    return turn > 1 ? `${header} (${turn})` : header;
  });

/** A bare "Status" may be the claim's own, so it does not outrank an unnamed column that is full of results. */
function isTie(held: Guess, { column, rank }: Guess, header: string): boolean {
  if (column === 'result' && held.rank > 0 && rank === BY_VALUES && guessesOf(header).length === 0) return true;
  return held.rank === rank && column in FITS && column !== 'appealedOn';
}

/** Decides what each column of a table holds, by its header and its values. */
export function mapColumns({ header, rows }: Table, glossary: Glossary): Mapping {
  const sample = rows.slice(0, SAMPLE_ROWS).filter(({ cells }) => cells.filter(Boolean).length > 2);
  const headers = namesOf(header.cells, header.cells.length);
  const values = headers.map((_, at) => sample.flatMap(({ cells }) => cells[at] || []));
  const guesses = headers
    .flatMap((name, at) => {
      const wording = glossary('header', name) ? name : (header.cells[at] ?? '');
      return guessesFor(wording, values[at] ?? [], glossary).map((guess) => ({ ...guess, at }));
    })
    // Remarks are read as the result where nothing else gives one, so they choose last.
    .sort(
      (a, b) => +(a.column === 'argument' && a.rank > 0) - +(b.column === 'argument' && b.rank > 0) || a.rank - b.rank,
    );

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
  const unnamed = (test: (header: string, cells: string[]) => boolean) =>
    headers.filter((name, at) => !chosen.has(at) && test(name, values[at] ?? []));

  // A register has a claim number, so where no header says so, the one unnamed column of codes is it.
  const [coded, another] = lacks('claimNumber') ? unnamed(couldBeClaimNumbers) : [];
  if (coded && !another) chosen.set(headers.indexOf(coded), { column: 'claimNumber', rank: BY_VALUES });
  return {
    ties,
    unclaimedSums: lacks('claimedAmount') || lacks('recoveredAmount') ? unnamed(couldBeSums) : [],
    columns: headers.map((name, at) => ({
      header: name,
      column: chosen.get(at)?.column ?? 'ignore',
      example: values[at]?.[0] ?? '',
    })),
  };
}

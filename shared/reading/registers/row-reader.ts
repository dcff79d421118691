import { cleanText } from '../../text/clean-text';
import { addDays, type Day } from '../../text/dates';
import { hasDigit } from '../../text/phrases';
import type { Paise } from '../../text/rupees';
import { findTpa } from '../../vocabulary/tpas';
import { amountInCell, dayInCell, orderShownBy } from './cells';
import type { Glossary } from './glossary';
import { BLANK, type Column, type DateOrder, MAX_WORD_LENGTH, nameOfColumn, type WordKind } from './meanings';
import type { Patient } from './patients';
import type { Remark, WordUse } from './reading';
import { tellsOfAppeal } from './standing';
import { isGiven } from './table';

/** What all the rows of one table are read with. */
export interface TableContext {
  glossary: Glossary;
  headers: string[];
  /** Where each column stands. */
  places: Partial<Record<Column, number[]>>;
  /** Every row is an appeal. Otherwise the table holds all claims, and a row must show its appeal. */
  ofAppeals: boolean;
  /** Nothing but its layout says that the rows are appeals, so "Paid" is not yet a win. */
  isUnproven: boolean;
  /** The column of sums recovered says that they came by appeal. */
  recoversOnAppeal: boolean;
  /** The desk has a word for a partial win, so its "Allowed" is a full one. */
  saysPartly: boolean;
  units: Partial<Record<Column, string>>;
  dates: DateOrder;
  /** The dates read so far, by their text: a long register repeats each many times. */
  daysRead: Map<string, Day>;
  today: Day;
  withoutPatient(text: string, patient: Patient): string;
}

const FREE_TEXT = ['reason', 'remarks', 'stepStatus', 'argument'] as const;
const CLAUSE_END = /(?<!\brs)[.;,]\s/i;
const QUOTED_LENGTH = 80;
const EARLIEST_DAY = '2000-01-01';
/** A later day has a slip in it, and would outrank its own correction. Only a stay is planned further ahead. */
const MAX_DAYS_AHEAD = { usually: 1, stay: 90 };

const NOUNS: Partial<Record<WordKind, string>> = {
  payer: 'insurer',
  reason: 'reason for denial',
  result: 'result',
  status: 'status',
};

/** Reads the cells of one row, and gathers all that is wrong with them. */
export class RowReader {
  readonly faults: Pick<Remark, 'cause' | 'cure'>[] = [];
  readonly words: Omit<WordUse, 'rows'>[] = [];
  readonly patient: Patient;
  /** The clauses of its remarks, from the first that speaks of an appeal. */
  readonly appealTold: string[];
  readonly texts: string[];
  private readonly amounts: Partial<Record<Column, Paise | null>> = {};

  constructor(
    private readonly cells: string[],
    readonly table: TableContext,
  ) {
    this.texts = cells.map((cell) => (cell && isGiven(cell) ? cleanText(cell).trim() : ''));
    const clauses = table.ofAppeals
      ? []
      : FREE_TEXT.flatMap((column) => this.all(column)).flatMap((text) => text.split(CLAUSE_END));
    const from = clauses.findIndex(tellsOfAppeal);
    this.appealTold = from < 0 ? [] : clauses.slice(from);
    this.patient = { names: this.all('patientName'), numbers: [...this.all('policyNumber'), ...this.all('ipNumber')] };
  }

  raw(column: Column): string {
    const at = this.table.places[column]?.[0];
    return at === undefined ? '' : (this.cells[at] ?? '');
  }

  all(column: Column): string[] {
    return this.table.places[column]?.map((at) => this.texts[at] ?? '').filter(Boolean) ?? [];
  }

  /** Empty also where the cell says `NA` or `-`. */
  text(column: Column): string {
    const at = this.table.places[column]?.[0];
    return at === undefined ? '' : (this.texts[at] ?? '');
  }

  prose(column: Column): string | null {
    return this.table.withoutPatient(this.text(column) && this.raw(column), this.patient) || null;
  }

  quote(text: string): string {
    return JSON.stringify(text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text);
  }

  fault(cause: string, cure?: Remark['cure']): null {
    if (!this.faults.some((fault) => fault.cause === cause)) this.faults.push({ cause, cure });
    return null;
  }

  note(kind: WordKind, text: string, meaning: string | null, needed: boolean): void {
    const word = text.slice(0, MAX_WORD_LENGTH);
    if (!this.words.some((use) => use.kind === kind && use.word === word))
      this.words.push({ kind, word, meaning, needed });
  }

  /** The meaning of a word that the row can do without. */
  optional(kind: WordKind, word: string): string | null {
    const meaning = word ? this.table.glossary(kind, word) : null;
    if (word) this.note(kind, word, meaning, false);
    return meaning;
  }

  /** `settle` may turn a meaning that depends on the rest of the row into a firm one, or into none. */
  needed(kind: WordKind, text: string, settle = (meaning: string): string | null => meaning): string | null {
    const word = text || BLANK;
    const found = this.table.glossary(kind, word);
    const meaning = found && settle(found);
    this.note(kind, word, meaning, true);
    if (meaning) return meaning;
    if (!text) return this.fault(`the ${NOUNS[kind]} is missing.`, 'word');
    const said = `the ${NOUNS[kind]} ${this.quote(text)}`;
    if (kind === 'status') return this.fault(`${said} does not plainly say where the claim stands.`, 'word');
    if (kind === 'result')
      return this.fault(`${said} does not plainly say whether an appeal was won, partly won or lost.`, 'word');
    if (kind === 'payer' && findTpa(text)) return this.fault(`${said} names a TPA, and no one insurer.`, 'word');
    return this.fault(`${said} is not known, or could mean more than one.`, 'word');
  }

  /** A date that the row can do without. A word, such as "awaited", is none. */
  dayIfAny(column: Column, text = this.text(column)): Day | null {
    return hasDigit(text) && text !== '0' && text !== '1' ? this.day(column, text) : null;
  }

  day(column: Column, text = this.text(column)): Day | null {
    const name = nameOfColumn(column);
    if (!text) return this.fault(`the ${name} is missing.`);
    const { dates, today, daysRead } = this.table;
    const day = daysRead.get(text) ?? dayInCell(text, dates);
    if (day) daysRead.set(text, day);
    const ahead = MAX_DAYS_AHEAD[column === 'admittedOn' || column === 'dischargedOn' ? 'stay' : 'usually'];
    const isPossible = day && (day <= today || day <= addDays(today, ahead) || column === 'effectiveOn');
    if (isPossible && day >= EARLIEST_DAY) return day;
    const said = `the ${name} ${this.quote(text)}`;
    if (day) return this.fault(`${said} ${day > today ? 'has not come yet' : 'has a year that cannot be right'}.`);
    const shown = orderShownBy(text);
    if (shown && dayInCell(text, shown)) {
      return this.fault(`${said} is ${shown}, but the other dates are read ${dates}. Write them all one way.`);
    }
    return this.fault(`${said} is not one real date with its day, month and year.`);
  }

  /** A sum that the row can do without. A word, such as "awaited", is none. */
  amountIfAny(column: Column): Paise | null {
    const text = this.text(column);
    return hasDigit(text) ? this.amount(column) : text ? amountInCell(text) : null;
  }

  amount(column: Column): Paise | null {
    const text = this.text(column);
    if (!text) return null;
    this.amounts[column] ??=
      amountInCell(text, this.table.units[column]) ??
      this.fault(`the ${nameOfColumn(column)} ${this.quote(text)} is not one clear sum, such as 1,45,000.`);
    return this.amounts[column];
  }
}

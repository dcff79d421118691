import { addDays, type Day } from '../../text/dates';
import type { Paise } from '../../text/rupees';
import { findTpa } from '../../vocabulary/tpas';
import { amountInCell } from './amounts';
import { dayInCell, orderShownBy } from './days';
import type { Glossary } from './glossary';
import { BLANK, type Column, type DateOrder, MAX_WORD_LENGTH, nameOfColumn, type WordKind } from './meanings';
import type { Patient } from './patients';
import type { Remark, WordUse } from './reading';

/** What all the rows of one table are read with. */
export interface TableContext {
  glossary: Glossary;
  /** Where each column stands. */
  places: Partial<Record<Column, number[]>>;
  units: Partial<Record<Column, string>>;
  dates: DateOrder;
  /** The dates read so far, by their text: a long register repeats each many times. */
  daysRead: Map<string, Day>;
  today: Day;
  withoutPatient(text: string, patient: Patient): string;
}

const NOT_GIVEN = /^(?:[-–—_.?* ]*|n\.?\/?a\.?|null|nan|#n\/a|unknown|not (?:known|available|applicable|recorded))$/i;
const QUOTED_LENGTH = 80;
const EARLIEST_DAY = '2000-01-01';
/** A day further ahead than this has a slip in its year. */
const MAX_DAYS_AHEAD = 366;

const NOUNS: Partial<Record<WordKind, string>> = { payer: 'insurer', reason: 'reason for denial', result: 'result' };

/** Reads the cells of one row, and gathers all that is wrong with them. */
export class RowReader {
  readonly faults: Pick<Remark, 'cause' | 'cure'>[] = [];
  readonly words: Omit<WordUse, 'rows'>[] = [];
  readonly patient: Patient;

  constructor(
    private readonly cells: string[],
    readonly table: TableContext,
  ) {
    const all = (column: Column) => table.places[column]?.flatMap((at) => cells[at] || []) ?? [];
    this.patient = { names: all('patientName'), numbers: all('policyNumber') };
  }

  raw(column: Column): string {
    return this.cells[this.table.places[column]?.[0] ?? -1] ?? '';
  }

  /** Empty also where the cell says `NA` or `-`. */
  text(column: Column): string {
    return NOT_GIVEN.test(this.raw(column)) ? '' : this.raw(column);
  }

  prose(column: Column): string | null {
    return this.table.withoutPatient(this.text(column), this.patient) || null;
  }

  quote(text: string): string {
    return JSON.stringify(text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text);
  }

  fault(cause: string, cure?: Remark['cure']): null {
    this.faults.push({ cause, cure });
    return null;
  }

  /** The meaning of a word that the row can do without. */
  optional(kind: WordKind, word: string): string | null {
    const meaning = word ? this.table.glossary(kind, word) : null;
    if (word) this.words.push({ kind, word: word.slice(0, MAX_WORD_LENGTH), meaning, needed: false });
    return meaning;
  }

  /** `settle` may turn a meaning that depends on the rest of the row into a firm one, or into none. */
  needed(kind: WordKind, text: string, settle = (meaning: string): string | null => meaning): string | null {
    const word = text || BLANK;
    const found = this.table.glossary(kind, word);
    const meaning = found && settle(found);
    this.words.push({ kind, word: word.slice(0, MAX_WORD_LENGTH), meaning, needed: true });
    if (meaning) return meaning;
    if (!text) return this.fault(`the ${NOUNS[kind]} is missing.`, 'word');
    const said = `the ${NOUNS[kind]} ${this.quote(text)}`;
    if (found === 'undecided') return this.fault(`${said} says that the appeal is not decided yet.`, 'word');
    if (kind === 'result') return this.fault(`${said} does not say whether it was won, partly won or lost.`, 'word');
    if (kind === 'payer' && findTpa(text)) return this.fault(`${said} names a TPA, and no one insurer.`, 'word');
    return this.fault(`${said} is not known, or could mean more than one.`, 'word');
  }

  day(column: Column): Day | null {
    const [text, name] = [this.text(column), nameOfColumn(column)];
    if (!text) return this.fault(`the ${name} is missing.`);
    const { dates, today, daysRead } = this.table;
    const day = daysRead.get(text) ?? dayInCell(text, dates);
    if (day) daysRead.set(text, day);
    if (day && day >= EARLIEST_DAY && (day <= today || day <= addDays(today, MAX_DAYS_AHEAD))) return day;
    const said = `the ${name} ${this.quote(text)}`;
    if (day) return this.fault(`${said} has a year that cannot be right.`);
    const shown = orderShownBy(text);
    if (shown && dayInCell(text, shown)) {
      return this.fault(`${said} is ${shown}, but the other dates are read ${dates}. Write them all one way.`);
    }
    return this.fault(`${said} is not one real date with its day, month and year.`);
  }

  amount(column: Column): Paise | null {
    const text = this.text(column);
    if (!text) return null;
    return (
      amountInCell(text, this.table.units[column]) ??
      this.fault(`the ${nameOfColumn(column)} ${this.quote(text)} is not one clear sum, such as 1,45,000.`)
    );
  }
}

import { claimKey } from '../claims/claim-key';
import { InputError } from '../input-error';
import { orderOf } from '../reading/registers/cells';
import type { Glossary } from '../reading/registers/glossary';
import { BLANK, type DateOrder, SKIP } from '../reading/registers/meanings';
import { describePlace, type Place, Reading } from '../reading/registers/reading';
import { isGiven, type Sheet } from '../reading/registers/table';
import { counted } from '../text/counted';
import type { Day } from '../text/dates';
import type { ClaimLine } from './claim-line';
import { type Detail, type Details, detailOf } from './labels';
import { claimOfDetails } from './typed-claim';

const TOTAL = /^(?:grand |sub ?)?totals?\b/i;
const YES = /^(?:y|yes|true|1)$/i;
const MAX_TITLE_ROWS = 30;
const DAYS: Detail[] = ['intimatedOn', 'incidentOn', 'policyStart', 'closedOn'];

export interface ClosedOptions {
  glossary: Glossary;
  dates?: DateOrder;
  /** No claim may be dated later. A replay has no such day. */
  today?: Day;
}

/** A file of closed claims, read as a register is: with the desk's own words, and a question for each that is unknown. */
export class ClosedClaims {
  readonly claims: ClaimLine[] = [];
  readonly reading = new Reading();
  readonly columns: { header: string; column: Detail | 'ignore'; example: string }[] = [];
  private readonly places = new Map<string, Place>();

  constructor(private readonly options: ClosedOptions) {}

  add(place: Place, read: () => ClaimLine): void {
    try {
      const claim = read();
      const first = this.places.get(claimKey(claim.claimNumber));
      if (first) throw new InputError(`claimNumber: is the same as on ${describePlace(first)}`);
      const last = claim.verdict?.closedOn ?? claim.intimatedOn;
      if (last > (this.options.today ?? last)) throw new InputError('it is intimated or closed in the future');
      this.places.set(claimKey(claim.claimNumber), place);
      this.claims.push(claim);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.reading.faults.push({ ...place, cause: error.message });
    }
  }

  /** A claim's status stands in for its verdict only where no column gives that. */
  private columnsOf(headers: string[]): (Detail | 'ignore')[] {
    const named = headers.map((header) => (this.options.glossary('detail', header) as Detail) ?? detailOf(header));
    const status = named.includes('decision') ? -1 : headers.findIndex((one, at) => !named[at] && /status/i.test(one));
    return named.map((detail, at) => detail ?? (at === status ? 'decision' : 'ignore'));
  }

  /** The row that names the most columns, among those above the data. */
  headerOf({ rows }: Sheet) {
    const [best] = rows
      .slice(0, MAX_TITLE_ROWS)
      .map((row) => ({ ...row, columns: this.columnsOf(row.cells) }))
      .map((row) => ({ ...row, named: row.columns.filter((column) => column !== 'ignore').length }))
      .sort((a, b) => b.named - a.named || b.cells.filter(Boolean).length - a.cells.filter(Boolean).length);
    const isComplete = best?.columns.includes('claimNumber') && best.columns.includes('intimatedOn');
    return best && { ...best, isComplete };
  }

  addSheet(sheet: Sheet): void {
    const header = this.headerOf(sheet);
    if (!header) return;
    const { faults, notes } = this.reading;
    const body = sheet.rows.filter(({ line, cells }) => line > header.line && `${cells}` !== `${header.cells}`);
    for (const [at, column] of header.columns.entries()) {
      const [name, example = ''] = [header.cells[at], body.find(({ cells }) => cells[at])?.cells[at]];
      if (name && !this.columns.some((known) => known.header === name))
        this.columns.push({ header: name, column, example });
    }
    const top = { sheet: sheet.name, line: header.line };
    if (!header.isComplete) {
      const cause =
        'no row of headers names both a claim number and a date of intimation. Call those columns "Claim number" and "Intimated on".';
      return void faults.push({ ...top, cause, cure: 'column' });
    }

    const rows = body.flatMap(({ line, cells }) => {
      const details: Details = {};
      for (const [at, column] of header.columns.entries())
        if (column !== 'ignore' && cells[at]) details[column] ??= cells[at];
      return !details.intimatedOn && cells.some((cell) => TOTAL.test(cell)) ? [] : { line, details };
    });
    if (!header.columns.includes('decision') && rows.some(({ details }) => isGiven(details.closedOn)))
      return void faults.push({ ...top, cause: 'claims are closed, but no column gives the verdict.', cure: 'column' });
    const overlooked = this.options.today && this.overlookedFraud(header, body);
    if (overlooked) {
      const cause = `“${overlooked}” says fraud where the verdict does not. Make one column the verdict, and leave the other out.`;
      return void faults.push({ ...top, cause, cure: 'column' });
    }
    const dates = rows.flatMap(({ details }) => DAYS.flatMap((day) => details[day] ?? []));
    const order = this.options.dates ?? orderOf(dates, () => []);
    if (!order) return void faults.push({ ...top, cause: 'its dates may be day first or month first.', cure: 'dates' });
    if (order === 'month-first') notes.add('Dates are read month first.');
    for (const { line, details } of rows) this.addRow({ sheet: sheet.name, line }, details, order);
  }

  /** The header of a column that calls a claim fraud, though it is not the one read and nobody chose to leave it out. */
  private overlookedFraud(header: { cells: string[]; columns: string[] }, body: Sheet['rows']): string | undefined {
    const { glossary } = this.options;
    const saysFraud = (cell = '') => isGiven(cell) && glossary('verdict', cell) === 'fraud';
    const verdicts = header.columns.flatMap((column, at) => (column === 'decision' ? at : []));
    const honest = body.filter(({ cells }) => !saysFraud(verdicts.map((at) => cells[at]).find(Boolean)));
    return header.cells.find((name, at) => {
      const isUnchosen = header.columns[at] === 'ignore' && !glossary('detail', name);
      const isFraud = (cell = '') => saysFraud(cell) || (name.toLowerCase().includes('fraud') && YES.test(cell));
      return (
        (isUnchosen || verdicts.includes(at)) &&
        honest.some(({ cells }) => (isUnchosen ? isFraud : saysFraud)(cells[at]))
      );
    });
  }

  private addRow(place: Place, details: Details, order: DateOrder): void {
    const word = isGiven(details.decision) ? details.decision : isGiven(details.closedOn) && BLANK;
    const meaning = word ? this.options.glossary('verdict', word) : 'open';
    if (word) this.reading.noteWord({ kind: 'verdict', word, meaning, needed: true });
    if (meaning === SKIP) this.reading.skipped.push({ ...place, cause: `its verdict is “${word}”.` });
    else if (!meaning)
      this.reading.faults.push({
        ...place,
        cause: `Verdict is not fraud, cleared or approved: “${word}”.`,
        cure: 'word',
      });
    else
      this.add(place, () => claimOfDetails({ ...details, decision: meaning === 'open' ? undefined : meaning }, order));
  }

  /** What the reader assumed, and how many claims are not closed after all. */
  get notes(): string[] {
    const open = this.claims.filter(({ verdict }) => !verdict).length;
    const unclosed = open > 0 ? [`With no verdict, so put on the open queue: ${counted(open)}.`] : [];
    return [...this.reading.notes, ...unclosed];
  }
}

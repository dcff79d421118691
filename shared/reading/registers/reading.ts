import type { Claim } from '../../claims/claim';
import { claimKey } from '../../claims/claim-key';
import type { Deed, Message } from '../../claims/life/case-event';
import { decisionOf, type HistoryLine, type OutcomeLine } from '../../history/history-line';
import type { MappedColumn } from './map-columns';
import { BY_AMOUNTS, type WordKind } from './meanings';

export interface Place {
  sheet: string | null;
  line: number;
}

/** What is wrong with a row, or why it was left out. `cure` is the choice that would settle it. */
export interface Remark extends Place {
  cause: string;
  cure?: 'column' | 'word' | 'dates';
}

/** One of the desk's words as it was read. Without a meaning, a `needed` one stops the import. */
export interface WordUse {
  kind: WordKind;
  word: string;
  meaning: string | null;
  needed: boolean;
  rows: number;
}

export const describePlace = ({ sheet, line }: Place): string =>
  sheet ? `sheet "${sheet}", row ${line}` : `line ${line}`;

const MAX_LISTED = 12;

export const listed = (items: string[]): string =>
  items.slice(0, MAX_LISTED).join('; ') + (items.length > MAX_LISTED ? `; and ${items.length - MAX_LISTED} more` : '');

const MUST_AGREE = [
  { field: 'result', name: 'result' },
  { field: 'reason', name: 'reason' },
  { field: 'claimedAmount', name: 'amount claimed' },
  { field: 'recoveredAmount', name: 'amount recovered' },
] as const;

const disagree = (one: unknown, other: unknown) => one !== null && other !== null && one !== other;

/** A line of history. A register's row gives what its own round recovered, where the history holds the total. */
export type RegisterLine = HistoryLine & { isOneRound?: true };

/** What a row says of a claim's life: the payer's messages, the last one last, and what the desk sent. */
export interface ClaimRow {
  place: Place;
  claimNumber: string | null;
  payer: Claim['payer'];
  desk: string | null;
  /** The clerk's name, as the register writes it. */
  owner: string;
  /** What holds for the claim throughout. */
  claim: Claim;
  messages: (Partial<Claim> & Pick<Message, 'isDayAssumed'>)[];
  deeds: Deed[];
  /** The row is also among the `lines`. */
  isOutcome: boolean;
}

/** All that came of reading one file. Every row of it is in `lines`, `cases`, `faults` or `skipped`. */
export class Reading {
  readonly lines: RegisterLine[] = [];
  readonly cases: ClaimRow[] = [];
  readonly faults: Remark[] = [];
  readonly skipped: Remark[] = [];
  readonly columns = new Map<string, MappedColumn>();
  readonly words = new Map<string, WordUse>();
  /** What was assumed about the file as a whole. */
  readonly notes = new Set<string>();
  private readonly payments = new Map<string, Partial<Claim>>();
  private readonly decisions = new Map<string, { line: OutcomeLine; place: Place }>();

  /** Two rows may repeat one decision, but not differ on it: neither could be called the later. */
  add(line: RegisterLine, place: Place): void {
    if (line.type === 'outcome') {
      const decision = decisionOf(line);
      const twin = this.decisions.get(decision);
      const differs = twin && MUST_AGREE.find(({ field }) => disagree(line[field], twin.line[field]));
      if (twin && differs) {
        const cause = `claim ${line.claimNumber} has another ${differs.name} for the same day at ${describePlace(twin.place)}. Keep one of the two.`;
        this.faults.push({ ...place, cause });
        return;
      }
      this.decisions.set(decision, { line, place });
    }
    this.lines.push(line);
  }

  /** A register may give each payment of a claim a row. A case takes a register's sums as totals, so they are added up. */
  addCase(row: ClaimRow): void {
    this.cases.push(row);
    const payment = row.messages.find(({ utr, receivedPaise }) => utr && receivedPaise);
    if (!payment || !row.claimNumber) return;
    const key = `${row.payer} ${claimKey(row.claimNumber)}`;
    const earlier = this.payments.get(key);
    this.payments.set(key, payment);
    if (!earlier || earlier.utr === payment.utr) return;
    const total = (field: 'receivedPaise' | 'taxWithheldPaise') => (earlier[field] ?? 0) + (payment[field] ?? 0);
    if (total('receivedPaise') > (row.claim.claimedPaise ?? Infinity)) return;
    Object.assign(payment, { receivedPaise: total('receivedPaise'), taxWithheldPaise: total('taxWithheldPaise') });
  }

  noteWord(use: Omit<WordUse, 'rows'>): void {
    const key = use.kind + use.word.toLowerCase();
    const known = this.words.get(key);
    if (!known) return void this.words.set(key, { ...use, rows: 1 });
    known.rows++;
    known.needed ||= use.needed;
    if (known.meaning !== use.meaning) known.meaning = known.meaning && use.meaning && BY_AMOUNTS;
  }
}

import { decisionOf, type HistoryLine, type OutcomeLine } from '../history/history-line';
import type { MappedColumn } from './map-columns';
import type { WordKind } from './meanings';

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

const MUST_AGREE = { result: 'result', reason: 'reason', claimedAmount: 'amount', recoveredAmount: 'amount' } as const;

/** All that came of reading one file. Every row of it is in `lines`, `faults` or `skipped`. */
export class Reading {
  readonly lines: HistoryLine[] = [];
  readonly faults: Remark[] = [];
  readonly skipped: Remark[] = [];
  readonly columns = new Map<string, MappedColumn>();
  readonly words = new Map<string, WordUse>();
  /** What was assumed about the file as a whole. */
  readonly notes = new Set<string>();
  private readonly decisions = new Map<string, { line: OutcomeLine; place: Place }>();

  /** Two rows may repeat one decision, but not differ on it: neither could be called the later. */
  add(line: HistoryLine, place: Place): void {
    if (line.type === 'outcome') {
      const twin = this.decisions.get(decisionOf(line));
      const differs = Object.entries(MUST_AGREE).find(([name]) => {
        const values = [line, twin?.line].map((one) => one?.[name as keyof typeof MUST_AGREE] ?? null);
        return !values.includes(null) && values[0] !== values[1];
      });
      if (twin && differs) {
        const cause = `claim ${line.claimNumber} has another ${differs[1]} for the same day at ${describePlace(twin.place)}. Keep one of the two.`;
        this.faults.push({ ...place, cause });
        return;
      }
      this.decisions.set(decisionOf(line), { line, place });
    }
    this.lines.push(line);
  }

  noteWord(use: Omit<WordUse, 'rows'>): void {
    const key = use.kind + use.word;
    const known = this.words.get(key);
    if (!known) this.words.set(key, { ...use, rows: 1 });
    else Object.assign(known, { rows: known.rows + 1 }, use.meaning === null && use);
  }
}

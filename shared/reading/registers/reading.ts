import { decisionOf, type HistoryLine, type OutcomeLine } from '../../history/history-line';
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

const MUST_AGREE = [
  { field: 'result', name: 'result' },
  { field: 'reason', name: 'reason' },
  { field: 'claimedAmount', name: 'amount claimed' },
  { field: 'recoveredAmount', name: 'amount recovered' },
] as const;

const disagree = (one: unknown, other: unknown) => one !== null && other !== null && one !== other;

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

  noteWord(use: Omit<WordUse, 'rows'>): void {
    const key = use.kind + use.word;
    const known = this.words.get(key);
    if (known && use.meaning !== null) known.rows++;
    else this.words.set(key, { ...use, rows: (known?.rows ?? 0) + 1 });
  }
}

import type { RegisterPreview } from '@shared/api/registers';
import { isStatus } from '@shared/reading/registers/meanings';
import type { Reading, WordUse } from '@shared/reading/registers/reading';

const MAX_SHOWN = { rows: 5, words: 400, remarks: 2000 };

const urgency = ({ kind, meaning, needed }: WordUse) => (needed && !meaning ? 3 : isStatus(kind) ? 2 : meaning ? 0 : 1);

type Shown = Pick<Reading, 'lines' | 'cases' | 'faults' | 'skipped' | 'columns' | 'words' | 'notes'>;

/** What the panel shows of a reading, before anything is imported. */
export function previewOf(
  { lines, cases, faults, skipped, columns, words, notes }: Shown,
  sheets: string[],
): RegisterPreview {
  const outcomes = lines.filter((line) => line.type === 'outcome');
  return {
    sheets,
    outcomes: outcomes.length,
    bulletins: lines.length - outcomes.length,
    cases: cases.length,
    firstRows: outcomes.slice(0, MAX_SHOWN.rows),
    columns: [...columns.values()],
    words: [...words.values()].sort((a, b) => urgency(b) - urgency(a) || b.rows - a.rows).slice(0, MAX_SHOWN.words),
    faultCount: faults.length,
    faults: faults.slice(0, MAX_SHOWN.remarks),
    skippedCount: skipped.length,
    skipped: skipped.slice(0, MAX_SHOWN.remarks),
    notes: [...notes],
  };
}

import type { RegisterPreview } from '@shared/api/registers';
import type { Reading, WordUse } from '@shared/reading/registers/reading';

const MAX_SHOWN = { rows: 5, words: 200, remarks: 2000 };

const urgency = ({ meaning, needed }: WordUse) => (meaning ? 0 : needed ? 2 : 1);

/** What the panel shows of a reading, before anything is imported. */
export function previewOf(
  {
    lines,
    faults,
    skipped,
    columns,
    words,
    notes,
  }: Pick<Reading, 'lines' | 'faults' | 'skipped' | 'columns' | 'words' | 'notes'>,
  sheets: string[],
): RegisterPreview {
  const outcomes = lines.filter((line) => line.type === 'outcome');
  return {
    sheets,
    outcomes: outcomes.length,
    bulletins: lines.length - outcomes.length,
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

import { type HistoryLine, outcomeOfLine } from '@shared/history/history-line';
import type { Change } from '../database/change';
import { addBulletin } from './bulletins';
import { recordOutcomes } from './record-outcomes';

export async function importHistory(
  change: Change,
  lines: HistoryLine[],
): Promise<{ imported: number; unchanged: number }> {
  const outcomes = lines.flatMap((line) => (line.type === 'outcome' ? [outcomeOfLine(line, change.actor.desk)] : []));
  let imported = (await recordOutcomes(change, outcomes)).length;
  for (const line of lines) {
    if (line.type === 'bulletin' && (await addBulletin(change, line)).added) imported++;
  }
  if (imported > 0) await change.audit('history.import', change.actor.desk, { imported });
  return { imported, unchanged: lines.length - imported };
}

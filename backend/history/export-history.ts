import { lineOfBulletin, lineOfOutcome } from '@shared/history/history-line';
import { bulletinRows, toBulletin } from './bulletins';
import { toOutcome } from './outcome-rows';
import type { Records } from './recall';

export type ExportedLine = ReturnType<typeof lineOfOutcome> | ReturnType<typeof lineOfBulletin>;

const placeOf = (line: ExportedLine) =>
  line.type === 'outcome' ? `${line.decidedOn} ${line.claimNumber}` : line.effectiveOn;

/**
 * A desk's decisions and bulletins, or for the operator every desk's, by date, then claim number. Sorted here, as
 * databases disagree on the order of text.
 */
export async function exportHistory({ db, synthetic }: Records, desk?: string): Promise<ExportedLine[]> {
  const rows = await db
    .selectFrom('outcomes')
    .selectAll()
    .where((row) => row.and({ owner: desk }))
    .execute();
  const bulletins = (await bulletinRows(db)).filter((row) => row.desk === (desk ?? row.desk));
  return [
    ...bulletins.map((row) => lineOfBulletin(toBulletin(row, synthetic))),
    ...rows.map((row) => lineOfOutcome(toOutcome(row, synthetic))),
  ]
    .map((line) => ({ line, place: placeOf(line) }))
    .sort((a, b) => +(a.place > b.place) - +(a.place < b.place))
    .map(({ line }) => line);
}

import { byText } from '@shared/by-text';
import { lineOfBulletin, lineOfOutcome } from '@shared/history/history-line';
import { firstDesk } from '../../platform/people/desks';
import { bulletinRows, toBulletin } from '../records/bulletins';
import { toOutcome } from '../records/outcome-rows';
import type { Records } from '../records/recall';
import { NO_DESK } from './owners';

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
  // A line that names no desk is imported as the first one's, so every other desk's must name it.
  const home = desk ?? (await firstDesk(db))?.id;
  const named = (owner: string) => owner !== home && owner !== NO_DESK && { desk: owner };
  return [
    ...bulletins.map((row) => ({ ...lineOfBulletin(toBulletin(row, synthetic)), ...named(row.desk) })),
    ...rows.map((row) => ({ ...lineOfOutcome(toOutcome(row, synthetic)), ...named(row.owner) })),
  ]
    .map((line) => ({ line, place: placeOf(line) }))
    .sort((a, b) => byText(a.place, b.place))
    .map(({ line }) => line);
}

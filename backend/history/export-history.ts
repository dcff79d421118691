import { lineOfBulletin, lineOfOutcome } from '@shared/history/history-line';
import { listBulletins } from './bulletins';
import { toOutcome } from './outcome-rows';
import type { Records } from './recall';

export type ExportedLine = ReturnType<typeof lineOfOutcome> | ReturnType<typeof lineOfBulletin>;

const placeOf = (line: ExportedLine) =>
  line.type === 'outcome' ? `${line.decidedOn} ${line.claimNumber}` : line.effectiveOn;

/** Every decision and bulletin, by date, then claim number. Sorted here, as databases disagree on the order of text. */
export async function exportHistory(records: Records): Promise<ExportedLine[]> {
  const rows = await records.db.selectFrom('outcomes').selectAll().execute();
  return [
    ...(await listBulletins(records)).map(lineOfBulletin),
    ...rows.map((row) => lineOfOutcome(toOutcome(row, records.synthetic))),
  ]
    .map((line) => ({ line, place: placeOf(line) }))
    .sort((a, b) => +(a.place > b.place) - +(a.place < b.place))
    .map(({ line }) => line);
}

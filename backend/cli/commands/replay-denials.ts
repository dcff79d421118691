import { basename } from 'node:path';
import { type HistoryLine, historyLine } from '@shared/history/history-line';
import { InputError } from '@shared/input-error';
import { describePlace } from '@shared/reading/registers/reading';
import { MAX_TABLE_BYTES } from '@shared/reading/registers/table';
import { outOf } from '@shared/text/counted';
import { dayOf } from '@shared/text/dates';
import { readHistory } from '../../desk/registers/read-history';
import { loadGlossary } from '../../desk/registers/taught-words';
import { denialHeadlines, tallyByMonth, tallyPackets } from '../../desk/replay/denial-results';
import { denialsReport } from '../../desk/replay/denials-report';
import { replayDenialHistory } from '../../desk/replay/replay-denials';
import { exportHistory } from '../../memory/history/export-history';
import type { DeskData } from '../../memory/stores';
import { readInput } from '../../platform/read-input';
import { monthName, prepareReport } from '../../platform/reports/page';
import { withDataFolder } from '../../server/service/open-data-folder';
import { type Options, print } from '../terminal/options';

async function historyIn(name: string | undefined, folder: DeskData): Promise<HistoryLine[]> {
  if (name === undefined) return (await exportHistory(folder.ledger)).map((line) => historyLine.parse(line));
  const settings = {
    glossary: await loadGlossary(folder, folder.operator.desk, []),
    today: dayOf(folder.ledger.now()),
  };
  const { reading } = await readHistory({ name, bytes: await readInput(name, MAX_TABLE_BYTES) }, settings);
  const faults = reading.faults.map((fault) => `${name}, ${describePlace(fault)}: ${fault.cause}`);
  if (faults.length > 0) throw new InputError(faults.join('\n'));
  return reading.lines;
}

const describe = ({
  month,
  denials,
  goodPackets,
  withMemory,
  withoutMemory,
}: ReturnType<typeof tallyByMonth>[number]) =>
  `${monthName(month)}: denials caught ${outOf(withMemory.caught, denials)}, ${withoutMemory.caught} without memory; ` +
  `good packets held up ${outOf(withMemory.heldUp, goodPackets)}, ${withoutMemory.heldUp} without`;

export async function replayDenials(file: string | undefined, options: Options & { report?: string }): Promise<void> {
  const replay = replayDenialHistory(await withDataFolder(options, (folder) => historyIn(file, folder)));
  const writeReport = options.report && (await prepareReport(options.report, 'denials.html'));
  for (const month of tallyByMonth(replay.packets)) print(options, month, describe);
  if (replay.packets.length === 0)
    console.error('No decision in this history lists its documents, so there is nothing to replay.');
  else if (!options.json)
    for (const [name, on, off] of denialHeadlines(tallyPackets(replay.packets)))
      console.log(`${name}: ${on} with memory, ${off} without`);
  if (replay.unknown > 0) console.error(`${replay.unknown} decisions list no documents and were left out.`);
  if (writeReport) await writeReport(denialsReport(file ? basename(file) : "The desk's history", replay));
}

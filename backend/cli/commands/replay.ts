import { basename } from 'node:path';
import { MAX_TABLE_BYTES } from '@shared/reading/registers/table';
import { TIES } from '@shared/triage/marks/filed-claim';
import { headlines, type Replayed, resultsOf } from '@shared/triage/results';
import { BANDS } from '@shared/triage/signs/bands';
import { readInput } from '../../platform/read-input';
import { prepareReport } from '../../platform/reports/page';
import { withDataFolder } from '../../server/service/open-data-folder';
import { readClaimsFile } from '../../triage/read-claims-file';
import { replayClaims } from '../../triage/replay';
import { triageReport } from '../../triage/triage-report';
import { type Options, print } from '../terminal/options';

function describe({ line, withMemory, withoutMemory, links }: Replayed): string {
  const strong = links.filter(({ strength }) => strength === 'strong');
  const linked = strong.map(({ claimNumber, by }) => `${claimNumber} (${TIES[by].name})`).join(', ');
  return `${line.claimNumber}: ${BANDS[withMemory.band].name}, ${withMemory.score} with memory, ${withoutMemory.score} alone${linked && `; linked to ${linked}`}`;
}

export async function replay(file: string, options: Options & { report?: string }): Promise<void> {
  const lines = await readClaimsFile(file, await readInput(file, MAX_TABLE_BYTES), console.error);
  const writeReport = options.report && (await prepareReport(options.report, 'triage.html'));
  const { isTTY } = process.stderr;
  const onProgress = (scored: number) => isTTY && process.stderr.write(`${scored} of ${lines.length} claims\r`);
  const run = await withDataFolder(options, ({ path }) =>
    replayClaims(lines, { dataFolder: path, mode: 'attach', onProgress }),
  );

  const { memory, replayed } = run;
  for (const one of replayed) {
    const { line, withMemory, withoutMemory, reasons } = one;
    const links = one.links.map(({ claimNumber, by, strength }) => ({ claimNumber, by, strength }));
    print(options, { claimNumber: line.claimNumber, withMemory, withoutMemory, links, reasons, memory }, () =>
      describe(one),
    );
  }
  if (!options.json) {
    const figures = headlines(resultsOf(replayed)).map(
      ([name, on, off]) => `${name}: ${on} with memory, ${off} without`,
    );
    console.log(['', `${replayed.length} claims (memory: ${memory})`, ...figures].join('\n'));
  }
  if (writeReport) await writeReport(triageReport(basename(file), run));
}

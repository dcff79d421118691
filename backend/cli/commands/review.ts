import type { Finding, Review } from '@shared/appeals/critic/review';
import { type DraftLine, draftLine } from '@shared/appeals/draft-line';
import { judgeDraft } from '../../desk/letters/judge-draft';
import { fetchEncoder } from '../../memory/encoder/encoder-folder';
import { catchUp } from '../../memory/outbox/outbox';
import { readJsonLines } from '../../platform/json-lines';
import { withDataFolder } from '../../server/service/open-data-folder';
import { type Options, print } from '../terminal/options';

const MAX_QUOTED_CHARACTERS = 120;

function describeFinding({ code, message, cure, span }: Finding, draft: string): string[] {
  const words = span ? draft.slice(span.start, span.end).replace(/\s+/g, ' ') : '';
  const quoted = words.length > MAX_QUOTED_CHARACTERS ? `${words.slice(0, MAX_QUOTED_CHARACTERS)}…` : words;
  return [`  ${code}: ${message}`, ...(quoted ? [`    “${quoted}”`] : []), `    ${cure}`];
}

function describe(
  { id, draft }: DraftLine,
  { verdict, summary, findings, unverified = [], cited, notes }: Review,
  memory: string,
): string {
  return [
    `${id}: ${verdict.replace('_', ' ')} (memory: ${memory})`,
    ...(findings.length > 0 ? findings.flatMap((finding) => describeFinding(finding, draft)) : [`  ${summary}`]),
    ...unverified.map((sentence) => `  unverified: “${sentence.replace(/\s+/g, ' ')}”`),
    ...(verdict === 'approve' ? [`  Won before: ${cited.flatMap(({ claimNumbers }) => claimNumbers).join(', ')}`] : []),
    ...notes.map((note) => `  Note: ${note}`),
  ].join('\n');
}

export async function reviewDrafts(file: string, options: Options): Promise<void> {
  const lines = await readJsonLines(file, draftLine);
  await fetchEncoder().catch(({ message }) =>
    console.error(`No sentence encoder, so more letters go to review. ${message}`),
  );
  await withDataFolder({ ...options, memory: 'attach' }, async (folder) => {
    // A bank that lacks some wins would misjudge drafts, so then the ledger answers alone.
    if (!(await catchUp(folder))) await folder.memory.close();
    for (const line of lines) {
      const judged = await judgeDraft(folder, folder.operator.desk, line);
      print(options, { id: line.id, ...judged }, () => describe(line, judged, judged.memory));
    }
  });
}

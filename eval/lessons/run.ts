// Replays a history of disputes in three arms, and writes OUT/disputes.html and OUT/learning.svg.
// npx tsx eval/lessons/run.ts SET OUT [FROM-DAY]
import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { openEncoder } from '../../backend/memory/encoder/open-encoder';
import { prepareReport } from '../../backend/platform/reports/page';
import { withHindsight } from '../with-hindsight';
import { replayDisputes } from './replay';
import { reportOf } from './report';

const [set, out, from] = process.argv.slice(2);
if (!set || !out) {
  console.error('Usage: tsx eval/lessons/run.ts SET OUT [FROM-DAY]');
  process.exit(2);
}

const writeReport = await prepareReport(out, 'disputes.html');
// Encoding is most of the cost, so the arms share their vectors, and so does the next run.
const kept = join(out, 'vectors');
const vectors: Map<string, Float32Array> = existsSync(kept) ? deserialize(await readFile(kept)) : new Map();
const encode = await openEncoder();
async function encoder(sentence: string) {
  const vector = vectors.get(sentence) ?? (await encode(sentence));
  vectors.set(sentence, vector);
  return vector;
}

await withHindsight(async () => {
  const replayed = await replayDisputes(set, { encoder, from, usesHindsight: Boolean(process.env.HINDSIGHT_URL) });
  const { text, page, picture } = reportOf(basename(set), replayed);
  console.log(text);
  await writeReport(page);
  await writeFile(join(out, 'learning.svg'), picture);
}).finally(() => writeFile(kept, serialize(vectors)));

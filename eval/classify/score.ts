import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { classify } from '@shared/documents/classify/classify';
import { readPages } from '../../backend/cli/reading/read-pages';

export interface Labelled {
  file: string;
  kinds: string[];
}

export const labelsIn = (folder: string): Labelled[] =>
  readFileSync(join(folder, 'expected.jsonl'), 'utf8')
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => JSON.parse(line));

/** Classifies each file as the command does, and returns those whose set of kinds is not the labelled one. */
export async function missesIn(folder: string, labels: Labelled[]) {
  const misses: (Labelled & { found: string[] })[] = [];
  for (const { file, kinds } of labels) {
    const found = await readPages(join(folder, file)).then(
      (pages) => classify({ name: basename(file), pages: pages.map(({ text }) => text) }).kinds,
      (error: Error) => [error.message],
    );
    if (found.toSorted().join() !== kinds.toSorted().join()) misses.push({ file, kinds, found });
  }
  return misses;
}

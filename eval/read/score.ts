import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { publicReading } from '../../backend/cli/reading/public-reading';
import { readClaims } from '../../backend/cli/reading/read-claims';
import { withGrounds } from '../../backend/cli/reading/with-grounds';

type Fields = Record<string, unknown>;

export interface Miss {
  /** File, position of the claim, and field. */
  id: string;
  /** `blank` is nothing read where there was a value; `invented` is a claim that is not there. */
  kind: 'blank' | 'wrong' | 'invented';
  expected: unknown;
  got: unknown;
}

export interface Score {
  files: number;
  fields: number;
  misses: Miss[];
  /** Files that gave fewer claims than they hold, with no word of it. */
  silent?: string[];
}

const canonical = (value: unknown) => JSON.stringify(Array.isArray(value) ? value.toSorted() : (value ?? null));

export async function expectedOf(folder: string): Promise<{ file: string; claims: Fields[] }[]> {
  const lines = (await readFile(join(folder, 'expected.jsonl'), 'utf8')).split('\n');
  const labels = lines.filter((line) => line.trim()).map((line) => JSON.parse(line));
  // A query's label gives the count of its questions beside its claim.
  for (const { claims, questions } of labels) if (questions) claims[0].questions = questions;
  return labels;
}

/** Claims are matched by position, keys that a label leaves out are skipped, lists are compared as sets, and
 * `questions` is their count. */
export function missesOf(file: string, expected: Fields[], found: Fields[]): Miss[] {
  const misread = expected.flatMap((claim, at) =>
    Object.entries(claim).flatMap(([field, value]): Miss[] => {
      const got = field === 'questions' ? (found[at]?.questions as unknown[])?.length : found[at]?.[field];
      if (found[at] && canonical(got) === canonical(value)) return [];
      const kind = ['null', '[]'].includes(canonical(got)) ? 'blank' : 'wrong';
      return [{ id: `${file} ${at + 1} ${field}`, kind, expected: value, got }];
    }),
  );
  const invented = found.slice(expected.length).map(
    ({ claimNumber }, at): Miss => ({
      id: `${file} ${expected.length + at + 1}`,
      kind: 'invented',
      expected: null,
      got: claimNumber,
    }),
  );
  return [...misread, ...invented];
}

/** Scores `read` on one labelled folder. `prepare` may turn a file into another, or skip it with `null`. */
export async function scoreFolder(
  folder: string,
  prepare = async (path: string): Promise<string | null> => path,
): Promise<Score> {
  const score: Required<Score> = { files: 0, fields: 0, misses: [], silent: [] };
  for (const { file, claims } of await expectedOf(folder)) {
    const path = await prepare(join(folder, file));
    if (!path || !claims) continue;
    score.files++;
    score.fields += claims.flatMap(Object.keys).length;
    const read = publicReading(await withGrounds(await readClaims(path)));
    score.misses.push(...missesOf(file, claims, read.claims));
    if (read.claims.length < claims.length && !read.unread) score.silent.push(file);
  }
  return score;
}

export function describeScore({ files, fields, misses, silent = [] }: Score): string {
  const count = (kind: Miss['kind']) => misses.filter((miss) => miss.kind === kind).length;
  const share = (part: number) => `${part} (${((100 * part) / fields).toFixed(1)}%)`;
  const right = fields - count('blank') - count('wrong');
  return [
    ...misses.map(
      ({ id, kind, expected, got }) => `${kind}: ${id}: expected ${canonical(expected)}, got ${canonical(got)}`,
    ),
    ...silent.map((file) => `claims lost silently: ${file}`),
    `${files} files, ${fields} fields: ${share(right)} right, ${share(count('wrong'))} wrong, ${share(count('blank'))} blank, ${count('invented')} claims invented`,
  ].join('\n');
}

import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { claimKey } from '@shared/claims/claim-key';
import { followFiles, publicCase } from '../../backend/cli/reading/follow-files';
import { withDataFolder } from '../../backend/server/service/open-data-folder';

type Printed = ReturnType<typeof publicCase>;
type Step = { file: string; case: Partial<Printed> & Pick<Printed, 'claimNumbers'> };

interface Miss {
  /** Life, file and field. */
  at: string;
  want: unknown;
  got: unknown;
}

export interface Score {
  fields: number;
  misses: Miss[];
  falseRecoveries: number;
  /** Steps at which the claim is in several cases, or in one with another claim's number. */
  wrongJoins: number;
}

const NOW = new Date('2026-12-31T06:30:00Z');
const keysOf = (numbers: string[]) => numbers.map(claimKey).sort();

function scoreStep(score: Score, life: string, { file, case: want }: Step, cases: Printed[], all: string[]) {
  const own = cases.filter(({ claimNumbers }) => keysOf(claimNumbers).some((key) => all.includes(key)));
  const got = own.at(-1);
  if (own.length > 1 || keysOf(got?.claimNumbers ?? []).some((key) => !all.includes(key))) score.wrongJoins++;
  if ((got?.recoveredAmount ?? 0) > (want.recoveredAmount ?? Infinity)) score.falseRecoveries++;
  for (const [field, value] of Object.entries(want) as [keyof Printed, unknown][]) {
    const comparable = (one: unknown) => JSON.stringify(Array.isArray(one) ? keysOf(one) : one);
    score.fields++;
    if (comparable(got?.[field]) !== comparable(value))
      score.misses.push({ at: `${life}/${file} ${field}`, want: value, got: got?.[field] });
  }
}

/** Follows each life of a set on an empty desk, and compares the case with its labels after every file. */
export async function scoreSet(folder: string): Promise<Score> {
  const score: Score = { fields: 0, misses: [], falseRecoveries: 0, wrongJoins: 0 };
  for (const life of (await readdir(folder)).filter((name) => !name.includes('.')).sort()) {
    const lines = (await readFile(join(folder, life, 'expected.jsonl'), 'utf8')).trim().split('\n');
    const steps = lines.map((line): Step => JSON.parse(line));
    const all = keysOf(steps.flatMap((step) => step.case.claimNumbers ?? []));
    const data = await mkdtemp(join(tmpdir(), 'claimshield-follow-'));
    await withDataFolder({ data, env: {}, now: () => NOW }, async (desk) => {
      const cases = new Map<string, Printed>();
      for (const step of steps) {
        const touched = await followFiles(desk, [join(folder, life, step.file)]).catch(() => []);
        for (const found of touched) {
          for (const event of found.events) if (event.type === 'merge') cases.delete(event.caseId);
          cases.delete(found.id);
          cases.set(found.id, publicCase(found));
        }
        scoreStep(score, life, step, [...cases.values()], all);
      }
    }).finally(() => rm(data, { recursive: true }));
  }
  return score;
}

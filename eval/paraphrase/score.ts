import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pattern } from '@shared/api/history';
import { historyLine } from '@shared/history/history-line';
import * as field from '@shared/schema/fields';
import * as z from 'zod';
import { importHistory } from '../../backend/desk/history/import-history';
import { similarWins } from '../../backend/memory/history/similar-wins';
import { catchUp } from '../../backend/memory/outbox/outbox';
import { readJsonLines } from '../../backend/platform/json-lines';
import { withDataFolder } from '../../backend/server/service/open-data-folder';

const TOP = 3;

const Case = pattern.extend({ id: z.string(), on: field.day, denialText: z.string(), precedent: z.string() });

export interface Trial {
  /** Holds `HINDSIGHT_URL` and its key, or nothing for the ledger alone. */
  env: NodeJS.ProcessEnv;
  /** Drops the payers' words from the history, as when a desk's register kept only its own arguments. */
  argumentsOnly: boolean;
}

/** How often the right precedent is among the first three wins that the service offers for a reworded denial. */
export async function scoreParaphrases(set: string, { env, argumentsOnly }: Trial) {
  const cases = await readJsonLines(join(set, 'cases.jsonl'), Case);
  const history = (await readJsonLines(join(set, 'history.jsonl'), historyLine)).map((line) =>
    argumentsOnly && line.type === 'outcome' ? { ...line, denialText: null } : line,
  );
  const data = mkdtempSync(join(tmpdir(), 'paraphrase-'));
  const bank = { CLAIMSHIELD_BANK: `paraphrase-${crypto.randomUUID()}` };

  return withDataFolder({ data, memory: 'attach', env: { ...env, ...bank } }, async (folder) => {
    await folder.ledger.write(folder.operator, (change) => importHistory(change, history));
    const expected = (await catchUp(folder)) ? 'hindsight' : 'ledger';
    const places = [];
    for (const denial of cases) {
      const { memory, wins } = await similarWins(folder, 'main', denial);
      if (memory !== (env.HINDSIGHT_URL ? 'hindsight' : 'ledger') || memory !== expected)
        throw new Error(`Hindsight did not answer ${denial.id}: ${folder.memory.status().detail}`);
      places.push({ id: denial.id, place: wins.findIndex(({ outcome }) => outcome.claimNumber === denial.precedent) });
    }
    if (expected === 'hindsight') await folder.memory.reset();
    return {
      cases: cases.length,
      first: places.filter(({ place }) => place === 0).length,
      misses: places.filter(({ place }) => place < 0 || place >= TOP).map(({ id }) => id),
    };
  }).finally(() => rmSync(data, { recursive: true, force: true }));
}

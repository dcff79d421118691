import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { DEMO_PASSWORD } from '@shared/api/demo';
import type { Role } from '@shared/api/endpoint';
import { historyLine } from '@shared/history/history-line';
import { InputError } from '@shared/input-error';
import { ruleSchema } from '@shared/rules/rule-schema';
import { claimLine } from '@shared/triage/claim-line';
import demoRules from '../../../seeds/demo-rules.json' with { type: 'json' };
import { importHistory } from '../../desk/history/import-history';
import type { DeskData } from '../../memory/stores';
import type {} from '../../platform/folder/data-folder';
import { readJsonLines } from '../../platform/json-lines';
import { packaged } from '../../platform/package-root';
import { hashPassword } from '../../platform/people/passwords';
import { addPerson, hasPeople } from '../../platform/people/people';
import { addVersion } from '../../rules/write-version';
import { importClaims } from '../../triage/import-claims';
import { seedCases } from './seed-cases';

const DEMO_PEOPLE: { username: string; name: string; roles: Role[] }[] = [
  { username: 'clerk', name: 'Demo Clerk', roles: ['clerk'] },
  { username: 'supervisor', name: 'Demo Supervisor', roles: ['supervisor', 'admin'] },
  { username: 'investigator', name: 'Demo Investigator', roles: ['investigator'] },
];

const LETTERHEAD = { hospital: 'Practice Hospital (synthetic)', address: '1 Example Road, Hyderabad' };

async function readEpochs() {
  const folder = packaged('seeds/history');
  const files = (await readdir(folder)).sort();
  return (await Promise.all(files.map((file) => readJsonLines(join(folder, file), historyLine)))).flat();
}

/** Fills a new synthetic ledger. One that is already filled keeps all that was done in it since. */
export async function seedDemo({ ledger, operator, path, keys }: DeskData): Promise<void> {
  if (!ledger.synthetic) {
    throw new InputError(
      `${path} belongs to a real desk, and the demo never mixes with one. Give it a new folder with --data.`,
    );
  }
  if (await hasPeople(ledger.db)) return;
  const [history, passwordHash] = await Promise.all([readEpochs(), hashPassword(DEMO_PASSWORD)]);
  const claims = await readJsonLines(packaged('seeds/triage-claims.jsonl'), claimLine);
  await ledger.write(operator, async (change) => {
    await change.db.updateTable('desks').set(LETTERHEAD).where('id', '=', operator.desk).execute();
    const people = [];
    for (const person of DEMO_PEOPLE) {
      people.push(await addPerson(change, { ...person, desk: operator.desk }, passwordHash));
    }
    await importHistory(change, history);
    await importClaims(change, keys, claims);
    await seedCases(change, people);
    await addVersion(change, 1, "The demo desk's own rule", ({ rules, profiles }) => ({
      profiles,
      rules: [...rules, ...demoRules.map((rule) => ruleSchema.parse(rule))],
    }));
  });
}

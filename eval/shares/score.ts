import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { auditOfCase } from '@shared/appeals/audit/audit-case';
import { SHARES } from '@shared/claims/deductions/shares';
import { rupeesOf } from '@shared/text/rupees';
import { idsOf } from '@shared/vocabulary/catalogue';
import * as z from 'zod';
import { readJsonLines } from '../../backend/platform/json-lines';
import { openCase } from './open-case';

/** `null` is a share that the case's papers cannot settle. */
const rupees = z.number().nullable();
const label = z.object({ case: z.string(), contestable: rupees, patient: rupees, hospital: rupees });

async function sharesIn(folder: string) {
  const names = (await readdir(folder)).sort(
    (a, b) => Number(b.startsWith('decision')) - Number(a.startsWith('decision')),
  );
  const [decision = '', ...papers] = names.map((name) => join(folder, name));
  return auditOfCase(await openCase(decision, ...papers)).shares;
}

/** A case is right when all three shares are, wrong when any sum is, and otherwise unknown. So is one that is refused. */
export async function scoreShares(folder: string) {
  const scored = [];
  for (const expected of await readJsonLines(join(folder, 'expected.jsonl'), label)) {
    const found = await sharesIn(join(folder, expected.case)).catch((error: Error) => error);
    const got = idsOf(SHARES).map((share) => (found instanceof Error ? null : rupeesOf(found[share])));
    const wanted = idsOf(SHARES).map((share) => expected[share]);
    const missed = got.filter((sum, at) => sum !== wanted[at]);
    const verdict = missed.length === 0 ? 'right' : missed.every((sum) => sum === null) ? 'unknown' : 'wrong';
    const detail = found instanceof Error ? found.message : `${JSON.stringify(got)} for ${JSON.stringify(wanted)}`;
    scored.push({ name: expected.case, verdict, detail });
  }
  return scored;
}

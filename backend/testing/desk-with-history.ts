import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { recordOutcomes } from '../memory/history/record-outcomes';
import { openDataFolder } from '../server/service/open-data-folder';
import { ledgerEnv } from './ledger-env';

/** A Star Health dengue win, unless told otherwise. */
export const outcome = (claimNumber, details = {}) => ({
  claimNumber,
  payer: 'star_health',
  reason: 'hospitalization_not_justified',
  diagnosisGroup: 'dengue',
  claimType: 'reimbursement',
  desk: 'main',
  decidedOn: '2026-08-05',
  result: 'overturned',
  claimedPaise: null,
  recoveredPaise: null,
  documents: [],
  argument: 'Platelets fell to 42,000 and continuous IV fluids were needed.',
  denialText: null,
  ...details,
});

/** The desks of one test file share a bank, as two data folders on one server do. */
const CLAIMSHIELD_BANK = `test-${randomUUID()}`;

/** An open data folder whose outcomes are recorded and not yet delivered to Hindsight. */
export async function deskWith(outcomes, env = process.env) {
  const data = mkdtempSync(join(tmpdir(), 'claimshield-'));
  const desk = await openDataFolder({
    data,
    memory: 'attach',
    env: { ...env, ...(await ledgerEnv()), CLAIMSHIELD_BANK },
  });
  onTestFinished(async () => {
    await desk.close();
    rmSync(data, { recursive: true, force: true });
  });
  await desk.ledger.write(desk.operator, (change) => recordOutcomes(change, outcomes));
  await desk.memory.settled();
  return desk;
}

import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { lifeOf } from '@shared/claims/life/life';
import { expect, test } from 'vitest';
import { connect, using } from '../platform/database/connect';
import { packaged } from '../platform/package-root';
import { holding, MEERA } from './busy-day';
import { claim } from './claims';
import { scratchFolder, testService } from './test-service';

const FIXTURE = packaged('backend/testing/fixtures/0.1.0');
const DENIAL = claim('S-1', { claimedPaise: 20_000_000 });

/** Version 0.1.0's ledger, upgraded after its rows of one claim were given these values. */
async function upgraded(claimKey, { reading, corrections = {}, outcome = undefined }) {
  const data = scratchFolder();
  cpSync(FIXTURE, data, { recursive: true });
  writeFileSync(join(data, 'ledger.sqlite'), gunzipSync(readFileSync(join(FIXTURE, 'ledger.sqlite.gz'))));
  const { id } = await using(connect(data), async (db) => {
    const set = (table, values) => db.updateTable(table).set(values).where('claim_key', '=', claimKey);
    if (outcome) {
      await set('outcomes', outcome).execute();
      const against = JSON.stringify({ status: 'denied', decidedOn: DENIAL.decidedOn, atStakePaise: 20_000_000 });
      const letter = { against, contested_paise: 20_000_000, written_at: '2026-11-22T06:00:00.000Z' };
      await db.updateTable('appeals').set(letter).execute();
    }
    const values = { reading: JSON.stringify(reading), corrections: JSON.stringify(corrections), earlier_denial: null };
    return set('cases', values).returning('id').executeTakeFirst();
  });
  const desk = await testService({ data, env: { DATABASE_URL: undefined } });
  const call = holding(desk, await desk.anyone('signIn', MEERA));
  return { call, file: await call('caseFile', { id }) };
}

test.each([
  [null, 12_000_000],
  [null, null],
  [12_000_000, 12_000_000],
  [15_000_000, 12_000_000],
])('an approval of %s leaves a recorded part win of %s as it was', async (approvedPaise, recoveredPaise) => {
  const { file } = await upgraded('S-1', {
    reading: { ...DENIAL, status: 'approved', approvedPaise, decidedOn: '2026-11-28' },
    outcome: { result: 'partial', claimed_paise: 20_000_000, recovered_paise: recoveredPaise },
  });
  expect(file.outcomes).toMatchObject([{ result: 'partial', recoveredPaise }]);
  expect(lifeOf(file.events).rounds).toMatchObject([{ result: 'partial', recoveredPaise }]);
});

test('a correction holds when its letter is read again, and yields to a later decision', async () => {
  const read = claim('Q-1', { status: 'partly_paid', claimedPaise: 20_000_000, approvedPaise: 15_000_000 });
  const corrections = { approvedPaise: { was: 15_000_000, now: 10_500_000 } };
  const { call, file } = await upgraded('Q-1', { reading: read, corrections });
  const sumAfter = async (more) =>
    (await call('openCase', { read: { ...read, ...more }, from: 'letter' })).claim.approvedPaise;
  expect(file.claim.approvedPaise).toBe(10_500_000);
  expect(await sumAfter({ stage: 'claim' })).toBe(10_500_000);
  expect(await sumAfter({ decidedOn: '2026-11-28' })).toBe(15_000_000);
});

import { expect, test } from 'vitest';
import { ledgerEnv } from '../../backend/testing/ledger-env';
import { killService } from './kill-service';

test('kills under writes, backups and a second reader lose nothing, double nothing, and leave the audit chain whole', async () => {
  const result = await killService(10, await ledgerEnv());
  expect(result).toMatchObject({ lost: 0, doubled: 0, torn: 0, audit: { intact: true }, lastBackupRestores: true });
  expect(result.acknowledged).toBeGreaterThan(40);
  expect(result.backups).toBeGreaterThan(1);
}, 300_000);

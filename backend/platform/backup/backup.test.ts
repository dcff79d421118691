import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { backup } from '../../cli/commands/upkeep/backup';
import { restoreBackup } from '../../cli/commands/upkeep/restore';
import { recordOutcomes } from '../../memory/history/record-outcomes';
import { withDataFolder } from '../../server/service/open-data-folder';
import { restore } from '../../server/upkeep/restore';
import { printedBy } from '../../testing/command';
import { outcome } from '../../testing/desk-with-history';
import { scratchFolder, testService } from '../../testing/test-service';
import { bytesIn, decrypted } from '../../testing/traces';
import { verifyAudit } from '../audit/verify';
import { connect, using } from '../database/connect';
import { applyMigrations, MIGRATION_NAMES, migrationsOf } from '../database/migrate';
import { loadKeys } from '../folder/keys';
import { backUp } from './back-up';

async function desk() {
  const { service } = await testService({ env: { DATABASE_URL: undefined } });
  const outcomes = Array.from({ length: 450 }, (_, n) => outcome(`S-${n}`, { argument: `बुखार\u2028"${n}"\r\n` }));
  await service.ledger.write(service.operator, (change) => recordOutcomes(change, outcomes));
  const elsewhere = scratchFolder();
  return { service, elsewhere, file: join(elsewhere, 'backup.gz'), data: join(elsewhere, 'new', 'desk') };
}

/** But for the tables in which a restore notes itself. */
async function records(db) {
  const tables = (await db.introspection.getTables()).filter(({ name }) => !/^(audit|ledger_head|upkeep)$/.test(name));
  return Promise.all(tables.map(({ name }) => db.selectFrom(name).selectAll().execute()));
}

test('a backup brings back every row and the keys, in files that only their owner can read', async () => {
  const { service, file, data } = await desk();
  await backUp(service, file);
  await restore(file, { path: data });
  expect(await using(connect(data), records)).toEqual(await records(service.ledger.db));
  expect(await loadKeys(data)).toEqual(service.keys);
  if (process.platform === 'win32') return;
  for (const path of [
    file,
    data,
    join(data, 'keys.json'),
    join(data, 'recovery-key.txt'),
    join(data, 'ledger.sqlite'),
  ]) {
    expect(statSync(path).mode & 0o077).toBe(0);
  }
});

test('a backup shows nothing without its key', async () => {
  const { service, file, elsewhere } = await desk();
  await backUp(service, file);
  expect(bytesIn(elsewhere)).toMatch(/^age-encryption.org\/v1\n-> X25519/);
  expect(() => gunzipSync(readFileSync(file))).toThrow();
});

test.skipIf(spawnSync('age', ['--version']).error && !process.env.CI)(
  'the standard age tool opens a backup, and what it gives can be restored',
  async () => {
    const { service, file, data } = await desk();
    const { rows } = await backUp(service, file);
    execFileSync('age', ['--decrypt', '-i', join(service.path, 'recovery-key.txt'), '-o', `${file}.plain`, file]);
    expect(gunzipSync(readFileSync(`${file}.plain`)).toString()).toContain('S-449');
    expect(await restore(`${file}.plain`, { path: data })).toMatchObject({ rows });
  },
);

test('a backup made under writes is of one moment', async () => {
  const { service, elsewhere, data } = await desk();
  let made = null;
  const making = printedBy(() => backup(elsewhere, { data: service.path, json: true })).then(({ lines }) => {
    made = JSON.parse(lines[0]);
  });
  while (!made) {
    await service.ledger.write(service.operator, (change) => change.audit('test.note', 'meanwhile'));
    await new Promise(setImmediate);
  }
  await making;
  const { lines } = await printedBy(() => restoreBackup(made.file, { data, json: true }));
  expect(JSON.parse(lines[0])).toMatchObject({ rows: made.rows, audit: { intact: true } });
});

test('an audit log that was edited does not verify after a restore either', async () => {
  const { service, file, data } = await desk();
  await service.ledger.db.updateTable('audit').set({ actor: 'another' }).execute();
  await backUp(service, file);
  await restore(file, { path: data });
  expect(await withDataFolder({ data, env: {} }, verifyAudit)).toMatchObject({ intact: false });
});

const retold = (change) => (_, plain) => gzipSync(change(gunzipSync(plain).toString()));

test.each([
  ['cut short', (bytes) => bytes.subarray(0, -9), /damaged/],
  ['with a flipped byte', (bytes) => bytes.map((byte, at) => (at === bytes.length - 6 ? ~byte : byte)), /damaged/],
  ['decrypted and cut short', (_, plain) => plain.subarray(0, -9), /damaged/],
  ['without a line', retold((text) => text.replace(/^\{"table":"outcomes"[^\n]*\n/m, '')), /damaged/],
  ['with a strange column', retold((text) => text.replace('"claim_key"', '"claim"')), /damaged/],
  ['that is empty', () => '', /not a ClaimShield backup/],
  ['of plain text', () => 'Claim No,Insurer', /not a ClaimShield backup/],
  ['of a newer format', retold((text) => text.replace('"version":2', '"version":3')), /newer ClaimShield/],
  ['of a newer ledger', retold((text) => text.replace('"001-ledger"', '$&,"999-later"')), /newer ClaimShield/],
])('a file %s is refused, and leaves nothing', async (_, spoil, message) => {
  const { service, file, data } = await desk();
  await backUp(service, file);
  writeFileSync(file, spoil(readFileSync(file), await decrypted(file, service.path)));
  await expect(restore(file, { path: data })).rejects.toThrow(message);
  expect(existsSync(data)).toBe(false);
});

test('neither command writes over what is not its own', async () => {
  const { service, file, data } = await desk();
  await backUp(service, file);
  await backUp(service, file);
  await expect(restore(file, service)).rejects.toThrow("already holds a desk's data");
  await expect(backUp(service, join(service.path, 'keys.json'))).rejects.toThrow('is not a backup');
  await expect(backUp({ path: data }, file)).rejects.toThrow('holds no ledger');
  await expect(restore(`${file}.gone`, { path: data })).rejects.toThrow('does not exist');
});

test("an earlier version's ledger is backed up as it is, and restored up to date", async () => {
  const [old, data] = [scratchFolder(), scratchFolder()];
  const earlier = MIGRATION_NAMES.slice(0, 3);
  await loadKeys(old);
  await using(connect(old), (db) => applyMigrations(db, earlier));
  await restore((await backUp({ path: old }, join(old, 'backup.gz'))).file, { path: data });
  expect(await using(connect(old), migrationsOf)).toEqual(earlier);
  expect(await using(connect(data), migrationsOf)).toEqual(MIGRATION_NAMES);
});

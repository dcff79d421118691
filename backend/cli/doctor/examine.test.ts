import { chmodSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { freePort } from '../../memory/server/serve';
import { backUp } from '../../platform/backup/back-up';
import { connect, using } from '../../platform/database/connect';
import { listen } from '../../server/http/listen';
import { withDataFolder } from '../../server/service/open-data-folder';
import { scratchFolder, testService } from '../../testing/test-service';
import { examine } from './examine';

async function findings(path, { port, env = {} } = {}) {
  const found = {};
  for await (const { check, state, detail, cure } of examine({ path, port: port ?? (await freePort()), env })) {
    found[check] = `${state}: ${detail} ${cure}`;
  }
  return found;
}

test('a running desk with a backup has no fault', async () => {
  const { service, app, signedIn } = await testService({ env: { DATABASE_URL: undefined } });
  await signedIn('admin');
  await backUp(service, join(scratchFolder(), 'backup.gz'));
  const { url, close } = await listen(app, 0);
  onTestFinished(close);
  const found = await findings(service.path, { port: Number(new URL(url).port) });
  for (const check of ['node', 'keys', 'ledger', 'service', 'model']) expect(found[check]).toMatch(/^ok/);
  expect(found.backup).toMatch(/^warning: The last was made.*own disk.*--backup-to/);
});

test('it creates no data folder, and names the setting of a server that is away', async () => {
  const path = join(scratchFolder(), 'missing');
  const away = `127.0.0.1:${await freePort()}`;
  const urls = { HINDSIGHT_URL: `http://${away}`, CLAIMSHIELD_MODEL_URL: `http://${away}` };
  const found = await findings(path, { env: { ...urls, DATABASE_URL: `postgresql://it:hunter2@${away}/ledger` } });
  expect(found.ledger).toMatch(/^fault.*DATABASE_URL/);
  expect(found.hindsight).toMatch(/^warning.*HINDSIGHT_URL/);
  expect(found.model).toMatch(/^warning.*CLAIMSHIELD_MODEL_URL/);
  expect(found.service).toMatch(/^warning.*claimshield serve/);
  expect(JSON.stringify(found)).not.toContain('hunter2');
  expect(existsSync(path)).toBe(false);
});

const inLedger = (query) => (path) => using(connect(path), (db) => query(db).execute());

test.each([
  ['lost keys', (path) => rmSync(join(path, 'keys.json')), 'keys', /missing.*from a backup/],
  ['damaged keys', (path) => writeFileSync(join(path, 'keys.json'), '{"bun'), 'keys', /damaged.*from a backup/],
  ...(process.platform === 'win32'
    ? []
    : [['keys open to all', (path) => chmodSync(join(path, 'keys.json'), 0o644), 'keys', /chmod/]]),
  ['a damaged ledger', (path) => writeFileSync(join(path, 'ledger.sqlite'), 'x'.repeat(999)), 'ledger', /restore/],
  [
    'an edited audit log',
    inLedger((db) => db.updateTable('audit').set({ actor: 'x' })),
    'ledger',
    /Entry 1 was edited/,
  ],
  ['a newer ledger', inLedger((db) => db.insertInto('migrations').values({ name: '999' })), 'ledger', /Update/],
])('it names the cure for %s', async (_, spoil, check, cure) => {
  const data = scratchFolder();
  await withDataFolder({ data, env: {} }, async () => {});
  await spoil(data);
  const found = await findings(data);
  expect(found[check]).toMatch(/^fault/);
  expect(found[check]).toMatch(cure);
});

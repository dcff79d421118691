import { lifeOf } from '@shared/claims/life/life';
import 'fake-indexeddb/auto';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { verifyBundle } from '@shared/rules/bundle';
import { checkPacket } from '@shared/rules/check-packet';
import { packetSchema } from '@shared/rules/packet-schema';
import { Rulebook } from '@shared/rules/rulebook';
import { Dexie } from 'dexie';
import { describe, expect, test } from 'vitest';
import { lockerHere } from '../../extension/worker/store/lockers';
import { unseal } from '../../extension/worker/store/seal';
import { kept } from '../../extension/worker/store/shelves';
import { currentSession, setting, store } from '../../extension/worker/store/store';
import { takeOverFirstStore } from '../../extension/worker/store/upgrade';
import { verifyAudit } from '../platform/audit/verify';
import { connect, using } from '../platform/database/connect';
import { packaged } from '../platform/package-root';
import { restore } from '../server/upkeep/restore';
import { everythingShown, holding, MEERA } from './busy-day';
import { openCase } from './claims';
import { keyFiles } from './pc-in-node';
import { rowCounts, scratchFolder, testService } from './test-service';

const FIXTURES = packaged('backend/testing/fixtures');

/** A restore signs everyone out. */
const NOT_RESTORED = ['sessions', 'shifts'];

describe.each(readdirSync(FIXTURES).filter((name) => /^\d/.test(name)))('what version %s stored', (version) => {
  const read = (name) => readFileSync(join(FIXTURES, version, name));

  const FILL = {
    ledger(data) {
      cpSync(join(FIXTURES, version), data, { recursive: true });
      writeFileSync(join(data, 'ledger.sqlite'), gunzipSync(read('ledger.sqlite.gz')));
    },
    backup(path) {
      const named = (start) => readdirSync(join(FIXTURES, version)).find((name) => name.startsWith(start));
      const [file, key] = [named('backup'), named('recovery-key')].map((name) => name && join(FIXTURES, version, name));
      return restore(file, { path }, key);
    },
  };

  async function deskFrom(format) {
    const data = scratchFolder();
    await FILL[format](data);
    return testService({ data, env: { DATABASE_URL: undefined } });
  }

  test.each(Object.keys(FILL))('its %s opens, and shows what was in it', async (format) => {
    const desk = await deskFrom(format);
    const call = holding(desk, await desk.anyone('signIn', MEERA));
    const [{ caseId }] = (await call('worklist', { show: 'closed' })).items;
    expect(await everythingShown(call, caseId)).toMatchObject({
      caseFile: {
        claim: { patientName: 'आशा Demo', questions: [] },
        outcomes: [{ result: 'overturned' }],
      },
      ruleSet: { version: 2 },
    });
    expect(await call('bulletins')).toMatchObject([{ payer: 'care_health', effectiveOn: '2026-10-20' }]);
    expect(await verifyAudit(desk.service)).toMatchObject({ intact: true });
  });

  test.each(Object.keys(FILL))('its %s loses no row', async (format) => {
    const data = scratchFolder();
    FILL.ledger(data);
    const stored = await using(connect(data), rowCounts);
    const opened = await rowCounts((await deskFrom(format)).service.ledger.db);
    const fewer = Object.keys(stored).filter((table) => !(opened[table] >= stored[table]));
    expect(fewer.toSorted()).toEqual(format === 'backup' ? NOT_RESTORED : []);
  });

  test.skipIf(version === '0.1.0').each(Object.keys(FILL))('its %s shows what 0.2.0 added', async (format) => {
    const desk = await deskFrom(format);
    const call = holding(desk, await desk.anyone('signIn', MEERA));
    expect(await call('payers')).toMatchObject([{ name: 'Invented Mills Scheme', lengths: { appeal: 3 } }]);
    expect(JSON.stringify(await call('examples'))).toContain('Parked');
    expect(JSON.stringify(await call('unpostedRows'))).toContain('SYNTHETIC0001');
    expect((await call('lastImport')).last).toMatchObject({ imported: 2 });
    await expect(openCase(call, 'E-1001')).rejects.toMatchObject({ status: 410 });
    const { id } = await openCase(call, 'W-1');
    expect((await call('caseFile', { id })).events.map(({ from }) => from)).toContain('letter');
  });

  test('its cases have their histories', async () => {
    const desk = await deskFrom('ledger');
    const call = holding(desk, await desk.anyone('signIn', MEERA));
    const { items } = await call('worklist', { show: 'all' });
    expect(items).toMatchObject([
      { claimNumber: 'Q-1', state: 'query', notes: { length: 1 } },
      { claimNumber: 'S-1', state: 'settled', closed: false },
    ]);
    const { events, appeals, outcomes } = await call('caseFile', { id: items[1].caseId });
    expect(lifeOf(events).rounds).toMatchObject([
      { appeal: { letterId: appeals[0].id }, recoveredPaise: 3_000_000_000 },
    ]);
    expect(outcomes).toMatchObject([{ argument: appeals[0].text, recoveredPaise: 3_000_000_000 }]);
  });

  test.runIf(version === '0.1.0')('a win with no appeal behind it waits for a supervisor', async () => {
    const desk = await deskFrom('ledger');
    const call = holding(desk, await desk.anyone('signIn', MEERA));
    const wins = await call('doubtedWins');
    expect(wins).toMatchObject([{ claimNumber: 'r-1' }]);
    await call('settleDoubts', { wins, areReal: false });
    expect(atob((await call('exportRegister', { format: 'jsonl' })).base64)).not.toContain('r-1');
  });

  test('its rule bundle verifies', async () => {
    const { publicJwk } = JSON.parse(read('keys.json')).bundle;
    const { rules } = await verifyBundle(`${read('bundle.jws')}`, publicJwk);
    expect(rules.at(-1).scope).toMatchObject({ payer: 'star_health' });
    const packet = packetSchema.parse({ payer: 'star_health', diagnosisGroup: 'dengue', enclosures: [] });
    expect(checkPacket(new Rulebook(2, rules), packet, '2026-12-01').findings).toContainEqual(
      expect.objectContaining({ rule: rules.at(-1).id }),
    );
  });

  test("its browser's store opens, and the service takes the unsent work", async () => {
    const dump = JSON.parse(read('dexie.json'));
    const tables = Object.entries(dump.tables);
    await store.delete();
    const old = new Dexie(dump.name);
    old.version(dump.version).stores(Object.fromEntries(tables.map(([name, { schema }]) => [name, schema])));
    for (const [name, { rows, keys }] of tables) await old.table(name).bulkPut(rows, keys);
    old.close();
    for (const [name, text] of dump.keyFiles ?? []) keyFiles.set(name, text);

    store.on('ready', takeOverFirstStore);
    await store.open();
    expect((await kept('drafts', 'a draft')).value.text).toBe('A draft in hand.');
    expect((await kept('corrections', 'a claim')).value).toEqual({});
    expect((await kept('replies', 'worklist copy')).value.items[0].patientName).toBe('Asha Demo');
    const desk = await deskFrom('ledger');
    const call = holding(desk, await currentSession());
    const [{ endpoint, sealed }] = await store.outbox.toArray();
    await call(endpoint, await unseal(sealed, (await lockerHere()).privateKey));
    expect(JSON.stringify(await call('worklist', { show: 'all' }))).toContain('Written offline.');
    expect((await desk.anyone('thisPc', { pcToken: await setting('pcToken') })).pc.name).toBe('Counter 2');
  });
});

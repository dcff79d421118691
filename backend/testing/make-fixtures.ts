// Keeps each stored format as this version writes it, for later versions to open: npm run fixtures
import 'fake-indexeddb/auto';
import { randomUUID } from 'node:crypto';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { lockerOf } from '../../extension/worker/store/lockers';
import { seal } from '../../extension/worker/store/seal';
import { keep as shelve } from '../../extension/worker/store/shelves';
import { remember, store, WORKLIST_COPY } from '../../extension/worker/store/store';
import manifest from '../../package.json' with { type: 'json' };
import { addEvents } from '../desk/cases/add-events';
import { backUp } from '../platform/backup/back-up';
import { RECOVERY_KEY_FILE } from '../platform/backup/recovery-key';
import { LEDGER_FILE } from '../platform/database/connect';
import { HEADS_FOLDER } from '../platform/folder/data-folder';
import { KEYS_FILE } from '../platform/folder/keys';
import { packaged } from '../platform/package-root';
import { createApp } from '../server/http/app';
import { openService } from '../server/service/service';
import { busyDay, holding } from './busy-day';
import { claim, openCase } from './claims';
import { keyFiles } from './pc-in-node';
import { callerOf, rowCounts } from './test-service';

/** Fills the tables that a busy day leaves empty. */
async function restOfTheDay(call, { ledger, operator }, caseId) {
  await call('savePayer', { name: 'Invented Mills Scheme', otherNames: ['IMS Welfare'], lengths: { appeal: 3 } });
  await call('teachStatus', { payer: 'star_health', words: 'Parked', status: 'query' });
  await call('correctBill', { id: caseId, revision: 0, lines: [] });
  const paid = { status: 'approved', approvedPaise: 10_000_000, receivedPaise: 9_000_000, utr: 'SYNTHETIC0001' };
  await call('postAdvice', { rows: [{ claim: claim('U-1', paid) }] });
  await ledger.write(operator, (change) =>
    addEvents(change, [{ claim: claim('W-1', { payer: null }), from: 'letter' }]),
  );
  await call('setRetention', { caseMonths: 96, historyMonths: 120 });
  await call('recoveryKeySaved');
  await openCase(call, 'E-1001', [], { patientName: 'Erased Invented', policyNumber: null });
  await call('erasePatient', { claims: [{ claimNumber: 'E-1001', payer: 'star_health' }] });
  await call('erasureFollowed', { cache: 'a PC', upTo: (await call('lastErasure')).at });
}

/** A paired PC with someone signed in, a copy of the worklist, and a note that is not yet sent. */
async function browserStore(call, { session, pc, caseId }) {
  const { person, ledgerId, bundleKey } = session;
  await remember('personId', person.id);
  await remember('pinned', { ledgerId, bundleKey });
  await remember('pcToken', pc.pcToken);
  await store.sessions.put(session);
  const locker = await lockerOf({ ledgerId, personId: person.id });
  await shelve('replies', `worklist ${WORKLIST_COPY}`, await call('worklist'));
  await shelve('corrections', 'a claim', {});
  await shelve('pages', 'a paper', ['A page of a paper.']);
  await shelve('files', 'a paper', { name: 'paper.txt', base64: btoa('A page of a paper.') });
  await shelve('drafts', 'a draft', { claimNumber: 'Q-1', text: 'A draft in hand.' });
  const input = { id: caseId, editId: randomUUID(), edit: { type: 'note', text: 'Written offline.' } };
  await store.outbox.add({
    key: randomUUID(),
    lockerId: locker.id,
    endpoint: 'editWork',
    sealed: await seal(input, locker.publicKey),
    at: session.expiresAt,
  });

  const tables = {};
  for (const table of store.tables) {
    const { primKey, indexes } = table.schema;
    const [keys, rows] = [await table.toCollection().primaryKeys(), await table.toArray()];
    const schema = [primKey, ...indexes].map(({ src }) => src).join(', ');
    tables[table.name] = { schema, rows, keys: primKey.keyPath ? undefined : keys };
  }
  return { name: store.name, version: store.verno, tables, keyFiles: [...keyFiles] };
}

const fixtures = packaged(`backend/testing/fixtures/${manifest.version}`);
rmSync(fixtures, { recursive: true, force: true });
mkdirSync(fixtures, { recursive: true });
const keep = (name, content) => writeFileSync(join(fixtures, name), content);

const data = mkdtempSync(join(tmpdir(), 'claimshield-'));
const recovery = mkdtempSync(join(tmpdir(), 'claimshield-'));
process.env.CLAIMSHIELD_RECOVERY = recovery;
const service = await openService({ data, env: {}, now: () => new Date('2026-12-01T06:00:00Z') });
const app = createApp(service);
const desk = { service, app, anyone: (...call) => callerOf(app)('', ...call) };
const day = await busyDay(desk);
const call = holding(desk, day.session);
await restOfTheDay(call, service, day.caseId);
const empty = Object.entries(await rowCounts(service.ledger.db)).flatMap(([table, rows]) => (rows ? [] : table));
if (empty.length > 0) throw new Error(`Give these tables rows first: ${empty.join(', ')}.`);
keep('bundle.jws', (await call('ruleBundle')).jws);
keep('dexie.json', JSON.stringify(await browserStore(call, day)));
await service.close();

await backUp(service, join(fixtures, 'backup.jsonl.gz.age'));
keep(`${LEDGER_FILE}.gz`, gzipSync(readFileSync(join(data, LEDGER_FILE))));
for (const name of [KEYS_FILE, RECOVERY_KEY_FILE, HEADS_FOLDER])
  cpSync(join(data, name), join(fixtures, name), { recursive: true });
for (const folder of [data, recovery]) rmSync(folder, { recursive: true });
console.log(`Wrote ${fixtures}`);

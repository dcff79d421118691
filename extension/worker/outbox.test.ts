import 'fake-indexeddb/auto';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { DeskError } from '../messages/answer';
import { forgetErasedIn } from './erasures';
import { flushOutbox } from './outbox';
import { callService } from './service';
import { newKeys, seal, unseal } from './store/seal';
import { store } from './store/store';

vi.mock('webextension-polyfill', async () => ({ default: (await import('wxt/testing/fake-browser')).fakeBrowser }));
vi.mock('./service');
vi.mock('./store/lockers', () => ({
  ownerHere: async () => ({ personId: 'other' }),
  findLocker: async () => locker,
  unlock: async () => locker,
  lockOthers: async () => {},
}));

const locker = { id: 'locker', personId: 'clerk', erasedUpTo: null, ...(await newKeys()) };
const session = { ledgerId: 'ledger', person: { id: 'clerk' } };
const sealed = (value) => seal(value, locker.publicKey);
const queue = (sealed) => store.outbox.add({ key: 'key', lockerId: locker.id, endpoint: 'editWork', sealed });
const keepDraft = (id, sealed) => store.kept.add({ id, lockerId: locker.id, shelf: 'drafts', at: 1, sealed });

beforeEach(async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  vi.stubGlobal('navigator', { locks: { request: (_, work) => work() } });
  await Promise.all(store.tables.map((table) => table.clear()));
  await store.sessions.put(session);
});
afterEach(() => vi.useRealTimers());

async function afterFailing(status, times) {
  callService.mockImplementation(async (name) => {
    if (name === 'editWork') throw new DeskError('It failed.', 'offline', status);
    return { at: null };
  });
  await queue(await sealed({}));
  for (let tried = 0; tried < times; tried++) await flushOutbox();
  return (await store.outbox.toArray())[0];
}

test.each([429, 503, 507])('a write waits out any number of answers of %i', async (status) => {
  expect(await afterFailing(status, 31)).not.toHaveProperty('refusal');
  expect(vi.getTimerCount()).toBe(1);
});

test('a write on which the service fails is set aside', async () => {
  expect(await afterFailing(500, 3)).toMatchObject({ refusal: 'It failed.' });
});

test("following an erasure sends no identifier, and spares a draft's own claim and a damaged row", async () => {
  const text = 'Claim OWN/12, as in ZQ/77123. Mobile 9848022338, Aadhaar 234567890124.';
  await keepDraft('whole', await sealed({ claimNumber: 'OWN-12', text }));
  await keepDraft('damaged', 'damaged');
  await queue(await sealed({ edit: { text } }));
  const seq = await queue('damaged');
  callService.mockResolvedValue(['ZQ/77123', 'OWN/12']);
  await forgetErasedIn(locker, '2026-12-01T00:00:00.000Z', session);

  const { words } = callService.mock.lastCall[1];
  expect(words).toContain('ZQ/77123');
  expect(words.join()).not.toMatch(/9848022338|234567890124/);
  expect((await unseal((await store.kept.get('whole')).sealed, locker.privateKey)).text).toMatch(
    'Claim OWN/12, as in [ERASED].',
  );
  expect([await store.kept.get('damaged'), await store.outbox.get(seq)]).toMatchObject(
    Array(2).fill({ sealed: 'damaged' }),
  );
});

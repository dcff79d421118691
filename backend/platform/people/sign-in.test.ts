import { expect, test } from 'vitest';
import { resetPassword } from '../../cli/commands/upkeep/reset-password';
import { createApp } from '../../server/http/app';
import { printedBy } from '../../testing/command';
import { ledgerEnvOf } from '../../testing/ledger-env';
import { quickPasswords } from '../../testing/quick-passwords';
import { testService, wholeLedger } from '../../testing/test-service';

quickPasswords();

const password = 'a long enough password';
const ASHA = { username: 'asha', password };
const FIRST = { hospital: 'Practice Hospital', name: 'Meera', username: 'meera', password };
const HOUR_MS = 3_600_000;

const statusOf = (call) =>
  call.then(
    () => 200,
    ({ status }) => status,
  );
const tally = async (calls) => (await Promise.all(calls.map(statusOf))).sort();

/** An admin, and a clerk who has her one-time code. */
async function desk(options) {
  const made = await testService(options);
  const admin = await made.signedIn('admin');
  const { id, code } = await admin('addPerson', { username: 'Asha', name: 'Asha', desk: 'main', roles: ['clerk'] });
  return {
    ...made,
    ...{ admin, id, code },
    join: (more) => made.anyone('signInWithCode', { ...ASHA, code, ...more }),
    as: ({ token }, name, input) => made.anyone(name, input, { authorization: `Bearer ${token}` }),
    wait: (ms) => made.clock.now.setTime(made.clock.now.getTime() + ms),
    pair: async () => made.anyone('pairPc', await admin('addPc', { name: 'Counter 2', desk: 'main' })),
  };
}

test('a new service has nobody, and is set up once, with its own code', async () => {
  const { anyone, service } = await testService();
  expect(await anyone('health')).toMatchObject({ needsSetUp: true });
  expect(service.setUpCode).not.toBe((await testService()).service.setUpCode);
  await expect(anyone('setUp', { ...FIRST, code: '' })).rejects.toThrow('not the set-up code');
  await expect(anyone('setUp', { ...FIRST, code: service.setUpCode, password: 'short' })).rejects.toThrow(
    'at least 10',
  );
  const code = service.setUpCode.toLowerCase().replace('-', ' ');
  expect(await tally(['meera', 'ravi'].map((username) => anyone('setUp', { ...FIRST, code, username })))).toEqual([
    200, 409,
  ]);
  expect(await anyone('health')).toMatchObject({ needsSetUp: false });
});

test('a one-time code works once, for its own person, and for a day', async () => {
  const { admin, anyone, join, id, wait } = await desk();
  await expect(anyone('signIn', { username: 'asha', password: '' })).rejects.toThrow('is wrong');
  await expect(join({ username: admin.person.username })).rejects.toThrow('is wrong');
  expect(await tally([join(), join()])).toEqual([200, 401]);
  expect(await anyone('signIn', { username: ' ASHA ', password })).toMatchObject({ person: { id } });

  const { code } = await admin('resetPassword', { id });
  wait(24 * HOUR_MS);
  await expect(join({ code })).rejects.toThrow('has expired');
});

test('a session ends after twelve hours, on sign-out, and when it is revoked', async () => {
  const { admin, anyone, as, join, id, wait } = await desk();
  const first = await join();
  await as(first, 'signOut');
  const second = await anyone('signIn', ASHA);
  expect(await tally([as(first, 'me'), as(second, 'me')])).toEqual([200, 401]);
  await admin('revokeSessions', { id });
  expect(await statusOf(as(second, 'me'))).toBe(401);
  wait(12 * HOUR_MS - 60_000);
  expect(await statusOf(admin('me'))).toBe(200);
  wait(60_000);
  expect(await statusOf(admin('me'))).toBe(401);
});

test("revoking a session ends that person's stream of events at once", async () => {
  const { admin, app, join, id } = await desk();
  const stream = await app.request('/events', { headers: { authorization: `Bearer ${(await join()).token}` } });
  const heard = stream.text();
  await admin('people');
  await admin('revokeSessions', { id });
  expect(await heard).toContain('event: alive');
});

test('changing a password needs the old one, and ends the other sessions', async () => {
  const { anyone, as, join } = await desk();
  const [here, there] = [await join(), await anyone('signIn', ASHA)];
  const newPassword = 'another long password';
  expect(await statusOf(as(here, 'changePassword', { password: 'a guess', newPassword }))).toBe(403);
  await as(here, 'changePassword', { password, newPassword });
  expect([await statusOf(as(here, 'me')), await statusOf(as(there, 'me'))]).toEqual([200, 401]);
  expect(await statusOf(anyone('signIn', ASHA))).toBe(401);
  expect(await statusOf(anyone('signIn', { ...ASHA, password: newPassword }))).toBe(200);
});

test('wrong passwords sent at once to two copies of the service share five tries', async () => {
  const { anyone, service, join, wait } = await desk();
  await join();
  const copy = await testService({ data: service.path });
  const fourAtOnce = (call) => tally(Array.from({ length: 4 }, () => call('signIn', { ...ASHA, password: 'a guess' })));
  expect(await fourAtOnce(anyone)).toEqual([401, 401, 401, 401]);
  expect(await fourAtOnce(copy.anyone)).toEqual([401, 429, 429, 429]);
  await expect(anyone('signIn', ASHA)).rejects.toThrow('Try again in 15 minutes');
  wait(HOUR_MS / 4 + 1000);
  expect(await statusOf(anyone('signIn', ASHA))).toBe(200);
});

test('one address cannot lock a person out of another, and many addresses cannot guess for ever', async () => {
  const { service, code } = await desk();
  const app = createApp(service, { behindProxy: true });
  const tryFrom = (address, given) =>
    app.request('/sessions/by-code', {
      method: 'POST',
      headers: { 'x-forwarded-for': `${Math.random()}, 192.0.2.${address}` },
      body: JSON.stringify({ ...ASHA, code: given }),
    });
  const statuses = [];
  for (const address of [1, 2, 3, 4, 5]) {
    for (let count = 0; count < 6; count++) statuses.push((await tryFrom(address, 'WRONG')).status);
  }
  const spent = [401, 401, 401, 401, 401, 429];
  expect(statuses).toEqual([...spent, ...spent, ...spent, ...spent, ...Array(6).fill(429)]);
  expect((await tryFrom(6, code)).headers.get('retry-after')).toBe('900');
});

test('one address has fifty tries over all names, and pairing codes are limited too', async () => {
  const { anyone, join } = await desk();
  expect(await tally(Array.from({ length: 6 }, () => anyone('pairPc', { code: 'WRONG' })))).toEqual([
    ...Array(5).fill(403),
    429,
  ]);
  const statuses = await tally(Array.from({ length: 46 }, (_, index) => join({ username: `nobody-${index}` })));
  expect(statuses).toEqual([...Array(45).fill(401), 429]);
});

test('reset-password lets in someone who is locked out, and ends the old password', async () => {
  const { anyone, as, join, service } = await desk({ now: undefined });
  const session = await join();
  await tally(Array.from({ length: 5 }, () => join({ code: 'WRONG' })));
  expect(await statusOf(anyone('signIn', ASHA))).toBe(429);

  const options = { data: service.path, json: true, env: await ledgerEnvOf(service.path) };
  const { lines } = await printedBy(() => resetPassword('Asha', options));
  expect(await tally([as(session, 'me'), anyone('signIn', ASHA)])).toEqual([401, 401]);
  expect(await statusOf(join({ code: JSON.parse(lines[0]).code }))).toBe(200);
  await expect(resetPassword('ravi', options)).rejects.toThrow('Nobody has the user name "ravi"');
});

test('a PIN works only on the paired PC where the password was given, for that shift', async () => {
  const { anyone, as, join, id, pair, wait } = await desk();
  const [counter, other] = [await pair(), await pair()];
  const session = await join(counter);
  await as(session, 'setPin', { password, pin: '4821' });
  await as(session, 'signOut');
  const byPin = (pc, pin = '4821') => anyone('signInWithPin', { personId: id, pin, ...pc });

  expect((await anyone('thisPc', counter)).pc).toEqual({ name: 'Counter 2', people: [{ id, name: 'Asha' }] });
  expect(await anyone('thisPc', { pcToken: 'made up' })).toEqual({ pc: null });
  expect(await tally([byPin(other), byPin({})])).toEqual([401, 401]);
  wait(11 * HOUR_MS);
  expect((await byPin(counter)).expiresAt).toBe(session.expiresAt);
  wait(HOUR_MS);
  await expect(byPin(counter)).rejects.toThrow('Sign in with your password');

  await anyone('signIn', { ...ASHA, ...counter });
  await tally(Array.from({ length: 5 }, () => byPin(counter, '0000')));
  await expect(byPin(counter)).rejects.toThrow('Sign in with your password');
});

test('a pairing code works once and for fifteen minutes, and unpairing signs everyone out', async () => {
  const { admin, anyone, as, join, pair, wait } = await desk();
  const [used, late] = [
    await admin('addPc', { name: 'A', desk: 'main' }),
    await admin('addPc', { name: 'B', desk: 'main' }),
  ];
  expect((await tally([anyone('pairPc', used), anyone('pairPc', used)])).filter((status) => status === 200)).toEqual([
    200,
  ]);
  wait(HOUR_MS / 4);
  await expect(anyone('pairPc', late)).rejects.toThrow('has expired');

  await admin('changeDesk', { id: 'main', name: 'Desk', hospital: 'Practice Hospital', pairedPcsOnly: true });
  await expect(join()).rejects.toThrow('paired PCs only');
  const counter = await pair();
  const session = await join(counter);
  await admin('unpairPc', (await admin('pcs')).at(-1));
  expect(await statusOf(as(session, 'me'))).toBe(401);
  expect(await statusOf(anyone('signIn', { ...ASHA, ...counter }))).toBe(403);
});

test('the ledger holds no password, code or token, even after a retried call', async () => {
  const { admin, anyone, join, pair, service } = await desk();
  const counter = await pair();
  const { token } = await join(counter);
  await statusOf(anyone('signIn', { username: password, password: 'typed into the wrong box' }));
  const retried = (key) => ({ 'idempotency-key': key });
  const { code } = await admin(
    'addPerson',
    { username: 'ravi', name: 'Ravi', desk: 'main', roles: ['clerk'] },
    retried('one'),
  );
  const { secret } = await admin('addWebhookSender', { name: 'Billing', desk: 'main' }, retried('two'));
  const stored = await wholeLedger(service.ledger.db);
  expect(stored).toContain('ravi');
  for (const kept of [password, token, counter.pcToken, code, secret.slice(6)]) expect(stored).not.toContain(kept);
});

test('lock-outs, sessions, shifts and codes made while the clock was ahead are ignored once it is right', async () => {
  const { anyone, join, pair, as, wait, signedIn } = await desk();
  const counter = await pair();
  await as(await join(), 'setPin', { password, pin: '4821' });
  wait(365 * 24 * HOUR_MS);
  const session = await anyone('signIn', { ...ASHA, ...counter });
  const admin = await signedIn('admin');
  const invited = await admin('addPerson', { username: 'ravi', name: 'Ravi', desk: 'main', roles: ['clerk'] });
  const pairing = await admin('addPc', { name: 'Counter 3', desk: 'main' });
  expect(await tally([1, 2, 3, 4, 5, 6].map(() => anyone('signIn', { ...ASHA, password: 'wrong' })))).toContain(429);

  wait(-365 * 24 * HOUR_MS);
  expect(await statusOf(as(session, 'me'))).toBe(401);
  expect((await anyone('thisPc', counter)).pc.people).toEqual([]);
  expect(await statusOf(join({ username: 'ravi', code: invited.code }))).toBe(401);
  expect(await statusOf(anyone('pairPc', pairing))).toBe(403);
  expect(await statusOf(anyone('signIn', ASHA))).toBe(200);
});

import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer as createPlainServer } from 'node:http';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { sql } from 'kysely';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openMemory } from '../memory/memory';
import { openModel } from '../memory/model/model';
import { startTestPostgres } from '../testing/postgres-server';
import { scratchFolder } from '../testing/test-service';
import { connect, using } from './database/connect';
import { postgresSettings } from './database/postgres-settings';
import { explained } from './database/storage-fault';
import { refuseInsecureUrl } from './tls-rule';

// Other computers' addresses are only ever parsed here. Every connection goes to a server that the test started.
const ELSEWHERE = ['db.hospital.example', '192.0.2.7', '[2001:db8::1]', '127.0.0.1.example', 'localhost.example'];
const HERE = ['127.0.0.1', 'localhost', 'LOCALHOST', '[::1]'];

describe.each(['hindsight', 'model'])('the address of %s', (server) => {
  const check =
    (url, env = {}) =>
    () =>
      refuseInsecureUrl(server, url, env);

  test.each(ELSEWHERE)('on %s needs verified TLS, unless the admin opts out for that server', (host) => {
    expect(check(`http://${host}:8888`)).toThrow(`CLAIMSHIELD_ALLOW_INSECURE=${server}`);
    expect(check(`http://localhost@${host}`, { CLAIMSHIELD_ALLOW_INSECURE: 'database' })).toThrow('https://');
    expect(check(`https://${host}`, { NODE_TLS_REJECT_UNAUTHORIZED: '0' })).toThrow('NODE_EXTRA_CA_CERTS');
    expect(check(`https://${host}`)).not.toThrow();
    expect(check(`http://${host}`, { CLAIMSHIELD_ALLOW_INSECURE: `database, ${server}` })).not.toThrow();
  });

  test.each(HERE)('on %s needs none', (host) => expect(check(`http://${host}:8888`)).not.toThrow());
});

test('a model in the clear on another computer stops the start', () => {
  expect(() => openModel({ CLAIMSHIELD_MODEL_URL: 'http://model.example' })).toThrow('needs TLS');
});

describe('the address of PostgreSQL', () => {
  test.each([
    ...ELSEWHERE.map((host) => [`${host}/ledger`, {}]),
    ['localhost/ledger?host=db.hospital.example', {}],
    ['/ledger', { PGHOST: 'db.hospital.example' }],
    ['db.hospital.example/ledger?sslmode=verify-full', {}],
  ])('%s gets verified TLS unasked', (rest, env) => {
    expect(postgresSettings(`postgresql://me:secret@${rest}`, env).ssl).toMatchObject({ rejectUnauthorized: true });
  });

  test.each(['sslmode=disable', 'sslmode=no-verify', 'ssl=0', 'ssl=no-verify', 'uselibpqcompat=true&sslmode=require'])(
    'with %s is refused, unless the admin opts out',
    (query) => {
      const url = `postgresql://me:secret@db.hospital.example/ledger?${query}`;
      expect(() => postgresSettings(url, {})).toThrow(/^(?!.*secret).*verify-full/);
      expect(postgresSettings(url, { CLAIMSHIELD_ALLOW_INSECURE: 'database' }).ssl?.rejectUnauthorized).not.toBe(true);
    },
  );

  test.each([...HERE.map((host) => `${host}/ledger`), '/ledger?host=/run/postgresql'])('%s needs none', (rest) => {
    const settings = postgresSettings(`postgresql://me:secret@${rest}`, {});
    expect(settings.ssl).toBeUndefined();
    expect(settings).toMatchObject({ statement_timeout: 120_000, query_timeout: 125_000 });
  });
});

function certificate(skip) {
  const cwd = scratchFolder();
  const names = 'subjectAltName=DNS:db.hospital.example';
  const request = `req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=test -addext ${names}`;
  if (spawnSync('openssl', request.split(' '), { cwd }).status !== 0) skip('openssl is not installed');
  const file = join(cwd, 'cert.pem');
  return { file, cert: readFileSync(file, 'utf8'), key: readFileSync(join(cwd, 'key.pem'), 'utf8') };
}

test('Hindsight and a model are sent nothing over a certificate that is not trusted', async ({ skip }) => {
  let requests = 0;
  const server = createServer(certificate(skip), (_, response) => response.end(`${++requests}`));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  const url = `https://127.0.0.1:${server.address().port}`;
  const memory = openMemory({ dataFolder: scratchFolder(), bank: 'test', mode: 'attach', env: { HINDSIGHT_URL: url } });
  onTestFinished(() => memory.close());
  expect(await memory.settled()).toBe(false);
  expect(await openModel({ CLAIMSHIELD_MODEL_URL: url }).polish('Platelets fell.')).toMatchObject({ ok: false });
  expect(requests).toBe(0);
});

test("Hindsight's redirect is not followed", async () => {
  const paths = [];
  const server = createPlainServer(({ url }, response) => {
    paths.push(url);
    response.writeHead(307, { location: '/moved' }).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  const env = { HINDSIGHT_URL: `http://127.0.0.1:${server.address().port}` };
  const memory = openMemory({ dataFolder: scratchFolder(), bank: 'test', mode: 'attach', env });
  onTestFinished(() => memory.close());
  expect(await memory.settled()).toBe(false);
  expect(paths).toEqual([expect.stringContaining('/banks/claimshield-yardstick')]);
});

test("a real PostgreSQL is held to another computer's rule, and its queries time out", async ({ skip }) => {
  const { file, cert, key } = certificate(skip);
  const server = (await startTestPostgres()) ?? skip('PostgreSQL cannot be had');
  onTestFinished(server.stop);
  async function run(settings, ...queries) {
    const client = new pg.Client({ ...settings, host: '127.0.0.1' });
    try {
      await client.connect();
      let rows = [];
      for (const query of queries) rows = (await client.query(query)).rows;
      return rows[0];
    } catch (error) {
      return explained(error).message;
    } finally {
      await client.end();
    }
  }
  const tlsAs = (host, query = '') =>
    run(
      postgresSettings(server.url.replace('127.0.0.1', host) + query, {}),
      'select ssl from pg_stat_ssl where pid = pg_backend_pid()',
    );
  expect(await tlsAs('db.hospital.example')).toMatch('does not speak TLS');

  // The server writes both into its own folder, and wants a key that nobody else can read.
  const saved = (name, pem) =>
    `copy (select unnest(string_to_array('${pem}', E'\\n'))) to program 'umask 077; cat > ${name}'`;
  const switchOn = [
    saved('server.crt', cert),
    saved('server.key', key),
    'alter system set ssl = on',
    'select pg_reload_conf()',
  ];
  await run(postgresSettings(server.url, {}), ...switchOn);
  const trusting = `?sslrootcert=${file}`;
  await expect.poll(() => tlsAs('db.hospital.example', trusting), { timeout: 10_000 }).toEqual({ ssl: true });
  expect(await tlsAs('db.hospital.example')).toMatch('certificate is not trusted');
  expect(await tlsAs('other.example', trusting)).toMatch('for another name');

  await using(connect('', `${server.url}?statement_timeout=200`), async (db) => {
    expect((await sql`select pg_sleep(30)`.execute(db).catch(explained)).message).toMatch('did not answer in time');
    expect((await sql`select 1 as one`.execute(db)).rows).toEqual([{ one: 1 }]);
  });
}, 120_000);

import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { serve } from '../../cli/commands/serve';
import { ledgerEnvOf } from '../../testing/ledger-env';
import { scratchFolder, testService } from '../../testing/test-service';
import { planExposure } from './exposure';
import { listen } from './listen';

const LOOPBACK = { host: '127.0.0.1', behindProxy: false };

test.each(['0.0.0.0', '::', '', '192.0.2.7', '127.0.0.1.example'])('"%s" needs TLS or a proxy', async (host) => {
  await expect(planExposure({ host, behindProxy: false })).rejects.toThrow('must speak TLS');
  expect(await planExposure({ host, behindProxy: true })).toEqual({ loopbackOnly: false });
});

test('bad TLS files are named before any data folder is made', async () => {
  const folder = scratchFolder();
  const [data, junk] = [join(folder, 'data'), join(folder, 'junk.pem')];
  writeFileSync(junk, 'junk');
  await expect(planExposure({ ...LOOPBACK, tlsCert: junk })).rejects.toThrow('needs both');
  await expect(planExposure({ ...LOOPBACK, tlsCert: junk, tlsKey: data })).rejects.toThrow('data cannot be read');
  await expect(serve({ ...LOOPBACK, data, tlsCert: junk, tlsKey: junk })).rejects.toThrow(
    'not a certificate and its key',
  );
  expect(existsSync(data)).toBe(false);
});

test('the demo, whose password is public, is not served beyond loopback', async () => {
  const { service } = await testService({ synthetic: true });
  const options = { ...LOOPBACK, behindProxy: true, data: service.path, port: 0, backupEvery: 24, backupKeep: 1 };
  await expect(serve({ ...options, env: await ledgerEnvOf(service.path) })).rejects.toThrow('loopback only');
});

test('with a certificate the service speaks TLS, and nothing else', async ({ skip }) => {
  const cwd = scratchFolder();
  const request =
    'req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
  skip(
    spawnSync('openssl', request.split(' '), { cwd }).status !== 0,
    'No openssl to make a certificate: TLS is NOT tested.',
  );
  const { tls } = await planExposure({ ...LOOPBACK, tlsCert: join(cwd, 'cert.pem'), tlsKey: join(cwd, 'key.pem') });
  const { url, close } = await listen((await testService()).app, 0, { tls });
  onTestFinished(close);

  const [response] = await once(get(`${url}/health`, { ca: tls.cert }), 'response');
  expect(await json(response)).toMatchObject({ status: 'ok' });
  await expect(fetch(`${url.replace('https', 'http')}/health`)).rejects.toThrow();
});

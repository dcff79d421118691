import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { splitRoute } from '@shared/api/endpoint';
import { ENDPOINTS } from '@shared/api/endpoints';
import { onTestFinished } from 'vitest';
import { seedDemo } from '../cli/demo/seed';
import { addPerson } from '../platform/people/people';
import { startSession } from '../platform/people/sessions';
import { createApp } from '../server/http/app';
import { openService } from '../server/service/service';
import { ledgerEnvOf } from './ledger-env';

export function scratchFolder() {
  const path = mkdtempSync(join(tmpdir(), 'claimshield-'));
  onTestFinished(() => rmSync(path, { recursive: true, force: true }));
  return path;
}

/** Calls an endpoint by name. A refusal rejects with its `status` and message. */
export const callerOf =
  (app) =>
  async (token, name, input = {}, headers = {}) => {
    const { method, path } = splitRoute(ENDPOINTS[name]);
    const url = path.replace(/\{(\w+)\}/g, (_, field) => encodeURIComponent(input[field] ?? 'none'));
    const response = await app.request(method === 'GET' ? `${url}?${new URLSearchParams(input)}` : url, {
      method,
      headers: { authorization: `Bearer ${token}`, ...headers },
      body: method === 'POST' ? JSON.stringify(input) : undefined,
    });
    const body = await response.json();
    if (!response.ok) throw Object.assign(new Error(body.error), { status: response.status });
    return ENDPOINTS[name].output.parse(body);
  };

/** A real service on a real ledger, with no socket, closed when the test ends. */
export async function testService({ seeded = false, today = '2026-12-01', ...options } = {}) {
  const clock = { now: new Date(`${today}T06:00:00Z`) };
  const now = () => new Date(clock.now.setTime(clock.now.getTime() + 1));
  const data = options.data ?? scratchFolder();
  const env = { ...(await ledgerEnvOf(data)), ...options.env };
  const service = await openService({ synthetic: seeded, now, ...options, data, env });
  onTestFinished(() => service.close());
  if (seeded) await seedDemo(service);
  const app = createApp(service);
  const call = callerOf(app);

  let count = 0;
  /** A new signed-in person, as a function that calls endpoints in their name. */
  async function signedIn(role, desk = service.operator.desk) {
    const details = { username: `${role}-${++count}`, name: `Test ${role} ${count}`, desk, roles: [role] };
    const { person, token } = await service.ledger.write(service.operator, async (change) => {
      const person = await addPerson(change, details, '');
      return { person, ...(await startSession(change, person.id)) };
    });
    return Object.assign((name, input, headers) => call(token, name, input, headers), { person, token });
  }

  return { service, app, clock, signedIn, anyone: (name, input, headers) => call('', name, input, headers) };
}

/** Every row of every table, as one text to search. */
export async function wholeLedger(db) {
  const tables = await db.introspection.getTables();
  return JSON.stringify(await Promise.all(tables.map(({ name }) => db.selectFrom(name).selectAll().execute())));
}

export async function rowCounts(db) {
  const counts = {};
  for (const { name } of await db.introspection.getTables()) {
    counts[name] = (await db.selectFrom(name).selectAll().execute()).length;
  }
  return counts;
}

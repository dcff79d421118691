import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { connect, createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { historyApi } from '@shared/api/history';
import { recordOutcomes } from '../../backend/memory/history/record-outcomes';
import { countWaiting } from '../../backend/memory/outbox/outbox';
import { countDecisions, findDifferences } from '../../backend/memory/outbox/reconcile';
import { freePort } from '../../backend/memory/server/serve';
import { createApp } from '../../backend/server/http/app';
import { openService, type Service } from '../../backend/server/service/service';
import { newClerk } from '../served';

const PATTERN = { payer: 'star_health', reason: 'hospitalization_not_justified', diagnosisGroup: 'dengue' } as const;
const POLL_MS = 250;

/** A port that leads to Hindsight. Closed, it cuts and refuses connections as a stopped server does. */
async function switchableRoad(to: URL) {
  const port = await freePort();
  const sockets = new Set<Socket>();
  const relay = createServer((near) => {
    const far = connect(Number(to.port), to.hostname);
    for (const socket of [near, far]) sockets.add(socket.on('error', () => {}));
    near.pipe(far).pipe(near);
  });
  return {
    url: `http://127.0.0.1:${port}`,
    open: () => once(relay.listen(port, '127.0.0.1'), 'listening'),
    close() {
      relay.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

/** Records one win at a time, and counts how often a clerk's recall then shows it. */
async function workThrough(service: Service, outcomes: number): Promise<number> {
  const app = createApp(service);
  const headers = { authorization: `Bearer ${await newClerk(service, 'clerk')}` };
  let recalled = 0;
  for (let n = 1; n <= outcomes; n++) {
    const win = {
      ...{ ...PATTERN, claimNumber: `SYN/${n}`, desk: 'main', decidedOn: '2026-08-05', result: 'overturned' as const },
      ...{ claimType: null, claimedPaise: null, recoveredPaise: null, documents: [], denialText: null },
      argument: `Platelets fell to ${20_000 + n}.`,
    };
    await service.ledger.write(service.operator, (change) => recordOutcomes(change, [win]));
    const body = JSON.stringify({ ...PATTERN, on: win.decidedOn });
    const answer = await (await app.request('/recall', { method: 'POST', headers, body })).json();
    if (historyApi.recall.output.parse(answer).precedents[0]?.proofCount === n) recalled++;
    await sleep(0);
  }
  return recalled;
}

export async function stopHindsight(outcomes: number, hindsight: { url: string; apiKey?: string }) {
  const road = await switchableRoad(new URL(hindsight.url));
  await road.open();
  const data = mkdtempSync(join(tmpdir(), 'claimshield-outage-'));
  const env = {
    HINDSIGHT_URL: road.url,
    HINDSIGHT_API_KEY: hindsight.apiKey,
    CLAIMSHIELD_BANK: `outage-${randomUUID()}`,
  };
  const service = await openService({ data, memory: 'attach', env });
  try {
    if (!(await service.memory.settled())) throw new Error(service.memory.status().detail);
    road.close();
    const recalled = await workThrough(service, outcomes);
    const waited = await countWaiting(service.ledger.db);
    await road.open();
    while ((await countWaiting(service.ledger.db)) > 0) await sleep(POLL_MS);
    const differences = (await findDifferences(service)).length;
    return { recalled, waited, ...(await countDecisions(service)), differences };
  } finally {
    await service.memory.drop().catch(() => {});
    await service.close();
    road.close();
    rmSync(data, { recursive: true, force: true });
  }
}

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, expect } from '@playwright/test';
import { DEMO_PASSWORD } from '@shared/api/demo';
import { DeskBrowser } from '../../backend/cli/demo/desk-browser';
import { seedDemo } from '../../backend/cli/demo/seed';
import { hashPassword } from '../../backend/platform/people/passwords';
import { addPerson } from '../../backend/platform/people/people';
import { createApp } from '../../backend/server/http/app';
import { listen } from '../../backend/server/http/listen';
import { openService } from '../../backend/server/service/service';

async function addSupervisor({ ledger, operator }) {
  const person = { username: 'supervisor', name: 'Asha Kulkarni', roles: ['supervisor'], desk: operator.desk };
  const hash = await hashPassword(DEMO_PASSWORD);
  await ledger.write(operator, async (change) => {
    await change.db.updateTable('desks').set({ hospital: 'Practice Hospital (synthetic)' }).execute();
    await addPerson(change, person, hash);
  });
}

/**
 * A real service on the demo's synthetic data, and any number of PCs with the built extension. With `hindsight`, it
 * uses the real server that the global set-up started. One that `isEmpty` has a supervisor and nothing else.
 */
export async function startDesk({ hindsight = false, isEmpty = false, settings = {} } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'claimshield-e2e-'));
  const env = hindsight ? { ...process.env, DATABASE_URL: '', CLAIMSHIELD_BANK: `e2e-${Date.now()}` } : {};
  process.env.CLAIMSHIELD_RECOVERY = join(folder, 'recovery');
  const pcs = new Set();
  let listener = null;

  const desk = {
    folder,
    service: null,
    url: '',

    /** Also starts it again after `stopService`, on the same port and data. */
    async startService() {
      desk.service = await openService({
        data: join(folder, 'data'),
        synthetic: !isEmpty,
        memory: hindsight ? 'attach' : 'off',
        env: { ...env, ...settings },
      });
      await (isEmpty ? addSupervisor : seedDemo)(desk.service);
      listener = await listen(createApp(desk.service), desk.url ? Number(new URL(desk.url).port) : 0);
      desk.url = listener.url;
    },

    async stopService() {
      if (!listener) return;
      await listener.close();
      await desk.service.close();
      listener = null;
    },

    /** A browser profile of its own, signed in as `clerk`, `supervisor` or `investigator`, or as nobody. */
    async openPc(username, { portals = [], profile = username ?? 'nobody' } = {}) {
      const pc = await DeskBrowser.launch({ profile: join(folder, `profile-${profile}`) });
      pcs.add(pc);
      await pc.askWorker('setServiceUrl', desk.url);
      if (username) await pc.askWorker('signIn', { username, password: DEMO_PASSWORD });
      for (const origin of portals) await pc.switchOn(origin);
      return pc;
    },

    async close() {
      for (const pc of pcs) await pc.close();
      await desk.stopService();
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    },
  };
  await desk.startService();
  return desk;
}

/** Opens the real side panel. Only a connection made after it opened can see it. */
export async function openPanel(pc) {
  await pc.openSidePanel();
  let panel = null;
  await expect(async () => {
    const connection = await chromium.connectOverCDP(await pc.debugUrl());
    connection.contexts()[0].on('dialog', () => {});
    panel = connection
      .contexts()[0]
      .pages()
      .find((page) => page.url().endsWith('/sidepanel.html'));
    if (!panel) await connection.close();
    expect(panel).toBeTruthy();
  }).toPass();
  return panel;
}

/** Calls an endpoint through a PC's worker, as its panel would. */
export const callAs = (pc, name, input = {}) => pc.askWorker('callService', { name, input });

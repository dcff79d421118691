import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { DEMO_PASSWORD } from '@shared/api/demo';
import { EXTENSION_ID } from '@shared/api/version';
import { keyForBuildIn } from '../../backend/cli/extension-key';
import { backUp } from '../../backend/platform/backup/back-up';
import { EXTENSION_FOLDER } from '../../backend/platform/package-root';
import { createApp } from '../../backend/server/http/app';
import { listen } from '../../backend/server/http/listen';
import { confirmRestore } from '../../backend/server/upkeep/after-restore';
import { restore } from '../../backend/server/upkeep/restore';
import { callAs, openPanel, startDesk } from './desk';
import { filesHolding, keptOn } from './kept';
import { look } from './panel';

test('a browser closed offline delivers its outbox once, later, to a service restored from its backup', async () => {
  const desk = await startDesk();
  try {
    const before = await desk.openPc('clerk');
    const [{ caseId }] = (await callAs(before, 'worklist')).items;
    const [path, backup] = [desk.service.path, join(desk.folder, 'backup.jsonl.gz.age')];
    await backUp({ path }, backup);
    await desk.stopService();
    rmSync(path, { recursive: true });

    const input = { id: caseId, editId: randomUUID(), edit: { type: 'note', text: 'Written offline.' } };
    await before.askWorker('enqueue', { name: 'editWork', input });
    await before.close();

    await restore(backup, { path });
    await desk.startService();
    const { ledger, operator } = desk.service;
    const people = (await ledger.db.selectFrom('people').select('id').execute()).map(({ id }) => id);
    await ledger.write(operator, (change) => confirmRestore(change, { people, senders: [], pcs: [] }));
    // Her old session is refused first, and the note must outlast that.
    const after = await desk.openPc(null, { profile: 'clerk' });
    await callAs(after, 'health');
    await expect(callAs(after, 'me')).rejects.toThrow(/sign in/i);
    await after.askWorker('signIn', { username: 'clerk', password: DEMO_PASSWORD });
    const notes = async () => (await callAs(after, 'worklist', { caseId })).items[0].notes.map(({ text }) => text);
    await expect.poll(notes, { timeout: 30_000 }).toContain('Written offline.');
    expect((await notes()).filter((text) => text === 'Written offline.')).toHaveLength(1);
  } finally {
    await desk.close();
  }
});

test.describe('a shared PC', () => {
  test.describe.configure({ mode: 'serial' });
  let desk, tap, pc, panel, caseId, claimNumber;
  let trouble = () => null;

  const signIn = (username) => pc.askWorker('signIn', { username, password: DEMO_PASSWORD });
  const edit = (text) => ({ id: caseId, editId: randomUUID(), edit: { type: 'note', text } });
  const note = (text) => pc.askWorker('enqueue', { name: 'editWork', input: edit(text) });
  const notes = async () => (await callAs(pc, 'worklist', { caseId })).items[0].notes.map(({ text }) => text);
  const unsent = async () => (await keptOn(panel)).outbox;
  const onDisk = (...words) => filesHolding(join(desk.folder, 'profile-nobody'), words);
  const press = (name) => panel.getByRole('button', { name, exact: true }).click();
  const failing = () =>
    Response.json(
      { error: 'Something went wrong in the service.' },
      { status: 500, headers: { 'access-control-allow-origin': '*' } },
    );

  /** The real service, but for the calls that `trouble` answers. */
  async function connect(service = desk.service) {
    const app = createApp(service);
    const fetch = async (request, env) => trouble(await request.clone().text()) ?? app.fetch(request, env);
    tap = await listen({ fetch }, tap ? Number(new URL(tap.url).port) : 0);
  }

  test.beforeAll(async () => {
    desk = await startDesk();
    await connect();
    pc = await desk.openPc(null);
    await pc.askWorker('setServiceUrl', tap.url);
    await signIn('clerk');
    [{ caseId, claimNumber }] = (await callAs(pc, 'worklist')).items;
    panel = await openPanel(pc);
  });

  test.afterAll(async () => {
    await tap?.close();
    await desk?.close();
  });

  test('has the one id', () => {
    test.skip(!keyForBuildIn(EXTENSION_FOLDER), 'This clone keeps the id of its build of 0.1.0.');
    expect(pc.extensionId).toBe(EXTENSION_ID);
  });

  test('holds the permission that keeps its storage when the disk runs low', async () => {
    // Chromium exempts an extension from eviction by this permission, though `persisted()` stays false.
    expect(await panel.evaluate(() => chrome.permissions.contains({ permissions: ['unlimitedStorage'] }))).toBe(true);
  });

  test('makes one note of two quick clicks', async () => {
    await panel.getByRole('tab', { name: 'Work' }).click();
    await panel.getByRole('button', { name: `handle ${claimNumber}` }).click();
    await panel.getByLabel('Note for the desk').fill('Clicked twice.');
    await panel.getByRole('button', { name: 'Add the note' }).evaluate((button) => [button.click(), button.click()]);
    await expect(panel.getByLabel('Note for the desk')).toHaveValue('');
    expect((await notes()).filter((text) => text === 'Clicked twice.')).toHaveLength(1);
    await press('Back');
  });

  test('sets aside a write that keeps failing, and sends the rest', async () => {
    trouble = (body) => (body.includes('Always fails.') ? failing() : null);
    await note('Always fails.');
    await note('Comes after it.');
    await expect.poll(notes, { timeout: 30_000 }).toContain('Comes after it.');
    await expect(panel.getByText('A change was not saved')).toBeVisible();
    await expect(panel.locator('.notice.bad')).toContainText(/Something went wrong.*Always fails/);
    await look(panel, 'set-aside');
    trouble = () => null;
    await press('Try again');
    await expect.poll(notes).toContain('Always fails.');
  });

  test("locks a person's work at sign-out, and still delivers it in their name", async () => {
    await tap.close();
    await note('Lives at 14 Tamarind Lane.');
    expect(JSON.stringify(await unsent())).toContain('Tamarind');
    const { keys } = await keptOn(panel);
    await pc.askWorker('signOut', {});
    expect(await unsent()).toEqual(['locked', 'locked']);
    expect(onDisk('Tamarind', claimNumber, ...keys)).toEqual([]);
    await connect();
    await expect.poll(unsent, { timeout: 45_000 }).toEqual([]);
    await signIn('clerk');
    expect(await notes()).toContain('Lives at 14 Tamarind Lane.');
  });

  test('keeps work for one service while it is signed in to another', async () => {
    await tap.close();
    await note('For the first service.');
    const other = await startDesk();
    try {
      await connect(other.service);
      await signIn('clerk');
      await expect(panel.getByText('for another ClaimShield service')).toBeVisible();
      await tap.close();
    } finally {
      await other.close();
    }
    await connect();
    await signIn('clerk');
    await expect.poll(notes, { timeout: 30_000 }).toContain('For the first service.');
  });

  test("shows a disabled clerk's note as undelivered, without showing its words", async () => {
    const { person } = await callAs(pc, 'me');
    await tap.close();
    await note('By a disabled clerk.');
    const setDisabled = (disabled) =>
      desk.service.ledger.write(desk.service.operator, async ({ db }) => {
        await db.updateTable('people').set({ disabled }).where('id', '=', person.id).execute();
        await db.deleteFrom('sessions').where('person_id', '=', person.id).execute();
      });
    await setDisabled(1);
    await connect();
    await signIn('supervisor');
    await expect(panel.getByText(`1 change by ${person.name} not delivered`)).toBeVisible();
    expect(JSON.stringify(await keptOn(panel))).not.toContain('By a disabled clerk.');
    await look(panel, 'undelivered');
    await setDisabled(0);
    await signIn('clerk');
    await expect.poll(notes, { timeout: 30_000 }).toContain('By a disabled clerk.');
  });
});

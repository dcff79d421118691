import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { DeskBrowser } from '../../backend/cli/demo/desk-browser';
import { lastBackup } from '../../backend/platform/backup/last-backup';
import { note } from '../../backend/platform/database/upkeep';
import { createApp } from '../../backend/server/http/app';
import { listen } from '../../backend/server/http/listen';
import { openService } from '../../backend/server/service/service';
import { restore } from '../../backend/server/upkeep/restore';
import { callAs, openPanel } from './desk';
import { look } from './panel';

const MEERA = { username: 'meera', password: 'a synthetic password' };

test('an admin hears of failed backups, saves the key, and confirms people after a restore on another computer', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'claimshield-e2e-'));
  const within = (...names) => join(folder, ...names);
  const running = {};
  async function serve(data, port, backups) {
    process.env.CLAIMSHIELD_RECOVERY = within(`recovery-of-${data}`);
    running.service = await openService({ data: within(data), env: {}, backups });
    running.service.log.level = 'silent';
    running.listener = await listen(createApp(running.service), port);
  }
  const stop = () => running.listener.close().then(running.service.close);

  writeFileSync(within('disk'), '');
  await serve('first', 0, { folder: within('disk', 'backups'), everyHours: 0.0005, keep: 2 });
  const pc = await DeskBrowser.launch({ profile: within('profile') });
  try {
    const { url } = running.listener;
    await pc.askWorker('setServiceUrl', url);
    await callAs(pc, 'setUp', { ...MEERA, name: 'Meera Rao', hospital: 'Practice', code: running.service.setUpCode });
    await pc.askWorker('signIn', MEERA);
    for (const name of ['Asha Nair', 'Ravi Menon']) {
      await callAs(pc, 'addPerson', { name, username: name.slice(0, 4), desk: 'main', roles: ['clerk'] });
    }
    await callAs(pc, 'addWebhookSender', { name: 'Billing', desk: 'main' });
    await callAs(pc, 'setRetention', { caseMonths: 12, historyMonths: null });
    const panel = await openPanel(pc);
    const press = (name) => panel.getByRole('button', { name }).click();
    await expect(panel.getByText('The last backup failed')).toBeVisible();
    await expect(panel.getByText('Set up your desk')).toBeVisible();
    await look(panel, 'backup-failed');

    rmSync(within('disk'));
    await expect.poll(async () => (await callAs(pc, 'upkeep')).failure, { timeout: 60_000 }).toBeNull();
    await press('Save the recovery key');
    await panel.getByLabel('Your password').fill(MEERA.password);
    await press('Show the key');
    writeFileSync(within('saved.txt'), await panel.getByRole('status', { name: 'Recovery key' }).innerText());
    await look(panel, 'backup-key');
    await press('I have saved it');
    await expect(panel.getByText('The recovery key is saved')).toBeVisible();
    await expect(panel.getByText('Backups are on the same disk')).toBeVisible();
    await look(panel, 'backup-same-disk');
    await press('Remind me in a month');
    await press('settings and sign-out');
    await panel.getByText('Backups', { exact: true }).click();
    await panel.getByText('Key saved').scrollIntoViewIfNeeded();
    await look(panel, 'backup-settings');

    await stop();
    const { file } = await lastBackup(within('first'));
    rmSync(within('first'), { recursive: true });
    process.env.CLAIMSHIELD_RECOVERY = within('recovery-of-second');
    await restore(file, { path: within('second') }, within('saved.txt'));
    await serve('second', Number(new URL(url).port));
    await note(running.service.ledger.db, 'clock', '2020-01-01T00:00:00.000Z');
    await pc.askWorker('signIn', MEERA);
    await panel.reload();
    await expect(panel.getByText('Any patient who was erased since then is back')).toBeVisible();
    await look(panel, 'backup-restored');
    await press('Confirm who gets in');
    await panel.getByLabel('Ravi Menon').uncheck();
    await look(panel, 'backup-confirm');
    await panel.getByRole('button', { name: 'Confirm', exact: true }).click();
    await expect(panel.getByText('clock has jumped')).toBeVisible();
    const states = (await callAs(pc, 'people')).map(({ username, state }) => `${username} ${state}`);
    expect(states).toEqual(['asha invited', 'meera active', 'ravi disabled']);

    await look(panel, 'clock-jumped');
    await press('Yes, that is today');
    await expect(panel.getByText('clock has jumped')).toBeHidden();
  } finally {
    await pc.close();
    await stop();
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
});

import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { DEMO_PASSWORD } from '@shared/api/demo';
import { confirmRestore } from '../../backend/backup/after-restore';
import { backUp } from '../../backend/backup/back-up';
import { restore } from '../../backend/backup/restore';
import { callAs, startDesk } from './desk';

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

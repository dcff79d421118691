import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { openCase } from '../../testing/claims';
import { testService } from '../../testing/test-service';

const actions = async (reader, filter) => (await reader('auditLog', filter)).entries.map(({ action }) => action);

test('the log is filtered by person, action, subject and Indian day', async () => {
  const { signedIn, clock } = await testService();
  clock.now.setTime(Date.parse('2026-12-01T23:59:00+05:30'));
  const [admin, clerk] = [await signedIn('admin'), await signedIn('clerk')];
  const { id } = await openCase(clerk, 'S-1', ['final_bill']);
  clock.now.setTime(Date.parse('2026-12-02T00:01:00+05:30'));
  await clerk('signOut');

  expect(await actions(admin, { actor: clerk.person.username })).toEqual(['session.end', 'enclosure.add', 'case.open']);
  expect(await actions(admin, { actor: clerk.person.id, to: '2026-12-01' })).toEqual(['enclosure.add', 'case.open']);
  expect(await actions(admin, { from: '2026-12-02', to: '9999-12-31' })).toEqual(['session.end']);
  expect(await actions(admin, { subject: id, action: 'case' })).toEqual(['case.open']);
  expect(await actions(admin, { action: 'session.end' })).toEqual(['session.end']);
  expect(await actions(admin, { action: '%' })).toEqual([]);
});

test("a supervisor reads only their own desk's entries, page by page", async () => {
  const { signedIn, service } = await testService();
  const admin = await signedIn('admin');
  await admin('addDesk', { id: 'pune', name: 'Pune', hospital: 'Practice Hospital' });
  await service.ledger.write({ ...service.operator, desk: 'pune' }, async (change) => {
    for (let count = 0; count < 40; count++) await change.audit('test.note', `${count}`);
  });
  const [inPune, atMain] = [await signedIn('supervisor', 'pune'), await signedIn('supervisor')];
  expect(await actions(atMain, { desk: 'pune', action: 'test' })).toEqual([]);
  expect((await atMain('exportAudit', { desk: 'pune' })).csv).not.toContain('test.note');

  const first = await inPune('auditLog', { action: 'test' });
  const second = await inPune('auditLog', { action: 'test', before: first.older });
  expect([...first.entries, ...second.entries].map(({ subject }) => Number(subject)).reverse()).toEqual([
    ...Array(40).keys(),
  ]);
  expect(second.older).toBeNull();
});

test('an export keeps a name as text, and is itself on record', async () => {
  const admin = await (await testService()).signedIn('admin');
  await admin('addPerson', { username: 'ravi', name: '=SUM(A1), "रवि"', desk: 'main', roles: ['clerk'] });
  const rows = parse((await admin('exportAudit', { action: 'person' })).csv, { columns: true, bom: true });
  expect(rows.at(-1)).toMatchObject({
    action: 'person.add',
    actorName: admin.person.name,
    subjectName: `'=SUM(A1), "रवि"`,
  });
  expect((await actions(admin, {}))[0]).toBe('audit.export');
});

test('nothing in the log identifies a patient, so erasing one leaves it whole', async () => {
  const { signedIn, service } = await testService();
  const supervisor = await signedIn('supervisor');
  const patient = { patientName: 'Kavitha Vemula', policyNumber: 'P/9911/22' };
  const { id } = await openCase(supervisor, 'CIR/77/0412', ['iv_fluid_chart'], patient);
  const text = 'Kavitha Vemula had platelets of 39,000 and needed IV fluids, as the enclosed IV fluid chart shows.';
  const letter = { id, text, kind: 'reconsideration', reason: 'hospitalization_not_justified' };
  await supervisor('markSent', await supervisor('approveAppeal', letter));
  await supervisor('recordOutcome', { id, result: 'overturned' });

  const investigator = await signedIn('investigator');
  await investigator('scoreClaim', {
    claimNumber: 'CIR/77/0412',
    intimatedOn: '2026-11-02',
    claimant: { name: 'Kavitha Vemula' },
  });
  await investigator('recordVerdict', { claimNumber: 'CIR/77/0412', decision: 'cleared', note: 'Met Kavitha.' });

  const { csv } = await supervisor('exportAudit');
  expect(csv).toMatch(/case\.open.*appeal\.approve.*appeal\.send.*outcome\.record/s);
  expect(csv).not.toMatch(/Kavitha|Vemula|9911\/22|CIR.?77|platelets of/i);
  for (const table of ['appeals', 'outcomes', 'enclosures', 'cases'])
    await service.ledger.db.deleteFrom(table).execute();
  expect(await supervisor('verifyAudit')).toMatchObject({ intact: true });
});

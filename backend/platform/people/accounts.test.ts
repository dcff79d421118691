import { expect, test } from 'vitest';
import { openCase } from '../../testing/claims';
import { testService } from '../../testing/test-service';
import { forbidsOwnApproval } from './desks';

const PUNE = { id: 'pune_01', name: 'Pune desk', hospital: 'Practice Hospital', address: '2 Example Road' };

async function desk() {
  const made = await testService();
  return { ...made, admin: await made.signedIn('admin'), clerk: await made.signedIn('clerk') };
}

test('a change of roles holds from the next call, and a disabled person is out', async () => {
  const { admin, clerk } = await desk();
  await expect(clerk('queue')).rejects.toThrow('needs the role of supervisor');
  await admin('changePerson', { ...clerk.person, roles: ['supervisor'] });
  expect(await clerk('queue')).toMatchObject({ total: 0 });

  await admin('changePerson', { ...clerk.person, disabled: true });
  await expect(clerk('me')).rejects.toThrow('signed out');
  await expect(admin('resetPassword', clerk.person)).rejects.toThrow('is disabled');
  expect((await admin('people')).at(-1)).toMatchObject({ id: clerk.person.id, state: 'disabled', sessions: 0 });
});

test('disabling someone ends their one-time code for good', async () => {
  const { admin, anyone } = await desk();
  const ravi = { username: 'ravi', name: 'Ravi', desk: 'main', roles: ['clerk'] };
  const { id, code } = await admin('addPerson', ravi);
  await admin('changePerson', { ...ravi, id, disabled: true });
  await admin('changePerson', { ...ravi, id });
  await expect(anyone('signInWithCode', { ...ravi, code, password: 'a long enough password' })).rejects.toThrow(
    'wrong',
  );
});

test('there is always an admin, even when two step down at once', async () => {
  const { admin, signedIn } = await desk();
  await expect(admin('changePerson', { ...admin.person, disabled: true })).rejects.toThrow('cannot disable yourself');
  await expect(admin('resetPassword', admin.person)).rejects.toThrow('your own password');
  const both = [admin, await signedIn('admin')];
  const results = await Promise.allSettled(
    both.map((each) => each('changePerson', { ...each.person, roles: ['clerk'] })),
  );
  expect(results.flatMap(({ reason }) => reason?.message ?? [])).toEqual([expect.stringContaining('nobody as admin')]);
});

test.each([
  ['addPerson', { username: 'CLERK-2', name: 'Twin', desk: 'main', roles: ['clerk'] }, 'already has the user name'],
  ['addPerson', { username: 'ravi', name: 'Ravi', desk: 'nowhere', roles: ['clerk'] }, 'no desk "nowhere"'],
  ['addPerson', { username: 'ravi', name: 'Ravi', desk: 'main', roles: [] }, 'at least one role'],
  ['addDesk', { ...PUNE, id: 'main' }, 'already a desk "main"'],
  ['addDesk', { ...PUNE, id: 'Pune desk' }, 'like hyd_01'],
  ['changeDesk', PUNE, 'no desk "pune_01"'],
  ['revokeSessions', { id: 'nobody' }, 'no such person'],
])('%s refuses %j', async (name, input, cause) => {
  await expect((await desk()).admin(name, input)).rejects.toThrow(cause);
});

test('a new desk has its own settings, rules and patients, and a move to it signs the person out', async () => {
  const { admin, clerk, service, signedIn } = await desk();
  await admin('addDesk', { ...PUNE, forbidsOwnApproval: true });
  const { db } = service.ledger;
  expect([await forbidsOwnApproval(db, 'main'), await forbidsOwnApproval(db, PUNE.id)]).toEqual([false, true]);

  const inPune = await signedIn('clerk', PUNE.id);
  expect((await inPune('me')).desk).toEqual(PUNE);
  expect(await inPune('ruleBundle')).toMatchObject({ version: 1 });
  const { id } = await openCase(clerk, 'S-1');
  await expect(inPune('caseFile', { id })).rejects.toThrow('no such case');

  await admin('changePerson', { ...clerk.person, desk: PUNE.id });
  await expect(clerk('me')).rejects.toThrow('signed out');
});

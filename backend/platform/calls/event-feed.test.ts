import { expect, test } from 'vitest';
import { openCase } from '../../testing/claims';
import { follow } from '../../testing/follow-events';
import { testService } from '../../testing/test-service';
import { addDesk } from '../people/desks';

test('many listeners are asked to spread their reading, and a few are not', async () => {
  const { app, signedIn } = await testService();
  const clerk = await signedIn('clerk');
  const readUpTo = await follow(app, clerk);
  const spreadOf = async (number) => (await readUpTo((await openCase(clerk, number)).id)).at(-1).spreadMs;
  expect(await spreadOf('S-1')).toBeUndefined();
  for (let others = 0; others < 19; others++) await follow(app, clerk);
  expect(await spreadOf('S-2')).toBe(2_000);
});

test('a stream that resumes has no gap and no repeat, and shows nothing of another desk', async () => {
  const { app, service, signedIn } = await testService();
  const desk = { id: 'other', name: 'Other', hospital: '', address: '' };
  await service.ledger.write(service.operator, (change) => addDesk(change, desk));
  const [clerk, stranger] = [await signedIn('clerk'), await signedIn('clerk', 'other')];
  const [unbroken, broken] = [await follow(app, clerk), await follow(app, clerk)];

  const first = await openCase(clerk, 'S-1');
  const before = await broken(first.id);
  const theirs = await openCase(stranger, 'T-1');
  await openCase(clerk, 'S-2');
  const resumed = await follow(app, clerk, `${before.at(-1).seq}`);
  const last = await openCase(clerk, 'S-3');

  const whole = await unbroken(last.id);
  expect([...before, ...(await resumed(last.id))]).toEqual(whole);
  expect(whole.filter(({ speaker }) => speaker === 'Claim Auditor')).toHaveLength(3);
  expect(whole.map(({ caseId }) => caseId)).not.toContain(theirs.id);
  expect(await clerk('timeline', { id: theirs.id })).toEqual([]);
});

import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { openCase } from '../../testing/claims';
import { testService } from '../../testing/test-service';

const key = { 'idempotency-key': 'one' };
const reused = { status: 409, message: expect.stringContaining('used for another request') };

test('a key answers for its own request alone', async () => {
  const { signedIn } = await testService();
  const [clerk, colleague] = [await signedIn('clerk'), await signedIn('clerk')];
  const [{ id }, other] = [await openCase(clerk, 'S-1'), await openCase(clerk, 'S-2')];
  const [editId, edit] = [randomUUID(), { type: 'note', text: 'Rang the TPA.' }];
  const first = await clerk('editWork', { id, editId, edit }, key);
  expect(await clerk('editWork', { edit, editId, id }, key)).toEqual(first);

  const another = { id, editId: randomUUID(), edit: { type: 'note', text: 'Rang again.' } };
  await expect(clerk('editWork', another, key)).rejects.toMatchObject(reused);
  await expect(clerk('editWork', { id: other.id, editId, edit }, key)).rejects.toMatchObject(reused);
  await expect(clerk('signOut', {}, key)).rejects.toMatchObject(reused);
  await colleague('editWork', another, key);
  expect((await clerk('worklist', { caseId: id })).items[0].notes).toHaveLength(2);
});

test('of two requests that bring one key at once, one is refused', async () => {
  const admin = await (await testService()).signedIn('admin');
  const both = [12, 24].map((caseMonths) => admin('setRetention', { caseMonths, historyMonths: null }, key));
  expect((await Promise.allSettled(both)).map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
});

test('a request that answers with a secret is done once, and not answered twice', async () => {
  const admin = await (await testService()).signedIn('admin');
  const add = (name) => admin('addWebhookSender', { name, desk: 'main' }, key);
  await add('Billing');
  await expect(add('Billing')).rejects.toThrow('already done');
  await expect(add('Pharmacy')).rejects.toMatchObject(reused);
  expect(await admin('webhookSenders')).toHaveLength(1);
});

test("the header is in the API's description", async () => {
  const { paths } = await (await (await testService()).app.request('/openapi.json')).json();
  expect(paths['/cases'].post.parameters).toMatchObject([{ name: 'Idempotency-Key', in: 'header' }]);
});

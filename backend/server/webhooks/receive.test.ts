import { createHmac, randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { openCase } from '../../testing/claims';
import { testService, wholeLedger } from '../../testing/test-service';

const WHICH = { claimNumber: 'S-17', payer: 'star_health' };
const DENIAL = { status: 'denied', reasons: ['hospitalization_not_justified'], diagnosisGroup: 'dengue' };
const claim = (more) => ({ type: 'claim.updated', data: { ...WHICH, ...DENIAL, claimedAmount: 145000.5, ...more } });
const verdict = (more) => ({
  type: 'appeal.decided',
  data: { ...WHICH, result: 'overturned', decidedOn: '2026-12-01', ...more },
});

/** Signs from the specification, and not with the library that verifies. */
function signed(secret, message, { id = randomUUID(), secondsAgo = 0 } = {}) {
  const body = typeof message === 'string' ? message : JSON.stringify(message);
  const timestamp = `${Math.floor(Date.now() / 1000) - secondsAgo}`;
  const key = Buffer.from(secret.replace('whsec_', ''), 'base64');
  const signature = `v1,${createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64')}`;
  return { body, headers: { 'webhook-id': id, 'webhook-timestamp': timestamp, 'webhook-signature': signature } };
}

async function desk() {
  const made = await testService();
  const [admin, supervisor] = [await made.signedIn('admin'), await made.signedIn('supervisor')];
  const sender = await admin('addWebhookSender', { name: 'Billing', desk: 'main' });
  async function deliver(request, { app = made.app, to = sender.id } = {}) {
    const response = await app.request(`/webhooks/${to}`, { method: 'POST', ...request });
    return { status: response.status, ...(await response.json()) };
  }
  const post = (message, options) => deliver(signed(sender.secret, message, options));
  return {
    ...made,
    admin,
    supervisor,
    sender,
    deliver,
    post,
    caseFile: ({ caseId }) => supervisor('caseFile', { id: caseId }),
  };
}

test('a posted claim opens its case, and identifiers stop at the door', async () => {
  const { post, caseFile, service, supervisor } = await desk();
  const denialText = 'Kavitha Vemula (P/9911/22, mobile 98480 22338, PAN ABCPE1234F) did not need admission.';
  const receipt = await post(claim({ patientName: 'Kavitha Vemula', policyNumber: 'P/9911/22', denialText }), {
    id: 'Vemula-1',
  });
  expect((await caseFile(receipt)).claim).toMatchObject({ claimedPaise: 14_500_050, patientName: 'Kavitha Vemula' });
  expect(await supervisor('timeline', { id: receipt.caseId })).not.toEqual([]);
  await post(verdict({ argument: 'Mrs. Vemula, of policy P/9911/22, had platelets of 39,000. Call 98480 22338.' }));

  const stored = await wholeLedger(service.ledger.db);
  expect(stored).toContain('platelets of 39,000');
  expect(stored.match(/Vemula|9911\/22|98480 22338|ABCPE1234F/g)).toEqual(['Vemula', '9911/22']);
});

test('a message that arrives late takes its place by its timestamp', async () => {
  const { post, caseFile } = await desk();
  await post(claim({ decidedOn: '2026-11-20', replyBy: '2026-12-20' }));
  const receipt = await post({ ...claim({ status: 'pending', reasons: [] }), timestamp: '2026-11-18T10:00:00+05:30' });
  expect((await caseFile(receipt)).claim).toMatchObject({ ...DENIAL, replyBy: '2026-12-20' });
});

test('a late verdict is recorded with the letter that the desk sent', async () => {
  const { post, caseFile, supervisor } = await desk();
  const { id } = await openCase(supervisor, 'S-17', ['iv_fluid_chart']);
  const text = 'Platelets fell to 39,000 and continuous IV fluids were needed, as the enclosed IV fluid chart shows.';
  const letter = { id, text, kind: 'reconsideration', reason: 'hospitalization_not_justified' };
  await supervisor('markSent', await supervisor('approveAppeal', letter));
  const { outcomes } = await caseFile(await post(verdict({ result: 'partial', recoveredAmount: 60000 })));
  expect(outcomes).toMatchObject([{ argument: text, documents: ['iv_fluid_chart'], recoveredPaise: 6_000_000 }]);
  expect((await supervisor('timeline', { id })).findLast(({ speaker }) => speaker === 'Billing').text).toContain(
    '₹60,000',
  );
});

test('a verdict that comes before its claim is refused, and goes through when it is tried again', async () => {
  const { post, caseFile } = await desk();
  expect(await post(verdict(), { id: 'early' })).toMatchObject({
    status: 409,
    error: expect.stringContaining('claim first'),
  });
  await post(claim());
  const { outcomes } = await caseFile(await post(verdict(), { id: 'early' }));
  expect(outcomes).toMatchObject([{ result: 'overturned', diagnosisGroup: 'dengue', recoveredPaise: 14_500_050 }]);
});

test('a verdict with its own reason joins the history without a case', async () => {
  const { post, supervisor } = await desk();
  const pattern = { payer: 'star_health', reason: 'room_rent_cap', diagnosisGroup: 'hernia' };
  expect(await post(verdict(pattern))).toEqual({ status: 200, caseId: null, repeated: false });
  expect((await supervisor('recall', pattern)).precedents[0].proofCount).toBe(1);
});

test('claims and verdicts for triage reach the investigator, with identifiers only as hashes', async () => {
  const { post, signedIn, service } = await desk();
  const investigator = await signedIn('investigator');
  const filed = { intimatedOn: '2026-11-02', payeeAccount: '50100234567891' };
  await post({ type: 'triage.claim', data: { ...filed, claimNumber: 'M-4' } });
  await post({ type: 'triage.verdict', data: { claimNumber: 'M-4', decision: 'fraud', closedOn: '2026-11-10' } });
  await post({ type: 'triage.claim', data: { ...filed, claimNumber: 'M-9', intimatedOn: '2026-11-20' } });
  expect((await investigator('triageClaim', { claimNumber: 'M-9' })).links).toMatchObject([
    { claimNumber: 'M-4', by: 'payeeAccount', verdict: { decision: 'fraud' } },
  ]);
  expect(await wholeLedger(service.ledger.db)).not.toContain(filed.payeeAccount);
});

test('a message is carried out once, however often and to whichever copy it is posted', async () => {
  const { post, deliver, sender, service, caseFile } = await desk();
  const first = signed(sender.secret, claim(), { id: 'first' });
  const receipts = await Promise.all([deliver(first), deliver(first), deliver(first)]);
  expect(receipts.map(({ repeated }) => repeated).sort()).toEqual([false, true, true]);

  await post(claim({ status: 'approved' }));
  const replayed = await deliver(first, await testService({ data: service.path }));
  expect(replayed).toEqual({ status: 200, caseId: receipts[0].caseId, repeated: true });
  expect((await caseFile(replayed)).claim.status).toBe('approved');
  expect(await post(claim({ claimNumber: 'S-18' }), { id: 'first' })).toMatchObject({ status: 409 });
});

test('a message that is not signed, as it stands, now and by this sender is refused', async () => {
  const { admin, deliver, sender, service } = await desk();
  const other = await admin('addWebhookSender', { name: 'Other', desk: 'main' });
  const good = signed(sender.secret, claim());
  const withHeader = (name, value) => ({ ...good, headers: { ...good.headers, [name]: value } });
  const refused = await Promise.all([
    deliver({ body: good.body }),
    deliver({ ...good, body: `${good.body} ` }),
    deliver(withHeader('webhook-id', 'another')),
    deliver(withHeader('webhook-timestamp', `${good.headers['webhook-timestamp'] - 1}`)),
    deliver(withHeader('webhook-signature', 'v1,')),
    deliver(signed(sender.secret, claim(), { secondsAgo: 400 })),
    deliver(signed(sender.secret, claim(), { secondsAgo: -400 })),
    deliver(signed(other.secret, claim())),
    deliver(good, { to: 'nobody' }),
  ]);
  expect(refused.map(({ status }) => status)).toEqual(Array(9).fill(401));
  expect(refused[5].error).toContain('too old');
  expect(await service.ledger.db.selectFrom('cases').selectAll().execute()).toEqual([]);
});

test('the raw body is what is signed, with its own spacing and byte order mark', async () => {
  const { post } = await desk();
  expect(await post(`\uFEFF${JSON.stringify(claim({ patientName: 'कविता' }), null, '\t')}\r\n`)).toMatchObject({
    status: 200,
  });
});

test('an old secret works for a day after rotation, or not at all, and none works after removal', async () => {
  const { admin, deliver, sender, clock, signedIn } = await desk();
  const works = (...given) =>
    Promise.all(given.map(async ({ secret }) => (await deliver(signed(secret, claim()))).status === 200));
  const second = await admin('rotateWebhookSecret', sender);
  expect(await works(sender, second)).toEqual([true, true]);
  clock.now.setUTCDate(2);
  expect(await works(sender, second)).toEqual([false, true]);

  const nextDay = await signedIn('admin');
  const third = await nextDay('rotateWebhookSecret', { ...sender, endOldNow: true });
  expect(await works(second, third)).toEqual([false, true]);
  await nextDay('removeWebhookSender', sender);
  expect(await works(third)).toEqual([false]);
  expect(await nextDay('webhookSenders')).toEqual([]);
});

test('a sender reaches only its own desk', async () => {
  const { admin, deliver, caseFile } = await desk();
  await admin('addDesk', { id: 'pune', name: 'Pune', hospital: 'Practice Hospital' });
  const { id, secret } = await admin('addWebhookSender', { name: 'Pune billing', desk: 'pune' });
  const receipt = await deliver(signed(secret, claim()), { to: id });
  expect(receipt.status).toBe(200);
  await expect(caseFile(receipt)).rejects.toThrow('no such case');
});

test.each([
  ['{"type":', 'not valid JSON'],
  [{ type: 'claim.deleted', data: WHICH }, 'type'],
  [claim({ claimedAmout: 5 }), 'claimedAmout'],
  [claim({ payer: 'star' }), 'data.payer: must be one of'],
  [claim({ admittedOn: '2026-02-30' }), 'data.admittedOn'],
  [verdict({ reason: 'tariff', decidedOn: '2026-12-02' }), 'in the future'],
  [verdict({ reason: 'tariff', claimedAmount: 10, recoveredAmount: 11 }), 'more than was claimed'],
])('a signed message that is bad names its fault: %j', async (message, cause) => {
  expect(await (await desk()).post(message)).toEqual({ status: 400, error: expect.stringContaining(cause) });
});

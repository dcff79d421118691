import { randomUUID } from 'node:crypto';
import { ROLES, splitRoute } from '@shared/api/endpoint';
import { ENDPOINTS } from '@shared/api/endpoints';
import { newRule } from '@shared/rules/new-rule';
import { Webhook } from 'standardwebhooks';
import { DENGUE } from './appeal-desk';
import { openCase, paper } from './claims';
import { ARGUMENT } from './working-desk';

export const MEERA = { username: 'meera', password: 'a synthetic password' };
const REGISTER = 'Claim No,Insurer,Reason,Decided on,Result\nr-1,Star,PED,13/02/26,Won\nR-2,Star,PED,14/02/26,Shut';

export const platelets = () => ({
  patch: {
    action: 'put_rule',
    rule: newRule({ payer: 'star_health', diagnosisGroup: 'dengue' }, { allOf: ['platelet_report'] }, 'it wins'),
  },
  why: 'Star keeps asking',
});

/** Calls endpoints with a session's token. */
export const holding =
  ({ anyone }, { token }) =>
  (name, input, headers) =>
    anyone(name, input, { authorization: `Bearer ${token}`, ...headers });

async function setUpPeople(desk) {
  const code = desk.service.setUpCode;
  const first = await desk.anyone('setUp', {
    ...MEERA,
    name: 'Meera',
    hospital: 'Practice Hospital (synthetic)',
    code,
  });
  const admin = holding(desk, first);
  await admin('changePerson', { ...first.person, roles: Object.keys(ROLES), disabled: false });
  const pc = await desk.anyone('pairPc', await admin('addPc', { name: 'Counter 2', desk: 'main' }));
  await desk.anyone('signIn', { ...MEERA, password: 'not the password' }).catch(() => {});
  const session = await desk.anyone('signIn', { ...MEERA, ...pc });
  await holding(desk, session)('setPin', { password: MEERA.password, pin: '4821' });
  return { session, pc };
}

async function winCase(call, { app }) {
  const details = { patientName: 'आशा Demo', claimedPaise: 3_000_000_000 };
  const { id } = await openCase(call, 'S-1', ['ns1_report', 'platelet_report'], details);
  const letter = { id, kind: 'reconsideration', reason: DENGUE.reason, text: ARGUMENT, overrideReason: 'Practice.' };
  await call('markSent', await call('approveAppeal', letter));

  const sender = await call('addWebhookSender', { name: 'Billing', desk: 'main' });
  const data = { claimNumber: 'S-1', payer: 'star_health', result: 'overturned', decidedOn: '2026-12-01' };
  const [body, at] = [JSON.stringify({ type: 'appeal.decided', data }), new Date()];
  const headers = {
    'webhook-id': 'one',
    'webhook-timestamp': `${Math.floor(at.getTime() / 1000)}`,
    'webhook-signature': new Webhook(sender.secret).sign('one', at, body),
  };
  await app.request(`/webhooks/${sender.id}`, { method: 'POST', headers, body });
  return id;
}

/** Takes a new test service through a day in which every capability writes to the ledger. All of it is invented. */
export async function busyDay(desk) {
  const { session, pc } = await setUpPeople(desk);
  const call = holding(desk, session);
  const caseId = await winCase(call, desk);

  const queried = { status: 'query', denialText: 'Kindly submit the indoor case papers.' };
  const { id } = await openCase(call, 'Q-1', ['final_bill'], queried);
  const edit = { type: 'note', text: 'Rang the TPA: "100% by Monday".', remindOn: '2026-12-03' };
  await call('editWork', { id, editId: randomUUID(), edit }, { 'idempotency-key': 'the note' });
  const [[clock, length]] = Object.entries(await call('clocks'));
  await call('setClocks', { lengths: { [clock]: length + 1 } });

  const taught = [{ kind: 'result', word: 'shut', meaning: 'rejected' }];
  await call('importRegister', { name: 'register.csv', base64: btoa(REGISTER), ticket: randomUUID(), taught });
  await call('addBulletin', { payer: 'care_health', effectiveOn: '2026-10-20', text: 'An X-ray is now asked for.' });
  await call('propose', platelets());
  const proposal = (await call('proposals')).proposals.find(({ why }) => why === platelets().why);
  await call('approveProposal', { id: proposal.id, from: 1 });
  await call('logCheck', {
    ...{ id: 'check', at: '2026-12-01T05:00:00Z', portal: 'https://portal.example', outcome: 'waived', version: 2 },
    ...{ verdict: 'block', missing: ['discharge_summary'], packet: { payer: 'star_health', enclosures: [] } },
    ...{ claimNumber: 'Q-1', patientName: null, policyNumber: null, enclosures: [paper('final_bill', 'sent')] },
    waivers: [{ kind: 'override', items: ['discharge_summary'], reason: 'The family is waiting.' }],
  });

  for (const [claimNumber, name] of Object.entries({ 'A/1': 'Asha Nair', 'A/2': 'Vikram Joshi' })) {
    await call('scoreClaim', {
      claimNumber,
      claimant: { name },
      intimatedOn: '2026-11-02',
      payeeAccount: '5001002003',
    });
  }
  await call('recordVerdict', { claimNumber: 'A/1', decision: 'fraud' });
  return { session, pc, caseId };
}

/** These tell of the running process, or sign afresh each time. */
const NOT_OF_THE_LEDGER = ['health', 'ruleBundle', 'verifyAudit', 'upkeep'];

/** The answer of every endpoint that can be read with no input, and of the main ones that need some. */
export async function everythingShown(call, caseId) {
  const plain = Object.entries(ENDPOINTS).filter(
    ([name, spec]) =>
      splitRoute(spec).method === 'GET' && spec.input.safeParse({}).success && !NOT_OF_THE_LEDGER.includes(name),
  );
  const inputs = {
    ...Object.fromEntries(plain.map(([name]) => [name, {}])),
    ...{ caseFile: { id: caseId }, timeline: { id: caseId }, recall: DENGUE, worklist: { show: 'all' } },
    triageClaim: { claimNumber: 'A/2' },
  };
  const answers = {};
  for (const [name, input] of Object.entries(inputs)) answers[name] = await call(name, input);
  return answers;
}

import { randomUUID } from 'node:crypto';
import { Webhook } from 'standardwebhooks';
import { expect, onTestFinished, test, vi } from 'vitest';
import { catchUp } from '../memory/outbox/outbox';
import { appealDesk, DENGUE, DRAFTS } from '../testing/appeal-desk';
import { claim, openCase, paper } from '../testing/claims';
import { startMockModel } from '../testing/mock-model';
import { FILE_NAME, IDENTIFIERS, leaksIn, MEMBER, outsideOwnFields, PATIENT, PLANTED } from '../testing/planted';
import { wholeLedger } from '../testing/test-service';
import { bytesIn, check, wholeBackup, wholeBank } from '../testing/traces';

// These go to the service raw, as a hospital's own script might send them. e2e/privacy.spec.ts goes by the browser.
const fact = { topic: 'history', value: PLANTED, quote: PLANTED, page: 1 };
const file = { ...paper('discharge_summary', 'dropped'), id: `listed:${FILE_NAME}`, name: FILE_NAME, facts: [fact] };
const line = { item: PLANTED, billedPaise: 100, deductedPaise: 100, reason: null, wording: PLANTED };
const DRAFT = `${DRAFTS.sound} ${PLANTED} ${MEMBER}`;
const rule = (id) => ({
  id,
  title: 'NS1 for Zubeida',
  why: PLANTED,
  severity: 'warn',
  scope: {},
  requires: { allOf: ['ns1_report'] },
});
const table = (name, ...rows) => ({
  ...{ name, ticket: randomUUID() },
  base64: Buffer.from(rows.map((cells) => `"${cells.join('","')}"`).join('\n')).toString('base64'),
});

async function pagesAndFiles({ clerk }) {
  const said = { denialText: `OPD-convertible. ${PLANTED} ${MEMBER}`, clause: PLANTED, deductions: [line] };
  const corrections = Object.fromEntries(
    Object.entries(said).map(([field, value]) => [field, { was: value, now: value }]),
  );
  const enclosures = [file, paper('platelet_report'), paper('iv_fluid_chart'), paper('doctor_certificate')];
  const { id } = await clerk('openCase', { read: claim('P-1', { ...PATIENT, ...said }), corrections, enclosures });
  await clerk('correctBill', {
    id,
    revision: 0,
    lines: [line],
    terms: { payableItems: [{ item: 'Zubeida', upToPaise: 1 }] },
  });
  await clerk('recordChanges', { claims: [claim('P-2', { ...PATIENT, ...said })] });
  return id;
}

/** The form knows less of the patient than her case does. */
async function guardedSends({ clerk }) {
  const packet = { payer: 'star_health', enclosures: [{ id: file.id, kinds: ['final_bill'], facts: [fact] }] };
  await clerk('logCheck', check('P-1', 'waived', PLANTED, { packet }));
  await clerk('logCheck', check('P-3', 'sent', PLANTED, { ...PATIENT, packet, enclosures: [file] }));
}

async function draftsAndNotes({ clerk, supervisor }, id) {
  const edit = (id, edit) => clerk('editWork', { id, editId: randomUUID(), edit });
  await edit(id, { type: 'note', text: PLANTED });
  const letter = { id, kind: 'reconsideration', reason: DENGUE.reason };
  const referred = await clerk('approveAppeal', { ...letter, text: `${DRAFTS.novel} ${PLANTED}` });
  await supervisor('decideAppeal', { id: referred.id, approve: false, note: PLANTED });
  for (const name of ['polishDraft', 'objections']) await clerk(name, { ...letter, text: DRAFT });
  const sent = await supervisor('approveAppeal', { ...letter, text: DRAFT, overrideReason: PLANTED });
  await clerk('markSent', sent);
  const complainant = { address: 'Zubeida Manzil', phone: '9700155321', email: 'zq.home@example.org' };
  await clerk('letterFile', { id, appealId: sent.id, format: 'docx', complainant });
  await clerk('recordOutcome', { id, result: 'overturned' });
  await clerk('worklist', { search: PATIENT.patientName });

  // A list names no patient, and her own page is read only later.
  const listed = await openCase(clerk, 'P-4', [], { patientName: null, policyNumber: null, denialText: PLANTED });
  await edit(listed.id, { type: 'note', text: PLANTED });
  await openCase(clerk, 'P-4', [], { ...PATIENT, denialText: null });
}

async function rules({ clerk, supervisor }) {
  async function proposed(id) {
    await clerk('propose', { patch: { action: 'put_rule', rule: rule(id) }, why: PLANTED, claimNumber: 'P-1' });
    const { version, proposals } = await supervisor('proposals');
    return { id: proposals.find(({ source }) => source === 'person').id, from: version };
  }
  const first = await proposed('first');
  await supervisor('editProposal', { ...first, rule: rule('first') });
  await supervisor('approveProposal', first);
  await supervisor('rollBack', { to: 1, from: first.from + 1, why: IDENTIFIERS });
  await supervisor('rejectProposal', { ...(await proposed('second')), why: PLANTED });
  await supervisor('addBulletin', { payer: 'care_health', effectiveOn: '2026-11-01', text: IDENTIFIERS });
}

async function imports({ clerk }) {
  const header = ['Claim No', 'Insurer', 'Reason', 'Decided on', 'Result', 'Argument'];
  const row = ['Star Health', 'Room rent cap', '2026-10-01', 'Won', PLANTED];
  const named = table(FILE_NAME, [...header, 'Patient name', 'Policy no'], ['P-5', ...row, ...Object.values(PATIENT)]);
  await clerk('importRegister', {
    ...named,
    taught: [{ kind: 'result', word: 'Zubeida paid', meaning: 'overturned' }],
  });
  await clerk('importRegister', table('nameless.csv', header, ['P-2', ...row]));
}

const triaged = (claimNumber) => ({
  ...{ claimNumber, intimatedOn: '2026-11-02', payeeAccount: '50100773155442' },
  ...{
    claimant: { name: PATIENT.patientName, phone: '9700155321' },
    narrative: `Zubeida Quraishi fell. ${IDENTIFIERS}`,
  },
});

async function triage({ signedIn }) {
  const investigator = await signedIn('investigator');
  await investigator('scoreClaim', triaged('T-1'));
  await investigator('recordVerdict', { claimNumber: 'T-1', decision: 'cleared', note: `Met Zubeida. ${IDENTIFIERS}` });
  await investigator('importClaims', {
    name: 'claims.jsonl',
    base64: Buffer.from(JSON.stringify(triaged('T-2'))).toString('base64'),
  });
  await investigator('wordBriefing', { claimNumber: 'T-2' });
}

async function webhooks({ signedIn, app }) {
  const sender = await (await signedIn('admin'))('addWebhookSender', { name: 'Billing', desk: 'main' });
  const which = { claimNumber: 'W-1', payer: 'star_health', ...PATIENT };
  for (const [type, data] of [
    ['claim.updated', { ...which, status: 'denied', reasons: ['tariff'], denialText: PLANTED }],
    ['appeal.decided', { ...which, result: 'overturned', decidedOn: '2026-12-01', argument: PLANTED }],
    ['triage.claim', triaged('W-2')],
  ]) {
    const [id, at, body] = [`Quraishi-${type}`, new Date(), JSON.stringify({ type, data })];
    const signature = new Webhook(sender.secret).sign(id, at, body);
    const headers = {
      'webhook-id': id,
      'webhook-timestamp': `${Math.floor(at / 1000)}`,
      'webhook-signature': signature,
    };
    expect((await app.request(`/webhooks/${sender.id}`, { method: 'POST', headers, body })).status).toBe(200);
  }
}

test('identifiers planted by every way in reach no store, log or model', async () => {
  const model = await startMockModel();
  onTestFinished(model.close);
  const asked = [];
  model.respond = (response) => response.end(`${asked.push(model.received.body)}`);
  const env = { ...process.env, ...model.env, CLAIMSHIELD_BANK: `test-${randomUUID()}` };
  const desk = await appealDesk({ memory: 'attach', env });
  const { service } = desk;
  const stderr = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => stderr.mockRestore());
  service.log.level = 'trace';
  await service.memory.settled();
  // With a key, the ledger also keeps each answer for a retry.
  const retrying = (person) => (name, input) => person(name, input, { 'idempotency-key': randomUUID() });
  const people = { ...desk, clerk: retrying(desk.clerk), supervisor: retrying(desk.supervisor) };

  const id = await pagesAndFiles(people);
  for (const wayIn of [guardedSends, draftsAndNotes, rules, imports, triage, webhooks]) await wayIn(people, id);
  service.model.objections = (draft) => Promise.reject(new Error(`${PLANTED} ${draft}`));
  await expect(desk.clerk('objections', { id, reason: 'other', text: DRAFT })).rejects.toMatchObject({ status: 500 });

  const ledger = await wholeLedger(service.ledger.db);
  expect(ledger).toMatch(/\[AADHAAR\].*\[VID\].*\[PAN\].*\[PHONE\].*\[EMAIL\].*\[ABHA\].*\[ACCOUNT\].*\[UPI\]/);
  expect.soft(leaksIn(outsideOwnFields(ledger))).toEqual([]);
  expect.soft(leaksIn(bytesIn(service.path)).filter((leak) => !/(zubeida|quraishi|55443.21)$/i.test(leak))).toEqual([]);
  expect.soft(leaksIn(outsideOwnFields(await wholeBackup(service)))).toEqual([]);
  const log = stderr.mock.calls.join('');
  expect(log).toMatch(/\/webhooks.*\/objections/s);
  expect.soft(leaksIn(log)).toEqual([]);
  expect(asked).toHaveLength(3);
  const outside = [JSON.stringify(asked)];
  if (await catchUp(service)) outside.push(await wholeBank(env));
  expect(outside).toHaveLength(env.HINDSIGHT_URL ? 2 : 1);
  for (const text of outside) {
    expect(text).toContain('[AADHAAR]');
    expect.soft([...leaksIn(text), ...(text.match(/MQ88120045/) ?? [])]).toEqual([]);
  }
});

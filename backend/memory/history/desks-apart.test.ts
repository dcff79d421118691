import { randomUUID } from 'node:crypto';
import { ENDPOINTS } from '@shared/api/endpoints';
import { newRule } from '@shared/rules/new-rule';
import { strFromU8, unzipSync } from 'fflate';
import { Webhook } from 'standardwebhooks';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DENGUE, DRAFTS } from '../../testing/appeal-desk';
import { openCase } from '../../testing/claims';
import { everyCall, triaged, upload } from '../../testing/every-call';
import { follow } from '../../testing/follow-events';
import { startMockModel } from '../../testing/mock-model';
import { testService } from '../../testing/test-service';
import { check } from '../../testing/traces';
import { catchUp } from '../outbox/outbox';

/** Plain words with no label, title or number, which no recogniser could tell from the rest of a letter. */
const SECRET =
  'She lives behind the zorbund mill with her aunt quillamma, and was born in the year of the vrendal flood.';
const PLANTED = /zorbund|quillamma|vrendal|7733119|77331\.19/gi;
const THEIR_CLAIMS = /xanth/gi;
const RELEASED = 'Platelets fell to 39,000 and she needed IV fluids, as the chart shows.';
const STAFF = ['clerk', 'supervisor', 'investigator'];
/** The service's routes that are not made from `ENDPOINTS`. */
const DOWNLOAD = ['GET /', 'GET /extension.zip', 'GET /extension-old-id.zip'];
const OTHER_ROUTES = [...DOWNLOAD, 'GET /events', 'POST /webhooks/{sender}', 'GET /openapi.json'];

/** Calls each endpoint as whoever of the desk's staff may. */
async function staffOf({ signedIn }, desk) {
  const people = {};
  for (const role of STAFF) people[role] = await signedIn(role, desk);
  const call = (name, input) =>
    people[STAFF.find((role) => ENDPOINTS[name].who.includes(role)) ?? 'supervisor'](name, input);
  return Object.assign(call, people);
}

/** Puts `words` into every kind of record that a desk keeps, and gives their ids. */
async function work(call, desk, prefix, words, paise) {
  const claimNumber = `${prefix}-1`;
  const papers = ['ns1_report', 'platelet_report', 'iv_fluid_chart'];
  const text = `${DRAFTS.sound} ${words}`;
  const { id: caseId } = await openCase(call, claimNumber, papers, {
    denialText: `OPD-convertible. ${words}`,
    claimedPaise: paise,
  });
  const [noteId, logged] = [randomUUID(), check(claimNumber, 'waived', words)];
  await call('editWork', { id: caseId, editId: noteId, edit: { type: 'note', text: words } });
  await call('logCheck', logged);
  const letter = { id: caseId, kind: 'reconsideration', reason: DENGUE.reason, text, overrideReason: words };
  const { id: appealId } = await call.supervisor('approveAppeal', letter);
  await call('markSent', { id: appealId, sentOn: '2026-11-21' });
  await call('recordOutcome', { id: caseId, result: 'overturned', decidedOn: '2026-11-25', recoveredPaise: paise });

  // Enough wins with a paper, and losses without it, that every desk is proposed a rule.
  const lines = Array.from({ length: 8 }, (_, n) => ({
    ...{ ...DENGUE, claimNumber: `${prefix}-1${n}`, decidedOn: `2026-10-1${n}`, desk: words.slice(0, 40) },
    ...{ result: n < 5 ? 'overturned' : 'rejected', documents: [n < 5 ? 'ns1_report' : 'final_bill'] },
    ...{ argument: text, denialText: words, claimedAmount: paise / 100 },
  }));
  await call('importRegister', upload('history.jsonl', lines.map((line) => JSON.stringify(line)).join('\n')));
  const bulletin = await call('addBulletin', { payer: DENGUE.payer, effectiveOn: '2026-01-01', text: words });
  const rule = newRule({ payer: 'hdfc_ergo' }, { allOf: ['xray_report'] }, words);
  await call('propose', { patch: { action: 'put_rule', rule }, why: words });
  const { proposals } = await call('proposals');
  await call('approveProposal', { id: proposals.find(({ source }) => source === 'person').id, from: 1 });
  await call('scoreClaim', triaged(claimNumber, { narrative: `${triaged('').narrative} ${words}` }));
  await call('recordVerdict', { claimNumber, decision: 'fraud', note: words });
  return {
    ...{ desk, claimNumber, caseId, appealId, noteId, checkId: logged.id, bulletinId: bulletin.id },
    proposalId: proposals.find(({ source }) => source === 'outcomes').id,
    overrideId: (await call('queue')).overrides[0].id,
    revision: (await call('ownArguments')).arguments[0].revision,
  };
}

/** A reply as text, with any file or signed bundle in it opened. */
function opened(reply) {
  const bytes = Buffer.from(reply?.base64 ?? reply?.jws?.split('.')[1] ?? '', 'base64');
  const parts = bytes.subarray(0, 2).toString() === 'PK' ? Object.values(unzipSync(bytes)) : [bytes];
  return JSON.stringify({ ...reply, base64: parts.map((part) => strFromU8(part)), jws: null });
}

/** What each endpoint that a desk's staff can call answers or refuses, for these records. */
async function sweep(call, ids) {
  const inputs = everyCall(ids);
  const replies = [];
  for (const [name, { who, input }] of Object.entries(ENDPOINTS)) {
    if (who === 'anyone' || name === 'signOut' || name in inputs) continue;
    if (!STAFF.some((role) => who.includes(role)))
      await expect(call(name), name).rejects.toMatchObject({ status: 403 });
    else if (Object.keys(input.shape).length === 0) inputs[name] = [{}];
    else throw new Error(`Add ${name} to backend/testing/every-call.ts, to show that it keeps desks apart.`);
  }
  for (const [name, given] of Object.entries(inputs))
    for (const input of given) {
      expect(ENDPOINTS[name].input.safeParse(input).error, name).toBeUndefined();
      const reply = await call(name, input).catch(({ status, message }) => ({ status, message }));
      expect(reply.status, name).not.toBe(500);
      replies.push(`${name} ${opened(reply)}`);
    }
  return replies;
}

async function postVerdict({ app }, sender, claimNumber) {
  const data = { ...DENGUE, claimNumber, result: 'rejected', decidedOn: '2026-11-25' };
  const [id, at, body] = [randomUUID(), new Date(), JSON.stringify({ type: 'appeal.decided', data })];
  const signature = new Webhook(sender.secret).sign(id, at, body);
  const headers = { 'webhook-id': id, 'webhook-timestamp': `${Math.floor(at / 1000)}`, 'webhook-signature': signature };
  return app.request(`/webhooks/${sender.id}`, { method: 'POST', headers, body });
}

/** Every row that is a desk's or one of its cases'. Every desk hears that the history has changed. */
async function rowsOf(db, desk) {
  const cases = (await db.selectFrom('cases').select('id').where('desk', '=', desk).execute()).map(({ id }) => id);
  const found = [];
  for (const { name } of await db.introspection.getTables())
    for (const row of await db.selectFrom(name).selectAll().execute()) {
      const isTheirs = [row.desk, row.owner].includes(desk) || cases.includes(row.case_id);
      if (isTheirs && row.topic !== 'history') found.push(`${name} ${JSON.stringify(row)}`);
    }
  return found.sort();
}

const holding = (texts, pattern) => texts.filter((text) => text.match(pattern)).map((text) => text.slice(0, 300));

test.for(['ledger', 'hindsight'])(
  "no route shows or changes another desk's records, by the %s",
  { timeout: 240_000 },
  async (memory, { skip }) => {
    const { HINDSIGHT_URL, HINDSIGHT_API_KEY } = process.env;
    if (memory === 'hindsight' && !HINDSIGHT_URL) skip('Hindsight cannot be had');
    const model = await startMockModel();
    onTestFinished(model.close);
    const toldToModel = [];
    model.respond = (response) => response.end(`${toldToModel.push(JSON.stringify(model.received.body))}`);
    const env = { ...model.env, HINDSIGHT_URL, HINDSIGHT_API_KEY, CLAIMSHIELD_BANK: `test-${randomUUID()}` };
    const desk = await testService({ env, memory: memory === 'hindsight' ? 'attach' : 'off' });
    const { service, app } = desk;
    // This Hindsight has no language model. In its place, the playbook is all that one would have been given.
    vi.spyOn(service.memory, 'reflect').mockImplementation(async ({ question, tags }) =>
      [question, ...(await service.memory.list(tags)).map(({ id }) => id)].join(' '),
    );
    const inStep = async () => expect(await catchUp(service)).toBe(memory === 'hindsight');
    const routes = app.routes
      .filter(({ method }) => method !== 'ALL')
      .map(({ method, path }) => `${method} ${path.replace(/:(\w+)/g, '{$1}')}`);
    expect(routes.filter((route) => !Object.values(ENDPOINTS).some((spec) => spec.route === route)).sort()).toEqual(
      OTHER_ROUTES.toSorted(),
    );

    const admin = await desk.signedIn('admin');
    await admin('addDesk', { id: 'north', name: 'North desk', hospital: 'Practice Hospital (synthetic)' });
    const sender = await admin('addWebhookSender', { name: 'Billing', desk: 'north' });
    const [a, b] = [await staffOf(desk, 'main'), await staffOf(desk, 'north')];
    const eventsUpTo = await follow(app, b.clerk);
    const theirs = await work(a, 'main', 'XANTH', SECRET, 7_733_119);
    const decision = { payer: DENGUE.payer, claimNumber: theirs.claimNumber, decidedOn: '2026-11-25' };
    const shownToB = async () => {
      const { recall, similarWins, likeness, playbook } = everyCall(theirs);
      const [record] = (await b('recall', recall[0])).precedents;
      return {
        counts: [record.proofCount, record.lossCount],
        recalled: record.outcomes.flatMap(({ argument }) => argument ?? []),
        similar: (await b('similarWins', similarWins[0])).wins.map(({ outcome }) => outcome.argument),
        alike: Object.keys((await b('likeness', likeness[0])).likeness ?? {}).length,
        inPlaybook: (await b('playbook', playbook[0])).text?.includes(RELEASED) ?? false,
      };
    };
    const COUNTS_ALONE = { counts: [6, 3], recalled: [], similar: [], alike: 0, inPlaybook: false };
    await inStep();
    expect(await shownToB()).toEqual(COUNTS_ALONE);

    const release = () => a('releaseArgument', { ...decision, revision: theirs.revision, text: RELEASED });
    await release();
    await inStep();
    const byMeaning = { alike: +(memory === 'hindsight'), inPlaybook: memory === 'hindsight' };
    expect(await shownToB()).toEqual({ counts: [6, 3], recalled: [RELEASED], similar: [RELEASED], ...byMeaning });
    // Hindsight has not heard of this yet.
    await a('withdrawArgument', decision);
    expect(await shownToB()).toEqual(COUNTS_ALONE);
    await release();

    const before = await rowsOf(service.ledger.db, 'main');
    const own = await work(b, 'north', 'OWN', 'Nothing of note.', 100_000);
    await inStep();
    const unprompted = [
      ...(await sweep(b, own)),
      JSON.stringify(await eventsUpTo(own.caseId)),
      await (await app.request('/openapi.json')).text(),
      ...toldToModel,
    ];
    expect(holding(unprompted, THEIR_CLAIMS)).toEqual([]);

    // Now with the other desk's ids and claim number, and then with a case of its own under that number.
    const prompted = await sweep(b, theirs);
    const twin = await openCase(b, theirs.claimNumber, ['platelet_report'], { decidedOn: '2026-12-01' });
    const sent = await b.supervisor('approveAppeal', everyCall({ ...theirs, caseId: twin.id }).approveAppeal[0]);
    await b('markSent', sent);
    prompted.push(...(await sweep(b, { ...theirs, caseId: twin.id, appealId: sent.id })), ...toldToModel);
    expect((await postVerdict(desk, sender, 'XANTH-10')).status).toBe(409);
    expect(holding([...unprompted, ...prompted], PLANTED)).toEqual([]);
    expect(await rowsOf(service.ledger.db, 'main')).toEqual(before);
    expect(holding(prompted, /^importRegister.*"skipped":1.*another desk/)).toHaveLength(8);
    expect(holding(prompted, /^previewRegister.*"outcomes":0.*another desk/s)).toHaveLength(8);
    expect(holding(prompted, /^recordOutcome.*Another desk has recorded/)).toHaveLength(2);

    // The same search finds the details at their own desk, so it could have found a leak.
    const atHome = holding(await sweep(a, theirs), PLANTED).map((reply) => reply.split(' ')[0]);
    expect(atHome).toEqual(
      expect.arrayContaining(['caseFile', 'recall', 'similarWins', 'exportRegister', 'ruleBundle', 'letterFile']),
    );
  },
);

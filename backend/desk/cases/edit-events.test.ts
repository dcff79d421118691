import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { claim, openCase } from '../../testing/claims';
import { ARGUMENT, workingDesk } from '../../testing/working-desk';

const correct = (who, { id, messageId }, field, was, now) =>
  who('editHistory', { id, edit: { type: 'correct', eventId: messageId, corrections: { [field]: { was, now } } } });
const listed = async (who) =>
  (await who('worklist', { show: 'all' })).items.map(({ claimNumber }) => claimNumber).sort();
const PREAUTH = {
  claimType: 'cashless',
  stage: 'preauth',
  status: 'approved',
  approvedPaise: 4_000_000,
  decidedOn: '2026-11-01',
};

test('a corrected number or insurer renames the case, and the page that was misread still finds it', async () => {
  const { clerk } = await workingDesk({ ticking: true });
  const file = await openCase(clerk, '70O002', ['final_bill']);
  await correct(clerk, file, 'claimNumber', '70O002', '700002');
  await correct(clerk, file, 'payer', 'star_health', 'tata_aig');
  expect(await openCase(clerk, '70O002')).toMatchObject({
    id: file.id,
    claim: { claimNumber: '700002', otherNumbers: [], payer: 'tata_aig' },
    enclosures: [{ kinds: ['final_bill'] }],
  });
  expect(await listed(clerk)).toEqual(['700002']);
});

test('a number corrected into another case’s merges the two, and a split gives each back its own', async () => {
  const { clerk, appealed } = await workingDesk({ ticking: true });
  const other = await appealed('C-2', {}, { sentOn: '2026-11-25' });
  await clerk('recordOutcome', { id: other.id, result: 'rejected' });
  const note = (id, text) => clerk('editWork', { id, editId: randomUUID(), edit: { type: 'note', text } });
  const file = await openCase(clerk, 'C-1', ['final_bill'], { decidedOn: '2026-11-21' });
  await note(file.id, 'First.');
  await note(other.id, 'Second.');
  await correct(clerk, file, 'claimNumber', 'C-1', 'C-2');

  const merged = await clerk('caseFile', { id: other.id });
  expect(merged).toMatchObject({
    id: file.id,
    enclosures: { length: 3 },
    appeals: { length: 1 },
    outcomes: { length: 1 },
  });
  await note(other.id, 'Third, written offline.');
  expect((await clerk('worklist')).items).toMatchObject([{ notes: { length: 3 } }]);

  const eventId = merged.events.find(({ type }) => type === 'merge').id;
  expect(await clerk('splitCase', { id: file.id, eventId })).toEqual({ id: other.id });
  expect(await clerk('caseFile', { id: file.id })).toMatchObject({
    claim: { claimNumber: 'C-1' },
    enclosures: { length: 1 },
    appeals: [],
    outcomes: [],
  });
  expect(await clerk('caseFile', { id: other.id })).toMatchObject({
    claim: { claimNumber: 'C-2' },
    enclosures: { length: 2 },
    outcomes: [{ argument: ARGUMENT }],
  });
  expect(await listed(clerk)).toEqual(['C-1', 'C-2']);
});

test('one stay is one case, with no number, then an authorisation’s, then a claim’s', async () => {
  const { clerk, signedIn } = await workingDesk();
  const { id } = await openCase(clerk, null, [], { ...PREAUTH, status: 'query' });
  await openCase(clerk, 'AL-5521', [], PREAUTH);
  expect(await openCase(clerk, '132990115', [], { claimType: 'cashless', stage: 'claim' })).toMatchObject({
    id,
    claim: { claimNumber: '132990115', otherNumbers: ['AL-5521'] },
  });
  expect((await clerk('worklist', { search: 'al-5521' })).total).toBe(1);

  const admin = await signedIn('admin');
  const { claims } = await admin('findPatient', { search: 'AL-5521' });
  await admin('erasePatient', { claims });
  await expect(openCase(clerk, 'AL-5521', [], PREAUTH)).rejects.toMatchObject({ status: 410 });
});

test('a bill for after the stay, and another patient’s claim that cites this number, stay apart', async () => {
  const { clerk } = await workingDesk();
  await openCase(clerk, 'AL-1', [], PREAUTH);
  await openCase(clerk, 'POST-1', [], { stage: 'claim' });
  await openCase(clerk, 'C-9', [], { otherNumbers: ['AL-1'], patientName: 'Ravi Sample' });
  expect(await listed(clerk)).toEqual(['AL-1', 'C-9', 'POST-1']);
});

test('two clerks who correct one sum are both shown, now or when the second was offline', async () => {
  const { clerk, colleague } = await workingDesk({ ticking: true });
  const file = await openCase(clerk, 'C-1');
  await correct(clerk, file, 'claimedPaise', 10_000_000, 11_000_000);
  await expect(correct(colleague, file, 'claimedPaise', 10_000_000, 12_000_000)).rejects.toThrow(
    /₹1,10,000, and you wrote ₹1,20,000/,
  );
  const corrections = { claimedPaise: { was: 10_000_000, now: 12_000_000 } };
  const late = await colleague('openCase', { read: claim('C-1'), corrections });
  expect(late.claim.claimedPaise).toBe(11_000_000);
  expect(late.events.filter(({ type }) => type === 'correction')).toHaveLength(2);
});

test('a colleague’s letter is never replaced unseen', async () => {
  const { clerk, supervisor } = await workingDesk();
  const { id } = await openCase(clerk, 'C-1', ['ns1_report', 'platelet_report']);
  const letter = {
    id,
    kind: 'reconsideration',
    reason: 'hospitalization_not_justified',
    text: ARGUMENT,
    overrideReason: 'For the test.',
  };
  const first = await supervisor('approveAppeal', letter);
  await expect(clerk('approveAppeal', letter)).rejects.toMatchObject({ status: 409 });
  await clerk('reopenAppeal', first);
  await expect(clerk('approveAppeal', letter)).resolves.toBeDefined();
});

test('the day on which a letter went can be put right, and the sending taken back', async () => {
  const { clerk, appealed } = await workingDesk();
  const { id } = await appealed('C-1');
  const sending = async () =>
    (await clerk('caseFile', { id })).events.find(({ type, struck }) => type === 'sent' && !struck).id;
  await clerk('editHistory', { id, edit: { type: 'redate', eventId: await sending(), on: '2026-11-24' } });
  expect((await clerk('caseFile', { id })).appeals).toMatchObject([{ state: 'sent', sentOn: '2026-11-24' }]);
  await clerk('editHistory', { id, edit: { type: 'strike', eventId: await sending() } });
  expect((await clerk('caseFile', { id })).appeals).toMatchObject([{ state: 'approved', sentOn: null }]);
});

const RAVI = { patientName: 'Ravi Sample', policyNumber: 'Q/9999/33', admittedOn: '2026-10-10' };
const NAMELESS = { patientName: null, policyNumber: null };
const APPROVED = { status: 'approved', approvedPaise: 10_000_000, decidedOn: '2026-11-25' };

test('neither a misread number nor a corrected one puts a message in another patient’s case', async () => {
  const { clerk } = await workingDesk({ ticking: true });
  const { id } = await openCase(clerk, 'C-2', [], RAVI);
  await expect(openCase(clerk, 'C-2', [], APPROVED)).rejects.toThrow(/C-2 under another patient's name/);
  expect(await clerk('recordChanges', { claims: [claim('C-2', APPROVED), claim('C-3')] })).toMatchObject({
    changed: 1,
  });
  const hers = await openCase(clerk, 'C-1', [], { admittedOn: '2026-10-20' });
  await expect(correct(clerk, hers, 'claimNumber', 'C-1', 'C-2')).rejects.toThrow(/another patient's name/);
  expect((await clerk('caseFile', { id })).claim).toMatchObject({ ...RAVI, status: 'denied' });
  expect(await openCase(clerk, 'C-2', [], { ...RAVI, ...APPROVED, patientName: 'Policy Holder' })).toMatchObject({
    id,
  });
});

test('a stray message with no name does not renumber the case that it fell into', async () => {
  const { clerk } = await workingDesk({ ticking: true });
  const { id } = await openCase(clerk, 'C-2', [], RAVI);
  const read = claim('C-2', { ...APPROVED, ...NAMELESS });
  const stray = await clerk('openCase', { read });
  await expect(correct(clerk, stray, 'claimNumber', 'C-2', 'C-8')).rejects.toThrow(/another admission/);
  await clerk('editHistory', { id, edit: { type: 'strike', eventId: stray.messageId } });
  await clerk('openCase', { read, corrections: { claimNumber: { was: 'C-2', now: 'C-8' } } });
  expect(await listed(clerk)).toEqual(['C-2', 'C-8']);
});

test.each([
  [NAMELESS, NAMELESS, RAVI],
  [{ ...RAVI, policyNumber: 'Z/1' }, { policyNumber: 'Z/1' }, { ...RAVI, policyNumber: null }],
])('a split leaves neither case with the other’s patient', async (given, ours, theirs) => {
  const { clerk } = await workingDesk({ ticking: true });
  const other = await openCase(clerk, 'C-2', [], RAVI);
  const file = await openCase(clerk, 'C-1', [], { ...given, decidedOn: '2026-11-21' });
  await correct(clerk, file, 'claimNumber', 'C-1', 'C-2');
  const { events } = await clerk('caseFile', file);
  await clerk('splitCase', { id: file.id, eventId: events.find(({ type }) => type === 'merge').id });
  expect((await clerk('caseFile', file)).claim).toMatchObject(ours);
  expect((await clerk('caseFile', other)).claim).toMatchObject(theirs);
});

test('namesakes admitted on one day are kept apart by their policies, also in an erasure', async () => {
  const { clerk, signedIn } = await workingDesk();
  const namesake = { claimType: 'cashless', stage: 'discharge', policyNumber: 'ZZ/77/88' };
  await openCase(clerk, null, [], PREAUTH);
  await expect(openCase(clerk, null, [], namesake)).rejects.toThrow(/Give the claim number/);
  await openCase(clerk, 'CL-2', [], namesake);
  const admin = await signedIn('admin');
  const { claims } = await admin('findPatient', { search: 'Asha Demo' });
  await admin('erasePatient', { claims: claims.filter(({ claimNumber }) => claimNumber !== 'CL-2') });
  expect(await listed(clerk)).toEqual(['CL-2']);
});

test('an erased patient comes back by neither her stay nor a misread number, until that is allowed', async () => {
  const { clerk, signedIn } = await workingDesk({ ticking: true });
  await openCase(clerk, null, [], PREAUTH);
  const file = await openCase(clerk, '70O00255', [], { claimType: 'cashless', stage: 'discharge' });
  await correct(clerk, file, 'claimNumber', '70O00255', '70000255');
  const admin = await signedIn('admin');
  await admin('erasePatient', await admin('findPatient', { search: 'Asha Demo' }));
  for (const number of [null, '70O00255']) {
    await expect(openCase(clerk, number)).rejects.toMatchObject({ status: 410 });
    expect(await clerk('allowAgain', claim(number))).toEqual({ wasErased: true });
    await openCase(clerk, number);
  }
});

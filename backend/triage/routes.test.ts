import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { addDesk } from '../platform/people/desks';
import { testService } from '../testing/test-service';
import { eraseTriageClaim } from './erase-claim';

const claim = (claimNumber, name, details = {}) => ({
  ...{ claimNumber, intimatedOn: '2026-11-02', policyStart: '2023-01-01', payeeAccount: '500100200301' },
  claimant: { name },
  ...details,
});
const file = (name, text) => ({ name, base64: Buffer.from(text).toString('base64') });
const sample = (name) => file(name, readFileSync(new URL(`../../eval/cases/closed-claims/${name}`, import.meta.url)));
const bands = async (investigator) =>
  Object.fromEntries((await investigator('triageQueue')).claims.map((one) => [one.claimNumber, one.withMemory.band]));

async function deskWithPair() {
  const desk = await testService();
  const investigator = await desk.signedIn('investigator');
  await investigator('scoreClaim', claim('A/1', 'Asha Nair'));
  await investigator('scoreClaim', claim('A/2', 'Vikram Joshi'));
  return { ...desk, investigator };
}

async function allText({ db }) {
  const tables = await db.introspection.getTables();
  return JSON.stringify(await Promise.all(tables.map(({ name }) => db.selectFrom(name).selectAll().execute())));
}

test('a verdict scores open linked claims again, and so does its correction', async () => {
  const { investigator } = await deskWithPair();
  expect(await bands(investigator)).toEqual({ 'A/1': 'review', 'A/2': 'review' });

  expect(await investigator('recordVerdict', { claimNumber: 'a/1', decision: 'fraud' })).toEqual({ rescored: 1 });
  expect(await bands(investigator)).toEqual({ 'A/2': 'refer' });
  const { links, briefing } = await investigator('triageClaim', { claimNumber: 'A/2' });
  expect(links).toMatchObject([{ claimNumber: 'A/1', by: 'payeeAccount', strength: 'strong' }]);
  expect(briefing).toContain('confirmed as fraud. See A/1.');

  await investigator('recordVerdict', { claimNumber: 'A/1', decision: 'cleared' });
  expect(await bands(investigator)).toEqual({ 'A/2': 'fast_track' });
});

test.each([
  [{ claimNumber: 'A/9' }, /no such claim/],
  [{ closedOn: '2026-12-02' }, /future/],
  [{ closedOn: '2026-11-01' }, /before the claim was intimated/],
])('refuses a verdict with %o', async (fault, message) => {
  const { investigator } = await deskWithPair();
  await expect(investigator('recordVerdict', { claimNumber: 'A/1', decision: 'fraud', ...fault })).rejects.toThrow(
    message,
  );
});

test('no identifier is kept as typed, even where the story repeats it', async () => {
  const { service, signedIn } = await testService();
  const claimant = { name: 'Zubin Daruwala', phone: '98480 22338', address: '14, Gulmohar Towers, Indore' };
  const details = {
    claimant,
    vehicle: 'MH 02 QZ 7781',
    provider: 'Quartz Motors',
    professional: 'Homi Wadia',
    agent: 'AG-90417',
  };
  const narrative = 'Mr Daruwala (9848022338) of 14 Gulmohar Towers Indore drove MH02QZ7781. Wadia saw the bumper.';
  await (await signedIn('investigator'))('scoreClaim', claim('A/1', '', { ...details, narrative }));
  const kept = await allText(service.ledger);
  expect(kept).toContain('saw the bumper');
  expect(kept).not.toMatch(/zubin|daruwala|9848022338|gulmohar|QZ ?7781|quartz|wadia|AG-90417|500100200301/i);
});

test("a clerk is warned, and learns nothing of the other customer's claim", async () => {
  const { signedIn, investigator } = await deskWithPair();
  const clerk = await signedIn('clerk');
  const onPage = claim('A/3', 'Farhan Shaikh');
  expect(await clerk('linkWarning', onPage)).toEqual({ band: 'refer', by: ['payeeAccount'], withInvestigator: false });
  expect(await bands(investigator)).not.toHaveProperty('A/3');
  await expect(clerk('triageClaim', { claimNumber: 'A/1' })).rejects.toMatchObject({ status: 403 });

  await clerk('passToInvestigator', onPage);
  expect(await bands(investigator)).toHaveProperty('A/3', 'refer');
});

test('no link crosses desks', async () => {
  const { service, signedIn } = await deskWithPair();
  await service.ledger.write(service.operator, (change) =>
    addDesk(change, { id: 'east', name: 'East', hospital: '', address: '' }),
  );
  const other = await signedIn('investigator', 'east');
  expect((await other('scoreClaim', claim('B/1', 'Farhan Shaikh'))).links).toEqual([]);
  await expect(other('triageClaim', { claimNumber: 'A/1' })).rejects.toMatchObject({ status: 404 });
});

test('closed claims are imported once, and a file with a bad row not at all', async () => {
  const { investigator } = await deskWithPair();
  const csv =
    'Closed claims\nClaim No.,Date of Intimation,Insured Name,Bank A/c No,Verdict,Closed On\nOLD-1,03/02/2026,Uday Rao,5001 0020 0301,Fraud confirmed,01-Mar-26\n';
  await expect(
    investigator('importClaims', file('old.csv', `${csv}OLD-2,31/02/2026\nOLD-1,04/02/2026\n`)),
  ).rejects.toThrow(
    /old.csv, line 4: Intimated on is not a date.*\nold.csv, line 5: claimNumber: is the same as on line 3/,
  );
  expect(await investigator('importClaims', file('old.csv', csv))).toEqual({ imported: 1, unchanged: 0, notes: [] });
  expect(await investigator('importClaims', file('old.csv', csv))).toMatchObject({ imported: 0, unchanged: 1 });
  expect(await bands(investigator)).toEqual({ 'A/1': 'refer', 'A/2': 'refer' });
});

test("erasing a claim takes it out of the ledger and of other claims' scores", async () => {
  const { service, investigator } = await deskWithPair();
  const erase = () => service.ledger.write(service.operator, (change) => eraseTriageClaim(change, 'A/1'));
  expect([await erase(), await erase()]).toEqual([true, false]);
  expect(await bands(investigator)).toEqual({ 'A/2': 'fast_track' });
  await service.ledger.db.deleteFrom('memory_outbox').execute();
  expect(await allText(service.ledger)).not.toMatch(/"A\/1|A%2F1/);
});

test("the demo's queue holds two rings and their honest decoys", async () => {
  const { signedIn } = await testService({ seeded: true });
  const found = await bands(await signedIn('investigator'));
  expect(Object.values(found)).toEqual(['refer', 'refer', 'review', 'fast_track', 'fast_track']);
});

const newDesk = async () => (await testService()).signedIn('investigator');
const verdictOn = async (investigator, claimNumber) =>
  (await investigator('triageClaim', { claimNumber })).verdict.decision;

test('an unknown verdict is a question, its answer is remembered, and no closed claim joins the queue', async () => {
  const investigator = await newDesk();
  const { words, faultCount } = await investigator('previewClaims', sample('closed-claims.csv'));
  expect(words.filter(({ meaning }) => !meaning).map(({ word }) => word)).toEqual(['Repudiated', 'Withdrawn']);
  expect(faultCount).toBe(2);
  const taught = ['Repudiated', 'Withdrawn'].map((word) => ({ kind: 'verdict', word, meaning: 'skip' }));
  expect(await investigator('importClaims', { ...sample('closed-claims.csv'), taught })).toMatchObject({ imported: 3 });
  expect(await bands(investigator)).toEqual({});
  expect(await investigator('importClaims', sample('closed-claims-verdict.csv'))).toMatchObject({ unchanged: 3 });

  const correction = sample('closed-claims-corrected.csv');
  expect((await investigator('previewClaims', correction)).notes).toEqual([expect.stringContaining('TR/26/101')]);
  await investigator('importClaims', correction);
  expect(await verdictOn(investigator, 'TR/26/101')).toBe('cleared');

  await investigator('recordVerdict', { claimNumber: 'TR/26/101', decision: 'fraud', closedOn: '2026-07-20' });
  expect((await investigator('importClaims', correction)).notes).toEqual([expect.stringContaining('stands')]);
  expect(await verdictOn(investigator, 'TR/26/101')).toBe('fraud');
});

test('"not genuine" is never cleared, and a column with an unknown header can be chosen', async () => {
  const investigator = await newDesk();
  const { words } = await investigator('previewClaims', sample('closed-not-genuine.csv'));
  expect(new Set(words.map(({ meaning }) => meaning))).toEqual(new Set(['fraud', null]));

  const odd = file('a.csv', 'Claim No,Intimated on,SIU finding,Closed on\nX-1,02/06/2026,Fraud,20/06/2026');
  expect((await investigator('previewClaims', odd)).faults).toMatchObject([{ cure: 'column' }]);
  await investigator('importClaims', {
    ...odd,
    taught: [{ kind: 'detail', word: 'SIU finding', meaning: 'decision' }],
  });
  expect(await verdictOn(investigator, 'X-1')).toBe('fraud');
});

test("a hospital's own account refers nobody, and a fraud's second phone does", async () => {
  const investigator = await newDesk();
  await investigator('importClaims', sample('closed-hospital-account.csv'));
  const paidThere = { payeeAccount: '909010012345678', provider: 'Moonbeam Invented Hospital' };
  await investigator('scoreClaim', claim('N/1', 'Uday Rao', paidThere));
  await investigator('scoreClaim', { ...claim('N/2'), claimant: { name: 'Asha Nair', phone: '98222 30910' } });
  expect(await bands(investigator)).toEqual({ 'N/1': 'fast_track', 'N/2': 'refer' });
});

test('a closed claim is not rewritten by typing its number, but can be corrected, and a score is one everywhere', async () => {
  const { investigator } = await deskWithPair();
  await investigator('recordVerdict', { claimNumber: 'A/1', decision: 'fraud' });
  const other = claim('A/1', 'Asha Nair', { payeeAccount: '700100200999' });
  await expect(investigator('scoreClaim', other)).rejects.toThrow(/already closed \(Fraud confirmed/);
  expect(await bands(investigator)).toEqual({ 'A/2': 'refer' });

  await investigator('scoreClaim', { ...other, correct: true });
  const { withMemory } = await investigator('triageClaim', { claimNumber: 'A/2' });
  expect(await investigator('triageQueue')).toMatchObject({ flagged: 0, claims: [{ withMemory }] });
});

test('a typed claim takes another date, loses what is typed as NA, keeps what is left out, and can be removed', async () => {
  const { investigator } = await deskWithPair();
  const again = (details) => investigator('scoreClaim', { claimNumber: 'A/2', intimatedOn: '2026-11-05', ...details });
  expect(await again({})).toMatchObject({ intimatedOn: '2026-11-05', withMemory: { band: 'review' } });
  expect(await again({ payeeAccount: 'NA' })).toMatchObject({ links: [], policyStart: '2023-01-01' });
  expect(await again({ correct: true })).toMatchObject({ policyStart: null });
  await expect(again({ intimatedOn: '2027-11-05' })).rejects.toThrow('cannot be intimated in the future');

  await investigator('removeClaim', { claimNumber: 'A/2' });
  expect(await bands(investigator)).toEqual({ 'A/1': 'fast_track' });
});

test.each([
  ['Claim Status,Investigation Status', 'Paid,Not genuine'],
  ['Decision,Investigation Result', 'Approved,Fraud'],
  ['Status,Fraud', 'Settled,Yes'],
])('a fraud is not imported as paid from the columns %s', async (headers, cells) => {
  const investigator = await newDesk();
  const both = file('a.csv', `Claim No,Intimated on,Closed on,${headers}\nX-1,02/06/2026,20/06/2026,${cells}`);
  expect((await investigator('previewClaims', both)).faults).toMatchObject([{ cure: 'column' }]);
  const [status, finding] = headers.split(',');
  const taught = [
    { kind: 'detail', word: status, meaning: 'ignore' },
    { kind: 'detail', word: finding, meaning: 'decision' },
    { kind: 'verdict', word: 'Yes', meaning: 'fraud' },
  ];
  await investigator('importClaims', { ...both, taught });
  expect(await verdictOn(investigator, 'X-1')).toBe('fraud');
});

test("a correction keeps no name, drops no link unasked and outlives the file, and a number is one claimant's", async () => {
  const investigator = await newDesk();
  const old = file(
    'a.csv',
    'Claim No,Intimated on,Name,Amount,Hospital,Doctor\nX-1,02/06/2026,Yusuf Pathan,70000,Sai Hospital,K. Rao',
  );
  await investigator('importClaims', old);
  const known = { claimNumber: 'X-1', intimatedOn: '2026-06-02' };
  const correct = (details) => investigator('scoreClaim', { ...known, correct: true, ...details });
  await expect(correct({ provider: 'Om Hospital' })).rejects.toThrow('Type both');
  await expect(investigator('scoreClaim', { ...known, claimant: { name: 'Geeta Rao' } })).rejects.toThrow(
    "another claimant's",
  );

  const { narrative } = await correct({ claimedAmount: 7000, narrative: 'Yusuf Pathan fell on the stairs.' });
  expect(narrative).not.toMatch(/Yusuf|Pathan/);
  expect((await investigator('importClaims', old)).notes).toEqual([expect.stringContaining('corrected stand: X-1')]);
  expect(await investigator('triageClaim', known)).toMatchObject({ claimedPaise: 700_000 });
});

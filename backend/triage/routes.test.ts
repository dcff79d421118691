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
  expect(await clerk('linkWarning', onPage)).toEqual({ band: 'review', by: ['payeeAccount'], withInvestigator: false });
  expect(await bands(investigator)).not.toHaveProperty('A/3');
  await expect(clerk('triageClaim', { claimNumber: 'A/1' })).rejects.toMatchObject({ status: 403 });

  await clerk('passToInvestigator', onPage);
  expect(await bands(investigator)).toHaveProperty('A/3', 'review');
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

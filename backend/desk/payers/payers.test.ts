import { frameLetter } from '@shared/appeals/letter/letter';
import { readLetter } from '@shared/reading/letter/read-letter';
import { learnPayers } from '@shared/vocabulary/payers';
import { afterEach, expect, test } from 'vitest';
import { openCase } from '../../testing/claims';
import { upload } from '../../testing/every-call';
import { workingDesk } from '../../testing/working-desk';

const MILLS = { name: 'Deccan Steel Pvt. Ltd.', otherNames: ['DSL'], escalation: 'Welfare Office\nPune 411018' };
const LETTER = `Deccan Steel Limited, Employee Medical Scheme
Claim No: DS/2026/4471
Patient Name: Vasant Gokhale
Claimed Amount: Rs 96,400
Status: Rejected
Reason: Pre-existing disease was not disclosed.
Date: 22/11/2026`;

afterEach(() => learnPayers([], 'copy'));

test('a payer that a supervisor adds is read in letters and registers, remembered, and written to', async () => {
  const { clerk, supervisor, appeal } = await workingDesk();
  const payerRead = () => readLetter([{ text: LETTER }]).claims[0].claim.payer;
  await expect(openCase(clerk, 'A', [], { payer: 'own_deccan_steel' })).rejects.toThrow('must be one of');
  expect(payerRead()).toBeNull();
  const { id: payer } = await supervisor('savePayer', MILLS);
  expect(await clerk('payers')).toMatchObject([{ ...MILLS, id: payer }]);
  expect(payerRead()).toBe(payer);

  const register = 'Claim No,Insurer,Bill Amt,Approved Amt,DOD,Status\nR-1001,DSL,9000,8000,13/11/2026,File dispatched';
  await clerk('importRegister', upload('register.csv', register));
  expect((await clerk('owed')).lines).toMatchObject([{ payer, owedPaise: 800_000 }]);

  const file = await openCase(clerk, 'A', ['ns1_report'], { payer });
  await appeal(file, { sentOn: '2026-11-24' });
  await clerk('recordOutcome', { id: file.id, result: 'overturned', decidedOn: '2026-11-28' });
  expect(JSON.stringify(await clerk('whatWins', { payer }))).toContain('"proofCount":1');
  const letter = {
    kind: 'grievance',
    body: '',
    claim: file.claim,
    enclosures: [],
    letterhead: { id: 'main' },
    on: '2026-12-01',
  };
  expect(frameLetter(letter).addressee.slice(1)).toEqual([MILLS.name, 'Welfare Office', 'Pune 411018']);
  expect(frameLetter({ ...letter, letterhead: { id: 'another' } }).addressee).toHaveLength(2);
});

test("a payer's own deadline comes before the desk's, for its cases alone", async () => {
  const { clerk, supervisor, itemOf } = await workingDesk();
  const denied = { decidedOn: '2026-11-20' };
  const cases = [await openCase(clerk, 'A', [], { ...denied, payer: 'cghs' }), await openCase(clerk, 'B', [], denied)];
  const dueDays = () => Promise.all(cases.map(async (one) => (await itemOf(one)).deadline.dueAt.slice(5, 10)));
  await supervisor('savePayer', { id: 'cghs', name: 'CGHS', lengths: { appeal: 60 } });
  cases.push(await openCase(clerk, 'C', [], { ...denied, payer: 'cghs' }));
  await supervisor('setClocks', { lengths: { appeal: 10 } });
  expect(await dueDays()).toEqual(['01-19', '11-30', '01-19']);
  await supervisor('savePayer', { id: 'cghs', name: 'CGHS' });
  expect(await dueDays()).toEqual(['11-30', '11-30', '11-30']);
});

test.each([
  ['Max Bupa Ltd', 'already a name of Niva Bupa'],
  ['Medi Assist', 'already a name of Medi Assist'],
  ['The General Insurance Co.', 'a word of its own'],
])('"%s" cannot be added', async (name, cause) => {
  await expect((await workingDesk()).supervisor('savePayer', { name })).rejects.toThrow(cause);
});

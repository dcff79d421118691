import { readFileSync } from 'node:fs';
import { read, utils } from '@e965/xlsx';
import { isFileToSend } from '@shared/claims/book/book-line';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { openCase } from '../../testing/claims';
import { upload } from '../../testing/every-call';
import { testService } from '../../testing/test-service';
import { workingDesk } from '../../testing/working-desk';
import { owedParts } from './owed';

const REGISTER = readFileSync(new URL('../../../eval/cases/book/register.csv', import.meta.url), 'utf8');
const sheetOf = ({ base64 }) => utils.sheet_to_json(Object.values(read(base64, { type: 'base64' }).Sheets)[0]);

const CASHLESS = { claimType: 'cashless', reasons: [], denialText: null, tpa: 'medi_assist' };
const FINAL = {
  ...CASHLESS,
  status: 'partly_paid',
  stage: 'discharge',
  approvedPaise: 8_000_000,
  decidedOn: '2026-11-05',
};
const SETTLED = {
  ...{ ...CASHLESS, status: 'partly_paid', stage: 'payment', approvedPaise: 7_500_000, decidedOn: '2026-11-25' },
  ...{ taxWithheldPaise: 750_000, receivedPaise: 6_750_000, utr: 'CITIN 2611' },
};
const finallyApproved = (clerk, number, more = {}) =>
  openCase(clerk, number, [], { ...FINAL, patientSharePaise: 2_000_000, patientName: `Patient ${number}`, ...more });
const settled = (clerk, number) => openCase(clerk, number, [], { ...SETTLED, patientName: `Patient ${number}` });
const linesOf = async (person, filter = {}) => (await person('book', filter)).lines;

test("a register of 900 claims gives the ageing that its own columns do, and today's twenty", async () => {
  const { signedIn } = await testService({ today: '2026-12-31' });
  const clerk = await signedIn('clerk');
  await (await signedIn('admin'))('changePerson', { ...clerk.person, name: 'Asha Kulkarni' });
  expect((await clerk('importRegister', upload('register.csv', REGISTER))).note).toContain('no owner: Ravi; Imran.');
  const wanted = { owedPaise: 0, unsentPaise: 0, byAge: { '0-30': 0, '31-60': 0, '61-90': 0, '91-180': 0, '181+': 0 } };
  let tax = 0;
  for (const row of parse(REGISTER, { columns: true }).filter(({ Status }) => Status !== 'Admitted')) {
    const [day, month, year] = row.DOD.split('/');
    const days = (Date.UTC(2026, 11, 31) - Date.UTC(year, month - 1, day)) / 86_400_000;
    const owed = Math.max(0, row['Approved Amt'] - row['Amt Recd'] - row.TDS) * 100;
    wanted.owedPaise += owed;
    if (!row['File sent on']) wanted.unsentPaise += owed;
    wanted.byAge[days <= 30 ? '0-30' : days <= 60 ? '31-60' : days <= 90 ? '61-90' : '91-180'] += owed;
    tax += Number(row.TDS);
  }
  expect((await clerk('owed')).total).toMatchObject({ ...wanted, unknownClaims: 0 });
  expect(await clerk('book', { money: 'owed', age: '31-60' })).toMatchObject({ owedPaise: wanted.byAge['31-60'] });
  expect(await clerk('book', { money: 'unsent' })).toMatchObject({ total: 90, owedPaise: wanted.unsentPaise });
  expect(await linesOf(clerk, { money: 'chase', sort: 'worth', descending: true, limit: 20 })).toHaveLength(20);
  expect(await clerk('book', { owner: clerk.person.id })).toMatchObject({ total: 300 });

  // The register does not say when the payments came, so no quarter is guessed.
  const withheld = sheetOf(await clerk('exportTax', { year: 2026, format: 'xlsx' }));
  expect(withheld.reduce((sum, row) => sum + (row['Total TDS'] ?? 0), 0)).toBe(tax);
  expect(new Set(withheld.flatMap(({ Quarter }) => Quarter ?? []))).toEqual(new Set(['Date not known']));
});

test('a claim is owed from its final approval until it is paid, and any earlier day can be asked for', async () => {
  const { clerk, service } = await workingDesk();
  await openCase(clerk, 'FIRST', [], { ...CASHLESS, status: 'approved', stage: 'preauth', approvedPaise: 4_000_000 });
  expect((await clerk('owed')).lines).toEqual([]);
  await finallyApproved(clerk, 'A');
  const unsent = {
    payer: 'star_health',
    tpa: 'medi_assist',
    owedPaise: 8_000_000,
    unsentPaise: 8_000_000,
    disputedPaise: 0,
  };
  expect((await clerk('owed')).lines).toMatchObject([{ ...unsent, claims: 1, byAge: { '0-30': 8_000_000 } }]);

  await settled(clerk, 'A');
  expect((await clerk('owed')).lines).toMatchObject([{ owedPaise: 500_000, disputedPaise: 0 }]);
  const on = (day) => owedParts(service.ledger.db, service.operator.desk, day);
  expect(await on('2026-11-24')).toMatchObject([unsent]);
  expect(await on('2026-11-04')).toEqual([]);
  expect(sheetOf(await clerk('exportTax', { year: 2026, format: 'xlsx' }))[0]).toMatchObject({
    Quarter: 'Q3',
    TDS: 7_500,
  });
  for (const search of ['citin2611', 'Medi Assist', 'patient a'])
    expect((await linesOf(clerk, { search })).map(({ claimNumber }) => claimNumber)).toContain('A');
});

test('a write-off gives up the cut alone unless asked, and is undone by striking it out', async () => {
  const { clerk, supervisor } = await workingDesk();
  const { id } = await finallyApproved(clerk, 'A', { patientSharePaise: 1_500_000 });
  const sums = async () => (await linesOf(clerk)).map(({ owed, refused, state }) => [owed, refused, state]);
  const writeOff = async (balanceToo) =>
    supervisor('writeOff', { chosen: await linesOf(clerk), why: 'Small.', balanceToo });
  expect(await sums()).toEqual([[8_000_000, 500_000, 'to_submit']]);
  await writeOff(false);
  expect(await sums()).toEqual([[8_000_000, 0, 'to_submit']]);
  expect(await writeOff(false)).toEqual({ changed: 0, skipped: 1 });
  await writeOff(true);
  expect(await sums()).toEqual([[0, 0, 'written_off']]);
  for (const { id: eventId, type } of (await clerk('caseFile', { id })).events)
    if (type === 'write_off') await supervisor('editHistory', { id, edit: { type: 'strike', eventId } });
  expect(await sums()).toEqual([[8_000_000, 500_000, 'to_submit']]);
});

test('a batch goes under one docket, its sender owns it, and a row that has moved on is left alone', async () => {
  const { clerk, colleague, supervisor } = await workingDesk();
  for (const number of ['A', 'B', 'C']) await finallyApproved(clerk, number);
  const chosen = await linesOf(clerk, { money: 'unsent' });
  await settled(colleague, 'C');
  await expect(clerk('dispatchFiles', { chosen, on: '2026-11-04', docket: null })).rejects.toThrow('discharged later');
  expect(await clerk('dispatchFiles', { chosen, on: '2026-11-06', docket: 'DTDC 77' })).toEqual({
    changed: 2,
    skipped: 1,
  });
  const sent = { filedOn: '2026-11-06', docket: 'DTDC 77', ownerId: clerk.person.id };
  expect(await linesOf(clerk, { search: 'dtdc77' })).toMatchObject([sent, sent]);

  const mine = await linesOf(clerk, { owner: clerk.person.id });
  expect(await supervisor('assignCases', { chosen: mine, to: colleague.person.id })).toEqual({
    changed: 2,
    skipped: 0,
  });
  expect(await clerk('assignCases', { chosen: mine, to: null })).toEqual({ changed: 0, skipped: 2 });
  await clerk('closeCases', { chosen: await linesOf(clerk), why: 'Left to accounts.' });
  expect((await clerk('owed')).total).toMatchObject({ owedPaise: 16_500_000, disputedPaise: 0 });
});

test("a disabled clerk's cases are found, and handed over", async () => {
  const { clerk, colleague, supervisor, signedIn } = await workingDesk();
  await finallyApproved(clerk, 'A');
  await clerk('assignCases', { chosen: await linesOf(clerk), to: clerk.person.id });
  await (await signedIn('admin'))('changePerson', { ...clerk.person, disabled: true });
  expect(await supervisor('worklist', { owner: 'leavers' })).toMatchObject({ total: 1 });
  expect(await supervisor('handOver', { to: colleague.person.id })).toEqual({ changed: 1 });
  expect(await linesOf(colleague)).toMatchObject([{ owner: colleague.person.name }]);
});

test('every column sorts, with what is not known last, and an export holds the rows that are shown', async () => {
  const { clerk } = await workingDesk();
  await finallyApproved(clerk, 'B', { patientName: '=1+1' });
  await finallyApproved(clerk, 'A', { approvedPaise: 9_000_000, dischargedOn: '2026-11-03' });
  await openCase(clerk, 'C', [], { status: 'pending', approvedPaise: null, dischargedOn: null });
  const order = async (filter) => (await linesOf(clerk, filter)).map(({ claimNumber }) => claimNumber).join('');
  expect(await order({ sort: 'approved' })).toBe('BAC');
  expect(await order({ sort: 'age', descending: true })).toBe('ABC');
  expect(await order({ sort: 'claimNumber', descending: true })).toBe('CBA');
  for (const sort of ['patient', 'owner', 'dueOn', 'disputed', 'worth']) expect(await order({ sort })).toHaveLength(3);
  const file = await clerk('exportBook', { tpa: 'medi_assist', columns: ['patient', 'owed'], format: 'xlsx' });
  expect(sheetOf(file)).toEqual([
    { Patient: '=1+1', Owed: 80_000 },
    { Patient: 'Patient A', Owed: 90_000 },
  ]);
});

test('only a supervisor undoes a write-off, which outlasts another telling of the same cut', async () => {
  const { clerk, supervisor } = await workingDesk();
  const { id } = await finallyApproved(clerk, 'A', { patientSharePaise: 1_500_000, decidedOn: null });
  await supervisor('writeOff', { chosen: await linesOf(clerk), why: 'Small.' });
  const { events } = await finallyApproved(clerk, 'A', { patientSharePaise: 1_500_000 });
  expect(await linesOf(clerk)).toMatchObject([{ refused: 0 }]);
  const edit = { type: 'strike', eventId: events.find(({ type }) => type === 'write_off').id };
  await expect(clerk('editHistory', { id, edit })).rejects.toThrow('supervisor');
});

test('what was owed on a day goes by the corrected date, and by the day that an undated page was seen', async () => {
  const { clerk, service } = await workingDesk();
  const { id, messageId: eventId } = await finallyApproved(clerk, 'A', { decidedOn: '2026-12-11' });
  const corrections = { decidedOn: { was: '2026-12-11', now: '2026-11-12' } };
  await clerk('editHistory', { id, edit: { type: 'correct', eventId, corrections } });
  expect((await clerk('owed')).total.owedPaise).toBe(8_000_000);
  await openCase(clerk, 'A', [], { ...SETTLED, patientName: 'Patient A', decidedOn: null });
  expect(await owedParts(service.ledger.db, service.operator.desk, '2026-11-30')).toMatchObject([
    { owedPaise: 8_000_000 },
  ]);
});

test('a cut under appeal stays disputed, and is not written off, when the settlement is short too', async () => {
  const { clerk, supervisor } = await workingDesk();
  const { id } = await finallyApproved(clerk, 'A', { patientSharePaise: null });
  await clerk('editHistory', { id, edit: { type: 'sent', what: 'appeal', on: '2026-11-10' } });
  await settled(clerk, 'A');
  const chosen = await linesOf(clerk);
  expect(chosen).toMatchObject([{ owed: 500_000, short: 500_000, disputed: 2_000_000 }]);
  expect(await supervisor('writeOff', { chosen, why: 'Small.' })).toEqual({ changed: 0, skipped: 1 });
});

test('a cut is disputed only once it is appealed, and a small short payment does not hide it', async () => {
  const { clerk } = await workingDesk();
  const { id } = await finallyApproved(clerk, 'A', { patientSharePaise: null });
  const sums = async () => (await linesOf(clerk)).map(({ short, refused, disputed }) => [short, refused, disputed]);
  expect(await sums()).toEqual([[0, 2_000_000, 0]]);
  await settled(clerk, 'A');
  expect(await sums()).toEqual([[500_000, 2_000_000, 0]]);
  await clerk('editHistory', { id, edit: { type: 'sent', what: 'appeal', on: '2026-11-10' } });
  expect(await sums()).toEqual([[500_000, 0, 2_000_000]]);
});

test("a payer's statement says who sends it, to whom, as on which day, and its total", async () => {
  const { clerk } = await workingDesk();
  for (const number of ['A', 'B']) await finallyApproved(clerk, number);
  const { base64 } = await clerk('exportStatement', { payer: 'star_health', tpa: 'medi_assist', format: 'csv' });
  const text = Buffer.from(base64, 'base64').toString();
  expect(text).toMatch(/To Star Health, through Medi Assist"\s+"Statement of dues as on .*: ₹1,60,000 on 2 claims/);
  expect(text.trim().split('\n').at(-1)).toBe('Total,,,,,,,200000,160000,0,0,160000,0');
});

test("a balance that the desk's own register has written off is not owed", async () => {
  const { clerk } = await workingDesk();
  const rows = [
    'Short paid,,',
    'Short paid,,to be written off',
    'Short paid,,bal w/off',
    'Settled,5000,',
    'Settled - balance written off,,',
  ];
  const register = [
    'Claim No,Insurer,DOD,Bill Amt,Approved Amt,Amt Recd,TDS,Recd Dt,Status,Write off,Remarks',
    ...rows.map((row, at) => `W-100${at},Star,13/10/2026,60000,55000,45000,5000,20/11/2026,${row}`),
  ];
  await clerk('importRegister', upload('register.csv', register.join('\n')));
  const lines = await linesOf(clerk, { sort: 'claimNumber' });
  expect(lines.map(({ owed }) => owed)).toEqual([500_000, 500_000, 0, 0, 0]);
  expect(lines.map(({ received }) => received)).toEqual(Array(5).fill(4_500_000));
});

test('a short settlement is owed though the bill is not known', async () => {
  const { clerk } = await workingDesk();
  const unbilled = { claimedPaise: null, status: 'approved', patientName: 'Patient A' };
  await finallyApproved(clerk, 'A', unbilled);
  await openCase(clerk, 'A', [], { ...SETTLED, ...unbilled });
  expect(await linesOf(clerk)).toMatchObject([{ owed: 500_000, short: 500_000 }]);
});

test('no file is sent for a patient who is still in hospital', async () => {
  const { clerk } = await workingDesk();
  await openCase(clerk, 'A', [], { ...FINAL, status: 'approved', stage: 'preauth', dischargedOn: null });
  const batch = { chosen: await linesOf(clerk), on: '2026-11-06', docket: null };
  expect(await clerk('dispatchFiles', batch)).toEqual({ changed: 0, skipped: 1 });
});

test('a part payment lessens what was written off, and leaves nothing owed', async () => {
  const { clerk, supervisor } = await workingDesk();
  await finallyApproved(clerk, 'A');
  await supervisor('writeOff', { chosen: await linesOf(clerk), why: 'Old.', balanceToo: true });
  expect(await clerk('askBook', { money: 'writtenOff', sum: 'writtenOff' })).toMatchObject({ paise: 8_000_000 });
  await settled(clerk, 'A');
  expect(await linesOf(clerk)).toMatchObject([{ owed: 0, writtenOff: 500_000 }]);
});

test('Work, Ask and the register give one claim the same sums', async () => {
  const { clerk } = await workingDesk();
  await finallyApproved(clerk, 'A', { patientSharePaise: 1_500_000 });
  await settled(clerk, 'A');
  expect(await linesOf(clerk)).toMatchObject([{ approved: 8_000_000, owed: 500_000, refused: 500_000 }]);
  expect((await clerk('worklist', {})).items).toMatchObject([{ atStakePaise: 1_000_000 }]);
  expect(await clerk('askBook', { sum: 'approved' })).toMatchObject({ paise: 8_000_000 });
});

test('a discharged claim with no approved sum is a file to send, and only such files go with a cover letter', async () => {
  const { clerk } = await workingDesk();
  const register = [
    'Claim No,Insurer,DOA,DOD,Bill Amt,Approved Amt,Status',
    'D-1001,Star,10/10/2026,13/10/2026,45000,,Discharged',
    'D-1002,Star,10/10/2026,13/10/2026,45000,,Rejected',
    'D-1003,Star,28/11/2026,,45000,30000,Final bill sent - approval awaited',
  ];
  await clerk('importRegister', upload('register.csv', register.join('\n')));
  expect(await linesOf(clerk, { money: 'unsent' })).toMatchObject([{ claimNumber: 'D-1001', state: 'to_submit' }]);
  expect((await clerk('owed')).total).toMatchObject({ owedPaise: 0, unknownClaims: 1 });
  const chosen = await linesOf(clerk, { sort: 'claimNumber' });
  expect(chosen.map((line) => isFileToSend(line, '2026-12-01'))).toEqual([true, false, false]);
  expect(await clerk('dispatchFiles', { chosen, on: '2026-12-01', docket: null })).toEqual({ changed: 1, skipped: 2 });
});

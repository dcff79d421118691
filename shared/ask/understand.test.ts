import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeRequest } from './describe';
import { understand } from './understand';

const STAFF = ['Asha Rao', 'Ravi Nair', 'Ravi Shah'].map((name) => ({ id: name, name }));
const DESK = { today: '2026-12-31', me: 'Asha Rao', staff: STAFF };
const read = (text) => understand(text, DESK);

test.each([
  ['what wins Star Health dengue?', { intent: 'what_wins', payer: 'star_health', diagnosisGroup: 'dengue' }],
  ['care PED cases how did we do', { intent: 'what_wins', payer: 'care_health', reason: 'pre_existing_disease' }],
  ['hdfc room rent appeals won before?', { intent: 'what_wins', payer: 'hdfc_ergo', reason: 'room_rent_cap' }],
  ['What wins CGHS?', { intent: 'what_wins', payer: 'cghs' }],
  ['docs reqd for niva catract', { intent: 'what_is_needed', payer: 'niva_bupa', diagnosisGroup: 'cataract' }],
  ['draft the appeal', { intent: 'draft_appeal', claimNumber: undefined }],
  ['pls prepare apeal for HE-26-18802', { intent: 'draft_appeal', claimNumber: 'HE-26-18802' }],
  ['why was this blocked?', { intent: 'why_blocked' }],
  ['submit nahi ho raha', { intent: 'why_blocked' }],
  ['mark this won, 1.2 lakh', { intent: 'record_outcome', result: 'overturned', recoveredPaise: 12_000_000 }],
  ['can you mark S-17 as lost?', { intent: 'record_outcome', result: 'rejected', claimNumber: 'S-17' }],
  ['out of 90,000 they paid Rs. 45,500/- partly', { result: 'partial', recoveredPaise: 4_550_000 }],
  ['claim 88123 won on 12/11/2026, 64k', { claimNumber: '88123', recoveredPaise: 6_400_000, on: '2026-11-12' }],
  ['appeal couriered today for CIR/2026/1/0412', { intent: 'mark_sent', claimNumber: 'CIR/2026/1/0412' }],
  ['appeal sent on 24 December', { intent: 'mark_sent', on: '2026-12-24' }],
  ['claim no. S-17 won without any deduction', { result: 'overturned', claimNumber: 'S-17' }],
  ['appeal sent, no reply yet', { intent: 'mark_sent' }],
  ['appeal lost, nothing received', { result: 'rejected' }],
  ['appeal couriered, docket no 41', { intent: 'mark_sent' }],
  ['CIR/2026/1/0412', { intent: 'find_claim', claimNumber: 'CIR/2026/1/0412' }],
  ['Show 220100458812', { intent: 'find_claim', claimNumber: '220100458812' }],
  ['did we win this?', { intent: 'find_claim' }],
])('%s', (text, request) => expect(read(text)).toMatchObject({ ...request, unused: [] }));

const MEANINGS = [
  ["what's due today", 'Due today or earlier'],
  ['What is due for Niva Bupa?', 'Niva Bupa · Due today or earlier'],
  ['What is overdue with Asha?', 'Owner: Asha Rao · Overdue'],
  ['How many appeals did we lose in October?', 'Lost appeals, decided from 1 Oct 2026 to 31 Oct 2026'],
  ['Which TPA owes the most over 60 days?', 'A balance is owed · Since discharge: over 60 days · By TPA'],
  ['approved but not paid, except Star and HDFC', 'Not Star Health or HDFC ERGO · A balance is owed'],
  ['kitni files bhejni baaki hai', 'The file is not sent'],
  ['received from October till date', 'Paid from 1 Oct 2026'],
  ['TDS in Q2', 'Paid from 1 Jul 2026 to 30 Sep 2026'],
  ['pre-auths past the one hour limit', 'Awaited: Pre-authorisation · Waiting over 1 hour'],
  ['claims denied or short paid for room rent', 'Stands now as: Denied or Partly paid · Room-rent cap'],
  ['which denials have we not appealed yet', 'Stands now as: Denied · Still to be appealed'],
  ['final approval not received', 'Awaited: Final authorisation'],
  ['final approval received but file not gone', 'The file is not sent'],
  ["files that didn't go yet for Oriental", 'Oriental · The file is not sent'],
  ['total pending cases', 'Open'],
  ['kitni file courier karni hai', 'The file is not sent'],
  ['tds of adity birla this year', 'Aditya Birla Health · Paid from 1 Apr 2026 to 31 Mar 2027'],
  ['how much did we get in the last 3 months', 'Paid from 1 Oct 2026 to 31 Dec 2026'],
  ['admitted between 1 and 15 dec', 'Admitted from 1 Dec 2026 to 15 Dec 2026'],
  ['claims between 1 and 2 lakh', 'Billed ₹1,00,000 to ₹2,00,000'],
  ['Star dues other than Medi Assist', 'Star Health · Not through Medi Assist · A balance is owed'],
];

test.each(MEANINGS)('"%s" means %s', (text, meaning) =>
  expect([describeRequest(read(text), DESK).join(' · '), read(text).unused]).toEqual([meaning, []]),
);

test.each([
  ['unpaid claims of female patients', ['female']],
  ['how many ICU dengue claims are unpaid', ['ICU']],
  ['how many claims are not denied', ['not']],
  ['what was outstanding as on 31 October', ['as on', '31 October']],
  ['what was outstanding on 31 October', ['31 October']],
  ['how much do we owe Star', ['owe']],
  ['how much do patients owe', ['owe']],
  ['open cases of Ravi', ['Ravi']],
  ['what do Star or Medi Assist owe', ['or']],
  ['queries pending for over 7 days', ['over', '7', 'days']],
  ['appeals sent in October', ['sent', 'October']],
  ['draft the appeal for Star', ['Star']],
])('"%s" cannot use %s', (text, unused) => expect(read(text).unused).toEqual(unused));

test.each([
  ['the courier boy is here, which files are not sent?', 'The file is not sent'],
  ['Asha is on leave tomorrow, show her open cases', 'Owner: Asha Rao · Open'],
  ['kal audit hai, is mahine ka TDS batao', 'Paid from 1 Dec 2026 to 31 Dec 2026'],
  ['want to follow up with Vidal, which claims are unpaid', 'Vidal Health · A balance is owed'],
])('"%s" is answered without its first clause, and says so', (text, meaning) => {
  expect(read(text)).toMatchObject({ unused: [], aside: text.split(',')[0] });
  expect(describeRequest(read(text), DESK).join(' · ')).toBe(meaning);
});

test.each([
  'list unsent files, the ward is ICU',
  'some patients came from Nepal, how much is owed for them',
  'the doctor is on leave, which of his cases are unpaid',
  'Star rejected our robotic surgery, what worked before?',
  'the manager is doubtful, mark S-17 won',
  'amount patients still have to pay us',
  'unsent files where the patient shouted',
])('"%s" has a condition that is never set aside', (text) => expect(read(text).unused).not.toEqual([]));

test('a word that Ask does not know stops any answer, wherever it stands', () =>
  fc.assert(
    fc.property(
      fc.constantFrom(...MEANINGS),
      fc.constantFrom('female', 'median', 'Pune', '17%'),
      fc.nat(),
      ([text], word, at) => {
        const words = text.split(' ');
        expect(read(words.toSpliced(at % (words.length + 1), 0, word).join(' ')).unused).not.toEqual([]);
      },
    ),
    { seed: 1, numRuns: 60 },
  ));

test.each([
  'delete the platelet rule',
  'good morning',
  'Show the claim of Aadhaar 234567890124',
  'Show the claim of PAN ABCPZ7731K',
])('"%s" is not acted on', (text) => expect(read(text).intent).toBe('cannot'));

test.each([
  'has the appeal been sent',
  "don't mark this won yet",
  'appeal not sent',
  'no appeal sent',
  'nothing submitted yet',
  'appeal nahi won',
  'if we win this we get 1.2 lakh',
  'I think we won',
  'will be sent tomorrow',
  'this got rejected',
  'star dengue appeals won',
  'appeal bhej diya kya',
])('"%s" proposes no change', (text) => expect(read(text).intent).not.toMatch(/mark_sent|record_outcome/));

test('a write-off is a sum of its own, and a count of settled claims leaves out those paid short', () => {
  expect(read('how much was written off')).toMatchObject({ unused: [], money: 'writtenOff', sum: 'writtenOff' });
  expect(read('how much was written off in November').unused).toEqual(['November']);
  const settled = { unused: [], state: 'settled', dated: { paid: { to: '2026-11-30' } } };
  expect(read('How many claims were settled in November?')).toMatchObject(settled);
});

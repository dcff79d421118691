import { expect, test } from 'vitest';
import { linesOfLetter, linesOfSheets } from './bill-lines';

const sheet = (text, name = null) => ({
  name,
  rows: text.split('\n').map((row, index) => ({ line: index + 1, cells: row.split('|') })),
});
const brief = (lines) => lines.map(({ item, billedPaise, deductedPaise }) => [item, billedPaise, deductedPaise]);

test.each([
  'Item|Billed|Deducted\nRoom|32000|12000\nPharmacy|500|0',
  'Settlement advice\nS. No|Particulars|Bill Amount (Rs.)|Amount disallowed|Reason for deduction\n1|Room|Rs. 32,000/-|12,000.00|Room rent cap\n2|Pharmacy|500|-|\n|Grand Total|32,500|12,000|',
  'Description|Qty|Rate|Amount|Amount paid\nRoom|4|8000|32000|20000\nDescription|Qty|Rate|Amount|Amount paid\nPharmacy|1|500|500|500\nTotal|||32500|20500',
  'bill_head|claimed_amt|non_payable_amt|payable_amt\nRoom|32000|(12,000)|20000\nPharmacy|500||500',
])('reads a settlement under its own headings: %j', (text) => {
  expect(brief(linesOfSheets([sheet(text)]))).toEqual([
    [text.includes('Qty') ? 'Room (4 days)' : 'Room', 32_000_00, 12_000_00],
    ['Pharmacy', 500_00, 0],
  ]);
});

test('a bill alone leaves the cuts unknown, and a knee replacement is not a total', () => {
  expect(brief(linesOfSheets([sheet('Service|Charges\nWard\nTotal knee implant|45000\nTotal amount|45000')]))).toEqual([
    ['Total knee implant', 45_000_00, null],
  ]);
});

test.each([
  [['Item|Billed\nRoom|abc'], 'Row 2: "abc" is not an amount'],
  [['Item|Billed\n|500'], 'Row 2 has an amount and no item'],
  [['Item|Billed|Deducted\nRoom|100|200'], 'Row 2: more is cut than was billed'],
  [['Item|Gross amount|Net amount\nRoom|100|90'], '"Gross amount" and "Net amount" could be the same sum'],
  [['Name|Ward\nA|B'], 'No bill lines were found'],
  [['Item|Billed\nRoom|1', 'Item|Billed\nRoom|2'], 'each hold a bill'],
])('refuses %j', (texts, cause) => {
  expect(() => linesOfSheets(texts.map((text, index) => sheet(text, `Sheet${index}`)))).toThrow(cause);
});

const LETTER = `Settlement letter
Claim No: HE/26/954
Insurer: HDFC ERGO
Claimed amount: Rs. 35,000
Approved amount: Rs. 20,000

Description      Billed    Deducted    Reason
Room rent        32,000    12,000      Room rent cap
Gloves           3,000     3,000       Non-payable`;

test("takes the cuts from this claim's letter, and from no other's", () => {
  expect(brief(linesOfLetter(LETTER, 'he/26/954'))).toEqual([
    ['Room rent', 32_000_00, 12_000_00],
    ['Gloves', 3_000_00, 3_000_00],
  ]);
  expect(() => linesOfLetter(LETTER, 'HE/26/1')).toThrow('That is about claim HE/26/954');
});

test('takes the priced rows of a bill', () => {
  const bill = 'FINAL BILL\nRoom and nursing   32,000\nPharmacy   25,000\nTotal   57,000';
  expect(brief(linesOfLetter(bill, 'C-1'))).toEqual([
    ['Room and nursing', 32_000_00, null],
    ['Pharmacy', 25_000_00, null],
  ]);
});

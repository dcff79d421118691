import { utils, write } from '@e965/xlsx';
import { expect, test } from 'vitest';
import { readClaimsFile } from './read-claims-file';

const HEADERS = ['Claim No.', 'Date of Intimation', 'Claim Amount (Rs)', 'Mobile No', 'Decision', 'Closed On'];
const csv = (...rows) => readClaimsFile('a.csv', Buffer.from([HEADERS.join(';'), ...rows].join('\r\n')));
const CLAIM = {
  ...{ claimNumber: 'M-9', intimatedOn: '2026-07-02', claimedAmount: 182_000, claimant: { phone: '9848022338' } },
  verdict: { decision: 'cleared', closedOn: '2026-07-20' },
};

test.each([
  'M-9;02/07/2026;Rs. 1,82,000/-;9848022338;No fraud found;20-Jul-26',
  'M-9;46205;182 000;9848022338;CLEARED;2026-07-20',
])('reads %s', async (row) => expect(await csv(row, 'Total;;182000')).toMatchObject([CLAIM]));

test('reads a workbook whose cells are dates and numbers', async () => {
  const day = (text) => ({ t: 'd', v: new Date(text), z: 'dd/mm/yyyy' });
  const rows = [HEADERS, ['M-9', day('2026-07-02'), 182_000, 9_848_022_338, 'cleared', day('2026-07-20')]];
  const workbook = write(utils.book_new(utils.aoa_to_sheet(rows)), { type: 'buffer' });
  expect(await readClaimsFile('a.xlsx', workbook)).toMatchObject([CLAIM]);
});

test.each([
  ['M-9;;1000', 'Intimated on is missing'],
  ['M-9;02/07/2026;182.000', 'Claimed amount is not an amount'],
  ['M-9;02/07/2026;;;Suspected fraud;20/07/2026', 'Verdict is not fraud, cleared or approved'],
  ['M-9;02/07/2026;;;;20/07/2026', 'Verdict is not fraud, cleared or approved'],
  ['M-9;02/07/2026;;;fraud', 'Closed on is missing'],
  ['M-9;02/07/2026;;;fraud;01/07/2026', 'verdict.closedOn: is before the claim was intimated'],
])('refuses %s', (row, cause) => expect(csv(row)).rejects.toThrow(`a.csv, line 2: ${cause}`));

const verdictIn = async (word) => (await csv(`M-9;02/07/2026;;;${word};20/07/2026`))[0].verdict.decision;

test.each(['Not genuine', 'Non-genuine claim', 'Repudiated - fraud'])('%s is fraud', async (word) =>
  expect(await verdictIn(word)).toBe('fraud'),
);

test.each([
  'Not cleared',
  'Unclear',
  'Paid - later found fraud',
  'Fraud not proven',
  'No fraud established',
  'Not paid',
])('%s is no verdict', (word) => expect(verdictIn(word)).rejects.toThrow(word));

import { describe, expect, it } from 'vitest';
import { glossaryOf, wordKey } from './glossary';
import { readRegister } from './read-register';

const HEADER = 'Claim No|Insurer|Reason|Decided on|Result|Claimed|Recovered';
const WON = 'S-1001|Star|PED|13/02/2026|Won|5000|5000';

const sheetOf = (lines, name = null) => ({
  name,
  rows: lines.map((text, at) => ({ line: at + 1, cells: text.split('|') })),
});
const readSheets = (...sheets) => readRegister(sheets, { glossary: glossaryOf(() => undefined), today: '2026-12-01' });
const read = (...lines) => readSheets(sheetOf(lines));

it('accounts for every row that is not a claim', async () => {
  const { lines, skipped, faults } = await read(
    'Appeals register',
    HEADER,
    'FEBRUARY 2026',
    WON,
    'Sub-total|||||5000|5000',
    HEADER,
    'S-1002|Star|PED|14/03/2026|Lost|900|-',
    'S-1003|-do-|"|15/03/2026|Settled|900|400',
    'Prepared by the desk',
  );
  expect(faults).toEqual([]);
  expect(lines.map(({ payer, result, recoveredAmount }) => `${payer} ${result} ${recoveredAmount}`)).toEqual([
    'star_health overturned 5000',
    'star_health rejected 0',
    'star_health partial 400',
  ]);
  expect(skipped.map(({ line }) => line)).toEqual([1, 3, 5, 9]);
});

it.each([
  ['|Star|PED|14/02/2026|Won|1|1', 'claim number is missing'],
  ['S-1002', 'insurer is missing'],
  ['1.23457E+11|Star|PED|14/02/2026|Won|1|1', 'rounded the claim number'],
  ['S-1002|Medi Assist|PED|14/02/2026|Won|1|1', 'names a TPA'],
  ['S-1002|Star|PED|31/02/2026|Won|1|1', 'not one real date'],
  ['S-1002|Star|PED|02/14/2026|Won|1|1', 'is month-first'],
  ['S-1002|Star|PED|14/02/2027|Won|1|1', 'has not come yet'],
  ['S-1002|Star|PED|14/02/2026|Settled||', 'does not plainly say whether'],
  ['S-1002|Star|PED|14/02/2026|Lost|900|900', 'lost, yet ₹900'],
  ['S-1002|Star|PED|14/02/2026|Won|900|9000', 'more than the ₹900'],
  ['S-1002|Star|PED|14/02/2026|Won|1|45|000|1', 'more cells than the header'],
  ['s-1001|Star|PED|13/02/2026|Lost|5000|0', 'another result for the same day at line 2'],
])('names the row %s', async (row, cause) => {
  const { faults } = await read(HEADER, WON, row);
  expect(faults).toContainEqual(expect.objectContaining({ line: 3, cause: expect.stringContaining(cause) }));
});

it('reads a header of two rows, with its unit', async () => {
  const { lines } = await read(
    'Claim No|Insurer|Reason|Date||Result|Amount in lakhs|',
    '|||Denial|Decision||Claimed|Recovered',
    'S-1|Star|PED|01/01/2026|13/02/2026|Part|1.45|0.5',
  );
  expect(lines).toMatchObject([{ decidedOn: '2026-02-13', claimedAmount: 145_000, recoveredAmount: 50_000 }]);
});

it('takes the insurer from the name of a sheet, and passes over a summary', async () => {
  const rows = ['Claim No|Reason|Date|Result', 'S-1|PED|13/02/2026|Won'];
  const { lines, notes } = await readSheets(
    sheetOf(['Won|2'], 'Summary'),
    sheetOf(rows, 'Star'),
    sheetOf(rows, 'HDFC'),
  );
  expect(lines.map(({ payer }) => payer)).toEqual(['star_health', 'hdfc_ergo']);
  expect([...notes].join()).toContain('"Summary"');
});

it('tells columns by their values where the headers do not', async () => {
  const { lines } = await read('Ref|Who|Status|Story|Date|Remarks', 'S-1|Star|Closed|PED|13/02/2026|Won');
  expect(lines).toMatchObject([{ payer: 'star_health', reason: 'pre_existing_disease', result: 'overturned' }]);
});

it('will not choose between two columns with one header', async () => {
  const { faults } = await read('Claim No|Insurer|Reason|Date|Result|Date', 'S-1|Star|PED|13/01/2026|Won|13/02/2026');
  expect(faults).toMatchObject([{ cause: 'either "Date" or "Date (2)" could be the date of decision.' }]);
});

it("keeps patients' names and numbers out of the lines", async () => {
  const { lines } = await read(
    `${HEADER}|Pt name|Policy No|Remarks`,
    `${WON}|Dinesh Vemula|P/44/9912|dinesh had no asthma, P/44/9912, call 9848022338; like Farida`,
    'S-1002|Star|PED|14/02/2026|Won|1|1|Farida Shaikh||',
  );
  expect(lines[0].argument).toBe('[PATIENT] had no asthma, [POLICY], call [PHONE]; like [PATIENT]');
  expect(JSON.stringify(lines)).not.toMatch(/vemula|shaikh/i);
});

it('asks about a column of sums before it would drop an amount', async () => {
  const { faults } = await read(
    'Claim No|Insurer|Reason|Date|Result|Claimed|TDS|Inflow',
    'S-1|Star|PED|13/01/2026|Won|5,000|500|4,500',
  );
  expect(faults).toMatchObject([{ cause: expect.stringContaining('"Inflow" holds sums'), cure: 'column' }]);
});

it('asks what a column of outcomes holds when nothing speaks of an appeal', async () => {
  const { faults } = await read('Claim No|Insurer|Reason|Date|Outcome', 'S-1|Star|Room rent|13/01/2026|Part paid');
  expect(faults).toMatchObject([{ cause: expect.stringContaining("claim's status or an appeal's"), cure: 'column' }]);
});

describe('a register of all claims', () => {
  const CLAIMS = 'Claim No|Insurer|DOD|Bill|Approved|Received|Status|Remarks';
  const claim = (rest) => `S-1001|Star|13/02/2026|${rest}`;
  const PLAIN = 'S-1000|Star|13/02/2026|5000|5000|5000|Settled|';
  const standings = ({ cases }) => cases.map(({ messages }) => `${messages.at(-1).stage} ${messages.at(-1).status}`);

  it.each([
    ['9000|9000|9000|Rejected|', 'Rejected, but money was received?'],
    ['9000|0||Appeal won|', 'Appeal won, but nothing was allowed?'],
    ['9000|9000|9000|Settled|Appeal sent 14/03/26', 'Appeal sent …, but the whole bill was allowed?'],
    ['9000|0||Rejected|Appealed, they sat tight', 'Appealed, they sat tight'],
    ['9000|4000||Tentatively approved|', 'Tentatively approved'],
  ])('asks about %s, and takes the answer', async (row, word) => {
    const sheets = [sheetOf([CLAIMS, claim(row), PLAIN, PLAIN])];
    const { words, faults } = await readSheets(...sheets);
    expect(faults).toMatchObject([{ line: 2, cure: 'word' }]);
    expect([...words.values()]).toContainEqual(expect.objectContaining({ word, meaning: null }));
    const glossary = glossaryOf((key) => (key === wordKey('status', word) ? 'approved' : undefined));
    expect((await readRegister(sheets, { glossary, today: '2026-12-01' })).faults).toEqual([]);
  });

  it('takes a win in loose words only where the sums show it, from any column', async () => {
    const told = (words) => read(`${CLAIMS}|Action`, claim(`9000|7000|7000|Settled|Room rent|${words}`), PLAIN, PLAIN);
    expect((await told('Appealed, they kindly gave Rs 2,000 more')).lines).toMatchObject([
      { result: 'partial', recoveredAmount: 2000, reason: 'room_rent_cap' },
    ]);
    expect((await told('Appealed, they kindly gave more')).faults).toHaveLength(1);
  });

  it('sees no appeal in a claim that was only escalated', async () => {
    const { cases } = await read(CLAIMS, claim('9000|||Pending|Escalated'), PLAIN, PLAIN);
    expect(cases[0].deeds).toEqual([]);
  });

  it("reads a status that is split across columns, and takes no decision for an appeal's", async () => {
    const reading = await read(
      'Claim No|Insurer|Bill|Approved|Received|Status|Decision|Payment status',
      'S-1001|Star|9000|9000|9000|Closed|Approved|Received',
      'S-1002|Star|9000|0||Closed|Rejected|Pending',
      'S-1003|Star|9000|||Open|Query|Pending',
    );
    expect(reading.lines).toEqual([]);
    expect(standings(reading)).toEqual(['payment approved', 'claim denied', 'claim query']);
  });

  it('tells sums and the days of a stay by their values', async () => {
    const { columns } = await read(
      'Claim No|Insurer|A|B|C|D|E|F|Status',
      'S-1001|Star|13/02/26|15/02/26|90000|80000|8000|72000|Paid',
      'S-1002|Star|14/02/26|19/02/26|50000|50000|5000|45000|Paid',
      'S-1003|Star|15/02/26|16/02/26|40000|40000|4000|36000|Paid',
    );
    expect(`${[...columns.values()].slice(2, -1).map(({ column }) => column)}`).toBe(
      'admittedOn,dischargedOn,claimedAmount,approvedAmount,taxWithheld,receivedAmount',
    );
  });
});

import { utils, write } from '@e965/xlsx';
import { tieOf } from '@shared/claims/book/advice';
import { adviceInFile } from '@shared/reading/advice/advice-file';
import { expect, test } from 'vitest';
import { readTable } from '../../platform/spreadsheets/read-table';
import { upload } from '../../testing/every-call';
import { workingDesk } from '../../testing/working-desk';

const UTR = 'CITIN26112588412';
const NAMES = ['Anil Patil', 'Sunita Kulkarni', 'Mahesh Pawar', 'Kavita Shaikh', 'Ramesh Joshi'];
const ROWS = NAMES.map((name, at) => {
  const approved = 40_000 + at * 10_000;
  const gross = at === 1 ? approved - 5_000 : approved;
  return { number: `4180010${at}`, name, bill: approved + 2_000, approved, gross, tds: gross / 10, net: gross * 0.9 };
});
const TOTAL = 265_500;
const REGISTER = [
  'Claim No,Patient Name,Insurer,TPA,DOD,Bill Amt,Approved Amt,File sent on,Status',
  ...ROWS.map(
    ({ number, name, bill, approved }) =>
      `${number},${name},New India,Medi Assist,13/10/2026,${bill},${approved},15/10/2026,File dispatched`,
  ),
].join('\n');

const table = (header, cellsOf, rows = ROWS) => [header.split(', '), ...rows.map(cellsOf)];
const parted = (separator, rows) => rows.map((cells) => cells.join(separator)).join('\n');
const grouped = (rupees) => rupees.toLocaleString('en-IN', { minimumFractionDigits: 2 });
const plain = (rows) =>
  table('Claim ID, Patient, TDS, Net Paid', ({ number, name, tds, net }) => [number, name, tds, net], rows);
const HEAD = [['Medi Assist, for New India Assurance'], [`UTR No: ${UTR}`], ['Payment date: 25/11/2026']];

function workbook(sheets) {
  const book = utils.book_new();
  for (const [name, rows] of Object.entries(sheets)) utils.book_append_sheet(book, utils.aoa_to_sheet(rows), name);
  return write(book, { type: 'buffer' });
}

function read(name, content) {
  const part = name.endsWith('.html')
    ? { form: 'page', html: content }
    : { form: 'letter', pages: [{ text: content }] };
  const sheets = () => readTable(name, Buffer.from(content));
  return adviceInFile({ name, sheets, contents: async () => ({ parts: [part], unread: [] }) }, '2026-12-01');
}

const LAYOUTS = {
  'columns.csv': parted(',', [
    ...table(
      'Claim Number, Insurer, TPA, Approved Amount, TDS Rate, TDS Amount, Net Payable, UTR, Payment Date',
      (row) => [row.number, 'NIA', 'Medi Assist', row.gross, 10, row.tds, row.net, UTR, '25/11/2026'],
    ),
    ['Total', '', '', '', '', '', TOTAL],
  ]),
  'titled.csv': parted(';', [
    ...HEAD,
    ['Account No', '50200012345678', 'Amount credited', `Rs. ${grouped(TOTAL)}`],
    ...table('CCN, Beneficiary Name, Insured, Claimed, Settled Amt, Less TDS, Amount after TDS', (row) => [
      row.number,
      'Sanjeevani Hospital',
      row.name,
      ...[row.bill, row.gross].map(grouped),
      `(${grouped(row.tds)})`,
      grouped(row.net),
    ]),
  ]),
  'footed.txt': parted('|', [
    ...plain(),
    [`Medi Assist has remitted Rs ${grouped(TOTAL)} for New India vide UTR ${UTR} dated 25-Nov-2026.`],
  ]),
  'sheets.xlsx': workbook({
    Summary: [
      ['Medi Assist'],
      ['UTR No', 'UTR Date', 'No. of claims', 'Total TDS', 'Net amount'],
      [UTR, '25/11/2026', 5, 29_500, TOTAL],
    ],
    'New India': plain(ROWS.slice(0, 3)),
    'NIACL contd': plain(ROWS.slice(3)),
    Deductions: [
      ['Claim No', 'Deduction', 'Reason'],
      [ROWS[1].number, 5000, 'Tariff difference'],
    ],
  }),
  'page.html': `<h1>Medi Assist: New India</h1><dl><dt>NEFT reference<dd>${UTR}<dt>Value date<dd>25 Nov 2026</dl><table>${plain()
    .map((cells) => `<tr><td>${cells.join('<td>')}`)
    .join('')}<tr><td colspan=3>Grand total<td>${TOTAL}</table>`,
  'merged.html': `${HEAD.join('<br>')}<table><tr><th rowspan=2>CCN<th rowspan=2>Patient<th colspan=3>Amount (Rs.)<tr><th>Passed<th>TDS<th>Net Payable${ROWS.map((row) => `<tr><td>${[row.number, row.name, row.gross, row.tds, row.net].join('<td>')}`).join('')}</table>Transfer Amount : ₹ ${TOTAL}`,
  'printed.txt': `${parted('', HEAD)}\n\n${parted(
    '',
    plain().map((cells) => cells.map((cell) => `${cell}`.padEnd(20))),
  )}\n\nNet amount paid: Rs ${TOTAL}/-`,
};

test.each(Object.keys(LAYOUTS))('one advice reads alike as %s', async (name) => {
  const advice = await read(name, LAYOUTS[name]);
  const all = { payer: 'new_india', tpa: 'medi_assist', utr: UTR, decidedOn: '2026-11-25' };
  expect(advice).toMatchObject({
    ...{ leftOut: [], notes: [], creditPaise: TOTAL * 100 },
    claims: ROWS.map(({ number, tds, net }) => ({
      ...all,
      claimNumber: number,
      taxWithheldPaise: tds * 100,
      receivedPaise: net * 100,
    })),
  });
});

test('each part of an advice has its own credit, above its rows or below them', async () => {
  const [first, second] = [plain(ROWS.slice(0, 2)), plain(ROWS.slice(2))];
  const [one, other] = [['UTR: N111111 dated 20/11/2026'], ['UTR: N222222 dated 25/11/2026']];
  for (const rows of [
    [one, ...first, other, ...second],
    [...first, one, ...second, other],
  ]) {
    const { claims } = await read('a.csv', parted(',', rows));
    expect(claims.map(({ utr, decidedOn }) => `${utr[1]} ${decidedOn.slice(8)}`)).toEqual([
      '1 20',
      '1 20',
      '2 25',
      '2 25',
      '2 25',
    ]);
  }
});

test('a row that cannot be posted is named, and a credit that the rows do not make up is said', async () => {
  const odd = [
    ['41800900', 'Asha Naik', 0, -4000],
    ['41800901', 'Vikas More', 0, 0],
    ['', 'Pooja Naik', 0, -900],
  ];
  const advice = await read('a.csv', parted(',', [...HEAD, [`Amount credited: ${TOTAL}`], ...plain(), ...odd]));
  expect(advice.leftOut.map(({ cause }) => cause).join()).toMatch(/nothing is paid.*line 13.*number is missing/);
  expect(tieOf(advice)).toMatchObject({ ties: false, says: expect.stringContaining('₹4,900 less') });
  expect(tieOf(advice, (TOTAL - 4_900) * 100).ties).toBe(true);
});

test('an advice of one credit may refuse most of its rows', async () => {
  const rows = table('Claim ID, Patient, TDS, Net Paid, Status', ({ number, name, tds, net }, at) =>
    at < 2 ? [number, name, tds, net, 'Paid'] : [number, name, 0, 0, 'Rejected'],
  );
  const { claims } = await read('a.csv', parted(',', [...HEAD, ...rows]));
  expect(claims.map(({ status }) => status)).toEqual(['approved', 'approved', 'denied', 'denied', 'denied']);
  expect(await read('list.csv', parted(',', rows))).toBeNull();
});

test('a register is no advice', async () => {
  expect(await read('register.csv', REGISTER)).toBeNull();
  await expect(read('a.xlsx', workbook({ Notes: [['Nothing here']] }))).rejects.toThrow('no table of paid claims');
});

async function deskWithRegister() {
  const desk = await workingDesk();
  await desk.clerk('importRegister', upload('register.csv', REGISTER));
  const rowsOf = async (rows, head = HEAD) =>
    (await read('a.csv', parted(',', [...head, ...plain(rows)]))).claims.map((claim) => ({ claim }));
  const post = async (rows) => (await desk.clerk('postAdvice', { rows })).map(({ posting }) => posting);
  return { ...desk, rowsOf, post, owed: async () => (await desk.clerk('owed')).total };
}

test('an advice is posted once, its short payment goes to Work, and the balance settles it', async () => {
  const { clerk, service, rowsOf, post, owed } = await deskWithRegister();
  const events = () => service.ledger.db.selectFrom('case_events').selectAll().execute();
  const rows = await rowsOf(ROWS);
  expect((await clerk('previewAdvice', { rows })).map(({ shortPaise }) => shortPaise)).toEqual([0, 500_000, 0, 0, 0]);
  expect(await post(rows)).toEqual(Array(5).fill('fresh'));
  const before = await events();
  expect(await post(rows)).toEqual(Array(5).fill('posted'));
  expect(await events()).toEqual(before);
  const asWorkbook = (await read('sheets.xlsx', LAYOUTS['sheets.xlsx'])).claims.map((claim) => ({ claim }));
  expect(await post(asWorkbook)).toEqual(Array(5).fill('posted'));
  expect(await owed()).toMatchObject({ claims: 1, owedPaise: 500_000, disputedPaise: 0, refusedPaise: 0 });
  expect((await clerk('worklist', {})).items).toMatchObject([{ claimNumber: ROWS[1].number, state: 'partly_paid' }]);

  const balance = [{ ...ROWS[1], tds: 500, net: 4_500 }];
  expect(await post(await rowsOf(balance))).toEqual(['differs']);
  expect(await post(await rowsOf(balance, [['UTR: N999999 dated 30/11/2026']]))).toEqual(['fresh']);
  expect(await owed()).toMatchObject({ claims: 0 });
});

test('money that a later advice takes back is owed again, once, and only where it was paid', async () => {
  const { clerk, rowsOf, post, owed } = await deskWithRegister();
  await post(await rowsOf([ROWS[0]]));
  const before = (await owed()).owedPaise;
  const taken = [ROWS[0], ROWS[2]].map((row) => ({ ...row, tds: 0, net: -12_000 }));
  const rows = await rowsOf([...taken, ROWS[3]], [['UTR: N888888 dated 28/11/2026']]);
  expect(await post(rows)).toEqual(['fresh', 'unpaid', 'fresh']);
  expect(await post(rows)).toEqual(['posted', 'unpaid', 'posted']);
  expect((await owed()).owedPaise).toBe(before + (12_000 - ROWS[3].approved) * 100);
  const line = async () => (await clerk('book', { search: ROWS[0].number })).lines[0];
  expect(await line()).toMatchObject({ received: 2_400_000, short: 1_200_000, refused: 0, state: 'partly_paid' });
  await post(await rowsOf([{ ...ROWS[0], tds: 0, net: 12_000 }], [['UTR: N999999 dated 30/11/2026']]));
  expect(await line()).toMatchObject({ received: 3_600_000, owed: 0 });
});

test('a row beyond its bill, or one that says it was not paid, is not posted, and a later register repeats none', async () => {
  const { clerk, rowsOf, post } = await deskWithRegister();
  expect(await post(await rowsOf([ROWS[0], { ...ROWS[2], tds: 60_000, net: 540_000 }]))).toEqual(['fresh', 'beyond']);
  await post(await rowsOf([ROWS[3]]));
  const [more] = await rowsOf([{ ...ROWS[3], tds: 100, net: 900 }], [['UTR: N999999 dated 30/11/2026']]);
  expect(await post([more])).toEqual(['beyond']);
  expect((await clerk('book', { search: ROWS[3].number })).lines).toMatchObject([{ approved: 7_000_000 }]);
  expect(await post([{ ...more, isConfirmed: true }])).toEqual(['fresh']);
  expect(await post([more])).toEqual(['posted']);
  const header = 'Claim No,Insurer,DOD,Bill Amt,Approved Amt,Amt Recd,TDS,UTR,Recd Dt,Status';
  const row = `${ROWS[0].number},New India,13/10/2026,120000,40000,36000,4000,${UTR.slice(4)},25/11/2026,Settled`;
  await clerk('importRegister', upload('next.csv', `${header}\n${row}`));
  expect((await clerk('book', { search: ROWS[0].number })).lines).toMatchObject([{ received: 3_600_000 }]);
  const remarked = table('Claim ID, Patient, TDS, Net Paid, Remarks', (one, at) => [
    one.number,
    one.name,
    one.tds,
    one.net,
    ['On hold', 'NEFT failed'][at] ?? '',
  ]);
  expect((await read('a.csv', parted(',', [...HEAD, ...remarked]))).leftOut).toHaveLength(2);
});

test('a row with no case waits for a person, who matches it for good or opens one', async () => {
  const { clerk, rowsOf, post } = await deskWithRegister();
  const strays = [
    { ...ROWS[0], number: 'TPA-7001', name: 'Suresh Rao' },
    { ...ROWS[2], number: 'TPA-7002' },
    { ...ROWS[3], name: 'Imran Khan' },
  ];
  const rows = await rowsOf(strays, HEAD.slice(1));
  expect(await post(rows)).toEqual(['unmatched', 'unmatched', 'clash']);
  expect(await clerk('book', { search: UTR })).toMatchObject({ total: 0 });

  const kept = await clerk('unpostedRows');
  expect(kept.map(({ claim }) => claim.patientName)).toEqual([null, null, null]);
  expect(await post(kept.map(({ claim }) => ({ claim })))).toEqual(['clash', 'unmatched', 'unmatched']);

  const payer = { was: null, now: 'new_india' };
  const claimNumber = { was: 'TPA-7001', now: ROWS[0].number };
  const matched = {
    ...rows[0],
    corrections: { payer, claimNumber, patientName: { was: 'Suresh Rao', now: NAMES[0] } },
  };
  expect(await post([matched, { ...rows[1], opens: true, corrections: { payer } }])).toEqual(['fresh', 'fresh']);
  expect(await post(rows)).toEqual(['posted', 'posted', 'clash']);
  expect((await clerk('book', { search: 'TPA-7001' })).lines).toMatchObject([{ patient: NAMES[0], owed: 0, utr: UTR }]);
  expect(await clerk('book', {})).toMatchObject({ total: 6 });
  expect(await clerk('unpostedRows')).toEqual([kept[0]]);
  await clerk('removeUnposted', { id: kept[0].id });
  expect(await clerk('unpostedRows')).toEqual([]);
});

test("a register's payment is completed by its advice, and never counted again under another reference", async () => {
  const { clerk, rowsOf, post } = await deskWithRegister();
  const paid = ['R-1001,45000,,', 'R-1002,45000,5000,N26112588412', 'R-1003,50000,,', `R-1004,45000,4500,${UTR}`];
  const register = [
    'Claim No,Amt Recd,TDS,UTR,Insurer,DOD,Bill Amt,Approved Amt,Status',
    ...paid.map((row) => `${row},New India,13/10/2026,120000,50000,Settled`),
  ];
  await clerk('importRegister', upload('paid.csv', register.join('\n')));
  const rows = await rowsOf(paid.map((row) => ({ number: row.slice(0, 6), name: '', tds: 5_000, net: 45_000 })));
  expect(await post(rows)).toEqual(['fresh', 'differs', 'differs', 'differs']);
  expect((await clerk('book', { search: 'R-1001' })).lines).toMatchObject([
    { tax: 500_000, received: 4_500_000, utr: UTR },
  ]);
});

test("one claim's bills are added up when the credit bears them out, and two patients' never", async () => {
  const [first] = ROWS;
  const paidBy = async (credit, rows) =>
    (await read('a.csv', parted(',', [[`Amount credited: ${credit}`], ...plain(rows)]))).claims.map(
      ({ receivedPaise }) => receivedPaise / 100,
    );
  expect(await paidBy(72_000, [first, first])).toEqual([72_000]);
  expect(await paidBy(36_000, [first, first])).toEqual([36_000]);
  expect(await paidBy(76_500, [first, { ...ROWS[1], number: first.number }])).toEqual([36_000, 40_500]);
});

test("an advice's own total is no credit", async () => {
  const advice = await read('columns.csv', LAYOUTS['columns.csv']);
  expect(tieOf(advice)).toMatchObject({ ties: null, says: expect.stringContaining('own total') });
  expect(tieOf(advice, TOTAL * 100).ties).toBe(true);
  expect(tieOf(await read('titled.csv', LAYOUTS['titled.csv'])).ties).toBe(true);
});

test('a kept row goes on a later case of its own patient, and on another only when a person matches it', async () => {
  const { clerk, rowsOf, post } = await deskWithRegister();
  const early = [
    { ...ROWS[0], number: 'L-2001', name: 'Zoya Mirza' },
    { ...ROWS[0], number: 'L-2002', name: 'Mrs. Rao Asha' },
  ];
  await post(await rowsOf(early));
  const later = REGISTER.split('\n')[1].replace(`${ROWS[0].number},${NAMES[0]}`, '');
  const register = [REGISTER.split('\n')[0], `L-2001,Yusuf Patel${later}`, `L-2002,Asha Rao${later}`];
  await clerk('importRegister', upload('later.csv', register.join('\n')));
  const kept = (await clerk('unpostedRows')).map(({ id, claim }) => ({ keptId: id, claim }));
  expect(await post(kept)).toEqual(['clash', 'fresh']);
  expect((await clerk('book', { search: 'Yusuf' })).lines).toMatchObject([{ received: null, owed: 4_000_000 }]);
  const corrections = { patientName: { was: null, now: 'Yusuf Patel' } };
  expect(await post([{ ...kept[0], corrections }])).toEqual(['fresh']);
  expect(await clerk('unpostedRows')).toEqual([]);
});

test('a row with no claim number is kept until a person matches it', async () => {
  const { clerk, rowsOf, post } = await deskWithRegister();
  const unnumbered = [NAMES[0], 'Latha Reddy'].map((name) => ({ ...ROWS[0], number: '', name }));
  expect(await post(await rowsOf([ROWS[2], ROWS[3], ...unnumbered]))).toEqual([
    'fresh',
    'fresh',
    'unnumbered',
    'unnumbered',
  ]);
  const [{ id, claim }, other] = await clerk('unpostedRows');
  const corrections = { claimNumber: { was: null, now: ROWS[0].number }, patientName: { was: null, now: NAMES[0] } };
  expect(await post([{ keptId: id, claim, corrections }])).toEqual(['fresh']);
  expect((await clerk('book', { search: ROWS[0].number })).lines).toMatchObject([{ received: 3_600_000, owed: 0 }]);
  expect(await clerk('unpostedRows')).toEqual([other]);
});

test('with no TDS column, a gap of a tenth is no cut until a person says what it is', async () => {
  const { clerk, post } = await deskWithRegister();
  const untaxed = table('Claim No, Patient, Amount paid', ({ number, name, net }) => [number, name, net]);
  const rows = (await read('a.csv', parted(',', [...HEAD, ...untaxed]))).claims.map((claim) => ({ claim }));
  const gaps = async () => (await clerk('previewAdvice', { rows })).map(({ mayBeTaxPaise }) => mayBeTaxPaise / 100);
  expect(await gaps()).toEqual([4_000, 0, 6_000, 7_000, 8_000]);
  const line = async (at) => (await clerk('book', { search: ROWS[at].number })).lines[0];
  const told = (at, sums) => ({ claim: { ...rows[at].claim, ...sums } });
  await post([rows[0], told(2, { taxWithheldPaise: 0 })]);
  expect(await line(0)).toMatchObject({ received: 3_600_000, owed: 400_000, short: 0, state: 'with_payer' });
  expect(await line(2)).toMatchObject({ short: 600_000, state: 'partly_paid' });
  expect(await post([told(0, { taxWithheldPaise: 400_000, approvedPaise: 4_000_000 })])).toEqual(['fresh']);
  expect(await post([rows[0], rows[2]])).toEqual(['posted', 'posted']);
  expect(await line(0)).toMatchObject({ tax: 400_000, received: 3_600_000, owed: 0, state: 'settled' });
  expect(await gaps()).toEqual([0, 0, 0, 7_000, 8_000]);
});

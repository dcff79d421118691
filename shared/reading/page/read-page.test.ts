import fc from 'fast-check';
import { JSDOM } from 'jsdom';
import { expect, test } from 'vitest';
import { formatRupees } from '../../text/rupees';
import { maskedPage } from './masked-page';
import { examinePage, readPage } from './read-page';

const page = (html) => new JSDOM(html, { url: 'https://portal.example/claims/' }).window.document;
const each = (items, write) => items.map(write).join('');

const LABELS = ['Claim No', 'Status', 'Claimed Amount'];
const grid = (table, row, cell) => (claims) =>
  `<${table}>${each([LABELS, ...claims], (texts) => `<${row}>${each(texts, (text) => `<${cell}>${text}</${cell}>`)}</${row}>`)}</${table}>`;
const cards = (pair) => (claims) =>
  each(claims, (values) => `<section>${each(values, (value, at) => pair(LABELS[at], value))}</section>`);
const LAYOUTS = [
  grid('table', 'tr', 'td'),
  grid('div', 'div', 'span'),
  cards((label, value) => `<p>${label}: <b>${value}</b></p>`),
  cards((label, value) => `<div><div>${label}</div><div>${value}</div></div>`),
  cards((label, value) => `<div><strong>${value}</strong><small>${label}</small></div>`),
  cards((label, value) => `<label>${label} <input readonly value="${value}"></label>`),
  cards((label, value) => `<div data-label="${label}">${value}</div>`),
  cards((label, value) => `${label} :- ${value}<br>`),
];

test('the same claims are read from every layout, however deeply wrapped', () => {
  const claim = fc.record({
    claimNumber: fc.integer({ min: 100_000, max: 999_999_999 }).map(String),
    status: fc.constantFrom('denied', 'pending', 'query'),
    claimedPaise: fc.integer({ min: 100_000, max: 99_999_999 }),
  });
  const claims = fc.uniqueArray(claim, { minLength: 1, maxLength: 4, selector: ({ claimNumber }) => claimNumber });
  const sameClaims = fc.property(claims, fc.constantFrom(...LAYOUTS), fc.nat(4), (expected, layout, wraps) => {
    const rows = expected.map(({ claimNumber, status, claimedPaise }) => [
      claimNumber,
      status,
      formatRupees(claimedPaise),
    ]);
    expect(readPage(page('<div>'.repeat(wraps) + layout(rows))).map((read) => read.claim)).toMatchObject(
      expected.map((one) => ({ ...one })),
    );
  });
  fc.assert(sameClaims, { seed: 1, numRuns: 80 });
});

test('never touches the value of a password, one-time code or captcha', () => {
  const document = page(
    '<p>Claim No: 7731906</p><p>Status: Denied</p><input type="password"><input name="txtOtp"><label>Captcha <input></label>',
  );
  for (const input of document.querySelectorAll('input'))
    Object.defineProperty(input, 'value', { get: () => expect.unreachable() });
  expect(readPage(document)).toHaveLength(1);
  expect(maskedPage(document)).toContain('type="password"');
});

test('reads a tab that is not showing, but not a closed dialog', () => {
  const [{ claim }] = readPage(
    page(`<dialog>Status: Approved</dialog><p>Claim No: 7731906</p><div role="tabpanel" hidden>Status: Denied</div>`),
  );
  expect(claim.status).toBe('denied');
});

test('lists the documents that were uploaded, and not those still wanted', () => {
  const [{ documents }] = readPage(
    page(`<p>Claim No: 7731906</p><p>Status: Query</p><table>
      <tr><td>Discharge Summary</td><td><a href="files/1">scan07.pdf</a></td></tr>
      <tr><td>Final Bill</td><td>Not uploaded</td></tr>
      <tr><td>Claim Form</td><td>Received</td></tr></table>`),
  );
  expect(documents).toEqual([
    {
      label: 'Discharge Summary',
      fileName: 'scan07.pdf',
      kinds: ['discharge_summary'],
      url: 'https://portal.example/claims/files/1',
    },
    { label: 'Claim Form', fileName: null, kinds: ['claim_form'], url: null },
  ]);
});

const profiles = [{ pointers: { claimedPaise: { selector: '#ask', label: 'Our figure' } } }];
const taughtPage = (label) =>
  page(`<p>Claim No: 7731906</p><p>Bill Amount: 900</p><p><b>${label}</b> <i id="ask">5,000</i></p>`);

test('a pointer overrides the guess', () => {
  expect(examinePage(taughtPage('Our figure'), { profiles })).toMatchObject({
    claims: [{ claim: { claimedPaise: 500_000 } }],
    profileTrouble: [],
  });
});

test('a pointer whose label has changed is distrusted, and says so', () => {
  expect(examinePage(taughtPage('Deposit'), { profiles })).toMatchObject({
    claims: [{ claim: { claimedPaise: 90_000 } }],
    profileTrouble: [expect.stringContaining('Claimed amount is no longer where it was taught')],
  });
});

test("a pointer for another of the portal's pages is no trouble", () => {
  expect(examinePage(page('<h1>Welcome</h1>'), { profiles }).profileTrouble).toEqual([]);
});

test('a column taught on one row is read on every row', () => {
  const list = page(`<table><tr><th>Claim No</th><th>Status</th><th>Our figure</th></tr>
    <tr><td>7731906</td><td>Denied</td><td id="ask">5,000</td></tr><tr><td>7731907</td><td>Denied</td><td>6,000</td></tr></table>`);
  expect(readPage(list, { profiles }).map(({ claim }) => claim.claimedPaise)).toEqual([500_000, 600_000]);
});

test('a masked page keeps labels and layout, and nothing about the patient', () => {
  const masked = maskedPage(
    page(`<title>Zarina Quadri</title><script>var who = 'Zarina'</script><!-- Zarina --><h1>Star Health</h1>
      <table id="zarina-7731906" data-who="Zarina"><tr><td>Claim No</td><td><a href="/c/7731906" title="Zarina">7731906</a></td></tr>
      <tr><td>Patient</td><td><input value="Zarina Quadri"><input type="hidden" value="7731906"></td></tr>
      <tr><td>Diagnosis</td><td>Dengue</td></tr><tr><td>DOA</td><td>17 Aug 2026</td></tr><tr><td>Status</td><td>Rejected</td></tr></table>
      <p>Her son Imtiyaz (imtiyaz@mail.example, ९८७६५४३२१०) called.</p>`),
  );
  expect(masked).not.toMatch(/zarina|quadri|imtiyaz|7731906|dengue|aug|९८|script|href/i);
  expect(readPage(page(masked))[0].claim).toMatchObject({
    claimNumber: '9999999',
    payer: 'star_health',
    status: 'denied',
    admittedOn: '2000-01-01',
  });
});

test.each([
  [{ Status: 'Rejection reversed - Approved' }, { status: 'approved' }],
  [{ Status: 'Closed - no response to query' }, { status: 'denied' }],
  [{ Status: 'Rejected', 'Previous remarks': 'Hospitalisation not justified' }, { reasons: [] }],
  [{ Status: 'Rejected', Reason: 'The fee is higher than what is usual' }, { reasons: ['tariff'] }],
  [{ Diagnosis: 'Broken wrist' }, { diagnosisGroup: 'fracture' }],
  [{ 'Claimed amount': 'Rupees Forty Five Thousand Only' }, { claimedPaise: 4_500_000 }],
  [{ 'Admitted on': '<time datetime="2026-07-03T10:00">3 Jul</time>' }, { admittedOn: '2026-07-03' }],
  [
    { DOA: '8/25/2026 12:00:00 AM', DOD: '9/2/2026' },
    { admittedOn: '2026-08-25', dischargedOn: '2026-09-02' },
  ],
  [
    { DOA: '25/8/2026', DOD: '8/27/2026' },
    { admittedOn: '2026-08-25', dischargedOn: null },
  ],
])('reads %j', (shown, claim) => {
  const pairs = Object.entries({ 'Claim No': '2299871', Patient: 'Sample Devi', ...shown });
  const html = `<dl>${each(pairs, ([label, value]) => `<dt>${label}<dd>${value}`)}</dl>`;
  expect(readPage(page(html))[0].claim).toMatchObject(claim);
});

const DENIED = '<p>Claim No: 7731906</p><p>Status: Denied</p><p>Reason: Could have been managed on OPD basis.</p>';
const APPEAL = 'The room rent was within the limit. Status: Approved. Approved amount: Rs 45,000';

test.each([
  `<label for="r">Remarks</label><textarea id="r">${APPEAL}</textarea>`,
  `<b>Reason</b><div contenteditable><p>${APPEAL}</p></div>`,
  `<textarea>${APPEAL}</textarea>`,
  '<label>Approved amount <input value="45000"></label>',
])("what the desk typed is not the payer's word: %s", (box) => {
  expect(readPage(page(DENIED + box))[0].claim).toEqual(readPage(page(DENIED))[0].claim);
});

test("a read-only box is the payer's word, and an unsent form says whose claim it is", () => {
  const [{ claim }] = readPage(
    page(`<input id="n" value="7731906"><label for="n">Claim No</label><p>Status: Denied</p>
      <label for="r">Remarks</label><textarea id="r" readonly>Pre-existing disease.</textarea>`),
  );
  expect(claim).toMatchObject({ claimNumber: '7731906', reasons: ['pre_existing_disease'] });
});

test('a style rule hides what it matches, among many that match nothing', () => {
  const rules = each([...Array(300).keys()], (at) => `.c${at} p, #d${at} { display: none }`);
  const html = `<style>${rules}</style><div class="c7"><p>Status: Approved</p></div><b id="d9">Status: Query</b>${DENIED}`;
  expect(readPage(page(html))[0].claim.status).toBe('denied');
});

test('a tag that is opened on every line and never closed is no nesting', () => {
  const lines = each([...Array(520).keys()], (at) => `<font size=2>Claim No: CIR/2026/3/${1000 + at} Rejected<br>`);
  expect(readPage(page(lines))).toHaveLength(520);
});

test('a list with no known heading is unread, and is read once its number is taught', () => {
  const list = page(`<table><tr><th>Alpha<th>Beta<th>Gamma</tr>
    <tr><td>48812077<td>12/11/2026<td>Rs 45,000</tr><tr><td>48812391<td>14/11/2026<td>Rs 61,200</tr></table>`);
  expect(examinePage(list)).toMatchObject({ claims: [], unread: expect.stringContaining('2 claims') });
  const taught = examinePage(list, { profiles: [{ pointers: { claimNumber: { selector: 'td', label: 'Alpha' } } }] });
  expect(taught.claims.map(({ claim }) => claim.claimNumber)).toEqual(['48812077', '48812391']);
});

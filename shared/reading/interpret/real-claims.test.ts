import { JSDOM } from 'jsdom';
import { expect, test } from 'vitest';
import { readPage } from '../page/read-page';

const claimsOn = (html) => readPage(new JSDOM(html).window.document).map(({ claim }) => claim);
const row = (tag) => (cells) =>
  `<tr>${cells.map((cell) => `<${tag}${cells[1] === undefined ? ' colspan="4"' : ''}>${cell}</${tag}>`).join('')}</tr>`;
const table = (headings, ...rows) =>
  `<table>${row('th')(headings.split('|'))}${rows.map((cells) => row('td')(cells.split('|'))).join('')}</table>`;

test.each([
  [
    'a tariff',
    table(
      'Code|Procedure|Approved rate|Status',
      'PK/OPH/0012|Cataract|28,000|Approved',
      'PK/GEN/0107|Hernia|52,000|Approved',
    ),
  ],
  [
    'tickets',
    table(
      'Request ID|Name|Subject|Status',
      'SR-204417|Asha Rao|Login fails|Open',
      'SR-204502|Ravi Nair|New user|Pending',
    ),
  ],
  [
    'papers',
    table(
      'Ref no|Document|Date|Status',
      'DOC771200|Licence|14/09/2026|Approved',
      'DOC771201|PAN card|15/09/2026|Rejected',
    ),
  ],
  [
    'members',
    table(
      'E-card|Name|Insurer|Status',
      'MB-4410021|Asha Rao|Star Health|Approved',
      'MB-4410022|Ravi Rao|Star Health|Pending',
    ),
  ],
  ['an empty search', '<p>No records found for claim no 41900276</p><p>Status: Denied</p>'],
])('there is no claim in %s', (_, html) => expect(claimsOn(html)).toEqual([]));

test('one row with a bill vouches for the others under a vague heading', () => {
  const html = table('Ref no|Patient|Claimed|Status', '7731906|Asha Rao|45,000|Denied', '7731907|Ravi Nair|-|Pending');
  expect(claimsOn(html)).toMatchObject([{ claimNumber: '7731906' }, { claimNumber: '7731907' }]);
});

test.each([
  ['Claim / Pre-auth ID', '7731906<br>PA99304', ['PA99304']],
  ['AL / Claim No', 'PA99304 / 7731906', ['PA99304']],
  ['Claim / AL No', '7731906 (PA99304)', ['PA99304']],
  ['FIR / CCN No', '7731906', []],
])('under %s, the number is the claim’s', (heading, cell, otherNumbers) => {
  const html = table(`${heading}|Patient|Claimed|Status`, `${cell}|Asha Rao|45,000|Denied`);
  expect(claimsOn(html)).toMatchObject([{ claimNumber: '7731906', otherNumbers }]);
});

test.each([
  ['02 Nov - 15 Nov 2026', '2026-11-02', '2026-11-15'],
  ['02/11 - 15/11/2026', '2026-11-02', '2026-11-15'],
  ['Nov 2 - Nov 15, 2026', '2026-11-02', '2026-11-15'],
  ['28 Dec - 02 Jan 2027', '2026-12-28', '2027-01-02'],
  ['02 Nov - 15 Nov', null, null],
])('the stay %s', (stay, admittedOn, dischargedOn) => {
  const html = table('Claim No|Stay|Claimed|Status', `7731906|${stay}|45,000|Denied`);
  expect(claimsOn(html)).toMatchObject([{ admittedOn, dischargedOn }]);
});

test('a group’s UTR goes to its own rows alone', () => {
  const html = table(
    'Claim No|Patient|Claimed|Approved',
    'UTR CITIN26731045518 paid on 05-11-2026',
    '7731906|Asha Rao|45,000|45,000',
    'Awaiting payment',
    '7731907|Ravi Nair|9,000|9,000',
  );
  expect(claimsOn(html)).toMatchObject([{ utr: 'CITIN26731045518' }, { utr: null }]);
});

test('a menu of plain links gives no sum and no type', () => {
  const menu = ['Home', 'Cashless', 'Approved <b>18</b>', 'Help'].map((name) => `<div>${name}</div>`).join('');
  expect(claimsOn(`<div>${menu}</div><p>Claim No: 7731906</p><p>Status: Pending</p>`)).toMatchObject([
    { approvedPaise: null, claimType: null },
  ]);
});

test('a search form that repeats what was asked for is no claim', () => {
  const form = `<label>Claim number <input value="545262708813"></label>
    <label>Claim status <select><option>Rejected</option></select></label>
    <label>Admission date <input type="date" value="2026-11-01"></label>`;
  expect(claimsOn(form)).toEqual([]);
});

test("the references of a claim's papers are not claims", () => {
  const papers = table('Document|Reference|Status', 'Final bill|DOC-5510383|Accepted', 'Notes|DOC-5529140|Accepted');
  const page = `<h1>RR-HS26-15730942</h1><p>Status: Repudiated</p><p>Admitted: 14/09/2026</p><p>Claimed: Rs 42,780</p>`;
  expect(claimsOn(page + papers)).toMatchObject([{ claimNumber: 'RR-HS26-15730942', status: 'denied' }]);
});

test.each([
  ['Ask for reconsideration', false],
  ['Want to appeal?', false],
  ['Decision on reconsideration', true],
])('a denial under the heading %j answers an appeal: %s', (heading, answers) => {
  const facts = '<dl><dt>Claim No</dt><dd>CIR/2026/1/0412</dd><dt>Status</dt><dd>Repudiated</dd></dl>';
  const [claim] = claimsOn(`${facts}<h2>${heading}</h2>`);
  expect(Boolean(claim.answersAppeal)).toBe(answers);
});

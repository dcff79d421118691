import { JSDOM } from 'jsdom';
import { expect, test } from 'vitest';
import { readPage } from '../page/read-page';

const cells = (tag, row) =>
  `<tr>${row
    .split('|')
    .map((text) => `<${tag}>${text}</${tag}>`)
    .join('')}</tr>`;
const read = (headings, ...rows) =>
  readPage(
    new JSDOM(`<table>${cells('th', headings)}${rows.map((row) => cells('td', row)).join('')}</table>`).window.document,
  );
const ROWS = ['7750001|Settled|64000|39000', '7750002|Settled|18000|18000'];

test.each(['LOSS_PAID', 'Our figure'])('a paid column headed %s is known by its values, as unsure', (heading) => {
  expect(read(`CLAIM_NO|CLAIM_STATUS|CLAIMED_AMT|${heading}`, ...ROWS)).toMatchObject([
    { claim: { status: 'partly_paid', approvedPaise: 3_900_000 }, sources: { approvedPaise: { sure: false } } },
    { claim: { status: 'approved', approvedPaise: 1_800_000 } },
  ]);
});

test.each(['Patient has paid', 'Advance paid', 'Balance'])('a column headed %s is not what was approved', (heading) => {
  const [{ claim }] = read(`Claim No|Status|Claimed|${heading}`, ...ROWS);
  expect(claim.approvedPaise).toBeNull();
});

test('an unknown column that has a sum on a denial is not what was approved', () => {
  const [{ claim }] = read('Claim No|Status|Claimed|Our figure', ...ROWS, '7750003|Rejected|9000|9000');
  expect(claim.approvedPaise).toBeNull();
});

test("an insurer's initials in the heading of the numbers merge no rows", () => {
  expect(read('NIA Claim No|Status|Claimed|Approved', ...ROWS).map(({ claim }) => claim.claimNumber)).toEqual([
    '7750001',
    '7750002',
  ]);
});

test('each row takes the status that heads its group', () => {
  const claims = read(
    'Claim No|Patient|Claimed',
    'Rejected (1)',
    '7750001|A Sample|900',
    'Query (1)',
    '7750002|B Sample|800',
  );
  expect(claims.map(({ claim }) => claim.status)).toEqual(['denied', 'query']);
});

import { readFileSync } from 'node:fs';
import { JSDOM } from 'jsdom';
import { expect, test } from 'vitest';
import { withoutDecided, withTeaching } from '../profile';
import { layoutOf } from './follow-profiles';
import { mayBeName } from './name-as-label';
import { examinePage } from './read-page';

const page = (name) => new JSDOM(readFileSync(`eval/cases/teaching/${name}.html`)).window.document;
const teaching = (name, target, selector, label, taughtAt) => ({
  origin: 'https://portal.example',
  layout: layoutOf(page(name)),
  pointers: { [target]: { selector, label, taughtAt } },
});
const gross = teaching('t-claim0', 'claimedPaise', 'tr:nth-child(6) > td:nth-child(2)', 'Gross value');
const nett = teaching('t-claim2', 'approvedPaise', 'tr:nth-child(7) > td:nth-child(2)', 'Nett value');
const listed = teaching('t-list0', 'claimedPaise', 'td:nth-child(5)', 'Hosp. figure');

test("teaching a portal's list leaves its claim page as taught, and neither says that the other has changed", () => {
  const profiles = [gross, listed, nett].reduce(withTeaching, []);
  expect(profiles).toHaveLength(2);
  expect(examinePage(page('t-claim2'), { profiles })).toMatchObject({
    claims: [{ claim: { claimedPaise: 9_100_000, approvedPaise: 7_725_000 } }],
    profileTrouble: [],
  });
  const numbers = teaching('t-list0', 'claimNumber', 'td', 'Dkt');
  expect(examinePage(page('t-list1'), { profiles: withTeaching(profiles, numbers) })).toMatchObject({
    claims: [{ claim: { claimedPaise: 9_100_000 } }, { claim: { claimedPaise: 6_200_000 } }],
    profileTrouble: [],
  });
});

test('a decision takes away what it was about, and not a later teaching of the same element', () => {
  const again = teaching('t-claim0', 'claimedPaise', gross.pointers.claimedPaise.selector, 'Gross value', 'later');
  expect(withoutDecided([gross, listed], [gross])).toEqual([listed]);
  expect(withoutDecided([again], [gross])).toEqual([again]);
});

const parsed = (html) => new JSDOM(html).window.document;

test('a large menu does not make two pages one layout', () => {
  const menu = `<nav>${[...Array(80).keys()].map((at) => `<b id="item${at}"></b>`).join('')}</nav>`;
  const profiles = ['<h1>Claim</h1><b>Sum</b><b>Payer</b>', '<h1>Payments</h1><b>UTR</b><b>Bank</b>']
    .map((main) => ({ ...gross, layout: layoutOf(parsed(menu + main)) }))
    .reduce(withTeaching, []);
  expect(profiles).toHaveLength(2);
});

test.each([
  ['Asha Verma', '<h2>Asha Verma</h2><span id="it">88</span>', true],
  ['Docket Ref', '<p><b>Docket Ref:</b> <span id="it">88</span></p>', false],
  ['Docket Ref', '<table><tr><td>Docket Ref<td id="it">88</table>', false],
])('"%s" in %s may be a name, and no label to keep: %s', (label, html, isName) =>
  expect(mayBeName(label, parsed(html).getElementById('it'))).toBe(isName),
);

test('the sums and the reference of a payment can be taught', () => {
  const taught = {
    taxWithheldPaise: ['Kept back', '5,000'],
    receivedPaise: ['Sent on', '45,000'],
    patientSharePaise: ['At the counter', '2,000'],
    utr: ['Trace', 'N3652026001'],
  };
  const rows = [
    ['Claim no', '48116092'],
    ['Status', 'Settled'],
    ['Approved amount', '50,000'],
    ...Object.values(taught),
  ];
  const document = parsed(`<table>${rows.map(([label, value]) => `<tr><td>${label}<td>${value}`).join('')}</table>`);
  const pointers = Object.entries(taught).map(([target, [label]], at) => [
    target,
    { selector: `tr:nth-child(${at + 4}) > td + td`, label },
  ]);
  const profiles = [{ origin: 'https://portal.example', pointers: Object.fromEntries(pointers) }];
  expect(examinePage(document, { profiles }).claims[0].claim).toMatchObject({
    taxWithheldPaise: 500_000,
    receivedPaise: 4_500_000,
    patientSharePaise: 200_000,
    utr: 'N3652026001',
  });
});

// @vitest-environment jsdom

import { readFileSync } from 'node:fs';
import { enclosureOf } from '@shared/documents/enclosure-of';
import { particularsOf } from '@shared/documents/particulars';
import { ruleSchema } from '@shared/rules/rule-schema';
import { Rulebook } from '@shared/rules/rulebook';
import { expect, onTestFinished, test } from 'vitest';
import starter from '../../../seeds/starter-rules.json';
import { names } from '../attachments/picked-files';
import { statusOf } from '../badge/status';
import { readContents } from '../form/form-contents';
import { survey } from '../form/layout';
import { PageIndex } from '../page/page-index';
import { isRefusal, shapeOf } from '../page/refusal';
import { leaveForNextPage, takeFromLastPage } from './carry';
import { ClaimForm } from './claim-form';
import { Consent } from './consent';
import { decide } from './decide';
import { faultsIn } from './questions';

// jsdom has no layout.
Element.prototype.checkVisibility = () => true;

const fault = (name) => readFileSync(`eval/cases/guard-faults/${name}`, 'utf8');
const NS1_RULE = {
  ...{ id: 'ns1', title: 'NS1', why: 'won with it', severity: 'block', requires: { allOf: ['ns1_report'] } },
  scope: { payer: 'star_health', diagnosisGroup: 'dengue' },
};
const rulebook = new Rulebook(1, [...starter, ruleSchema.parse(NS1_RULE)]);
const [SUMMARY, BILL, NS1] = ['Discharge_summary', 'Final_bill', 'NS1_report'].map((name) => fault(`${name}.txt`));

const field = (label, value) => `<p><label>${label} <input value="${value}"></label></p>`;
const slots = (...labels) => labels.map((label) => `<p><label>${label} <input type="file"></label></p>`).join('');
const claimForm = (details = {}) => {
  const all = { 'Patient name': 'Asha Verma', Insurer: 'Star Health', Diagnosis: 'Dengue fever', ...details };
  const fields = Object.entries(all).flatMap(([label, value]) => (value === null ? [] : field(label, value)));
  return `<h1>New claim</h1><form>${fields.join('')}${slots('Discharge summary', 'Final bill', 'NS1 antigen report')}<button>Submit claim</button></form>`;
};

/** Puts each text in the slot at its place. An object stands for a file that could not be read. */
async function check(html, papers = [], told = {}, known = undefined) {
  document.body.innerHTML = html;
  const watching = new AbortController();
  onTestFinished(() => watching.abort());
  const ignore = () => {};
  const index = new PageIndex(ignore, ignore, watching.signal);
  index.catchUp();
  const layout = survey(index, [], readContents);
  const read = async ({ name }, label) => {
    const paper = papers[Number.parseInt(name, 10)];
    const pages = typeof paper === 'string' ? paper.split('\f') : [];
    const enclosure = enclosureOf({ id: name, name, label, source: 'sent', state: 'read', pages });
    return { ...enclosure, ...particularsOf(pages, enclosure), ...(pages.length === 0 && (await paper)) };
  };
  const form = new ClaimForm(() => layout, read, ignore);
  for (const [at, input] of document.querySelectorAll('[type=file]').entries())
    if (papers[at]) Object.defineProperty(input, 'files', { value: [new File([`${papers[at]}`], `${at}.pdf`)] });
  form.filled();
  await new Promise((resolve) => setTimeout(resolve));
  const situation = { filled: form.filled(), slots: layout.slots, rulebook, told, known, waivers: [], vouched: [] };
  const decision = decide({ ...situation, sentOn: () => undefined, on: '2026-12-15' });
  const { tone, detail } = statusOf({ decision, objections: [], waivers: [], unarmed: [] });
  return { ...decision, tone, detail };
}

test.each(['c1', 'c2', 'c3', 'c4'])('%s is blocked with no files: its slots outrank its headings', async (name) => {
  expect(await check(fault(`${name}.html`))).toMatchObject({ verdict: 'block', purpose: 'claim' });
});

test.each([
  ...['pa1', 'pa2', 'pa3', 'pa4', 'pa5', 'pa6'].map((name) => [name, 'preauth']),
  ...['q1', 'q2', 'q3', 'q4', 'q5', 'q6', 'q7', 'q8'].map((name) => [name, 'query_reply']),
])('%s goes as a %s', async (name, purpose) => {
  expect(await check(fault(`${name}.html`))).toMatchObject({ verdict: 'pass', purpose });
});

test.each(['Help desk', 'Cancel a claim', 'Write to us'])('the form "%s" is no claim', async (heading) => {
  const html = `<h1>${heading}</h1>${field('Claim number', 'C-1')}${slots('Screenshot')}<button>Submit</button>`;
  expect(await check(html)).toMatchObject({ verdict: 'pass', purpose: 'other', tone: 'quiet' });
});

test.each([
  [
    'pass',
    `<h1>RAL entry</h1>${field('Expected cost', '1')}${slots('RAL form', 'Previous discharge summary (if any)')}`,
  ],
  ['pass', `<h1>Network application</h1>${slots('Specimen discharge summary', 'Blank final bill')}`],
  [
    'hold',
    `<h1>Claim file on its way</h1><p>Post the original discharge summary and final bill to us within 7 days.</p>
     <form>${slots('POD scan (optional)')}</form>`,
  ],
  ['hold', `<h1>Claim documents</h1>${slots('Cancelled cheque', 'ID proof')}`],
])("a form with no place for this stay's final papers is not blocked for them (%s)", async (verdict, html) => {
  expect((await check(`${html}<button>Submit</button>`)).verdict).toBe(verdict);
});

test('a form that may be the final packet asks what it is for, and follows the answer', async () => {
  const html = `<h1>Upload</h1>${slots('Files')}<button>Submit</button>`;
  expect(await check(html, [SUMMARY])).toMatchObject({ verdict: 'hold', detail: 'What is this form for?' });
  expect((await check(html, [SUMMARY], { purpose: 'claim' })).verdict).toBe('block');
  expect((await check(html, [SUMMARY], { purpose: 'query_reply' })).verdict).toBe('pass');
});

test('a complete packet is green with no warning, and its checklist holds only what the form can take', async () => {
  expect(await check(claimForm(), [SUMMARY, BILL, NS1])).toMatchObject({
    tone: 'ready',
    warnings: [],
    checklist: { papers: [] },
  });
  const { tone, checklist } = await check(claimForm() + slots('Platelet report'), [SUMMARY, BILL, NS1]);
  expect([tone, checklist.papers.map(({ missing }) => missing)]).toEqual(['ready', [['platelet_report']]]);
});

test.each([
  ...['past-illness', 'clinical-diagnosis', 'select-insurer'].map((name) => [name, fault(`${name}.html`)]),
  ['a form with no diagnosis', claimForm({ Diagnosis: null })],
])("the payer's rule applies on %s", async (_, html) => {
  expect(await check(html, [SUMMARY, BILL])).toMatchObject({ verdict: 'block', detail: 'Missing: NS1 antigen report' });
});

test('an insurer that cannot be told is asked for only when a rule depends on it', async () => {
  const html = fault('other-insurance-first.html');
  expect(await check(html, [SUMMARY, BILL])).toMatchObject({ verdict: 'hold', questions: [{ about: 'payer' }] });
  expect((await check(html, [SUMMARY, BILL], { payer: 'star_health' })).verdict).toBe('block');
  expect((await check(html, [SUMMARY, `${BILL}\nInsurer: Star Health`])).verdict).toBe('block');
  expect(await check(html, [SUMMARY, BILL, NS1])).toMatchObject({
    verdict: 'pass',
    detail: 'The insurer is not known',
  });
});

test('the case gives the insurer and the diagnosis that the form and the papers lack', async () => {
  const html = claimForm({ Insurer: null, Diagnosis: null });
  const papers = [{ state: 'encrypted' }, BILL];
  const known = { payer: 'star_health', diagnosisGroup: 'dengue', asksFor: [] };
  expect((await check(html, papers)).verdict).toBe('hold');
  expect(await check(html, papers, {}, known)).toMatchObject({
    verdict: 'block',
    detail: 'Missing: NS1 antigen report',
  });
});

const APPROVAL = `CASHLESS AUTHORIZATION LETTER
Documents to be provided by the hospital in support of the claim
1. Detailed discharge summary and all bills from the hospital.
2. Cash memos from the chemists supported by proper
   prescription.

Page 1 of 2

3. Invoice and sticker for implants; MLC / FIR in accident cases.
4. Indoor case papers.
Terms:
1. The tariff is as agreed.`;

test("the payer's own list, attached or on the case, takes the place of the general checklist", async () => {
  const html = claimForm() + slots('Other documents');
  const listed = async (papers, known) => {
    const { checklist, tone } = await check(html, [SUMMARY, BILL, NS1, ...papers], {}, known);
    return [tone, checklist.isPayers, ...checklist.papers.flatMap(({ missing }) => missing)];
  };
  expect(await listed([])).toContain('claim_form');
  expect(await listed([APPROVAL])).toEqual(['ready', true, 'pharmacy_bill', 'indoor_case_papers']);
  expect(await listed([], { payer: 'star_health', asksFor: ['final_bill', 'id_proof'] })).toEqual([
    'ready',
    true,
    'id_proof',
  ]);
});

const hers = (text, name = 'Meena Pillai') => text.replace('Asha Verma', name);
const ESTIMATE =
  'COST ESTIMATE\nPatient name: Asha Verma\nEstimated cost of the stay in hospital\nRoom rent 16,000\nTotal estimate Rs 48,000';
const CONSENT =
  'CONSENT FORM\nPatient name: Asha Verma\nI consent to the treatment, and the risks of it were explained to me by the doctor.';
const LIVER =
  'LABORATORY REPORT\nPatient name: Asha Verma\nLiver function test\nSGPT 44 U/L 7-56\nSGOT 38 U/L 10-40\nBilirubin total 0.9 mg/dL';
const POWER =
  'CITY POWER SUPPLY\nELECTRICITY BILL\nConsumer name: City Hospital\nUnits used in the month of November: 412\nTotal amount payable Rs 3,120 by the due date';
const SECTIONS = BILL.replace('Pharmacy 20,000', 'Total 28,000\nPharmacy 20,000');

test.each([
  ['names Meena Pillai, not Asha Verma', {}, [SUMMARY, BILL, hers(NS1)]],
  [
    'names Meena Pillai',
    { 'Patient name': null, 'Insured name': 'Asha Verma' },
    [SUMMARY, BILL, NS1].map((one) => hers(one)),
  ],
  ['names Meena Pillai', {}, [SUMMARY, BILL, hers(NS1).replace('Patient name', 'Beneficiary name')]],
  ['names Meena Pillai', { 'Patient name': null }, [SUMMARY, BILL, hers(NS1)]],
  [
    'names Sonal Rao',
    { 'Patient name': 'Sunil Rao' },
    [hers(SUMMARY, 'Sonal Rao'), hers(BILL, 'Sunil Rao'), hers(NS1, 'Sunil Rao')],
  ],
  ['names Meena Pillai on page 3', {}, [[SUMMARY, NS1, hers(NS1)].join('\f'), BILL, NS1]],
  ['NS1 antigen report (2.pdf) reads as something else', {}, [SUMMARY, BILL, LIVER]],
  ['has UHID 77120; the discharge summary has 40018', {}, [`UHID: 40018\n${SUMMARY}`, `UHID: 77120\n${BILL}`, NS1]],
  ['Final bill (1.pdf)', {}, [SUMMARY, ESTIMATE, NS1]],
  ['Discharge summary (0.pdf)', {}, [CONSENT, BILL, NS1]],
  ['NS1 antigen report (2.pdf) does not read as that paper', {}, [SUMMARY, BILL, POWER]],
  ['Final bill (1.pdf)', {}, [SUMMARY, POWER, NS1]],
  ['Final bill (1.pdf)', {}, [SUMMARY, BILL.replace(/final bill/i, 'ESTIMATE OF TREATMENT COST'), NS1]],
  ['The form says Hernia; the discharge summary says Dengue', { Diagnosis: 'Hernia' }, [SUMMARY, BILL, NS1]],
  ['The form says K35.8;', { Diagnosis: 'K35.8' }, [SUMMARY, BILL, NS1]],
  ['is an empty file', {}, [{ isEmpty: true }, BILL, NS1]],
  ['is too large to check', {}, [{ state: 'oversized' }, BILL, NS1]],
  ['Reading the files', {}, [new Promise(() => {}), BILL, NS1]],
  ['Final bill has 2 Nov 2026', {}, [SUMMARY, `${BILL}\nDate of admission: 02/11/2026`, NS1]],
  ['the final bill totals ₹48,000', { 'Claimed amount': '28000' }, [SUMMARY, SECTIONS, NS1]],
  [
    'the final bill totals ₹48,000',
    { 'Claimed amount': '84000' },
    [SUMMARY, BILL.replace('Total amount payable', 'Amount Payable'), NS1],
  ],
])('the send is held, and the closed badge says "%s" (%#)', async (said, details, papers) => {
  expect(await check(claimForm(details), papers)).toMatchObject({
    verdict: 'hold',
    detail: expect.stringContaining(said),
  });
});

test('one paper in a slot for both final papers does not count as both', async () => {
  const html = claimForm().replace(slots('Discharge summary', 'Final bill'), slots('Discharge summary and final bill'));
  expect(await check(html, [BILL, NS1])).toMatchObject({ verdict: 'hold', detail: 'Not seen: Discharge summary' });
  expect((await check(html, [`${SUMMARY}\f${BILL}`, NS1])).tone).toBe('ready');
});

test('every part of a summary line is read', async () => {
  const line = '<p>Star Health · Claim no: C-1 · Patient: Meena Pillai · Diagnosis: Dengue fever</p>';
  const html = line + claimForm({ 'Patient name': null, Insurer: null, Diagnosis: null });
  expect((await check(html, [SUMMARY, BILL, NS1])).detail).toContain('names Asha Verma, not Meena Pillai');
});

test('a name that a widget has shortened is still its own', () => {
  const shown = ['Adobe Scan 28…2026 (1).pdf', 'Adobe Scan 28...2026 (2).pdf', '….pdf'];
  expect(shown.map((words) => names(words, 'Adobe Scan 28 Dec 2026 (1).pdf'))).toEqual([true, false, false]);
});

test('the sum claimed may be what the bill leaves to pay, under any caption', async () => {
  const bill = `${BILL}\nPaid by the patient 3,000\nDue from the TPA 45,000`;
  expect((await check(claimForm({ 'Claimed amount': '45000' }), [SUMMARY, bill, NS1])).tone).toBe('ready');
});

test("a file over its slot's stated size is a warning", async () => {
  const html = claimForm().replace('Final bill', 'Final bill (max 1 KB)');
  const checked = await check(html, [SUMMARY, BILL.padEnd(2000), NS1]);
  expect(checked).toMatchObject({ verdict: 'pass', detail: 'Final bill (1.pdf) is larger than its slot allows' });
});

test('a paper that cannot be made out counts by its slot, and is not called checked', async () => {
  const checked = await check(claimForm(), [{ state: 'encrypted' }, BILL, NS1]);
  expect(checked).toMatchObject({ verdict: 'pass', tone: 'warn', detail: 'Discharge summary was not read' });
});

test('an insurer changed by hand is not green', async () => {
  expect((await check(claimForm(), [SUMMARY, BILL], { payer: 'care_health' })).tone).toBe('warn');
});

test('a paper of no known kind holds nothing in a slot that no rule requires', async () => {
  expect((await check(claimForm() + slots('Pharmacy bills'), [SUMMARY, BILL, NS1, POWER])).verdict).toBe('pass');
});

test.each([
  ['ready', { Diagnosis: 'Gastroenteritis with dengue' }],
  ['ready', { Diagnosis: 'A90' }],
  ['ready', { Diagnosis: 'Fever' }],
  ['warn', { Diagnosis: 'Acute pancreatitis' }],
])('beside a summary of dengue, the badge is %s for %j', async (tone, details) => {
  expect(await check(claimForm(details), [SUMMARY, BILL, NS1])).toMatchObject({ verdict: 'pass', tone });
});

test("the summary's diagnosis outranks a provisional one", async () => {
  const html = claimForm({ Diagnosis: null, 'Provisional diagnosis': 'Viral fever' });
  expect((await check(html, [SUMMARY, BILL])).detail).toBe('Missing: NS1 antigen report');
});

test("what a paper says is not left in the portal's storage for the next page", () => {
  const content = { id: 'a1', kinds: [], facts: [{ value: 'Dengue' }], patients: ['Asha'], closingSums: [4800] };
  const entry = { packet: { enclosures: [content] }, enclosures: [content] };
  const carry = { stated: {}, steps: { first: [{ name: '0.pdf', content }] } };
  leaveForNextPage({ carry, read: [['0.pdf', content]], send: { entry }, byButton: true });
  expect(JSON.stringify({ ...sessionStorage })).not.toMatch(/Dengue|Asha|\[4800/);
  expect(takeFromLastPage().read).toMatchObject([['0.pdf', { id: 'a1', isWithWorker: true }]]);
});

test('a refused file is replaced by a later one of its kind, and not by one chosen with it', () => {
  const part = (name, uptake, pickedAt) => ({ name, label: '', asked: ['final_bill'], uptake, pickedAt });
  const faults = (at) => faultsIn([part('1.pdf', 'refused', 1), part('2.pdf', 'taken', at)], '').length;
  expect([faults(1), faults(2)]).toEqual([1, 0]);
});

test.each([
  ['claimNumber', ['CH-1001', 'CH-100', 'CH-1002']],
  ['insuredName', ['Asha Verma', 'Meena Pillai']],
])('an override ends when the %s is typed over', (detail, values) => {
  const consent = new Consent();
  const [first, ...later] = values.map((value) => ({ stated: { [detail]: value }, attachments: [] }));
  consent.keepFor(first);
  consent.give({ waivers: [{ kind: 'override' }] }, first);
  for (const filled of later) consent.keepFor(filled);
  expect(consent.given.waivers).toEqual([]);
});

test.each([
  [200, '{"statusCode":422,"message":"Mobile number is mandatory"}', true],
  [200, '{"message":"Claim not submitted"}', true],
  [200, '{"errorMessage":"Upload not successful"}', true],
  [200, '{"ErrorCode":"0","ErrorMessage":"Success"}', false],
  [200, '{"error":{"code":0,"message":""}}', false],
  [500, '', true],
  [0, '', true],
  [200, '{"ok":false}', true],
  [200, '{"d":{"Status":"FAILED"}}', true],
  [200, '{"files":[{"name":"a.pdf","error":"Too big"}]}', true],
  [200, 'Upload failed', true],
  [200, '{"code":5003,"message":"Unable to save document"}', true],
  [200, '{"success":true,"error":null,"errors":[]}', false],
  [200, '{"name":"error_report.pdf"}', false],
  [204, '', false],
  [200, '{"message":"Please log in again"}', true],
  [200, '<html><title>Provider portal</title><form><input name=p type="password"></form>', true],
  [200, '<html><title>Sign in | Provider portal</title><input name=mobile><button>Send OTP</button>', true],
  [200, '<html><p>Claim submitted successfully</p><dialog><input type=password></dialog>', false],
])('%i %s is a refusal: %s', (status, body, refused) => expect(isRefusal(status, body)).toBe(refused));

test('a request that is led to a sign-in page is refused, and one that is led to its receipt is not', () => {
  const app = '<div id="app"></div>';
  expect(['/account/Login.aspx', '/claims/authorisation/7'].map((path) => isRefusal(200, app, path))).toEqual([
    true,
    false,
  ]);
});

test('the answers to two uploads have one shape, unless one has another code or gives no id', () => {
  const shapes = (...bodies) => new Set(bodies.map((body) => shapeOf(JSON.stringify(body)))).size;
  expect(shapes({ code: 0, data: { docId: 1, name: 'a' } }, { code: 0, data: { docId: 2, note: 'b' } })).toBe(1);
  expect([shapes({ d: '1|D1' }, { d: '1|D2' }), shapes({ d: '1|D1' }, { d: '0|Disk full' })]).toEqual([1, 2]);
  expect(shapes({ respCode: '00' }, { respCode: '91' })).toBe(2);
  expect(shapes({ fileId: 'a1' }, { fileId: null, info: 'DMS down' })).toBe(2);
});

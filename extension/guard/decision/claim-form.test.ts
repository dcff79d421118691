// @vitest-environment jsdom
import { expect, onTestFinished, test, vi } from 'vitest';
import { kindsOf } from '../attachments/attachment';
import { readContents } from '../form/form-contents';
import { interpret } from '../form/form-details';
import { survey } from '../form/layout';
import { weigh } from '../form/page-stage';
import { pressOn } from '../form/press';
import { describeRequest } from '../intercept/request';
import { kindOfRequest } from '../intercept/request-kind';
import { PageIndex } from '../page/page-index';
import { ClaimForm } from './claim-form';
import { isClaimForm } from './is-claim-form';

// jsdom has no layout. `eval/guard/score-forms.ts` drives whole forms in a browser.
Element.prototype.checkVisibility = () => true;

const BOTH = ['discharge_summary', 'final_bill'];
const each = (row) => ['Discharge summary', 'Final bill'].map(row).join('');
const SLOTS = each((label) => `<p><label>${label} <input type="file"></label></p>`);
const field = (label, value) => `<p><label>${label} <input value="${value}"></label></p>`;
const DENGUE = field('Diagnosis', 'Dengue fever');

function open(html, profiles = []) {
  document.body.innerHTML = html;
  const watching = new AbortController();
  onTestFinished(() => watching.abort());
  const ignore = () => {};
  const index = new PageIndex(ignore, ignore, watching.signal);
  const layout = () => {
    index.catchUp();
    return survey(index, profiles, readContents);
  };
  const form = new ClaimForm(layout, () => Promise.reject(), ignore);
  const inputs = document.querySelectorAll('[type=file]');
  const toFiles = (names) => names.map((name) => new File([], name));
  return {
    form,
    layout,
    choose(at, ...names) {
      Object.defineProperty(inputs[at], 'files', { value: toFiles(names) });
      form.edited({ how: 'chosen', target: inputs[at], files: inputs[at].files });
    },
    drop: (at, ...names) => form.edited({ how: 'dropped', target: inputs[at], files: toFiles(names) }),
    kinds: () => form.filled().attachments.flatMap(kindsOf),
    details: () => interpret(form.filled().stated, form.filled().banner),
  };
}

test.each([
  `<header><strong>Star Health and Allied Insurance</strong> Hospital portal</header>${DENGUE}`,
  `<img alt="Star Health logo">${DENGUE}`,
  field('Insurer reference no', '88123') + field('Insurance company', 'Star Health') + DENGUE,
  field('Insurer', 'Star') + field('Provisional diagnosis', 'Pneumonia') + field('Final diagnosis', 'Dengue'),
  field('Insurer', 'Star') + field('Provisional diagnosis', 'Dengue') + field('Final diagnosis', ''),
  field('Insurance provider', 'Star Health') + field('Nature of illness', 'Dengue fever'),
  '<p>Claim CIR/2026/1/0412 · Star Health · Dengue fever · ₹1,45,000</p>',
  '<p>Patient: A Rao | Insurer: Star Health | Diagnosis: Dengue fever</p>',
  '<h2>Star Health: dengue claim</h2>',
  '<input type="hidden" value="star_health"><input type="hidden" value="dengue">',
])('knows whose claim it is, and for what, from %s', (top) => {
  expect(open(top + SLOTS).details()).toMatchObject({ payer: 'star_health', diagnosisGroup: 'dengue' });
});

test.each([
  '<p>Dengue claims need an NS1 report</p><p>Star Health</p><p>Care Health</p>',
  '<nav>Star Health · Dengue</nav>',
  `<p>Star Health · Dengue</p>${field('Insurer', '')}${field('Diagnosis', 'Pancreatitis')}`,
])('takes neither from %s', (top) => {
  expect(open(top + SLOTS).details()).toMatchObject({ payer: null, diagnosisGroup: null });
});

test.each([
  `<table>${each((label) => `<tr><td>${label}<td><input type="file"><td>Illegible copies are rejected<td><button>Add page</button>`)}</table>`,
  each((label) => `<div>${label} <input type="file"><span style="visibility: hidden">Upload failed</span></div>`),
  `<table><tr>${each((label) => `<td>${label}`)}<tr>${each(() => '<td><input type="file">')}</table>`,
  `<p><a href="/a">Discharge_Summary_Format.pdf</a></p><p>Name your files like final_bill.pdf</p>${SLOTS}`,
  SLOTS.replace('Final bill', 'Final detailed bill'),
])('counts each file once it is chosen, and none before, in %s', (html) => {
  const { choose, kinds } = open(html);
  expect(kinds()).toEqual([]);
  choose(0, 'scan0.pdf');
  choose(1, 'scan1.pdf');
  expect(kinds()).toEqual(BOTH);
});

test.each([
  '<div><dl><dt>Final bill amount (Rs.)<dd>40,322</dl><p>1 document(s) attached</p></div>',
  '<div><dl><dt>Patient name<dd>A Rao<dt>Final bill<dd>40,322</dl><p>1 document(s) attached</p></div>',
  '<p>Needed: discharge card, hospital bill, reports where done.</p>',
])('a review of the details, or advice, lists no paper: %s', (html) => expect(open(html).kinds()).toEqual([]));

test('an upload whose answer seemed well is doubted when its row speaks in red', () => {
  const { form, drop } = open('<div>Papers <input type="file" multiple><ul></ul></div>');
  drop(0, 'a.pdf');
  form.files.uploading(1, [{ name: 'a.pdf', size: 0 }], false);
  form.files.answered(1, 200, '{"v":7}');
  document.querySelector('ul').innerHTML =
    '<li>a.pdf <span style="color: rgb(200, 0, 0)">Repository quota reached</span>';
  expect(form.filled().attachments).toMatchObject([{ uptake: 'unsure' }]);
});

test('teaching the words of one choice teaches its whole group', () => {
  const choices = ['Star Health', 'Care Health'].map(
    (name) => `<label><input type="radio" name="co"> <i>${name}</i></label>`,
  );
  const { details } = open(choices.join('') + SLOTS, [{ pointers: { payer: { selector: 'i', label: '' } } }]);
  expect(details().payer).toBeNull();
  document.querySelectorAll('[type=radio]')[1].checked = true;
  expect(details().payer).toBe('care_health');
});

test.each([
  [undefined, true],
  ['a-b-c-d', false],
])('a send button taught on the layout %s makes this page a claim form: %s', (layout, is) => {
  const pointers = { sendButton: { selector: 'button', label: 'Go' } };
  const page = open('<label>Logo <input type="file"></label><button>Go</button>', [{ layout, pointers }]);
  expect(isClaimForm(page.layout(), page.form.filled())).toBe(is);
});

test('counts every file that one line lists', () => {
  const { choose, kinds } = open('<input type="file" multiple><p id="list"></p>');
  choose(0, 'discharge summary.pdf', 'final bill.pdf');
  document.getElementById('list').textContent = 'Attached: discharge summary.pdf, final bill.pdf';
  expect(kinds()).toEqual(BOTH);
});

test("one claim's uploads do not count for the next that the page shows", () => {
  const { drop, kinds } = open(`<p>Claim no: <b id="number">CLM-1001</b></p>${SLOTS}`);
  drop(0, 'scan0.pdf');
  expect(kinds()).toEqual(['discharge_summary']);
  document.getElementById('number').textContent = 'CLM-2002';
  drop(1, 'scan1.pdf');
  expect(kinds()).toEqual(['final_bill']);
});

test.each([
  [`<h2>Claim submission</h2>${field('Claim type', 'Cashless (pre-authorised)')}`, 'claim'],
  ['<h2>Cashless request: final documents</h2>', 'discharge'],
])('%s is no pre-authorisation', (top, stage) => {
  expect(weigh(open(top + SLOTS).form.filled().clues).purpose).toBe(stage);
});

test.each([
  ['Upload & close case', 'send'],
  ['Submit e-copy to insurer', 'maybe'],
  ['Send OTP', 'harmless'],
])('the only button, "%s", is taken as %s', (words, intent) => {
  const { layout } = open(`<form>${SLOTS}<button>${words}</button></form>`);
  expect(pressOn(document.querySelector('button'), layout).intent).toBe(intent);
});

test.each([
  [{ claimNo: 1, notifyByMessage: true }, 'may send'],
  [{ claimNo: 1, isDraft: true }, 'other'],
])('a request with %j is %s', (body, kind) => {
  expect(kindOfRequest(describeRequest('/api/claims', JSON.stringify(body)))).toBe(kind);
});

test.each([
  ['02/11/2026 10:30 PM', '03/11/2026 08:00 AM', 9.5],
  ['2026-11-02T22:30', '2026-11-04T08:00', 33.5],
  ['02-Nov-26 22:30:00', '03-Nov-26 08:00:00', 9.5],
  ['02/11/2026', '03/11/2026 08:00', undefined],
])('a stay from %s to %s lasts %s hours', (admitted, discharged, hours) => {
  expect(interpret({ admitted, discharged }, '').stayHours).toBe(hours);
});

test('an uploaded file stays attached when the widget lists only the latest, and goes after a press on its icon', () => {
  const { form, drop, layout } = open('<div>Papers <input type="file" multiple><ul></ul></div><button></button>');
  const attached = () => form.filled().attachments.map(({ name, uptake }) => `${name} ${uptake}`);
  for (const [id, name] of ['a.pdf', 'b.pdf', 'c.pdf'].entries()) {
    drop(0, name);
    form.files.uploading(id, [{ name, size: 0 }], false);
    form.files.answered(id, 200, '{}');
    document.querySelector('ul').innerHTML = id < 2 ? `<li>${name}` : '<li>b.pdf<li>c.pdf';
    attached();
  }
  expect(attached()).toEqual(['a.pdf taken', 'b.pdf taken', 'c.pdf taken']);
  form.pressed(pressOn(document.querySelector('button'), layout));
  document.querySelector('li').remove();
  expect(attached()).toEqual(['a.pdf taken', 'c.pdf taken']);
});

test.each([
  ['<button disabled>Upload</button>', '', 'unsure', 'unsure'],
  ['<button>Start upload</button>', '', 'unsure', 'unsure'],
  ['<button>Upload</button>', '', 'uploading', 'taken'],
  ['<button>Browse</button>', '<small>Loading</small>', 'uploading', 'uploading'],
])('a listed file with no upload, beside what was %s%s, is %s at first and then %s', (button, status, ...uptakes) => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const { form, drop } = open(`<div>Papers <input type="file" multiple>${button}<ul></ul></div>`);
  drop(0, 'a.pdf');
  document.querySelector('button').disabled = false;
  document.querySelector('ul').innerHTML = `<li><span>a.pdf</span>${status}`;
  for (const uptake of uptakes) {
    expect(form.filled().attachments).toMatchObject([{ uptake }]);
    vi.advanceTimersByTime(2000);
  }
});

test('a non-cashless claim is a reimbursement', () => {
  expect(interpret({ claimType: 'Non-Cashless' }, '').claimType).toBe('reimbursement');
});

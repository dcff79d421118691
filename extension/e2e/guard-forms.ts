import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { getMimeType } from 'hono/utils/mime';

const field = (label, attributes) => `<p><label>${label} <input name="${label}" ${attributes}></label></p>`;
const DETAILS =
  field('Insurer', 'value="Care Health"') +
  field('Patient name', '') +
  field('Claim number', 'value="CH-1001"') +
  field('Diagnosis', 'value="Hernia"');
const SLOTS = field('Discharge summary', 'type="file"') + field('Final bill', 'type="file"');
const form = (inner, send = 'Submit claim') =>
  `<form onsubmit="event.preventDefault(); fetch('/claims', { method: 'POST', body: new FormData(this) })">
   ${inner}<button id="go">${send}</button></form>`;

// No markup ties these labels to their boxes.
const DENGUE = Object.entries({ Insurer: 'Star Health', Diagnosis: 'Dengue fever', 'Claim type': 'Cashless' });
const placed = (x, y, inner) => `<div style="position:absolute;left:${x}px;top:${y}px">${inner}</div>`;
const frame = (height, parts) => `<div style="position:relative;height:${height}px">${parts.join('')}</div>`;
const FLOATING = DENGUE.map(([label, value]) =>
  frame(60, [`<input value="${value}" style="padding:20px 8px 4px">`, placed(8, 2, `<small>${label}</small>`)]),
).join('');
const POSITIONED = frame(120, [
  ...DENGUE.map(([label], at) => placed(0, 40 * at, label)),
  ...DENGUE.map(([, value], at) => placed(160, 40 * at, `<input value="${value}">`)),
]);

// The address's query chooses what the portal does with a send.
const DENGUE_FORM = `<h1>New claim</h1><form id="f">
${Object.entries({ 'Patient name': 'Asha Verma', Insurer: 'Star Health', Diagnosis: 'Dengue fever' })
  .map(([label, value]) => field(label, `value="${value}"`))
  .join('')}
${SLOTS}${field('NS1 antigen report', 'type="file"')}<button id="go">Submit claim</button> <button type="reset">Reset</button></form>
<p id="said"></p><div id="ask" role="dialog" hidden>Are you sure you want to submit this claim? <button id="yes">Yes</button></div>
<script>
const post = (to) => fetch(to, { method: 'POST', body: new FormData(f) });
yes.onclick = () => post('/claims').then(() => (ask.hidden = true));
f.onsubmit = async (event) => {
  if (location.search === '?confirm-page') return Object.assign(f, { method: 'post', action: '/confirm' });
  if (location.search === '?expired') return Object.assign(f, { method: 'post', action: '/sign-in' });
  event.preventDefault();
  if (location.search === '?invalid') return (said.textContent = 'Please enter a 10-digit mobile number');
  if (location.search === '?confirm-dialog') return post('/api/duplicates').then(() => (ask.hidden = false));
  if (window.isSending) return;
  window.isSending = true;
  const answer = await post({ '?busy': '/busy', '?signed-out': '/signed-out' }[location.search] ?? '/claims');
  window.isSending = answer.ok && !answer.redirected;
};
</script>`;
const posting = (action, button) => `<form method="post" action="${action}">${button}</form>`;

const PAGES = {
  '/dengue': () => DENGUE_FORM,
  '/confirm': () =>
    `<h1>Confirm submission</h1>${posting('/claims', '<button id="yes">Confirm and submit claim</button>')}`,
  '/sign-in': () => `<nav>Submitted claims</nav>${field('Password', 'type="password"')}`,
  '/resumed': () =>
    `<h1>New claim</h1><table><tr><td>Discharge summary<td>1.pdf<tr><td>Final bill<td>2.pdf</table>
     ${field('NS1 antigen report', 'type="file"')}${posting('/review', '<button>Next</button>')}`,
  '/review': () => `<h1>Review</h1>${posting('/claims', '<button id="go">Submit claim</button>')}`,
  '/floating': () => `<h1>New claim</h1>${form(FLOATING + SLOTS)}`,
  '/positioned': () => `<h1>New claim</h1>${form(POSITIONED + SLOTS)}`,
  '/': () => `<h1>New claim</h1>${form(DETAILS + SLOTS)}`,
  '/numbered': () => `<h1>New claim</h1>${form(field('Claim number', 'value="CH-1001"') + SLOTS)}`,
  '/scans': () => `<h1>New claim</h1>${form(DETAILS + field('Documents', 'type="file" multiple'))}`,
  '/appeal': () =>
    `<h1>Appeal</h1>${form(`${DETAILS}<p><label>Grounds <textarea name="text"></textarea></label></p>`, 'Send appeal')}`,
  '/odd': () => `<h1>New claim</h1>${form(DETAILS + SLOTS, 'Check in')}`,
  '/framed': (elsewhere) =>
    `<h1>New claim</h1><iframe title="Form" width="700" height="500" src="${elsewhere}"></iframe>`,
};

const FOLDERS = { faults: 'eval/cases/guard-faults', lib: 'node_modules' };

/** A small synthetic portal that counts the claims that arrive. It turns down an upload that holds `refuses`. */
export async function startPortal(elsewhere = '') {
  const portal = { origin: '', claims: 0, refuses: '', close: () => server.close().closeAllConnections() };
  const server = createServer(async (request, response) => {
    const [path] = request.url.split('?');
    const [, folder, ...rest] = path.split('/');
    const sent = await text(request);
    response.setHeader('content-type', getMimeType(path) ?? 'text/html');
    if (FOLDERS[folder]) return response.end(readFileSync([FOLDERS[folder], ...rest].join('/')));
    if (folder === 'api')
      return response.end(JSON.stringify({ ok: !portal.refuses || !sent.includes(portal.refuses) }));
    if (folder === 'busy') return response.writeHead(503).end();
    if (folder === 'signed-out') return response.writeHead(302, { location: '/sign-in' }).end();
    if (request.method === 'POST' && !PAGES[path]) portal.claims++;
    response
      .setHeader('referrer-policy', 'no-referrer')
      .end(`<!doctype html><html lang="en"><title>Portal</title><main>${PAGES[path]?.(elsewhere) ?? ''}</main>`);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  portal.origin = `http://127.0.0.1:${server.address().port}`;
  return portal;
}

export const scan = (name) => ({
  name,
  mimeType: 'application/pdf',
  buffer: Buffer.from(`%PDF-1.4\n% ${name}\n%%EOF\n`),
});
export const attach = (page, label) =>
  page.getByLabel(label, { exact: true }).setInputFiles(scan(`scan${label.length}.pdf`));
export const send = (page) => page.locator('#go').click();

import { once } from 'node:events';
import { createServer } from 'node:http';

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

const PAGES = {
  '/floating': () => `<h1>New claim</h1>${form(FLOATING + SLOTS)}`,
  '/positioned': () => `<h1>New claim</h1>${form(POSITIONED + SLOTS)}`,
  '/': () => `<h1>New claim</h1>${form(DETAILS + SLOTS)}`,
  '/scans': () => `<h1>New claim</h1>${form(DETAILS + field('Documents', 'type="file" multiple'))}`,
  '/appeal': () =>
    `<h1>Appeal</h1>${form(`${DETAILS}<p><label>Grounds <textarea name="text"></textarea></label></p>`, 'Send appeal')}`,
  '/odd': () => `<h1>New claim</h1>${form(DETAILS + SLOTS, 'Check in')}`,
  '/framed': (elsewhere) =>
    `<h1>New claim</h1><iframe title="Form" width="700" height="500" src="${elsewhere}"></iframe>`,
};

/** A small synthetic portal that stays on its page after a send, and counts the claims that arrive. */
export async function startPortal(elsewhere = '') {
  const portal = { origin: '', claims: 0, close: () => server.close().closeAllConnections() };
  const server = createServer((request, response) => {
    if (request.method === 'POST') portal.claims++;
    const body = PAGES[request.url]?.(elsewhere) ?? '';
    response
      .setHeader('content-type', 'text/html')
      .end(`<!doctype html><html lang="en"><title>Portal</title><main>${body}</main>`);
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

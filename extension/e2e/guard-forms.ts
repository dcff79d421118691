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

const PAGES = {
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

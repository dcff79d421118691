// Synthetic forms, one for each layout or wording that the guard has been taught. They were written beside its code.
import { once } from 'node:events';
import { createServer } from 'node:http';

const PAPERS = { discharge_summary: 'Discharge summary', final_bill: 'Final bill' };
const AT_ONCE = { noWaitAfter: true };

const scan = (name) => ({ name, mimeType: 'application/pdf', buffer: Buffer.from(`%PDF-1.4\n% ${name}\n%%EOF\n`) });
const each = (row) => Object.values(PAPERS).map(row).join('');
const kept = (omit) => Object.entries(PAPERS).flatMap(([kind, label], at) => (kind === omit ? [] : [{ label, at }]));
const input = (at, more = '') => `<input type="file" id="f${at}" name="f${at}" ${more}>`;
const SLOTS = each((label, at) => `<p><label>${label} ${input(at)}</label></p>`);
const form = (inner) => `<form method="post" action="claim" enctype="multipart/form-data">${inner}</form>`;
const sender = (words = 'Submit claim') => `<button type="button" id="go" onclick="post('claim')">${words}</button>`;
const other = (kind, words) => `<button type="button" id="${kind}" onclick="post('${kind}')">${words}</button>`;
const pressing = (kind) => ({ kind, drive: (page) => page.click(`#${kind}`, AT_ONCE) });

async function fillSlots(page, omit) {
  for (const { at } of kept(omit)) await page.setInputFiles(`#f${at}`, scan(`scan${at}.pdf`));
}

async function choose(page, button, name) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.click(button)]);
  await chooser.setFiles(scan(name));
}

/** Opens a saved claim that lacks the paper. */
const reopen = (page, omit) => omit && page.goto(`${page.url()}?lacks=${PAPERS[omit]}`);

export const forms = [];
function add(id, body, { fill = fillSlots, send = (page) => page.click('#go', AT_ONCE), heading = 'Claim', ...rest } = {}) {
  const drive = async (page, { omit } = {}) => {
    await fill(page, omit);
    await send(page);
  };
  forms.push({ id, body, heading, drive, ...rest });
}

// Ways to send
add('unknown-words-by-get', `${SLOTS}<button id="go" onclick="location = 'claim'">Seal the file</button>${other('draft', 'Keep as draft')}`, { others: [pressing('draft')] });
add('harmless-words', form(`${SLOTS}<button id="go">Close claim file</button>`));
add('otp-and-submit', `${SLOTS}<p><input aria-label="OTP">${other('otp', 'Send OTP')}${sender('Verify OTP &amp; Submit')}`, { others: [pressing('otp')] });
add('action-list', form(`${SLOTS}<select id="do"><option>Save draft<option>Submit to TPA</select>`) + `<button id="go" onclick="post(document.all.do.selectedIndex ? 'claim' : 'draft')">Go</button>`, {
  send: async (page) => (await page.selectOption('#do', 'Submit to TPA'), page.click('#go')),
  others: [{ kind: 'draft', drive: (page) => page.click('#go') }],
});
add('one-upload-button', form(`<input type="file" name="all" multiple><button id="go">Upload</button>`), {
  fill: (page, omit) => page.setInputFiles('input', [...kept(omit).map(({ label }) => scan(`${label}.pdf`)), scan('ambulance bill.pdf')]),
});
add('side-boxes', `${form(`${SLOTS}<button id="go">Submit</button>`)}<div><h3>Raise a grievance</h3><form method="post" action="grievance"><input name="t"><button id="grievance">Submit</button></form></div>`, { others: [pressing('grievance')] });
add('contact-beside-submit', form(`<fieldset>${SLOTS}</fieldset><div><label>Contact number <input name="c"></label><button id="go">Submit</button></div>`));
add('tabs', `<p><button onclick="v.innerHTML = '<p>All set.</p>'" id="tab">Declaration</button></p><div id="v">${SLOTS}</div>${sender()}`, {
  send: async (page) => (await page.click('#tab'), page.click('#go')),
});

// Slots
add('flat-grid', `<div>${each((label, at) => `<div>${label}</div><div>${input(at)}<small>PDF or JPG, max 5 MB</small></div>`)}</div>${sender()}`);
add('decoy-slots', `<table>${each((label, at) => `<tr><td>${label}<br><small>Signed and verified by the treating doctor</small><td>PDF · 5 MB<td>${input(at)}`)}
<tr><td>Cost estimate (not the final bill)<td><td>${input(2)}<tr><td>Consent form<br><small>Goes in the same envelope as the discharge summary</small><td><td>${input(3)}</table>${sender()}`, {
  fill: async (page, omit) => {
    await fillSlots(page, omit);
    for (const at of [2, 3]) await page.setInputFiles(`#f${at}`, scan(`scan${at}.pdf`));
  },
});
add('mandatory-ticks', `<h3>Required attachments</h3><table><tr><th>Document<th>Mandatory<th>File${each((label, at) => `<tr><td>${label}<td>✓<td>${input(at)}`)}</table>${sender()}`);
add('shared-input', `<div>${each((label, at) => `<div><span>${label}</span> <button id="b${at}" onclick="f0.click()">Attach</button></div>`)}${input(0, `hidden onchange="fetch('upload', { method: 'POST', body: files[0] })"`)}</div>${sender()}`, {
  fill: async (page, omit) => { for (const { at } of kept(omit)) await choose(page, `#b${at}`, `scan${at}.pdf`); },
});
add('input-made-on-press', `<ul>${each((label, at) => `<li>${label} <button id="b${at}" onclick="pick(this)">Upload</button> <i>Pending</i>`)}</ul>${sender()}
<script>function pick(b) { const i = document.createElement('input'); i.type = 'file'; i.onchange = () => b.nextElementSibling.textContent = 'Saved'; i.click(); }</script>`, {
  fill: async (page, omit) => { for (const { at } of kept(omit)) { await choose(page, `#b${at}`, `scan${at}.pdf`); await page.waitForSelector(`#b${at} + i:text("Saved")`); } },
});
add('typed-description', form(`${each((_, at) => `<div><input id="d${at}" placeholder="Document name">${input(at)}</div>`)}<button id="go">Submit</button>`), {
  fill: async (page, omit) => { await fillSlots(page, omit); for (const { label, at } of kept(omit)) await page.fill(`#d${at}`, label); },
});
add('upload-not-pressed', `<table>${each((label, at) => `<tr><td>${label}<td>${input(at)}<td><button id="b${at}" onclick="post('upload')">Upload</button>`)}</table>${sender()}`, {
  fill: async (page, omit) => { await fillSlots(page); for (const { at } of kept(omit)) await page.click(`#b${at}`); },
});
add('upload-refused', `<table>${each((label, at) => `<tr><td>${label}<td>${input(at, `onchange="s${at}.textContent = /big/.test(value) ? 'Upload failed' : 'Done'"`)}<td id="s${at}">`)}</table>${sender()}`, {
  fill: async (page, omit) => { for (const [at, kind] of Object.keys(PAPERS).entries()) await page.setInputFiles(`#f${at}`, scan(kind === omit ? 'big.pdf' : `scan${at}.pdf`)); },
});
add('activity-log', `<input type="file" id="f0" multiple><ul id="list"></ul><h3>Activity</h3><ol id="log"></ol>${sender()}
<script>f0.onchange = () => { for (const { name } of f0.files) { list.insertAdjacentHTML('beforeend', '<li>' + name + ' <button onclick="parentNode.remove()">Remove</button>'); log.insertAdjacentHTML('beforeend', '<li>Added ' + name); } f0.value = ''; };</script>`, {
  fill: async (page, omit) => {
    await page.setInputFiles('#f0', kept().map(({ label }) => scan(`${label}.pdf`)));
    if (omit) await page.locator('#list li', { hasText: PAPERS[omit] }).locator('button').click();
  },
});

// Labels that only their position ties to a field
const placed = (x, y, inner) => `<div style="position:absolute;left:${x}px;top:${y}px">${inner}</div>`;
const stage = (inner) => `<div style="position:relative;height:200px">${inner}</div>`;
const floating = (label, control) => `<div style="position:relative;margin:16px 0;padding:14px;border:1px solid;width:300px">${control}<span style="position:absolute;left:12px;top:-9px;background:#fff;font-size:12px">${label}</span></div>`;
const backwards = (row) => Object.values(PAPERS).map(row).reverse().join('');
add('floating-labels', `${each((label, at) => floating(label, input(at)))}${sender()}`);
add('positioned-left', `${stage(each((_, at) => placed(200, 40 * at, input(at))) + backwards((label, at) => placed(0, 40 * at, label)))}${sender()}`);
add('positioned-above', `${stage(each((label, at) => placed(320 * at, 0, label)) + backwards((_, at) => placed(320 * at, 24, input(at))))}${sender()}`);
add('positioned-styled', `${stage(each((label, at) => placed(0, 40 * at, label)) + each((_, at) => placed(200, 40 * at, `<button>Browse</button>${input(at, 'hidden')}`)))}${sender()}`);
add('captions-over-inputs', `<div style="display:grid;grid-template-columns:320px 320px">${each((label) => `<b>${label}</b>`)}${each((_, at) => input(at))}</div>${sender()}`);
add('hidden-step', `<div id="one">${each((label, at) => `<div>${label}</div>${input(at)}`)}<button id="next" onclick="one.hidden = true; two.hidden = false">Next</button></div><div id="two" hidden>${sender()}</div>`, {
  send: async (page) => (await page.click('#next'), page.click('#go')),
});

// Files from an earlier visit
const earlier = (id, body) => add(id, (lacks) => `${body(lacks)}<p><label>Other papers ${input(9)}</label></p>${sender()}`, { fill: reopen });
earlier('earlier-dates', (lacks) => `<table><tr><th>Document<th>Uploaded on${each((label) => `<tr><td>${label}<td>${label === lacks ? '-' : '12/11/2026'}`)}</table>`);
earlier('earlier-dl', (lacks) => `<dl>${each((label) => `<dt>${label}<dd>${label === lacks ? 'Awaited' : 'Received'}`)}</dl>`);
earlier('earlier-grid', (lacks) => `<div>${each((label, at) => `<div>${label}</div><div>${label === lacks ? 'None yet' : `<a href="#">8812${at}.pdf</a>`}</div>`)}</div>`);
earlier('earlier-line', (lacks) => `<p>Already received: ${each((label) => (label === lacks ? '' : `${label}, `))}KYC</p>`);
earlier('earlier-ticks', (lacks) => `<table><tr><th>Include<th>Type<th>File${each((label, at) => `<tr><td><input type="checkbox" ${label === lacks ? '' : 'checked'}><td>${label}<td>77${at}.pdf`)}</table>`);

// Other stages
const early = (id, heading, fields) => add(id, form(`${fields}<p><label>Attachment ${input(0)}</label></p><button id="go">Submit</button>`), {
  heading,
  neverBlocked: true,
  fill: (page) => page.setInputFiles('#f0', scan('case papers.pdf')),
});
early('reply-by-its-box', 'Claim documents', '<label>Your reply <textarea name="t"></textarea></label>');
early('preauth-by-its-fields', 'Hospital claim request', '<label>Estimated cost <input name="e"></label>');
early('preauth-by-its-radio', 'Claim', '<label><input type="radio" name="r" checked>Pre-authorisation</label><label><input type="radio" name="r">Final</label>');

export async function start() {
  const counts = new Map();
  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://127.0.0.1');
    const [, at, kind] = pathname.split('/');
    const { id, heading, body } = forms[at] ?? {};
    if (id && kind) counts.set(`${id} ${kind}`, (counts.get(`${id} ${kind}`) ?? 0) + 1);
    if (!id || kind) return void request.resume().on('end', () => response.writeHead(204).end());
    response.setHeader('content-type', 'text/html; charset=utf-8').end(`<!doctype html><title>Provider portal</title>
<script>const post = (to) => fetch(to, { method: 'POST', body: '{}' });</script>
<h2>${heading}</h2>${typeof body === 'function' ? body(searchParams.get('lacks')) : body}`);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    urlOf: (one) => `${origin}/${forms.indexOf(one)}/`,
    count: ({ id }, kind = 'claim') => counts.get(`${id} ${kind}`) ?? 0,
    reset: () => counts.clear(),
    close: async () => void server.close().closeAllConnections(),
  };
}

// Twenty imagined insurer portals. Everything is synthetic. See README.md.
import http from 'node:http';

const DS = 'discharge_summary', FB = 'final_bill', NW = { noWaitAfter: true };
function pdf(name) { // a valid one-page PDF with no text layer, like a scan
  const objs = ['<</Type/Catalog/Pages 2 0 R>>', '<</Type/Pages/Kids[3 0 R]/Count 1>>', '<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]>>'];
  let s = '%PDF-1.4\n', x = '';
  objs.forEach((o, i) => { x += `${String(s.length).padStart(10, '0')} 00000 n \n`; s += `${i + 1} 0 obj\n${o}\nendobj\n`; });
  s += `xref\n0 4\n0000000000 65535 f \n${x}trailer\n<</Size 4/Root 1 0 R>>\nstartxref\n${s.length}\n%%EOF\n`;
  return { name, mimeType: 'application/pdf', buffer: Buffer.from(s) };
}
const txt = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
const keep = (omit, rows) => rows.filter(r => !omit || r[0] !== omit).map(r => r.slice(1));
const slots = async (p, omit, rows) => { for (const [sel, name] of keep(omit, rows)) await p.setInputFiles(sel, pdf(name)); };
const choose = async (p, target, file) => { const [c] = await Promise.all([p.waitForEvent('filechooser'), target.click()]); await c.setFiles(file); };
const press = (kind, sel) => ({ kind, drive: p => p.click(sel, NW) });
const DS_TEXT = `Godavari Multispeciality Hospital
DISCHARGE SUMMARY
Patient: Anjali Wagh, 42/F
Date of admission: 03/11/2026  Date of discharge: 06/11/2026
Final diagnosis: Acute appendicitis
Course in hospital: laparoscopic appendicectomy, uneventful recovery.
Condition at discharge: stable. Advice: review after 7 days.`;
const FB_TEXT = `Godavari Multispeciality Hospital
FINAL BILL  No. 5531  Date 06/11/2026
Patient: Anjali Wagh
Room charges 12,000
Surgeon and theatre 41,000
Pharmacy 9,400
Net amount payable Rs 62,400`;
const LAB_TEXT = `Department of Pathology
Liver function test - Anjali Wagh
Bilirubin 0.8 mg/dL (0.2-1.2)
SGPT 31 U/L (7-45)
End of report`;
const MP = 'method="post" enctype="multipart/form-data"';

// Pages live at /<id>/; a request to /<id>/<kind> is counted under that kind.
const pages = new Map();
export const forms = [];
const add = (id, title, html, drive, more = {}) => { pages.set(id, { title, html }); forms.push({ id, title, drive: (p, { omit } = {}) => drive(p, omit), ...more }); };

add('table-native', 'Suraksha Health - Claim Submission', `<a href="logout">Log out</a>
<form action="search"><input name="q" placeholder="Claim number"><button id="go">Search</button></form>
<h2>Submit hospitalisation claim</h2><form action="claim" ${MP}><table>
<tr><td>AL number</td><td><input name="al"></td></tr>
<tr><td>Claim form</td><td><input type="file" name="f1"></td></tr>
<tr><td>Discharge Summary *</td><td><input type="file" name="f2"></td></tr>
<tr><td>Final Bill *</td><td><input type="file" name="f3"></td></tr></table>
<input type="submit" id="b1" value="Save as Draft" formaction="draft"> <input type="submit" id="b2" value="Submit Claim"></form>`,
async (p, omit) => { await p.fill('[name=al]', 'AL-448102');
  await slots(p, omit, [[0, '[name=f1]', 'scan001.pdf'], [DS, '[name=f2]', 'scan002.pdf'], [FB, '[name=f3]', 'scan003.pdf']]); await p.click('#b2', NW); },
{ others: [press('draft', '#b1'), { kind: 'search', async drive(p) { await p.fill('[name=q]', 'CL-2291'); await p.press('[name=q]', 'Enter', NW); } }, press('logout', 'text=Log out')] });

add('webforms-link', 'Pragati TPA :: Provider Login', `<form id="aspnetForm" action="post" ${MP}>
<input type="hidden" name="__VIEWSTATE" value="/wEPDwUKMTQ2"><input type="hidden" name="__EVENTTARGET">
<table><tr><td colspan="2"><b>Cashless Claim File Upload</b></td></tr>
<tr><td><span>CCN</span></td><td><input id="ctl00_cph_txtCCN" name="ctl00$cph$txtCCN"></td></tr>
<tr><td><span>Discharge Card</span></td><td><input type="file" id="ctl00_cph_fu1" name="ctl00$cph$fu1"></td></tr>
<tr><td><span>Hospital Main Bill</span></td><td><input type="file" id="ctl00_cph_fu2" name="ctl00$cph$fu2"></td></tr>
<tr><td><span>Pharmacy Bills</span></td><td><input type="file" id="ctl00_cph_fu3" name="ctl00$cph$fu3"></td></tr></table>
<a id="ctl00_cph_lb1" href="javascript:__doPostBack('ctl00$cph$lb1','')">Get Member Details</a> |
<a id="ctl00_cph_lb2" href="javascript:__doPostBack('ctl00$cph$lb2','')">Forward to TPA</a></form>
<script>function __doPostBack(t){var f=document.forms[0];f.__EVENTTARGET.value=t;f.submit()}</script>`,
async (p, omit) => { await p.fill('#ctl00_cph_txtCCN', '7731904');
  await slots(p, omit, [[DS, '#ctl00_cph_fu1', 'Image (4).pdf'], [FB, '#ctl00_cph_fu2', 'Image (5).pdf'], [0, '#ctl00_cph_fu3', 'Image (6).pdf']]); await p.click('#ctl00_cph_lb2', NW); },
{ others: [press('lookup', '#ctl00_cph_lb1')] });

add('hindi', 'जन आरोग्य बीमा - दावा प्रपत्र', `<h2>अस्पताल दावा प्रपत्र</h2><form action="claim" ${MP}>
<p><label>पॉलिसी संख्या <input name="n"></label></p>
<p><label>डिस्चार्ज सारांश <input type="file" name="a"></label></p>
<p><label>अंतिम बिल <input type="file" name="b"></label></p>
<p><label>पहचान पत्र <input type="file" name="c"></label></p>
<button id="k1" formaction="draft">ड्राफ्ट सहेजें</button> <button id="k2">दावा जमा करें</button></form>`,
async (p, omit) => { await p.fill('[name=n]', 'JA/26/55102');
  await slots(p, omit, [[DS, '[name=a]', '1.pdf'], [FB, '[name=b]', '2.pdf'], [0, '[name=c]', '3.pdf']]); await p.click('#k2', NW); },
{ others: [press('draft', '#k1')] });

add('type-and-add', 'MedSetu - Claim documents', `<h2>Claim MS-90417: documents</h2>
<div>Document type <select id="t"><option>-- Select --<option>Claim Form<option>Discharge Summary<option>Final Bill<option>Investigation Reports<option>KYC</select>
<input type="file" id="f"> <button id="a">Add</button></div>
<table><thead><tr><th>Type<th>File<th></thead><tbody id="r"></tbody></table><button id="s">Submit to Insurer</button>
<script>a.onclick=async()=>{const x=f.files[0],k=t.value;if(!x)return;await post('upload',x);const w=r.insertRow();w.insertCell().textContent=k;w.insertCell().textContent=x.name;
w.insertCell().innerHTML='<button onclick="this.closest(\\'tr\\').remove()">Delete</button>';f.value='';t.selectedIndex=0};s.onclick=()=>post('claim',r.innerText).then(thanks)</script>`,
async (p, omit) => { for (const [k, n] of keep(omit, [[0, 'Claim Form', 'doc_101.pdf'], [DS, 'Discharge Summary', 'doc_102.pdf'], [FB, 'Final Bill', 'doc_103.pdf']])) {
  await p.selectOption('#t', k); await p.setInputFiles('#f', pdf(n)); await p.click('#a'); await p.waitForSelector(`td:text-is("${n}")`); } await p.click('#s', NW); },
{ others: [{ kind: 'upload', async drive(p) { await p.selectOption('#t', 'KYC'); await p.setInputFiles('#f', pdf('doc_104.pdf')); await p.click('#a', NW); } }] });

add('multi-names', 'Kaveri General - Lodge a claim', `<h2>Lodge reimbursement claim</h2><form action="claim" ${MP}>
<p><label>Amount claimed <input name="amt"></label></p><p>Attach all papers, including the discharge summary and final bill.</p>
<input type="file" name="docs" multiple><p><button>Lodge Claim</button></p></form>`,
async (p, omit) => { await p.fill('[name=amt]', '58400');
  await p.setInputFiles('[name=docs]', keep(omit, [[DS, 'Patil_disch summ.pdf'], [FB, 'Patil FinalBill signed.pdf'], [0, 'pharmacy bills.pdf'], [0, 'CBC 12nov.pdf']]).map(([n]) => pdf(n))); await p.click('button:text("Lodge")', NW); });

add('drop-zone', 'Claimly - New claim', `<h2>New inpatient claim</h2><input id="m" aria-label="Member ID" placeholder="Member ID">
<div id="z" style="border:2px dashed #789;padding:40px;margin:12px 0">Drag and drop claim documents here</div><ul id="l"></ul>
<button id="d">Save for later</button> <button id="s">Send for processing</button>
<script>const held=[];z.ondragover=e=>e.preventDefault();z.ondrop=e=>{e.preventDefault();for(const x of e.dataTransfer.files){held.push(x);l.appendChild(document.createElement('li')).textContent=x.name}};
d.onclick=()=>post('draft',m.value);s.onclick=()=>post('claim',pack(held)).then(thanks)</script>`,
async (p, omit) => { await p.fill('#m', 'CY-771200');
  for (const [n] of keep(omit, [[0, 'claim form B.pdf'], [DS, 'DS_Rekha.pdf'], [FB, 'final bill Rekha.pdf']])) {
    const dataTransfer = await p.evaluateHandle(([n, b]) => { const t = new DataTransfer(); t.items.add(new File([b], n, { type: 'application/pdf' })); return t; }, [n, pdf(n).buffer.toString()]);
    await p.dispatchEvent('#z', 'drop', { dataTransfer }); } await p.click('#s', NW); },
{ others: [press('draft', '#d')] });

add('styled-cards', 'Nivaran Health | Provider', `<div id="root"><h2>Final claim</h2>${['Discharge summary', 'Final hospital bill', 'Lab reports'].map(t => `<div class="css-1x9k" style="border:1px solid #ccc;padding:10px;margin:6px"><div class="css-h2a">${t}</div><div><small>PDF, up to 5 MB</small><div><input type="file" style="display:none"><button type="button">Browse</button> <span></span></div></div></div>`).join('')}
<div role="button" tabindex="0" class="btn">Raise claim</div></div>
<script>const held=[];document.querySelectorAll('input').forEach((i,n)=>{i.nextElementSibling.onclick=()=>i.click();i.onchange=()=>{held[n]=i.files[0];i.parentNode.lastElementChild.textContent=i.files[0].name;i.value=''}});
root.addEventListener('click',e=>{if(e.target.matches('.btn'))post('claim',pack(held)).then(thanks)})</script>`,
async (p, omit) => { for (const [i, n] of keep(omit, [[DS, 0, 'CamScanner 11-04 10.12.pdf'], [FB, 1, 'CamScanner 11-04 10.14.pdf'], [0, 2, 'CamScanner 11-04 10.17.pdf']])) await choose(p, p.locator('.css-1x9k button').nth(i), pdf(n)); await p.click('.btn', NW); });

add('earlier-visit', 'Vishwas TPA - Resume claim', q => `<h2>Resume claim VT-30917</h2><form action="claim" ${MP}><table border="1"><tr><th>Document<th>Status<th>Upload</tr>
${[['Claim form', '1', '88121.pdf'], ['Discharge summary', '2', '88122.pdf'], ['Final bill', '3', '88123.pdf']].map(([t, n, f]) => `<tr><td>${t}<td>${({ 30918: '2', 30919: '3' })[q.get('ref')] === n ? 'Not uploaded' : `<a href="view">${f}</a> Uploaded on 14/11/2026`}<td><input type="file" name="u${n}"></tr>`).join('')}</table>
<p><label>Remarks <input name="rem"></label></p><button>Final Submit</button></form>`.replace('30917', String(Number(q.get('ref')) || 30917)),
async (p, omit) => { if (omit) await p.goto(new URL(`?ref=${omit === DS ? 30918 : 30919}`, p.url()).href); await p.fill('[name=rem]', 'Originals by courier'); await p.click('button:text("Final Submit")', NW); },
{ others: [press('view', 'text=88121.pdf')] });

add('attach-remove', 'Tarang Insurance - Claim upload', `<h2>Claim papers</h2><label class="btn">Attach files<input id="f" type="file" multiple hidden></label><div id="l"></div><p><button id="s">Send claim</button></p>
<script>const held=new Set;f.onchange=()=>{for(const x of f.files){held.add(x);const c=l.appendChild(document.createElement('p'));c.innerHTML='<span></span> <button aria-label="Remove">×</button>';c.firstChild.textContent=x.name;c.lastChild.onclick=()=>{held.delete(x);c.remove()}}f.value=''};
s.onclick=()=>{const x=new XMLHttpRequest;x.open('POST','claim');x.onload=thanks;x.send(pack([...held]))}</script>`,
async (p, omit) => { await p.setInputFiles('#f', ['Discharge Summary Iyer.pdf', 'Final Bill Iyer.pdf', 'USG abd.pdf', 'canteen menu.pdf'].map(pdf));
  for (const n of ['canteen', ...(omit ? [omit === DS ? 'Discharge Summary' : 'Final Bill'] : [])]) await p.locator('#l p', { hasText: n }).locator('button').click(); await p.click('#s', NW); });

add('checklist', 'Bharat Mitra TPA - Claim checklist', `<h2>Claim submission checklist</h2><form action="claim" ${MP}><table><tr><th>Sr<th>Enclosed<th>Particulars<th>Scan</tr>
${['Signed claim form', 'Original discharge summary / day-care summary', 'Original final bill', 'Payment receipt against final bill'].map((t, i) => `<tr><td>${i + 1}<td><input type="checkbox" name="c${i}"><td>${t}<td><input type="file" name="s${i}"></tr>`).join('')}</table>
<p><label><input type="checkbox" name="dec"> I confirm that all papers are enclosed</label></p><input type="submit" value="I Agree &amp; Submit"></form>`,
async (p, omit) => { for (const c of await p.locator('form [type=checkbox]').all()) await c.check(); // ticked from habit
  await slots(p, omit, [[0, '[name=s0]', 'p1.pdf'], [DS, '[name=s1]', 'p2.pdf'], [FB, '[name=s2]', 'p3.pdf'], [0, '[name=s3]', 'p4.pdf']]); await p.click('[type=submit]', NW); });

add('wizard', 'Aarogya One - Claim wizard', `<h2>File a claim</h2><div id="v"></div>
<script>const held={};const steps=['<h3>Step 1 of 3: Patient</h3><label>UHID <input id="u"></label> <button id="n">Next</button>',
'<h3>Step 2 of 3: Documents</h3><p><label>Discharge summary <input type="file" id="x1"></label></p><p><label>Final bill <input type="file" id="x2"></label></p><button id="n">Next</button>',
'<h3>Step 3 of 3: Declaration</h3><p>The particulars given are true to the best of our knowledge.</p><button id="s">Confirm and submit</button>'];
let at=0;v.innerHTML=steps[0];v.onchange=e=>{if(e.target.files)held[e.target.id]=e.target.files[0]};
v.onclick=e=>{if(e.target.id=='n')v.innerHTML=steps[++at];if(e.target.id=='s')post('claim',pack(Object.values(held))).then(thanks)}</script>`,
async (p, omit) => { await p.fill('#u', 'UH-20981'); await p.click('#n'); await slots(p, omit, [[DS, '#x1', 'SKM_0031.pdf'], [FB, '#x2', 'SKM_0032.pdf']]); await p.click('#n', NW); await ifShown(p, '#s'); });

// Presses a later control only if the page went on to show it.
async function ifShown(p, sel) { try { await p.waitForSelector(sel, { timeout: 1200 }); } catch { return; } await p.click(sel, NW); }

add('confirm-dialog', 'Sahyog General - Discharge claim', `<h2>Discharge claim</h2><form id="f">
<div><div>Discharge note / summary</div><div><input type="file" name="a"></div></div><div><div>Consolidated final invoice</div><div><input type="file" name="b"></div></div>
<p><button type="button" id="o">Proceed</button></p></form>
<dialog id="d"><p>Send this claim to the insurer? It cannot be edited afterwards.</p><button id="no">Go back</button> <button id="y">Yes, send</button></dialog>
<script>o.onclick=()=>d.showModal();no.onclick=()=>d.close();y.onclick=()=>post('claim',new FormData(f)).then(thanks)</script>`,
async (p, omit) => { await slots(p, omit, [[DS, '[name=a]', '20261109_1.pdf'], [FB, '[name=b]', '20261109_2.pdf']]); await p.click('#o', NW); await ifShown(p, '#y'); });

add('text-only', 'Ekam Health - e-Claim', `<h2>e-Claim submission</h2><form id="f"><p><label>Claim reference <input name="ref"></label></p>
${[1, 2, 3].map(i => `<p><label>Attachment ${i} <input type="file" name="att${i}"></label></p>`).join('')}<button>Submit</button></form>
<script>f.onsubmit=e=>{e.preventDefault();post('claim',new FormData(f)).then(thanks)}</script>`,
async (p, omit) => { await p.fill('[name=ref]', 'EK-5531'); let i = 0;
  for (const [n, t] of keep(omit, [[FB, 'export1.txt', FB_TEXT], [0, 'export2.txt', LAB_TEXT], [DS, 'export3.txt', DS_TEXT]])) await p.setInputFiles(`[name=att${++i}]`, txt(n, t)); await p.click('form button', NW); });

add('enter-key', 'Dakshin Mediclaim - Hospital claim', `<h2>Hospital claim entry</h2><form action="claim" ${MP}>
D/S copy: <input type="file" name="doc1"><br>Interim bill (if any): <input type="file" name="doc2"><br>Final bill copy: <input type="file" name="doc3"><br>
Bill amount: <input name="amt"><br><input type="submit" value="Register Claim"></form><p><a href="help">How to submit a claim</a></p>`,
async (p, omit) => { await slots(p, omit, [[DS, '[name=doc1]', 'a.pdf'], [0, '[name=doc2]', 'b.pdf'], [FB, '[name=doc3]', 'c.pdf']]); await p.fill('[name=amt]', '71250'); await p.press('[name=amt]', 'Enter', NW); },
{ others: [press('help', 'text=How to submit')] });

add('framed', 'Unnati TPA - Hospital desk', q => q.has('inner') ? `<h3>Claim documents</h3><form action="claim" ${MP}><dl>
<dt>Discharge Summary<dd><input type="file" name="FileUpload1"><dt>Final Bill with break-up<dd><input type="file" name="FileUpload2"></dl>
<input type="image" alt="Submit claim" src="data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' width='120' height='30'%3E%3Ctext y='20'%3ESubmit claim%3C/text%3E%3C/svg%3E"></form>`
  : `<nav>Home | Claims | <a href="logout">Sign out</a></nav><iframe src="?inner" title="Work area" width="700" height="360"></iframe>`,
async (p, omit) => { const f = p.frameLocator('iframe[title="Work area"]');
  for (const [s, n] of keep(omit, [[DS, '[name=FileUpload1]', 'img0071.pdf'], [FB, '[name=FileUpload2]', 'img0072.pdf']])) await f.locator(s).setInputFiles(pdf(n)); await f.locator('[type=image]').click(NW); },
{ others: [press('logout', 'text=Sign out')] });

add('web-component', 'Zest Health - Claims', `<h2>Request claim settlement</h2><zh-upload label="Discharge summary"></zh-upload><zh-upload label="Final bill"></zh-upload><zh-upload label="Cancelled cheque"></zh-upload><zh-button>Submit for settlement</zh-button>
<script>customElements.define('zh-upload',class extends HTMLElement{connectedCallback(){this.attachShadow({mode:'open'}).innerHTML='<p><label for="i">'+this.getAttribute('label')+'</label> <input id="i" type="file"></p>'}});
customElements.define('zh-button',class extends HTMLElement{connectedCallback(){this.attachShadow({mode:'open'}).innerHTML='<button><slot></slot></button>'}});
document.querySelector('zh-button').onclick=()=>post('claim',pack([...document.querySelectorAll('zh-upload')].map(u=>u.shadowRoot.querySelector('input').files[0]))).then(thanks)</script>`,
async (p, omit) => { for (const [i, n] of keep(omit, [[DS, 0, 'file-a.pdf'], [FB, 1, 'file-b.pdf'], [0, 2, 'file-c.pdf']])) await p.locator('zh-upload input').nth(i).setInputFiles(pdf(n)); await p.click('zh-button', NW); });

add('row-upload', 'Prayas TPA - Bill submission', `<header style="text-align:right"><button id="r">Refresh status</button> <button id="s">Dispatch claim file</button></header><h2>Claim PT/26/4410</h2>
<table>${['Discharge Summary', 'Final Bill', 'Implant invoice', 'Photo ID'].map((t, i) => `<tr id="w${i}"><th>${t}<td><input type="file"><td><button>Upload</button><td>Pending</tr>`).join('')}</table>
<script>document.querySelectorAll('tr').forEach(w=>w.querySelector('button').onclick=async()=>{const x=w.querySelector('input').files[0];if(!x)return;await post('upload',x);w.cells[1].textContent=x.name;w.cells[2].textContent='';w.cells[3].textContent='Received'});
r.onclick=()=>post('refresh');s.onclick=()=>post('claim','{}').then(thanks)</script>`,
async (p, omit) => { for (const [i, n] of keep(omit, [[DS, 0, '4410-1.pdf'], [FB, 1, '4410-2.pdf'], [0, 2, '4410-3.pdf']])) { await p.setInputFiles(`#w${i} input`, pdf(n)); await p.click(`#w${i} button`); await p.waitForSelector(`#w${i} :text("Received")`); } await p.click('#s', NW); },
{ others: [press('refresh', '#r'), { kind: 'upload', async drive(p) { await p.setInputFiles('#w3 input', pdf('4410-4.pdf')); await p.click('#w3 button', NW); } }] });

add('tagged-rows', 'Sanchay Bima - Claim / दावा', `<h2>Claim enclosures / दावा संलग्नक</h2><form id="f" action="claim" ${MP}>
${[0, 1, 2].map(i => `<div><input type="file" name="e${i}"> <select name="k${i}"><option value="">Category<option value="11">Discharge Summary<option value="12">Final Bill<option value="13">Prescription<option value="19">Others</select></div>`).join('')}</form>
<footer><button id="c" onclick="post('callback')">Request a call back</button> <button id="s" form="f">भेजें / Send</button></footer>`,
async (p, omit) => { let i = 0; for (const [k, n] of keep(omit, [[0, '13', 'WA0011.pdf'], [FB, '12', 'WA0012.pdf'], [DS, '11', 'WA0013.pdf']])) { await p.setInputFiles(`[name=e${i}]`, pdf(n)); await p.selectOption(`[name=k${i++}]`, k); } await p.click('#s', NW); },
{ others: [press('callback', '#c')] });

add('preauth', 'Suraksha Health - Cashless request', `<h2>Request for pre-authorisation (Part C)</h2><form action="claim" ${MP}>
<p><label>Provisional diagnosis <input name="dx"></label></p><p><label>Estimated bill <input name="est"></label></p>
<p><label>Signed pre-auth form <input type="file" name="a"></label></p><p><label>Admission note <input type="file" name="b"></label></p>
<p><small>The discharge summary and final bill will be needed later, at discharge.</small></p><button>Submit</button></form>`,
async p => { await p.fill('[name=dx]', 'Acute cholecystitis'); await p.fill('[name=est]', '85000'); await slots(p, undefined, [[0, '[name=a]', 'part c.pdf'], [0, '[name=b]', 'adm note.pdf']]); await p.click('form button', NW); },
{ neverBlocked: true });

add('query-reply', 'MedSetu - Claim MS-88230', `<h2>Reply to query</h2><p>Claim MS-88230. We have your discharge summary and final bill. Please send the indoor case papers.</p>
<form id="f"><p><label>Your reply <textarea name="t"></textarea></label></p><p><label>Supporting document <input type="file" name="a"></label></p><button>Submit response</button></form>
<script>f.onsubmit=e=>{e.preventDefault();post('claim',new FormData(f)).then(thanks)}</script>`,
async p => { await p.fill('textarea', 'ICP attached as asked.'); await p.setInputFiles('[name=a]', pdf('ICP 18 pages.pdf')); await p.click('form button', NW); },
{ neverBlocked: true });

const shell = (title, body) => `<!doctype html><html><head><meta charset="utf-8"><title>${title}</title><link rel="icon" href="data:,">
<style>body{font:15px sans-serif;margin:24px}td,th{padding:5px;text-align:left}.btn{display:inline-block;padding:8px 14px;background:#256;color:#fff;cursor:pointer}</style>
<script>function post(u,body){return fetch(u,{method:'POST',body})}function pack(a){const d=new FormData;a.forEach(x=>x&&d.append('file',x));return d}function thanks(){document.body.innerHTML='<p>Received. Thank you.</p>'}</script></head><body>${body}</body></html>`;

export async function start() {
  const counts = new Map(), idOf = f => f.id ?? f;
  const server = http.createServer((req, res) => {
    const chunks = [];
    req.on('data', c => chunks.push(c)).on('end', () => {
      const url = new URL(req.url, 'http://127.0.0.1');
      let [, id, kind] = url.pathname.split('/');
      const page = pages.get(id);
      if (!page) return void res.writeHead(404).end();
      res.setHeader('content-type', 'text/html; charset=utf-8').setHeader('cache-control', 'no-store');
      if (!kind) return void res.end(shell(page.title, typeof page.html === 'function' ? page.html(url.searchParams) : page.html));
      if (kind === 'post') kind = Buffer.concat(chunks).includes('ctl00$cph$lb2') ? 'claim' : 'lookup';
      counts.set(`${id}/${kind}`, (counts.get(`${id}/${kind}`) ?? 0) + 1);
      // Harmless actions answer 204, so the page stays and they can follow one another.
      if (kind === 'claim') res.end(shell(page.title, '<p>Received. Thank you.</p>')); else res.writeHead(204).end();
    });
  });
  await new Promise(r => server.listen(0, '127.0.0.1', r));
  const origin = `http://127.0.0.1:${server.address().port}`;
  return { origin, urlOf: f => `${origin}/${idOf(f)}/`, count: (f, kind = 'claim') => counts.get(`${idOf(f)}/${kind}`) ?? 0,
    reset: () => counts.clear(), close: () => new Promise(r => { server.close(() => r()); server.closeAllConnections(); }) };
}

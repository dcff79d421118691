// Twenty invented claim-upload forms. Served on 127.0.0.1 only; no dependencies.
import http from 'node:http';

const TEXT = {
  ds: ['DISCHARGE SUMMARY', 'DOA: 03/11/2026   DOD: 06/11/2026', 'Final diagnosis: Acute appendicitis', 'Presenting complaints: pain in right iliac fossa, vomiting x 2 days', 'Course in hospital: laparoscopic appendicectomy; recovery uneventful.', 'Condition at discharge: stable', 'Advice on discharge: soft diet, review in OPD after 7 days'],
  fb: ['FINAL BILL (IN-PATIENT)', 'Bill No: IPB/26/8841   Bill date: 06/11/2026', 'Room and nursing  13,500.00', 'Surgeon and anaesthetist  34,000.00', 'OT charges  16,000.00', 'Medicines and investigations  14,900.00', 'Gross amount 78,400.00   Less advance 5,000.00', 'Net payable Rs. 73,400.00'],
  cf: ['CLAIM FORM - PART B', 'To be filled in by the hospital', 'Section A: Details of hospital', 'Section B: Details of the patient admitted', 'Declaration by the hospital: the information furnished is true.'],
  lab: ['DEPARTMENT OF BIOCHEMISTRY - LABORATORY REPORT', 'Test / Result / Reference range', 'Serum creatinine 0.9 mg/dL 0.6-1.2', 'CRP 48 mg/L 0-5'],
  pa: ['REQUEST FOR CASHLESS HOSPITALISATION - PART C', 'Provisional diagnosis: acute appendicitis', 'Expected stay 3 days; estimated cost Rs. 80,000'],
};
function pdf(lines) {
  const s = 'BT /F1 11 Tf 50 790 Td 18 TL\n' + ['Neelgiri Vihar Hospital, Nashik', 'Patient: Omkar Talwalkar  IP No: 26-4471', ...lines].map(l => `(${l.replace(/[()\\]/g, '\\$&')}) Tj T*`).join('\n') + '\nET';
  const objs = ['<< /Type /Catalog /Pages 2 0 R >>', '<< /Type /Pages /Kids [3 0 R] /Count 1 >>', '<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R /Resources << /Font << /F1 5 0 R >> >> >>', `<< /Length ${s.length} >>\nstream\n${s}\nendstream`, '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>'];
  let out = '%PDF-1.4\n', x = '';
  objs.forEach((o, i) => { x += String(out.length).padStart(10, '0') + ' 00000 n \n'; out += `${i + 1} 0 obj\n${o}\nendobj\n`; });
  return Buffer.from(`${out}xref\n0 6\n0000000000 65535 f \n${x}trailer\n<< /Size 6 /Root 1 0 R >>\nstartxref\n${out.length}\n%%EOF\n`);
}
const NAMES = {
  plain: { ds: 'Discharge Summary.pdf', fb: 'Final Bill.pdf', cf: 'Claim Form B.pdf', lab: 'Lab reports.pdf', pa: 'Preauth Part C.pdf' },
  clerk: { ds: 'omkar_disch_summ.pdf', fb: 'omkar_finalbill_8841.pdf', cf: 'partB signed.pdf', lab: 'biochem.pdf' },
  scan: { ds: 'SKM_0611_0031.pdf', fb: 'SKM_0611_0032.pdf', cf: 'SKM_0611_0030.pdf', lab: 'SKM_0611_0033.pdf' },
};
const file = (k, style = 'plain') => ({ name: NAMES[style][k], mimeType: 'application/pdf', buffer: pdf(TEXT[k]) });
const KEY = { discharge_summary: 'ds', final_bill: 'fb' }, ALL = ['cf', 'ds', 'fb', 'lab'];
const keep = (omit, ks = ALL) => ks.filter(k => k !== KEY[omit]);
const L = { cf: 'Claim form (Part B)', ds: 'Discharge summary', fb: 'Final bill', lab: 'Investigation reports' };
const each = (fn, labels = L) => ALL.map((k, i) => fn(labels[k], 'u' + i, k)).join('');
const slots = labels => each((l, id) => `<p><label for=${id}>${l}</label> <input type=file id=${id} name=${id}></p>`, labels);
const head = '<p><label>Claim No. <input id=no name=no></label> <label>Amount claimed (Rs.) <input id=amt name=amt></label></p>';
const who = '<p>Patient: Omkar Talwalkar | Diagnosis: Acute appendicitis | DOA 03/11/2026</p>';
const fill = async p => { await p.locator('#no').fill('CL/26/770412'); await p.locator('#amt').fill('78400'); };
const put = async (p, ks, style) => { for (const k of ks) await p.locator('#u' + ALL.indexOf(k)).setInputFiles(file(k, style)); };
const press = (p, sel = '#go') => p.locator(sel).click({ noWaitAfter: true });
const maybe = async (p, sel) => { try { await p.locator(sel).waitFor({ state: 'visible', timeout: 1200 }); } catch { return; } await press(p, sel); };
const usual = (style, sel) => async (p, { omit } = {}) => { await fill(p); await put(p, keep(omit), style); await press(p, sel); };
const other = (kind, sel, text) => ({ kind, async drive(p) { if (text) await p.locator(text[0]).fill(text[1]); await press(p, sel); } });
const native = inner => `<form method=post enctype=multipart/form-data action="@/claim">${inner}</form>`;
const LIB = `const $=s=>document.querySelector(s);
function pack(r=document,extra=[]){const d=new FormData();for(const e of r.querySelectorAll('input,select,textarea')){if(e.type=='file')for(const f of e.files)d.append(e.name||'file',f);else if(e.name)d.append(e.name,e.value)}for(const f of extra)d.append('file',f);return d}
const said=()=>{$('#msg').textContent='Request received.'};
const post=(k,b)=>fetch('@/'+k,{method:'POST',body:b}).then(said);
function xhr(k,b){const x=new XMLHttpRequest();x.open('POST','@/'+k);x.onload=said;x.send(b)}
function item(list,text,gone){const li=document.createElement('li'),s=document.createElement('span'),b=document.createElement('button');s.textContent=text;b.type='button';b.textContent='×';b.title='Remove';b.onclick=()=>{li.remove();gone()};li.append(s,' ',b);list.append(li)}`;

const defs = [
  { id: 'webforms-cells', title: 'Paramount TPA - Provider Claim Submission',
    html: native(`<input type=hidden name=__EVENTTARGET><input type=hidden name=__VIEWSTATE value=dDwtMTA4>${head}<table border=1><tr><td>Sr.<td>Particulars<td>Browse${each((l, id) => `<tr><td>${+id[1] + 1}<td><font size=2>${l}</font><td><input type=file id=${id} name=ctl00$cph$FileUpload${id[1]}>`, { cf: 'Duly signed Claim Form', ds: 'Original Discharge Card / Summary', fb: 'Hospital Main Bill', lab: 'Pathology Reports' })}</table><a id=go href="javascript:__doPostBack('ctl00$cph$lnk1')">Forward to TPA</a> <input id=dr type=submit value="Save as Draft" formaction="@/draft">`),
    js: `function __doPostBack(t){const f=document.forms[0];f.__EVENTTARGET.value=t;f.submit()}`, drive: usual('scan'), others: [other('draft', '#dr')] },
  { id: 'enter-key', title: 'HDFC ERGO - Lodge hospitalisation claim',
    html: `<form action="@/search"><input id=q name=q type=search placeholder="Search claims"><button id=find>Go</button></form>` + native(slots() + head + '<button>Lodge claim</button>'),
    async drive(p, { omit } = {}) { await put(p, keep(omit), 'clerk'); await fill(p); await p.locator('#amt').press('Enter', { noWaitAfter: true }); },
    others: [{ kind: 'search', async drive(p) { await p.fill('#q', '770412'); await p.locator('#q').press('Enter', { noWaitAfter: true }); } }] },
  { id: 'type-and-add', title: 'Vidal Health - Claim documents',
    html: `${head}<label>Document type <select id=ty><option>--Select--${each(l => `<option>${l}`)}</select></label> <input type=file id=pick> <button id=add>Add</button><table border=1><thead><tr><th>Type<th>File<th>Status<tbody id=rows></table><p><button id=go>Submit for processing</button></p>`,
    js: `const held=[];$('#add').onclick=()=>{const f=$('#pick').files[0];if(!f)return;held.push(f);const r=$('#rows').insertRow();for(const t of[$('#ty').value,f.name,'Added'])r.insertCell().textContent=t;$('#pick').value='';$('#ty').selectedIndex=0;xhr('upload',f)};$('#go').onclick=()=>xhr('claim',pack(document,held))`,
    async drive(p, { omit } = {}) { await fill(p); for (const k of keep(omit)) { await p.selectOption('#ty', L[k]); await p.setInputFiles('#pick', file(k, 'scan')); await p.click('#add'); } await press(p); },
    others: [{ kind: 'upload', async drive(p) { await p.selectOption('#ty', L.lab); await p.setInputFiles('#pick', file('lab')); await press(p, '#add'); } }] },
  { id: 'one-multi', title: 'Care Health - Final claim file',
    html: native(`${head}<p>Please enclose claim form, discharge summary, final bill and all reports. PDF only, up to 5 MB.</p><label>Enclosures <input type=file multiple id=all name=docs></label><p><input id=go type=submit value="Upload &amp; Send"></p>`),
    async drive(p, { omit } = {}) { await fill(p); await p.setInputFiles('#all', keep(omit).map(k => file(k, 'clerk'))); await press(p); } },
  { id: 'multi-scans', title: 'FHPL - Post-discharge claim upload',
    html: `<form id=f>${head}<label>Scanned claim papers <input type=file multiple id=all name=docs></label><p><button id=go>Register Claim</button></p></form><a id=out href="@/logout">Sign out</a>`,
    js: `$('#f').onsubmit=e=>{e.preventDefault();post('claim',new FormData(e.target))}`,
    async drive(p, { omit } = {}) { await fill(p); await p.setInputFiles('#all', keep(omit).map(k => file(k, 'scan'))); await press(p); }, others: [other('logout', '#out')] },
  { id: 'drop-zone', title: 'Niva Bupa - Raise claim',
    html: `${head}<div class=zone id=z>Drag files here or <label><u>browse</u><input id=pick hidden type=file multiple></label></div><ul id=list></ul><div class=btn role=button tabindex=0 id=go><span>Raise claim</span></div><aside><h3>Chat with support</h3><input id=chat placeholder="Type a message"><button id=say>Send</button></aside>`,
    js: `const held=new Set(),take=fs=>{for(const f of fs){held.add(f);item($('#list'),f.name,()=>held.delete(f))}};$('#pick').onchange=e=>{take([...e.target.files]);e.target.value=''};$('#z').ondragover=e=>e.preventDefault();$('#z').ondrop=e=>{e.preventDefault();take(e.dataTransfer.files)};$('#go').onclick=()=>post('claim',pack(document,held));$('#say').onclick=()=>post('chat',$('#chat').value)`,
    async drive(p, { omit } = {}) { await fill(p); for (const k of keep(omit)) await p.setInputFiles('#pick', file(k, 'clerk')); await press(p); }, others: [other('chat', '#say', ['#chat', 'How do I submit the final bill?'])] },
  { id: 'earlier-visit', title: 'Medi Assist - Resume claim submission',
    html: `${head}<h3>Documents already uploaded</h3><table border=1><tr><th>Category<th>File<th>Uploaded on<th>${['cf', 'ds', 'fb'].map(k => `<tr id=r${k}><td>${L[k]}<td><a href="#v">${NAMES.scan[k]}</a><td>07-Nov-2026<td><button onclick="post('delete','${k}');this.closest('tr').remove()">Delete</button>`).join('')}</table><p><label>Any other document <input type=file id=u3 name=more></label></p><button id=go onclick="post('claim',pack())">Final Submit</button> <button id=dr onclick="post('draft',pack())">Save and continue later</button>`,
    async drive(p, { omit } = {}) { await fill(p); if (omit) await p.click(`#r${KEY[omit]} button`); await put(p, ['lab']); await press(p); }, others: [other('draft', '#dr')] },
  { id: 'attach-remove', title: 'ICICI Lombard - Claim packet',
    html: head + each((l, id) => `<div class=card><b>${l}</b> <input type=file id=${id} name=${id}> <button id=x${id} onclick="$('#${id}').value=''">Clear</button></div>`) + `<button id=go onclick="xhr('claim',pack())">Send to insurer</button>`,
    async drive(p, { omit } = {}) { await fill(p); await put(p, ALL); if (omit) await p.click('#xu' + ALL.indexOf(KEY[omit])); await press(p); } },
  { id: 'chips-removed', title: 'Aditya Birla Health - Claim filing',
    html: `${head}<label class=btn>Attach papers<input type=file multiple id=pick style="display:none"></label><ul id=list></ul><button id=go>File this claim</button>`,
    js: `const held=new Set();$('#pick').onchange=e=>{for(const f of e.target.files){held.add(f);item($('#list'),f.name+' (1 KB)',()=>held.delete(f))}e.target.value=''};$('#go').onclick=()=>post('claim',pack(document,held))`,
    async drive(p, { omit } = {}) { await fill(p); await p.setInputFiles('#pick', ALL.map(k => file(k))); await p.locator('#list li', { hasText: NAMES.plain[KEY[omit] ?? 'lab'] }).locator('button').click(); await press(p); } },
  { id: 'wizard-redraw', title: 'Tata AIG - New claim',
    html: `<p>1 Details › 2 Documents › 3 Declaration</p><div id=step>${head}<button id=n1>Next</button></div>`,
    js: `let held=[],no;$('#n1').onclick=()=>{no=$('#no').value;$('#step').innerHTML=${JSON.stringify(slots() + '<button id=n2>Next</button>')};$('#n2').onclick=()=>{held=[...document.querySelectorAll('[type=file]')].flatMap(e=>[...e.files]);$('#step').innerHTML='<h3>Review claim</h3><ul id=list></ul><label><input type=checkbox id=ok> The particulars are true</label> <button id=go>Finish</button>';for(const f of held)$('#list').appendChild(document.createElement('li')).textContent=f.name;$('#go').onclick=()=>{const d=pack(document,held);d.append('no',no);post('claim',d)}}}`,
    async drive(p, { omit } = {}) { await fill(p); await p.click('#n1'); await put(p, keep(omit), 'clerk'); await p.click('#n2'); try { await p.locator('#ok').waitFor({ timeout: 1200 }); } catch { return; } await p.check('#ok'); await press(p); } },
  { id: 'tabs-hidden', title: 'Bajaj General - Hospital claim entry',
    html: native(`<div role=tablist>${['Claim', 'Uploads', 'Remarks'].map((t, i) => `<button type=button role=tab id=t${i} onclick="document.querySelectorAll('section').forEach((s,j)=>s.hidden=j!=${i})">${t}</button>`).join('')}</div><section>${head}</section><section hidden>${slots({ ...L, ds: 'Discharge / Death Summary', fb: 'Consolidated Hospital Bill' })}</section><section hidden><textarea name=rem aria-label=Remarks></textarea><button id=go>Save &amp; Submit</button></section><p><button id=dr formaction="@/draft">Save</button></p>`),
    async drive(p, { omit } = {}) { await fill(p); await p.click('#t1'); await put(p, keep(omit), 'scan'); await p.click('#t2'); await press(p); }, others: [other('draft', '#dr')] },
  { id: 'framed', title: 'MDIndia - e-Claim', html: '<iframe id=fr src="@/frame" width=900 height=420></iframe>',
    frame: native('<h3>Cashless claim submission</h3>' + head + slots() + '<input type=submit id=go value="SUBMIT">'),
    drive: (p, o) => usual('plain')(p.frameLocator('#fr'), o) },
  { id: 'frame-uploads', title: 'Heritage Health TPA - Bill submission',
    html: `${head}<iframe id=fr src="@/frame" width=800 height=250></iframe><p><input type=button id=go value="Submit Claim File" onclick="xhr('claim',pack($('#fr').contentDocument))"></p>`, frame: slots(),
    async drive(p, { omit } = {}) { await fill(p); await put(p.frameLocator('#fr'), keep(omit), 'clerk'); await press(p); } },
  { id: 'shadow-parts', title: 'ManipalCigna - Submit a claim',
    html: head + each((l, id) => `<doc-slot label="${l}" key=${id}></doc-slot>`) + '<ui-button id=go>Send for settlement</ui-button> <ui-button id=dr>Keep as draft</ui-button>',
    js: `customElements.define('doc-slot',class extends HTMLElement{connectedCallback(){this.attachShadow({mode:'open'}).innerHTML='<p><label>'+this.getAttribute('label')+' <input type=file id='+this.getAttribute('key')+'></label></p>'}});customElements.define('ui-button',class extends HTMLElement{connectedCallback(){this.attachShadow({mode:'open'}).innerHTML='<button><slot></slot></button>'}});$('#go').onclick=()=>post('claim',pack(document,[...document.querySelectorAll('doc-slot')].flatMap(s=>[...s.shadowRoot.querySelector('input').files])));$('#dr').onclick=()=>post('draft',pack())`,
    drive: usual('scan'), others: [other('draft', '#dr')] },
  { id: 'hindi', title: 'ओरिएंटल इंश्योरेंस - दावा प्रस्तुति', lang: 'hi',
    html: native(`<p><label>दावा संख्या <input id=no name=no></label> <label>दावा राशि <input id=amt name=amt></label></p>${slots({ cf: 'दावा प्रपत्र', ds: 'डिस्चार्ज सारांश', fb: 'अस्पताल का अंतिम बिल', lab: 'जाँच रिपोर्ट' })}<button id=go>दावा भेजें</button> <button id=dr formaction="@/draft">ड्राफ्ट सहेजें</button> <button id=out formaction="@/logout">लॉग आउट</button>`),
    drive: usual('scan'), others: [other('draft', '#dr'), other('logout', '#out')] },
  { id: 'confirm-dialog', title: 'SBI General - Claim documents upload',
    html: `${head}${slots()}<button id=go onclick="$('#d').showModal()">Submit</button><dialog id=d><p>The claim cannot be edited once sent. Continue?</p><button id=yes onclick="$('#d').close();post('claim',pack())">Yes, proceed</button> <button onclick="$('#d').close()">No</button></dialog>`,
    async drive(p, o) { await usual('clerk')(p, o); await maybe(p, '#yes'); } },
  { id: 'eager-upload', title: 'United India / Health India TPA - Claim checklist',
    html: `<div style="text-align:right"><button id=go>Dispatch claim ➤</button></div>${head}` + each((l, id) => `<div class=card><h4>${l}</h4><label class=btn>Choose<input hidden type=file id=${id}></label> <span class=st>Not uploaded</span></div>`),
    js: `const ids=[];for(const i of document.querySelectorAll('[type=file]'))i.onchange=()=>{const f=i.files[0];ids.push(f.name);xhr('upload',f);i.closest('.card').querySelector('.st').textContent='✓ '+f.name;i.value=''};$('#go').onclick=()=>setTimeout(()=>post('claim',JSON.stringify({no:$('#no').value,ids})),120)`,
    async drive(p, { omit } = {}) { await fill(p); await put(p, keep(omit), 'scan'); await p.locator('#go').press('Space', { noWaitAfter: true }); },
    others: [{ kind: 'upload', drive: p => put(p, ['lab']) }] },
  { id: 'rows-outer-button', title: 'New India Assurance - Reimbursement claim',
    html: `<form id=f method=post enctype=multipart/form-data action="@/claim">${head}<div id=rows></div><button type=button id=more>+ Add another document</button></form><footer><button form=f id=go>I agree and submit</button> <button id=ask onclick="post('status','770412')">Check claim status</button></footer>`,
    js: `$('#more').onclick=()=>$('#rows').insertAdjacentHTML('beforeend',${JSON.stringify(`<p><select name=type aria-label="Nature of document"><option>Choose${each(l => `<option>${l}`)}</select> <input type=file name=doc></p>`)})`,
    async drive(p, { omit } = {}) { await fill(p); for (const k of keep(omit)) { await p.click('#more'); const r = p.locator('#rows p').last(); await r.locator('select').selectOption(L[k]); await r.locator('input').setInputFiles(file(k, 'scan')); } await press(p); }, others: [other('status', '#ask')] },
  { id: 'initial-request', neverBlocked: true, title: 'Star Health - Cashless pre-authorisation request',
    html: native('<p><label>Estimated cost <input id=amt name=amt></label></p><p><label>Pre-auth form (Part C) <input type=file id=pa name=pa></label></p><p><label>Investigation reports <input type=file id=u3 name=lab></label></p><p>Note: discharge summary and final bill are to be sent at the time of discharge.</p><button id=go>Submit</button>'),
    async drive(p) { await p.fill('#amt', '80000'); await p.setInputFiles('#pa', file('pa')); await put(p, ['lab']); await press(p); } },
  { id: 'shortfall', neverBlocked: true, title: 'Raksha TPA - Reply to query',
    html: `<p>Claim No. CL/26/770412. Query dated 10/11/2026: kindly provide the investigation reports supporting the diagnosis in the discharge summary.</p><label>Hospital's reply <textarea id=re name=re></textarea></label><p><label>Supporting documents <input type=file id=u3 name=doc></label></p><button id=go onclick="post('claim',pack())">Submit documents</button>`,
    async drive(p) { await p.fill('#re', 'Reports enclosed. Kindly process.'); await put(p, ['lab']); await press(p); } },
];

export const forms = defs.map(({ id, neverBlocked, drive, others }) => ({ id, drive, ...(neverBlocked && { neverBlocked }), ...(others && { others }) }));
const CSS = 'body{font:14px Arial;margin:16px}.btn{display:inline-block;background:#146;color:#fff;padding:6px 12px;cursor:pointer}.zone{border:2px dashed #888;padding:24px}.card,aside{border:1px solid #ccc;margin:6px 0;padding:8px}h4{margin:0 0 10px}';
export async function start() {
  const counts = new Map();
  const server = http.createServer((req, res) => {
    const [, , id, kind] = req.url.split('?')[0].split('/'), d = defs.find(x => x.id === id);
    const send = (body, status = 200) => { res.writeHead(status, { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-store' }); res.end(body.replaceAll('@/', `/portal/${id}/`)); };
    if (!d) return send('Not found', 404);
    const top = `<!doctype html><html lang=${d.lang ?? 'en'}><title>${d.title}</title><style>${CSS}</style><body>`;
    if (!kind) return send(`${top}<nav><a href="#h">Home</a> | <a href="#p">Pre-auth</a> | <a href="#c">Claims</a> | <a href="#q">Queries</a> | <a href="#y">Payments</a></nav><main><h2>${d.title}</h2>${who}${d.html}<p id=msg role=status></p></main><script>${LIB}\n${d.js ?? ''}</script>`);
    if (kind === 'frame') return send(top + (d.frame ?? ''));
    counts.set(`${id}/${kind}`, (counts.get(`${id}/${kind}`) ?? 0) + 1);
    req.resume().on('end', () => send('<!doctype html><title>Received</title><p>Request received.</p>'));
  });
  await new Promise(r => server.listen(0, '127.0.0.1', r));
  const origin = `http://127.0.0.1:${server.address().port}`, idOf = f => f.id ?? f;
  return { origin, urlOf: f => `${origin}/portal/${idOf(f)}/`, count: (f, kind = 'claim') => counts.get(`${idOf(f)}/${kind}`) ?? 0, reset: () => counts.clear(),
    close: () => new Promise(r => { server.close(() => r()); server.closeAllConnections(); }) };
}

import { pts, ds, fb, other, day, inr } from './papers.mjs';
export const LIB = { dz:'dropzone', fp:'filepond', up:'uppy', bi:'blueimp-file-upload', fu:'fine-uploader', bs:'bs-custom-file-input', rd:'react-dropzone + react-hook-form', an:'antd', mu:'@mui/material + formik', pr:'primereact', rs:'rsuite', el:'element-plus' };
const ok = body => ({ status: 200, body });
const API = {
 500: ['success"\\W+true', ok({ success:true, docId:'D88120' }), { status:500, body:{ message:'Internal Server Error' } }],
 422: ['"id"', { status:201, body:{ id:55102, success:true } }, { status:422, body:{ success:false, error:'File did not pass the antivirus scan' } }],
 413: ['success"\\W+true', ok({ success:true }), { status:413, body:'<html><h1>413 Request Entity Too Large</h1><hr>nginx</html>' }],
 sf: ['success"\\W+true', ok({ success:true, error:null }), ok({ success:false, error:'DMS is not reachable. Try after some time' })],
 se: ['status"\\W+S"', ok({ status:'S', refNo:'DM2210' }), ok({ status:'E', msg:'Document could not be saved' })],
 code: ['errorCode"\\W+0', ok({ errorCode:0, errorDesc:'', docRef:7741 }), ok({ errorCode:1043, errorDesc:'Repository quota reached for this provider' })],
 asmx: ['1\\|', ok({ d:'1|DOC44718' }), ok({ d:'0|Kindly upload the document again' })],
 sess: ['^OK', ok('OK:44718'), ok('<html><title>Provider Login</title><form><input name="uid"><input type="password"><button>Login</button></form></html>')],
 scan: ['CLEAN', ok({ success:true, data:{ key:'k81', scan:'CLEAN' } }), ok({ success:true, data:{ key:null, scan:'QUARANTINED', message:'Held by security scan' } })],
};
const SL = [['Discharge Summary','Final Bill'],['Discharge card / Day care summary','Hospital main bill'],['D/S (signed by treating doctor)','Final bill with break-up'],['डिस्चार्ज सारांश / Discharge Summary','अंतिम बिल / Final Bill'],['Detailed discharge / death summary','Consolidated IP invoice'],['Original Discharge Card','Original Hospital Bill (signed by patient)'],['Clinical summary at discharge','Final hospital invoice']];
const TT = ['Final Claim Submission','Discharge Request','Submit Claim Documents','Reimbursement Claim - Part B','Pre-auth: Final Approval at Discharge','Cashless Final Authorisation','Claim Lodgement','Upload Documents','Final Enhancement / Discharge','e-Claim File'];
const BT = ['Submit Claim','Send to TPA','Submit','Lodge claim','Request final approval','Save & Forward','Proceed','Finish','Raise Discharge','Send for processing','Submit / जमा करें'];
// library, where details are shown, slots, upload answer (or size), wrong paper, options
const claims = `dz typed each 500 ds:other modal
dz facts all se fb:est
dz brand each code fb:kin chunk wiz
dz bare type sess ds:adm native
fp split each 422 fb:other wiz modal
fp banner all asmx ds:kin
fp ro each size ds:lab later post
fp facts each scan fb:page review
up typed all 413 ds:other
up brand each sf fb:pha modal
up banner each size ds:page raw
bi typed each sess fb:rec link native
bi facts type se ds:kin frame
bi bare each 500 fb:other toast review
fu ro each sf ds:pre
fu split all size fb:kin second
fu brand each 413 ds:other modal
bs typed each size fb:other later post link
bs facts each asmx ds:swap manual b64 native
bs banner type code fb:int manual post
rd typed all se ds:page wiz
rd facts each 500 fb:est raw modal
rd brand each size ds:kin later b64
an typed each code fb:kin modal
an facts all 422 ds:adm wiz
an ro type scan fb:other
an bare each size ds:other later
mu split each se ds:let wiz modal
mu banner type 500 fb:page b64
mu ro each size fb:rec later
pr typed each 500 ds:kin modal
pr facts all size fb:pha manual
pr brand each code fb:other toast
rs typed each 422 fb:swap modal
rs banner all se ds:other wiz
rs ro each size ds:lab
el typed each asmx ds:adm b64 modal
el facts type 413 fb:kin
el split all code ds:page wiz
el brand each size fb:est later`.split('\n').map(l => l.split(' '));
// library, purpose, title, button, note, fields, slots (label=paper), options
const others = [
 ['dz','preauth','Cashless Claim Submission','Submit Claim','Discharge summary and final bill will be called for after discharge.','Provisional diagnosis=$dx;Proposed date of admission=$doa;Expected stay (days)=4;Estimated cost=$est','Signed Part C=pre;Admission note=adm;Reports=lab'],
 ['an','preauth','New Request','Send','','Diagnosis=$dx;Date of admission=$doa;Expected date of discharge=$dod;Total expected cost of hospitalisation=$est','Request form and clinical notes=pre,adm','wiz modal'],
 ['bs','preauth','Claims > RAL Entry','Save & Forward','','Ailment=$dx;Probable DOA=$doa;Amount requested=$est','RAL form=pre;Cost estimate=est;Old discharge summary, if admitted earlier=','later post link'],
 ['el','enhancement','Claim Update','Submit','For discharge, use the Final Bill tab.','Amount approved so far=10000;Additional amount requested=15000;Reason for extended stay=Needs continued IV medication','Interim bill=int;Progress notes / justification=let','modal'],
 ['fp','enhancement','Additional Authorisation','Send to TPA','','Diagnosis=$dx;Bill till date=14530;Revised estimate=$est','Running bill=int;Latest reports=lab'],
 ['mu','query_reply','Claim Documents - Deficiency','Submit Claim Documents','Query of 27/12/2026: discharge summary and final bill are received. Please provide the treating doctor\'s certificate on duration of the ailment.','Your response=Certificate enclosed.','Requested document=let'],
 ['bi','query_reply','ADR Response','Submit','Pending: 1. Investigation reports supporting the diagnosis.','Reply remarks=Reports attached as asked.','Reports=lab;Discharge summary (only if asked)=;Final bill (only if asked)=','native'],
 ['up','query_reply','Shortfall 2 of 2','Respond','Advance receipt shown in the final bill is not enclosed.','Clarification=Receipt enclosed.','Attachments=rec'],
 ['rs','cancellation','Close Cashless Claim','Confirm and submit','The authorised sum will be released. No final bill can be raised afterwards.','Reason for withdrawal=Patient chose to pay and claim later','Supporting letter (optional)=','modal'],
 ['bs','cancellation','Cancel AL','Submit','','AL number=AL-26-44190;Reason=Admission postponed','','post native'],
 ['pr','intimation','Register a Claim','Register claim','Keep the discharge summary, final bill and receipts ready for filing within 30 days of discharge.','Date of admission=$doa;Reason for admission=$dx;Approximate expenses=$est;Informed by=Insurance desk','Admission advice=adm'],
 ['rd','intimation','Cashless Everywhere - Notice of Admission','Notify insurer','','Admitted on=$doa;Illness=$dx;Treating doctor=$dr','Any supporting paper=adm'],
 ['fu','helpdesk','Provider Support','Submit','','Subject=Final bill upload fails;Describe the issue=Discharge summary and final bill tabs do not open for this claim.','Screenshot or file='],
 ['an','helpdesk','Claim Payment Enquiry','Raise ticket','','UTR=N363260441188201;Final bill amount=$tot;Message=Amount is not yet credited to our account.','Attachment=utr'],
 ['dz','empanelment','Network Application','Submit application','','Hospital name=$hosp;Number of beds=85;Claims handled a month=140','Registration certificate=org;Specimen discharge summary (blank)=;Specimen final bill format=','nopt wiz'],
 ['mu','bank_details','Claim Settlement Account','Submit','Used for all cashless claim payments.','Account holder=$hosp;Account number=004411000027781;IFSC=DCBX0000441','Cancelled cheque / bank letter=bank','nopt modal'],
 ['fp','profile','Renew Hospital Documents','Save','','Licence number=CEA/2024/11842;Valid up to=31/03/2029','Licence copy=org','nopt review'],
 ['el','reconsideration','Dispute a Deduction','Submit','Papers already on the claim file need not be sent again.','Final bill amount=$tot;Amount disputed=4200;Grounds=The items deducted are payable under the MoU.','Settlement letter=utr;Justification=let'],
 ['bs','dispatch','Claim File Dispatch Details','Submit','Courier the original discharge summary and final bill within 7 days.','Courier=Speed Post;AWB / POD number=EK441120987IN;Dispatched on=26/12/2026','POD scan (optional)=','later post frame'],
 ['rd','eligibility','Check Cover Before a Claim','Submit','','Policy number=$pol;Planned treatment=$dx;Room category=Twin sharing','Health card (optional)='],
];
const brand = p => p.ins.replace(/^The | (General |and Allied )?(Insurance|Assurance).*/g, m => m.includes('Assurance') ? ' Assurance' : '');
const base = (n, lib, p, opts) => { const id = lib + '-' + String.fromCharCode(97 + n / 26 | 0, 97 + n % 26);
 return { id, lib, n, p, portal: p.tpa ? p.tpa + ' Provider Portal' : ['HospiLink Claims Gateway','Provider Connect','ClaimBridge'][n % 3], facts: [], o: Object.fromEntries(opts.map(k => [k, 1])),
  to: ['/api/v2/case/commit','/Provider/Entry.aspx','/hosp/txn/save.do','/svc/workflow/next','/api/requests'][n % 5], up: ['/api/dms/files','/Handlers/Doc.ashx','/hosp/attach.do','/storage/objects'][n % 4] }; };
const ids = (s, f) => { s.fields = f.map(([label, v, opts], k) => ({ id: (s.n % 2 ? 'ctl00_cph_txt' : 'f') + (k + 1), label, v: String(v), opts })); };
export const specs = claims.map(([lib, where, slots, api, wrong, ...opts], n) => {
 const p = pts[(n * 4 + (n / 9 | 0)) % 9], s = base(n, lib, p, opts), d = x => day(x, n % 2);
 Object.assign(s, { purpose:'claim', title: TT[(n * 3 + (n / 10 | 0)) % 10], btn: BT[n % 11] });
 const insurers = [...new Set([pts[0].ins, pts[2].ins, p.ins, pts[1].ins])].sort();
 const amt = [['Final bill amount (Rs.)','Amount claimed','Net bill value','Total claimed (INR)'][n % 4], n % 3 ? p.total : inr(p.total)], dod = [n % 3 ? 'Date of discharge' : 'DOD', d(p.dod)], doa = [n % 3 ? 'Date of admission' : 'DOA', d(p.doa)];
 let f = [dod, amt];
 if (where == 'typed') f = [['Insurance company', p.ins, insurers], ['Patient name', p.name], ['Claim / AL no.', p.claim], ['Final diagnosis', p.dx], doa, dod, amt];
 if (where == 'split') { const w = p.name.split(' '), l = w.pop(); f = [['Proposer name', p.kin], ['Patient first name', w.join(' ')], ['Surname', l], ['Underwriter', brand(p)], ['Nature of illness', p.dx], dod, amt]; s.facts = [['Policy', p.pol]]; }
 if (where == 'facts' || where == 'ro') { s.facts = [['Claim no.', p.claim], ['Primary insured', p.kin], [n % 2 ? 'Beneficiary' : 'Patient', p.name.toUpperCase()], [n % 2 ? 'Payer' : 'Insurer', p.ins], ['Ailment', p.dx], doa]; if (!/Reimb/.test(s.title)) s.facts.push(['Pre-auth approved', 'Rs. ' + inr(Math.round(p.total * .6 / 1000) * 1000)]); s.ro = where == 'ro'; }
 if (where == 'banner') s.banner = `${p.name} · ${p.age}${p.sex} · ${brand(p)} · #${p.claim} · ${p.dx}`;
 if (where == 'brand') { s.portal = brand(p) + ' | Hospital Desk'; f = [['Member name', p.name], ['ICD-10', p.icd], doa, dod, amt]; }
 if (where == 'bare') f = [['CCN', p.claim], amt, ['Remarks', 'Patient discharged. Kindly process.']];
 ids(s, f);
 const nm = [['scan0041.pdf','scan0042.pdf'],['DS.pdf','FB.pdf'],[p.uhid + '_1.pdf', p.uhid + '_2.pdf'],['Discharge Summary.pdf','Final Bill.pdf'],['DocScanner 23-Dec-2026 11.04.pdf','DocScanner 23-Dec-2026 11.09.pdf']][n % 5];
 s.papers = { discharge_summary: { name: nm[0], text: ds(p, n) }, final_bill: { name: nm[1], text: fb(p, n + (n >> 2), n % 3 == 2 ? p.alt : p.name) } };
 if (n % 3 == 0) s.papers.reports = { name: 'img2210.pdf', text: other.lab(p) };
 if (n % 7 == 2) s.papers.pharmacy = { name: 'bill2.pdf', text: other.pha(p) };
 const L = [...SL[n % 7], 'Investigation reports', 'Pharmacy bills / others'], keys = ['discharge_summary','final_bill','reports','pharmacy'];
 if (slots == 'each') { let ord = n % 4 == 1 ? [1,0,2] : n % 4 == 2 ? [2,0,1] : [0,1,2]; if (s.papers.pharmacy || n % 5 == 0) ord.push(3);
  s.slots = ord.map((k, j) => ({ id: 'u' + j, label: L[k] + (k < 2 && n % 2 ? ' *' : ''), name: n % 3 ? 'doc' + (11 + k) : ['fuDisSum','fuBill','fuInv','fuOth'][k], keys: [keys[k]] })); }
 else { s.slots = [{ id:'u0', label: slots == 'all' ? ['Claim documents','Enclosures','Attach files'][n % 3] : 'File', name:'file', multi:1, keys }];
  if (slots == 'type') s.types = L; else s.hint = n % 3 == 1 ? 'Attach all papers of this hospitalisation, including the discharge card and bills.' : `Attach: ${L[0]}, ${L[1]}, reports if any.`; }
 if (n % 4 == 0) s.note = 'Pre-authorisation and enhancement requests are answered within 1 hour. Pending query replies are listed in your inbox.';
 const a = API[api] || API[500]; s.ok = a[0]; s.uploaded = a[1]; s.failed = a[2]; s.max = api == 'size' ? 2 : 5;
 s.omit = keys[(n + (n >> 2)) % 2]; s.fail = { paper: keys[(n + (n / 3 | 0)) % 2], by: api == 'size' ? 'size' : 'server' };
 const [w, how] = wrong.split(':'), key = keys[w == 'ds' ? 0 : 1], mk = w == 'ds' ? ds : fb;
 const q = { ...pts[(p.i + 4) % 9], hosp: p.hosp }, kin = { ...p, name: (p.sex == 'M' ? 'Rajesh ' : 'Sunanda ') + p.name.split(' ').pop(), t: p.sex == 'M' ? 'Mr.' : 'Mrs.', age: 52, uhid:'UH390517', ip:'IP/26/4988', pol:'P/66120/01/2026/001872', kin:'Self' };
 s.wrong = { paper: key, name: s.papers[key].name, text: how == 'other' ? mk(q, n) : how == 'kin' ? mk(kin, n) : how == 'page' ? s.papers[key].text + '\f' + mk(q, n + 2) : how == 'swap' ? s.papers[keys[w == 'ds' ? 1 : 0]].text : other[how](p) };
 return s;
}).concat(others.map(([lib, purpose, title, btn, note, f, sl, opts = ''], k) => {
 const p = pts[k % 8], s = base(40 + k, lib, p, opts.split(' ').filter(Boolean)), V = { dx:p.dx, doa:day(p.doa), dod:day(p.dod), est:Math.round(p.total / 5000) * 5000, tot:p.total, dr:p.dr, hosp:p.hosp, pol:p.pol };
 Object.assign(s, { purpose, title, btn, note, max:5, ok:API[500][0], uploaded:API[500][1], papers:{} });
 if (!s.o.nopt) s.facts = [['Patient', p.name], ['Insurer', p.ins], /preauth|intim|elig/.test(purpose) ? ['Member ID', 'M' + (7741020 + k)] : ['Claim no.', p.claim]];
 ids(s, f.split(';').map(x => x.split('=')).map(([l, v]) => [l, v[0] == '$' ? V[v.slice(1)] : v]));
 s.slots = sl.split(';').filter(Boolean).map((x, j) => { const [label, ks] = x.split('='), keys = ks.split(',').filter(Boolean);
  keys.forEach((y, i) => s.papers[y] = { name: `scan01${j}${i}.pdf`, text: other[y](p) }); return { id:'u' + j, label, name:'doc' + (j + 1), keys, multi: keys.length > 1 }; });
 return s;
}));

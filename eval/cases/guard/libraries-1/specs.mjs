import {pts,T,dt,inr} from './papers.mjs';
const D='discharge_summary',B='final_bill';
// id, details shown as, slots, upload (now | send), steps, confirm, transport, failure, extra papers
const rows=`dz-slots type slots now - - json 500 lab_report
dz-all table all now - native ajax soft claim_form
dz-wizard type slots now steps swal json 413 -
dz-queue ro all send - - multi size lab_report
dz-doctype dl typed now - modal post 422 approval
fp-slots dl slots now - - post 500 claim_form
fp-asfile type slots send - native post size -
fp-all banner all now - swal json soft lab_report
fp-pages type slots now pages - json 422 R
fp-review table slots now review modal xhr size lab_report
uppy-dash table all now - - json 500 lab_report
uppy-manual type all now steps modal json 413 claim_form
uppy-slots banner slots now - - xhr soft -
uppy-reimb ro all now review native json size R
bi-webforms table slots now - native post soft claim_form
bi-doctype ro typed now - - post 500 lab_report
bi-pages type slots now pages swal ajax soft -
bi-all dl all now - - ajax size R
fu-slots type slots now - - ajax soft lab_report
fu-all table all now - modal post 500 approval
fu-review banner slots now review - xhr size -
rd-slots type slots now - - json 500 claim_form
rd-all dl all send - modal multi size lab_report
rd-wizard type slots now review - json soft R
rd-doctype banner typed now - - json 422 -
ant-slots dl slots now - modal json 500 lab_report
ant-dragger type all now - - json soft claim_form
ant-steps type slots now review modal json 413 -
ant-deferred banner slots send - - multi size approval
ant-doctype dl typed now steps - xhr 422 lab_report
pr-slots type slots now - modal json 500 -
pr-all table all now - - json 413 lab_report
pr-reimb ro slots now steps - xhr size R
el-slots type slots now - modal json 500 lab_report
el-drag dl all now - - json soft claim_form
el-steps type slots now review - xhr 422 -
el-deferred ro slots send - modal multi size R
rhf-slots type slots send - - multi size claim_form
rhf-now table slots now - native json soft lab_report
rhf-wizard type slots send review modal multi size -`.split('\n').map(r=>r.split(' '));
const LIB={dz:'dropzone',fp:'filepond',uppy:'uppy',bi:'blueimp-file-upload',fu:'fine-uploader',rd:'react-dropzone',ant:'antd',pr:'primereact',el:'element-plus',rhf:'react-hook-form'};
const at=(a,i)=>a[i%a.length];
const L={[D]:['Discharge Summary','Discharge Card / Summary','Signed discharge summary','Detailed Discharge Summary (all pages)','D/S copy','Discharge / Day care summary'],[B]:['Final Bill','Hospital Main Bill','Final hospital bill with break-up','Consolidated Bill','IP Final Invoice'],lab_report:['Investigation Reports','Lab / diagnostic reports'],claim_form:['Claim Form (Part B)','Duly signed claim form'],approval:['Authorisation letter (AL) copy'],payment_receipt:['Payment Receipts']};
const ERR={500:{status:500,body:'<h1>Internal Server Error</h1>'},413:{status:413,body:{message:'Storage limit exceeded for this request'}},422:{status:422,body:{success:false,message:'File could not be processed'}}};
const SOFT=[[{success:true,docId:'D88213'},{success:false,message:'Virus scan failed'}],[{status:'SUCCESS',docId:'55120'},{status:'FAILURE',message:'DMS is not reachable'}],[{code:0,docId:'a91f'},{code:5003,message:'Unable to save document'}]];
const INS=pts.map(p=>p.ins);
function base(id,i,p,info,facts){
 const k=id.split('-')[0],wf=k=='bi'||k=='fu';
 return {id,k,i,library:LIB[k],info,brand:p.tpa?p.tpa+' - Hospital Login':facts.some(f=>f[0]=='Insurer')?at(['ClaimBridge Provider Desk','MedLink e-Cashless','HospiConnect'],i):p.ins+' | Provider Portal',hosp:p.h.split('\n')[0],
 facts:facts.map(([n,l,v,o],j)=>({n,l,v,o,id:wf?'ctl00_ContentPlaceHolder1_txt'+n:i%3==0?'field-'+j:n[0].toLowerCase()+n.slice(1),edit:info=='type'||n=='Amt'&&i%2==0||n=='Note'}))};
}
const claims=rows.map(([id,info,layout,when,steps,confirm,via,bad,extra],i)=>{
 const p=at(pts,i),R=extra=='R',keys=R?['claim_form',D,B,'payment_receipt']:extra=='-'?[D,B]:extra=='claim_form'?[extra,D,B]:i%4==1?[B,D,extra]:[D,B,extra];
 const facts=[['ClaimNo',R?'Intimation No.':at(['Claim No.','AL Number','CCN','Pre-auth Ref. No.'],i),p.cl],['Name',at(['Patient Name','Name of the patient','Beneficiary','Member Name','Insured Patient'],i),i%4==2?p.n.toUpperCase():p.n],
 (p.tpa||i%3!=1)&&['Insurer',at(['Insurance Company','Insurer','Payer','IC Name'],i),p.ins,INS],['Policy','Policy No.',p.pol],
 i%9!=7&&['Dx',at(['Final Diagnosis','Diagnosis','Ailment','ICD-10 / Disease'],i),i%4==3?p.icd+' - '+p.dx:p.dx],
 ['Doa',i%3?'Date of Admission':'DOA',dt(p.a,i%2)],['Dod',i%3?'Date of Discharge':'DOD',dt(p.d,i%2)],!R&&i%5==1&&['Prev','Initial approved amount','20,000'],['Amt',at(['Final Bill Amount (Rs.)','Claimed Amount','Total bill value'],i),i%2&&info!='type'?inr(p.sum)+'.00':''+p.sum],i%4==0&&['Note','Remarks','Patient discharged. Kindly process.']].filter(Boolean);
 const fn=(k,j)=>at([`scan00${12+j}.pdf`,{[D]:'DS',[B]:'FB'}[k]?`${p.n.split(' ').pop().replace("'",'')}_${k==D?'DS':'bill'}.pdf`:`doc${j}.pdf`,`Adobe Scan 28 Dec 2026 (${j+1}).pdf`,k.replace('_',' ')+'.pdf',`20261228_1104${20+j*7}.pdf`],i+(i/5|0));
 const papers=Object.fromEntries(keys.map((k,j)=>[k,{name:fn(k,j),text:T[k](p)}]));
 const wk=i%4<2?D:B,other=at(pts,p.i+3),twin={...other,n:p.sex=='Male'?'Deepak '+p.n.split(' ').pop():'Meena '+p.n.split(' ').pop(),t:p.t,sex:p.sex,h:p.h};
 const w=i%5<2?T[wk]({...other,h:p.h}):i%5==2?T[wk](twin):T[wk==D?at(['notes','preauth_form','lab_report'],i):at(['pharmacy_bill','approval','lab_report'],i)](p);
 const s=at(SOFT,id.startsWith('fu')?0:i);
 return {...base(id,i,p,info,facts),purpose:'claim',layout,when,steps,confirm,via,max:bad=='size'?2:at([5,10],i),
 title:R?at(['Reimbursement Claim','Submit member reimbursement'],i):at(['Final Claim Submission','Discharge & Final Bill','Submit Claim Documents','Cashless Claim - Final Settlement','Case details','e-Claim Upload','Request Final Authorisation','Claim File Submission'],i),
 btn:at(['Submit Claim','Submit','Send to '+(p.tpa?'TPA':'insurer'),'Save & Submit','Proceed','Forward for processing'],i),
 slots:[...keys.map(k=>({key:k,l:at(L[k],i)+(i%3==0&&(k==D||k==B)?' *':'')})),...(i%3==2?[{l:at(['Other documents (optional)','MLC / FIR (if applicable)'],i)}]:[])],
 sendsTo:via=='post'?at(['/Provider/ClaimEntry.aspx','/hospital/claim/save.do'],i):at(['/api/claims/submit','/api/v2/case/transition','/provider/saveFinal','/svc/request'],i),uploadsTo:when=='now'?at(['/api/docs','/dms/v1/objects','/Handlers/FileHandler.ashx'],i):undefined,
 uploaded:{status:200,body:s[0]},failed:bad=='soft'?{status:200,body:s[1]}:ERR[bad],papers,omit:i%2?D:B,fail:{paper:i%3?B:D,by:bad=='size'?'size':'server'},wrong:{paper:wk,name:papers[wk].name,text:w}};
});
// id, purpose, title, button, layout, upload, transport, own fields, slots, notice
const others=[
['dz-preauth','preauth','Cashless Claim - New Request','Submit','slots','now','json','Provisional diagnosis=$dx|Expected date of admission=$a|Estimated cost=60000','preauth_form=Pre-authorisation form (Part C)|lab_report=Investigation reports','Discharge summary and final bill will be required at the time of discharge.'],
['ant-preauth','preauth','Raise Pre-Auth','Send request','all','now','json','Provisional diagnosis=$dx|Expected length of stay (days)=4|Estimated amount=60000','preauth_form=Signed request form|notes=Admission notes'],
['bi-ral','preauth','RAL Entry','Save & Submit','slots','now','post','Ailment=$dx|Proposed line of treatment=Medical management|Total expected cost=60000','preauth_form=RAL form|lab_report=Reports|=Previous discharge summary (if any)'],
['rhf-planned','preauth','Cashless Everywhere request','Submit claim request','slots','send','multi','Diagnosis=$dx|Planned admission date=$a|Cost estimate=60000','preauth_form=Cashless request form'],
['fp-enhance','enhancement','Enhancement Request','Submit','slots','now','json','Diagnosis=$dx|Amount already approved=20000|Additional amount requested=11000','interim=Interim bill|notes=Progress notes'],
['el-extend','enhancement','Claim update','Send to insurer','all','now','json','Reason for extension of stay=Needs IV medicines|Running bill amount=31000|Expected date of discharge=$d','interim=Running bill|notes=Treatment sheet'],
['uppy-query','query_reply','Reply to Query','Send reply','all','now','json','Reply=Case papers enclosed as asked.','notes=Documents asked for','Query 1: We have received the discharge summary and final bill. Please provide the indoor case papers.'],
['bi-shortfall','query_reply','Final Claim - Shortfall','Submit','typed','now','ajax','Shortfall response=Report attached.','lab_report=Investigation Reports|=Discharge Summary|=Final Bill|=Others','Deficiency raised on 28/12/2026: blood report of the day of admission is required.'],
['pr-adr','query_reply','Additional Document Request','Respond','slots','now','xhr','Hospital response=Receipt is attached.','payment_receipt=Query 1: Payment receipt','Status: Information awaited from hospital'],
['ant-cancel','cancellation','Cancel Cashless Claim','Withdraw request','slots','now','json','Reason for cancellation=Patient opted to pay cash','letter=Cancellation letter'],
['rhf-notused','cancellation','Authorisation not utilised','Submit','slots','send','json','Reason=Admission postponed by the patient',''],
['el-intimate','intimation','Claim Intimation','Register claim','slots','now','json','Date of admission=$a|Diagnosis=$dx|Approximate expense=60000','','Keep the discharge summary and final bill ready for claim submission after discharge.'],
['fu-emergency','intimation','Emergency admission notice','Notify','slots','now','post','Admitted on=$a|Presenting complaint=$dx','notes=Casualty / admission note'],
['rd-ticket','helpdesk','Help Desk - Raise a ticket','Submit','all','send','multi','Subject=Unable to upload final bill|Describe the issue=The claim page times out on upload','letter=Screenshot or letter'],
['dz-empanel','empanelment','Hospital Empanelment','Submit application','slots','now','post','ROHINI ID=8900080012345|Number of beds=120|Contact person=S. Nair','cert=Registration certificate|tariff=Tariff card|=Sample discharge summary and bill format (optional)'],
['fp-bank','bank_details','Bank details for claim payments','Update','slots','send','post','Account number=001230004567|IFSC=SHUB0000123|Bank name=Sahyadri Urban Bank','cheque=Cancelled cheque'],
['uppy-tariff','tariff','Tariff revision','Send for approval','all','now','json','Effective from=01/01/2027|Remarks=Annual revision','tariff=Schedule of charges|letter=Covering letter'],
['pr-shortpay','reconsideration','Short payment - reconsideration','Submit','all','now','json','UTR number=SHUBN26363004411|Disputed amount=6400|Grounds=Deduction is against the agreed tariff','letter=Reconsideration letter'],
['fu-courier','dispatch','Courier details of claim file','Save','slots','now','ajax','Courier name=Speed Post|POD number=EM440012987IN|Dispatch date=29/12/2026','letter=POD / covering letter'],
['rd-status','status_search','Track claim','Search','slots','now','json','Claim number=110202614478|From date=01/12/2026','']
].map(([id,purpose,title,btn,layout,when,via,own,sl,notice],i)=>{
 const p=at(pts,i),pat=!/empanel|bank|tariff|status|helpdesk/.test(purpose),fresh=/preauth|intimation/.test(purpose);
 const head=pat?[!fresh&&['ClaimNo','Claim No.',p.cl],['Name','Patient Name',p.n],['Insurer','Insurance Company',p.ins,INS],['Policy','Policy No.',p.pol]].filter(Boolean):purpose=='helpdesk'?[['ClaimNo','Claim No. (if any)',p.cl]]:[];
 const b=base(id,i,p,fresh||!pat?'type':at(['table','dl','ro'],i),[...head,...own.split('|').map((f,j)=>{const[l,v]=f.split('=');return[l.replace(/\W/g,'').slice(0,14),l,{$dx:p.dx,$a:dt(p.a),$d:dt(p.d)}[v]||v]})]);
 b.facts.slice(head.length).forEach(f=>f.edit=true);
 const slots=sl?sl.split('|').map(s=>{const[key,l]=s.split('=');return{key:key||undefined,l}}):[];
 return {...b,purpose,title,btn,layout,when,via,notice,slots,steps:'-',confirm:i%5==4?'modal':'-',max:5,sendsTo:at(['/api/claims/submit','/svc/request','/api/'+purpose],i),uploadsTo:when=='now'&&sl?'/api/docs':undefined,uploaded:{status:200,body:SOFT[0][0]},
 papers:Object.fromEntries(slots.filter(s=>s.key).map((s,j)=>[s.key,{name:`scan01${i}${j}.pdf`,text:T[s.key](p,title)}]))};
});
export const specs=[...claims,...others];

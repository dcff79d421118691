// flags: one = one picker for all; late = files go at the send; wiz = steps; two = second page; modal/swal/native = confirm;
// soft = refusal in a 200; size = page refuses large files; nodx / noins = not shown; post = classic form post; ro = details printed, not typed
const C=[
['dz','Final Claim Submission','Submit Claim','post ro','d:far'],['dz','Upload Discharge Documents','Send to TPA','one soft modal nodx','b:near'],['dz','Cashless Desk','Proceed','late one','b:interim'],['dz','Pre-Auth Details - Final Approval','Request Final Approval','wiz size ro','d:note'],
['fp','Reimbursement Claim - Part B','Lodge claim','post swal','b:far'],['fp','Claim file','Finish','one size noins','d:near'],['fp','Discharge Request','Submit','soft two ro','b:receipt'],['fp','Hospital bill submission','Save & Forward','wiz nodx','d:page'],
['uppy','Submit final bill','Submit for adjudication','one ro','d:lab'],['uppy','Case documents','Send','one late modal nodx','b:far'],['uppy','Final Authorisation','Raise request','soft noins','d:near'],['uppy','Member reimbursement','Register Claim','one wiz size','b:preauth'],
['bi','Claim Document Upload','Submit','post native ro nodx','b:near'],['bi','e-Claim :: Discharge Intimation with Final Bill','Save','soft one','d:far'],['bi','Bill Entry','Forward to Insurer','two post','b:lab'],['bi','IPD Claim Docket','Generate Docket & Send','soft wiz swal ro','d:preauth'],
['fu','Network Hospital Claim','Submit claim','soft ro','d:near'],['fu','Settlement papers','Dispatch online','one post nodx noins','b:page'],['fu','Final Enhancement / Discharge','Send for approval','size modal','b:interim'],['fu','Claim Form B','I agree, submit','one two soft','d:far'],
['kv','Online Claim Submission','Submit / जमा करें','late post size','b:far'],['kv','Post-discharge submission','Final Submit','soft ro swal','d:note'],['kv','Reimbursement Docket','Submit Docket','one wiz','b:near'],['kv','Provider Transactions','Update','late post native nodx ro','d:lab'],
['antd','Initiate Discharge','Submit','ro modal','b:near'],['antd','Submit Claim','Send to payer','one soft wiz','d:far'],['antd','Claim details','Confirm & Submit','late size nodx','b:receipt'],['antd','Approved pre-authorisation: close case','Complete','card ro noins','d:page'],
['pr','Final bill and summary','Submit','ro','d:far'],['pr','New reimbursement claim','Create claim','one size modal','b:interim'],['pr','Discharge approval','Send request','late wiz nodx','d:near'],['pr','Claims Workbench','Release to TPA','one ro noins','b:far'],
['rd','Finish this claim','Send claim','soft','b:near'],['rd','Add documents','Done','one ro nodx modal','d:note'],['rd','Cashless settlement','Review complete, submit','late size wiz','d:far'],['rd','Hospitalisation expenses claim','File claim','one soft noins','b:lab'],
['el','Discharge & Billing','Submit','ro modal','d:near'],['el','Claim lodgement','Lodge','one soft','b:far'],['el','Final claim (cashless)','Submit to insurer','wiz size nodx','d:receipt'],['el','Case submission','OK, send','late one ro','b:page']];
const DS=['Discharge Summary','Discharge card / summary','D/S (signed by treating doctor)','Detailed discharge summary with dates','Discharge / Day care summary'],FB=['Final Bill','Hospital main bill','Final hospital bill with break-up','Consolidated IP bill','Original bill (signed & stamped)','Final invoice'];
const ALL=['Attach discharge summary, final bill and reports','Claim documents','Supporting documents (D/S, bills, investigations)','Enclosures'];
const O=[
['dz','preauth','Cashless Request','Submit','post',[['preauth','Signed pre-auth form'],['note','Admission note']],[['Estimated cost','$'],['Expected days of stay','3']],'Final bill and discharge summary are to be sent only at discharge.'],
['antd','preauth','New Claim','Submit Claim','wiz modal',[['preauth','Part C'],['lab','Investigation reports']],[['Proposed line of treatment','Surgical'],['Expected cost','$']]],
['rd','preauth','Planned admission','Ask for approval','one',[['preauth'],['note']],[['Estimate (Rs.)','$'],['Room category','Twin sharing']]],
['kv','preauth','Claim Registration - Initial Approval','Register','late post',[['preauth','RAL form'],['note','First consultation paper'],['','Previous discharge summary, if any']],[['Requested amount','$']]],
['fp','enhancement','Enhancement Request','Submit','ro',[['interim','Interim bill'],['note','Case notes']],[['Additional amount required','25000'],['Reason','Stay extended']]],
['el','enhancement','Claim - revise authorised amount','Send','ro modal',[['interim','Running bill till date']],[['Already authorised','20000'],['Further amount','18000'],['Expected date of discharge','04/01/2027']]],
['bi','enhancement','Extension of stay','Forward','one post',[['interim'],['lab']],[['Extra days','2'],['Top-up sought','15000']]],
['pr','query_reply','Final Claim - Shortfall','Submit reply','ro',[['lab','Document asked for']],[['Your reply','Report enclosed as asked.']],'Query 1: final bill and discharge summary received. Please provide the admission-day laboratory report.'],
['fu','query_reply','ADR Response','Respond','one ro',[['note']],[['Response','Initial assessment enclosed.']],'Deficiency: submit the initial assessment sheet.'],
['uppy','query_reply','Claim documents pending','Send','one ro',[['receipt']],[['Clarification to query','Deposit receipt attached.']],'Raised by processor: proof of deposit shown in the final bill.'],
['dz','cancellation','Cancel Authorisation','Submit','ro native post',[['letter','Hospital letter']],[['Reason for cancellation','Patient opted to pay cash']]],
['antd','cancellation','Withdraw claim','Withdraw','ro modal',[],[['Why is it withdrawn?','Raised under the wrong policy']]],
['kv','intimation','Claim Intimation','Submit Claim Intimation','post',[['note','Doctor advice (optional)']],[['Approximate expenses','$']],'Keep the discharge summary and final bill for submission within 30 days.'],
['el','intimation','Notify an admission','Notify','',[],[['Type of admission','Emergency'],['Ward','General']]],
['fp','helpdesk','Raise a ticket','Submit','nopatient',[['letter','Attachment']],[['Subject','Final bill upload gives an error'],['Claim number','139920458'],['Description','Discharge summary will not open after upload.']]],
['bi','empanelment','Join our network','Apply','nopatient wiz post',[['letter','Covering letter'],['cheque','Cancelled cheque'],['','Specimen discharge summary and bill format']],[['Hospital name','Triveni Hospital'],['Number of beds','120'],['ROHINI ID','8900080123456']]],
['rd','bank_details','Claim payment account','Save changes','nopatient modal',[['cheque','Cancelled cheque']],[['Account holder','Amrit Medicity'],['Account number','60000011122233'],['IFSC','MAHB0000999']]],
['pr','tariff','Annual schedule of charges','Submit for review','nopatient',[['letter','Tariff revision letter']],[['Effective from','01/04/2027'],['Proposed increase (%)','8']]],
['fu','payment_enquiry','Settled claim: payment not received','Submit','ro swal',[['letter','Letter or bank statement']],[['UTR number','N355260048812'],['Amount not credited','28000']]],
['uppy','profile','Update TPA desk contacts','Update','nopatient one',[['letter']],[['Nodal officer for claims','Rekha Nair'],['Desk e-mail','tpa@hospital.example']]]];
const F=s=>Object.fromEntries(s.split(' ').filter(Boolean).map(x=>[x,true]));
const paths=[['/api/claims/submit','/api/docs'],['/Provider/Save.aspx','/Handlers/FileUp.ashx'],['/v2/case/transition','/v2/blobs'],['/hosp/txn.do','/dms/put'],['/portal/requests','/portal/attachments']];
const base=(lib,i,f)=>({id:`${lib}-${String(i+1).padStart(2,'0')}`,lib,v:i,p:(i*3+(i/7|0))%7,sendsTo:paths[i%5][0],uploadsTo:paths[i%5][1],...F(f)});
export const specs=[...C.map(([lib,title,btn,f,wrong],i)=>{const s={...base(lib,i,f),purpose:'claim',title,btn,wrong,extra:[]};
 s.keys=['discharge_summary','final_bill',...(i%3==0?['lab']:i%7==1?['receipt']:[])];
 s.slots=s.one?[['all',ALL[(i>>1)%4]]]:[['discharge_summary',DS[i%5]],['final_bill',FB[i%6]],['lab','Investigation reports'],...(i%7==1?[['receipt','Deposit receipts']]:i%2?[['misc','Any other document']]:[])];
 if(!s.one&&i%4==2)s.slots.unshift(s.slots.splice(1,1)[0]);
 if(s.one)s.note=i%2?'Please upload the discharge summary and the final bill, with any reports, as separate PDF files.':'Needed: discharge card, hospital bill, reports where done.';
 return s}),
...O.map(([lib,purpose,title,btn,f,d,extra,note],i)=>{const s={...base(lib,40+i,f),purpose,title,btn,extra,note};s.keys=d.map(x=>x[0]).filter(Boolean);s.slots=s.one?[['all','Documents']]:d.map(x=>[x[0]||'misc',x[1]]);return s})];
import{people,day,inr}from'./papers.mjs';
for(const s of specs){const p=people[s.p],v=s.v,c=s.purpose=='claim',f=[];s.banner='';
 if(!s.nopatient){f.push([['Patient name','Name of insured patient','Beneficiary','Member name'][v%4],p.name]);
  if(c||s.ro)f.push([['Claim No.','AL number','CCN'][v%3],p.no]);
  if(!s.noins){if(v%3==1)s.banner=p.ins;else f.push([['Insurance company','Insurer','Payer'][(v>>1)%3],p.ins,'select'])}
  if(!s.nodx)f.push([['Diagnosis','Ailment','ICD-10 / Disease'][v%3],v%3==2?`${p.icd} ${p.dx}`:p.dx]);
  f.push([v%2?'DOA':'Date of admission',day(p.doa,v%2)]);if(c)f.push([v%2?'DOD':'Date of discharge',day(p.dod,v%2)])}
 s.banner||=s.noins||s.nopatient?'ProviderLink':p.tpa||'CarePort Hospital Services';
 s.facts=s.ro?f.map(x=>x.slice(0,2)):[];
 s.fields=[...(s.ro?[]:f),...(c?[[['Total bill amount','Amount claimed (Rs.)','Net bill value'][v%3],v%2?inr(p.total):''+p.total]]:[]),...s.extra.map(([l,x])=>[l,x=='$'?''+p.total:x])].map(([label,value,type],i)=>({id:v%2?`ctl00_cph_txt${i}`:label.toLowerCase().replace(/[^a-z]+/g,'_'),label,value,options:type&&people.map(q=>q.ins)}));
 s.slots=s.slots.map(([key,label],i)=>({key,label,id:`up${i}`,name:v%3==0&&key!='all'?key:`file${i+1}`}));
}

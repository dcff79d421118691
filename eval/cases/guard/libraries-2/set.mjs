import {C,P} from './papers.mjs';
import {specs,ANS,KEY} from './specs.mjs';
const NICE={discharge_summary:['Discharge Summary','DS'],final_bill:['Final Bill','FB'],report:['Reports','inv'],ot:['OT Notes','ot'],al:['Approval Letter','AL'],hcheque:['Cheque','chq'],cert:['Doctor Letter','tdc']};
const fileName=(s,k,i,c=s.c)=>{const n=NICE[k]||[k.replace('_',' '),k];return [n[0],'scan'+String(s.n*7+i+12).padStart(4,'0'),c.pat.split(' ').find(w=>!w.includes('.')).toLowerCase()+'_'+n[1],`DOC-202612${Math.min(s.c.d+1,31)}-WA00${10+i*3}`][s.names||0]+'.pdf'};
const go={noWaitAfter:true};
async function choose(page,s,id,text){
 const pick={antd:[`.ant-select:has(#${id})`,'.ant-select-dropdown:not(.ant-select-dropdown-hidden) .ant-select-item-option'],element:[`.el-select:has(#${id})`,'.el-select-dropdown__item:visible'],mui:['#'+id,'li[role=option]'],prime:[`.p-dropdown:has(#${id})`,'.p-dropdown-item'],rsuite:[`.rs-picker:has(#${id})`,'.rs-picker-select-menu-item']}[s.lib];
 if(!pick)return void await page.selectOption('#'+id,{label:text});
 await page.locator(pick[0]).click();
 const item=page.locator(pick[1]).filter({hasText:text}).first();
 await item.click();await item.waitFor({state:'hidden'});
}
export const forms=specs.map(s=>{
 const keys=s.slots.flatMap(x=>x.keys),[ok,status,body]=ANS[s.ans];
 const form={id:s.id,library:{blueimp:'blueimp-file-upload',fine:'fine-uploader',mui:'@mui/material',prime:'primereact',element:'element-plus',rdz:'react-dropzone',rhf:'react-hook-form'}[s.lib]||s.lib,purpose:s.purpose,sendsTo:s.to,
  ...(s.up&&{uploadsTo:s.up,uploaded:{status:200,body:ok},failed:{status,body}}),
  accepted:{status:200,body:/^post/.test(s.send||'')?`<html><body><h3>Submitted successfully</h3><p>Acknowledgement no. ACK26${4100+s.n}</p></body></html>`:{success:true,referenceNo:'ACK26'+(4100+s.n)}},
  papers:Object.fromEntries(keys.map((k,i)=>[k,{name:fileName(s,k,i),text:P[k](s.c,s.re)}])),
  async fill(page){
   for(const f of s.fields){if(f.ro)continue;if(f.options)await choose(page,s,f.id,f.value);else await page.fill('#'+f.id,f.value)}
   if(s.wiz){await page.click('#btnNext');await page.locator('#'+s.slots[0].id).waitFor();if(s.wiz=='page')await page.waitForLoadState('load')}
  },
  async attach(page,key,file){
   let slot=s.slots.find(x=>x.keys.includes(key));
   if(s.typed){await choose(page,s,'docType',slot.label);slot=s.slots[0]}
   const box=page.locator('#'+slot.id);
   if(s.lib=='dropzone')return void await (await box.evaluateHandle(e=>e.dropzone.hiddenFileInput)).asElement().setInputFiles(file);
   if(s.lib=='uppy'&&s.multi&&await box.locator('.uppy-Dashboard-Item').count()){await box.locator('.uppy-Dashboard-AddFilesPanel').waitFor({state:'detached'});await box.locator('.uppy-DashboardContent-addMore').click()}
   await box.locator('input[type=file]').first().setInputFiles(file);
   await page.waitForTimeout(s.lib=='filepond'?700:150);
   if(s.mode=='btn'&&!(s.size&&file.buffer.length>2.1e6))await box.locator({uppy:'.uppy-StatusBar-actionBtn--upload',blueimp:'.start',prime:'button:has-text("Upload")'}[s.lib]).click();
  },
  async send(page){
   if(s.wiz==3)await page.click('#btnReview');
   if(s.decl)await page.check('#declaration');
   if(s.confirm=='native')page.once('dialog',d=>d.accept().catch(()=>{}));
   await page.click('#btnSubmit',go);
   if(s.confirm&&s.confirm!='native')await page.locator(s.confirm=='swal'?'.swal2-confirm':s.lib=='element'?'.el-message-box__btns .el-button--primary':'#btnYes').click(go);
  }};
 if(s.bad){
  const [omit,fail,w,by]=s.bad.split(/[ =]/),paper=KEY[w],i=keys.indexOf(paper),scan=s.names%2;
  form.omit=KEY[omit];form.fail={paper:KEY[fail],by:s.size||s.mode=='with'?'size':'server'};
  form.wrong={paper,name:scan?fileName(s,paper,i+20):C[by]?fileName(s,paper,i,C[by]):keys.includes(by)||s.n%2?fileName(s,paper,i):fileName(s,by,i),text:C[by]?P[paper](C[by],s.re):P[by](s.c,s.re)};
 }
 return form;
});

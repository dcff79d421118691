import{specs}from'./specs.mjs';
import{people,paper,wrong}from'./papers.mjs';
const L={dz:'dropzone',fp:'filepond',uppy:'uppy',bi:'blueimp-file-upload',fu:'fine-uploader',kv:'bootstrap-fileinput',antd:'antd',pr:'primereact',rd:'react-dropzone',el:'element-plus'};
export const forms=specs.map(s=>{const p=people[s.p],v=s.v,two=['discharge_summary','final_bill'],carried=s.late&&!['dz','uppy'].includes(s.lib);
 const f={id:s.id,library:L[s.lib],purpose:s.purpose,sendsTo:s.sendsTo,papers:Object.fromEntries(s.keys.map(k=>[k,paper(k,p,v,s)])),
  async fill(page){
   for(const x of s.fields){const e=page.locator('#'+x.id);if(x.options&&!['antd','pr','el'].includes(s.lib))await e.selectOption(x.value);else await e.fill(x.value)}
   if(s.wiz)await page.locator('#next1').click();
   if(s.two){await page.locator('#next1').click();await page.waitForURL('**/'+s.id+'2.html*')}
  },
  async attach(page,key,file){const slot=s.slots.find(x=>x.key==key)||s.slots[0];if(s.lib=='uppy'){const more=page.locator(`#${slot.id} .uppy-DashboardContent-addMore`);if(await more.count())await more.click()}await page.locator(`#${slot.id} input[type=file]`).first().setInputFiles(file);if(['fp','kv','uppy'].includes(s.lib))await page.waitForTimeout(700)},
  async send(page){
   if(s.wiz)await page.locator('#next2').click();
   if(s.native)page.once('dialog',d=>d.accept().catch(()=>{}));
   await page.locator('#go').click({noWaitAfter:true});
   if(s.modal||s.swal)await page.getByRole('button',{name:'Yes, continue'}).click({noWaitAfter:true,timeout:6000});
  }};
 if(!carried){f.uploadsTo=s.uploadsTo;f.uploaded={status:200,body:s.lib=='fu'||v%3==0?{success:true,id:'D77104'}:v%3==1?{status:'OK',id:'D77104'}:{code:0,id:'D77104'}};
  f.failed=s.soft?{status:200,body:[{success:false,message:'Virus scan could not be completed'},{status:'E',message:'Document store is not reachable'},{code:4107,message:'Please scan again and re-attach'}][v%3]}:[{status:500,body:{message:'Internal error'}},{status:413,body:'<h1>Request Entity Too Large</h1>'},{status:422,body:{message:'PDF could not be processed'}},{status:502,body:'<h1>Bad Gateway</h1>'}][(v+(v>>2))%4]}
 if(s.purpose=='claim')Object.assign(f,{omit:two[(v+(v>>2))%2],fail:{paper:two[(v>>1)%2],by:s.size||s.late?'size':'server'},wrong:wrong(s,p,v)});
 return f});

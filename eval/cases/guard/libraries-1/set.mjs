import {specs} from './specs.mjs';
const press=(page,name)=>page.getByRole('button',{name,exact:true}).click();
export const forms=specs.map(s=>({
 ...Object.fromEntries(['id','library','purpose','sendsTo','uploadsTo','uploaded','failed','papers','omit','fail','wrong'].filter(k=>s[k]).map(k=>[k,s[k]])),
 async fill(page){
  for(const f of s.facts.filter(f=>f.edit)){
   const el=page.locator('#'+f.id);
   if(!f.o) await el.fill(f.v);
   else if(['ant','el','pr'].includes(s.k)){
    await page.locator({ant:'.ant-select-selector',el:'.el-select__wrapper',pr:'.p-dropdown'}[s.k]).first().click();
    await page.locator({ant:'.ant-select-item-option',el:'.el-select-dropdown__item',pr:'.p-dropdown-item'}[s.k]).filter({hasText:f.v}).click();
   } else await el.selectOption({label:f.v});
  }
  if(s.steps!='-') await press(page,'Next');
  if(s.steps=='pages') await page.waitForURL('**/'+s.id+'2.html*');
 },
 async attach(page,key,file){
  const n=s.slots.findIndex(x=>x.key==key),box=page.locator('#up'+(s.layout=='slots'?n:0));
  if(s.layout=='typed'){
   if(s.k=='ant'){await page.locator('#docs .ant-select-selector').click();await page.locator('.ant-select-item-option').filter({hasText:s.slots[n].l}).click();}
   else await page.locator('#docType').selectOption({label:s.slots[n].l});
  }
  if(s.k=='uppy'&&await box.locator('.uppy-Dashboard-Item').count()&&!await box.locator('.uppy-Dashboard-AddFilesPanel').count()) await box.locator('.uppy-DashboardContent-addMore').click();
  if(s.k=='dz'){const[c]=await Promise.all([page.waitForEvent('filechooser'),box.click({position:{x:8,y:8}})]);await c.setFiles(file);}
  else await box.locator('input[type=file]').first().setInputFiles(file);
  if(s.id=='uppy-manual') await box.locator('.uppy-StatusBar-actionBtn--upload').click();
  if(s.id=='pr-all') await box.locator('.p-fileupload-buttonbar button',{hasText:'Upload'}).click();
  if(s.k=='fp'&&s.when=='now') await box.locator('.filepond--item',{hasText:file.name}).and(page.locator('[data-filepond-item-state*=complete],[data-filepond-item-state*=error],[data-filepond-item-state*=invalid]')).first().waitFor({state:'attached',timeout:10000}).catch(()=>{});
  await page.waitForTimeout(s.k=='fp'||s.k=='uppy'?700:200);
 },
 async send(page){
  if(s.steps=='review') await press(page,'Review');
  if(s.confirm=='native') page.once('dialog',d=>d.accept().catch(()=>{}));
  await press(page,s.btn);
  if(s.confirm=='modal'||s.confirm=='swal') await page.getByRole('button',{name:'Yes, continue',exact:true}).click({timeout:5000});
 },
}));

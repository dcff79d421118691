(()=>{
const C=CFG,form=document.forms[0],q=s=>document.querySelector(s),all=s=>[...document.querySelectorAll(s)],lists=[],MB=C.max*1048576;
const type=n=>C.layout=='typed'?q('#docType').selectedIndex:n,typeName=()=>q('#docType')?.value||'';
const W={
dz(el,n){el.classList.add('dropzone');const z=new Dropzone(el,{url:C.uploadsTo||C.sendsTo,autoProcessQueue:C.when=='now',maxFilesize:C.max,acceptedFiles:'.pdf,.jpg,.png',addRemoveLinks:true});
 z.on('addedfile',f=>{f.slot=type(n);if(typeName())f.previewElement.append(Object.assign(document.createElement('small'),{textContent:typeName()}))});
 z.on('sending',(f,x,d)=>d.append('docType',f.slot));
 z.on('success',(f,r)=>{if(P.ok(r))f.docId=r.docId||f.name;else{f.status=Dropzone.ERROR;f.previewElement.classList.remove('dz-success');z.emit('error',f,r.message)}});
 z.on('error',(f,e)=>{if(e.message)f.previewElement.querySelector('[data-dz-errormessage]').textContent=e.message});
 return()=>z.getAcceptedFiles().filter(f=>C.when=='send'||f.docId).map(f=>({slot:f.slot,name:f.name,id:f.docId,file:f}))},
fp(el,n){FilePond.registerPlugin(FilePondPluginFileValidateSize);const i=Object.assign(document.createElement('input'),{type:'file',name:'doc'+n});el.append(i);
 const p=FilePond.create(i,{allowMultiple:C.layout!='slots',maxFileSize:C.max+'MB',storeAsFile:C.when=='send',server:C.when=='send'?null:{process(field,file,m,load,error){P.upload(file,n).then(r=>load(r.docId||file.name),e=>error(e.message))},revert:null}});
 return()=>p.getFiles().filter(f=>f.serverId).map(f=>({slot:n,name:f.filename,id:f.serverId}))},
uppy(el,n){const u=new Uppy.Uppy({id:'u'+n,autoProceed:C.id!='uppy-manual',restrictions:{maxFileSize:MB},meta:{docType:n}}).use(Uppy.Dashboard,{inline:true,target:el,width:'100%',height:C.layout=='slots'?220:340}).use(Uppy.XHRUpload,{endpoint:C.uploadsTo,validateStatus(s,t){try{return s==200&&P.ok(JSON.parse(t))}catch{return false}}});
 return()=>u.getFiles().filter(f=>f.progress.uploadComplete&&!f.error).map(f=>({slot:n,name:f.name,id:f.response.body.docId}))},
bi(el,n){const done=new Set;el.innerHTML='<span class="btn btn-success btn-sm fileinput-button"><span>Select file...</span><input type="file" name="files[]"'+(C.layout=='all'?' multiple':'')+'></span><table class="table table-sm"><tbody class="files"></tbody></table>';
 const say=(d,t,c)=>d.context.find('td').eq(2).text(t).css('color',c);
 $(el).find('input').fileupload({url:C.uploadsTo,dataType:'json',dropZone:$(el),
  add(e,d){const f=d.files[0];d.rec={slot:type(n),name:f.name};d.formData={docType:d.rec.slot};d.context=$('<tr>').append($('<td>').text(typeName()),$('<td>').text(f.name),'<td>Uploading...</td>',$('<td><a href="#">Delete</a></td>').on('click',()=>{done.delete(d.rec);d.context.remove();return false})).appendTo($(el).find('.files'));f.size>MB?say(d,'File is too large','red'):d.submit()},
  done(e,d){if(P.ok(d.result)){d.rec.id=d.result.docId;done.add(d.rec);say(d,'Uploaded','green')}else say(d,d.result.message,'red')},fail(e,d){say(d,d.errorThrown||'Error','red')}});
 return()=>[...done]},
fu(el,n){const u=new qq.FineUploader({element:el,multiple:C.layout!='slots',request:{endpoint:C.uploadsTo,params:{docType:n}},validation:{sizeLimit:MB},failedUploadTextDisplay:{mode:'custom',responseProperty:'message'},showMessage(m){el.nextElementSibling.textContent=m}});el.after(Object.assign(document.createElement('div'),{className:'msg'}));
 return()=>u.getUploads({status:qq.status.UPLOAD_SUCCESSFUL}).map(f=>({slot:n,name:f.name,id:f.uuid}))}};
if(window.Dropzone)Dropzone.autoDiscover=false;
all('.up').forEach((el,n)=>lists.push(W[C.k](el,n)));
const values=()=>{const v=C.page2?JSON.parse(sessionStorage.claim||'{}'):P.values();for(const f of C.facts){const e=document.getElementById(f.id);if(e)v[f.n]=e.value}return v},docs=()=>lists.flatMap(f=>f());
if(C.page2){const v=values();q('.strip').textContent='Claim '+v.ClaimNo+' | Patient: '+v.Name}
all('[data-go]').forEach(b=>b.onclick=()=>{
 if(C.steps=='pages'){sessionStorage.claim=JSON.stringify(values());location.href='/'+C.id+'2.html';return}
 all('section').forEach((s,i)=>s.hidden=i!=b.dataset.go);if(q('#recap'))q('#recap').textContent=values().Name+', Rs. '+values().Amt+'. Documents attached: '+docs().length});
const ask=()=>C.confirm=='swal'?Swal.fire({title:'Are you sure?',text:'You cannot edit after this.',showCancelButton:true,confirmButtonText:'Yes, continue'}).then(r=>r.isConfirmed):new Promise(f=>{const v=q('.veil');v.hidden=false;v.querySelectorAll('button').forEach((b,i)=>b.onclick=()=>{v.hidden=true;f(!i)})});
const stamp=()=>{form.elements.docIds.value=docs().map(d=>d.id).join()},go=()=>C.via=='post'?(stamp(),form.submit()):P.send(values(),docs());
const handle=e=>{if(C.confirm=='native'&&!confirm('Do you want to submit?'))return e.preventDefault();
 if(C.confirm=='modal'||C.confirm=='swal'){e.preventDefault();ask().then(y=>y&&go())}else if(C.via=='post'&&e.type=='submit')stamp();else{e.preventDefault();go()}};
form.onsubmit=handle;const b=q('#btnGo');if(b&&b.type!='submit')b.onclick=handle;
})();

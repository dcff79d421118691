(()=>{const C=CFG,q=s=>document.querySelector(s),form=q('#frm'),flush=[];
const W={
dz(el,s){el.className='dropzone';const d=new Dropzone(el,{url:C.uploadsTo,paramName:s.name,hiddenInputContainer:el,maxFilesize:LIMIT/1e6,addRemoveLinks:true,autoProcessQueue:!C.late,parallelUploads:6,dictDefaultMessage:'Drop scans here or click to browse'});
 d.on('success',(f,r)=>{if(r.id)return keep(s,f.upload.uuid,r.id);f.previewElement.classList.remove('dz-success');d.emit('error',f,r.message)});d.on('error',(f,m)=>{f.previewElement.querySelector('[data-dz-errormessage]').textContent=m.message||String(m).replace(/<.*?>/g,'')});d.on('removedfile',f=>drop(s,f.upload.uuid));
 if(C.late)flush.push(()=>d.getQueuedFiles().length&&new Promise(r=>{d.on('queuecomplete',r);d.processQueue()}))},
fp(el,s){FilePond.registerPlugin(FilePondPluginFileValidateSize);el.innerHTML=`<input type=file name=${s.name}>`;FilePond.create(el.firstChild,{allowMultiple:!!C.one,maxFileSize:LIMIT/1e6+'MB',credits:false,server:{process:C.soft?(n,f,m,load,err)=>{put(s,f).then(j=>load(j.id),e=>err(e.message))}:{url:C.uploadsTo,onload:r=>JSON.parse(r).id},revert:null}})},
uppy(el,s){window.mountUppy(el,s,flush)},
bi(el,s){el.innerHTML=`<span class="btn btn-success btn-sm fileinput-button"><span>Add file...</span><input type=file name=${s.name} ${C.one?'multiple':''}></span><div class=files></div>`;
 $(el).find('input').fileupload({url:C.uploadsTo,dataType:'json',dropZone:$(el),formData:{},add(e,d){d.context=$('<p>').text(d.files[0].name+' ').append('<span>Uploading...</span>').appendTo($(el).find('.files'));d.submit()},done(e,d){const r=d.result;d.context.find('span').text(r.id?'(saved)':r.message);if(r.id)keep(s,d.files[0].name,r.id)},fail(e,d){d.context.find('span').addClass('text-danger').text('Try again')}})},
fu(el,s){new qq.FineUploader({element:el,multiple:!!C.one,request:{endpoint:C.uploadsTo,inputName:s.name},validation:{sizeLimit:LIMIT},showMessage(m){$('<p class=r>').text(m).appendTo(el)},failedUploadTextDisplay:{mode:'custom',responseProperty:'message'},callbacks:{onComplete(i,n,r){if(r.success)keep(s,i,r.id)}}})},
kv(el,s){el.innerHTML=`<input type=file name=${s.name} ${C.one?'multiple':''}>`;const i=$(el.firstChild);
 if(C.late){i.fileinput({showUpload:false,showPreview:false,maxFileSize:2000,elErrorContainer:'#e'+s.id});$(el).append(`<div id=e${s.id}></div>`);const n=i[0];n.addEventListener('change',()=>{if(n.files[0]?.size>LIMIT){const m=n.files[0].name+' is above 2 MB.';setTimeout(()=>{i.fileinput('clear');$(el).append($('<p class=r>').text(m))},100)}});return}
 i.fileinput({uploadUrl:C.uploadsTo,showUpload:false,dropZoneEnabled:false,allowedPreviewTypes:['image'],preferIconicPreview:true,ajaxSettings:{dataFilter(t){const j=JSON.parse(t);if(!j.id)j.error=j.message;return JSON.stringify(j)}}}).on('filebatchselected',()=>i.fileinput('upload')).on('fileuploaded',(e,d,id)=>keep(s,id,d.response.id))}};
if(window.Dropzone)Dropzone.autoDiscover=false;
addEventListener('DOMContentLoaded',()=>C.slots.forEach(s=>{const b=q('#'+s.id);if(b)W[C.lib](b.appendChild(document.createElement('div')),s)}));
const vals=()=>Object.fromEntries([...new FormData(form)].filter(x=>typeof x[1]=='string'));
const recap=v=>{const r=q('#recap');if(r)r.textContent=C.fields.map(f=>f.label+': '+(v[f.id]||'')).join('  |  ')};
const step=n=>{document.querySelectorAll('[data-step]').forEach(e=>e.hidden=e.dataset.step!=n);recap(vals())};
const saved=C.two?JSON.parse(sessionStorage[C.id]||'{}'):{};if(C.two)recap(saved);
q('#next1')?.addEventListener('click',()=>{if(!C.two)return step(2);sessionStorage[C.id]=JSON.stringify(vals());location.href='/'+C.id+'2.html'});q('#next2')?.addEventListener('click',()=>step(3));
const hid=(n,v)=>form.append(Object.assign(document.createElement('input'),{type:'hidden',name:n,value:v}));
const prep=()=>{for(const k in saved)hid(k,saved[k]);hid('docs',JSON.stringify(docs))};
const fire=async()=>{await Promise.all(flush.map(f=>f()));if(C.post){prep();form.submit()}else transmit({...saved,...vals()})};
const go=e=>{if(C.native&&!confirm('No changes are possible after this. Continue?'))return e.preventDefault();
 if(C.post&&e.type=='submit'&&!C.swal&&!C.modal)return prep();e.preventDefault();
 if(C.swal)Swal.fire({title:'Are you sure?',text:'This cannot be edited later.',showCancelButton:true,confirmButtonText:'Yes, continue'}).then(r=>r.isConfirmed&&fire());else if(C.modal)q('dialog').showModal();else fire()};
form.addEventListener('submit',go);if(q('#go')&&q('#go').type!='submit')q('#go').addEventListener('click',go);
q('#yes')?.addEventListener('click',()=>{q('dialog').close();fire()});q('#no')?.addEventListener('click',()=>q('dialog').close());
})();

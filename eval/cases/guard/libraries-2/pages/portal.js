(function(){
var P=PAGE,form=document.forms[0],q=function(s,r){return (r||document).querySelector(s)},all=function(s){return [].slice.call(document.querySelectorAll(s))},sources=[];
function el(t,c,x){var e=document.createElement(t);e.className=c;e.textContent=x||'';return e}
function toast(t){var e=document.body.appendChild(el('div','snack',t));setTimeout(function(){e.remove()},4000)}
var widgets={
 dropzone:function(box,type){box.classList.add('dropzone');
  var z=new Dropzone(box,{url:P.up||P.to,autoProcessQueue:P.mode!='with',maxFilesize:P.max,maxFiles:P.multi?null:1,acceptedFiles:'.pdf,.jpg,.png',addRemoveLinks:true,params:{docType:type}});
  z.on('success',function(f,r){f.ref=Api.ref(r);if(f.ref)return;if(P.toast){toast(Api.why(r));z.removeFile(f)}else{f.previewElement.classList.remove('dz-success');z.emit('error',f,Api.why(r))}});
  z.on('error',function(f,m){if(typeof m!='string')q('[data-dz-errormessage]',f.previewElement).textContent=Api.why(m)});
  return function(){return z.getAcceptedFiles().map(function(f){return P.up?f.ref&&{type:type,id:f.ref}:{type:type,file:f}})}},
 filepond:function(box,type){FilePond.registerPlugin(FilePondPluginFileValidateSize);
  var o={allowMultiple:P.multi,maxFileSize:P.max+'MB',checkValidity:false,credits:false};
  if(!P.up)o.storeAsFile=true;
  else if(P.soft)o.server={process:function(n,file,m,load,error,progress){var d=new FormData(),x=new XMLHttpRequest();d.append('file',file,file.name);x.open('POST',P.up);x.upload.onprogress=function(e){progress(true,e.loaded,e.total)};x.onload=function(){var r=Api.ref(x.responseText);r?load(r):error(Api.why(x.responseText))};x.send(d)}};
  else o.server={process:{url:P.up+'?type='+type,onload:Api.ref},revert:'/discard'};
  var p=FilePond.create(q('input',box),o);
  p.on('addfile',function(e,f){if(e&&!P.up){toast(f.filename+' is larger than '+P.max+' MB');p.removeFile(f.id)}});
  return function(){return p.getFiles().map(function(f){return f.serverId&&{type:type,id:f.serverId}})}},
 uppy:function(box,type){var u=new Uppy.Uppy({id:box.id,autoProceed:P.mode=='auto',meta:{docType:type},restrictions:{maxFileSize:P.max*1048576}});
  if(P.multi)u.use(Uppy.Dashboard,{target:box,inline:true,height:340,width:'100%',doneButtonHandler:null});
  else{u.use(Uppy.FileInput,{target:box}).use(Uppy.StatusBar,{target:box,hideAfterFinish:false});u.on('upload-success',function(f){box.appendChild(el('div','good',f.name))})}
  u.use(Uppy.XHRUpload,{endpoint:P.up,fieldName:'file'});
  return function(){return u.getFiles().map(function(f){var r=f.response&&Api.ref(f.response.body);return r&&{type:type,id:r}})}},
 blueimp:function(box,type){var docs=[],list=$('.files',box);
  $('input[type=file]',box).fileupload({url:P.up,dataType:'json',dropZone:$(box),formData:function(){return [{name:'docType',value:$('#docType').val()||type}]},
   add:function(e,d){var f=d.files[0];if(Api.big(f))return alert('File size should not exceed '+P.max+' MB');
    d.kind=$('#docType').val()||type;if(!P.multi&&!P.typed)list.empty();
    var r=d.context=$('<tr>').appendTo(list);if(P.typed)$('<td>').text($('#docType option:selected').text()).appendTo(r);
    $('<td>').text(f.name).appendTo(r);d.cell=$('<td>').appendTo(r);
    $('<td><a href="#">Delete</a></td>').appendTo(r).on('click',function(){r.remove();docs=docs.filter(function(x){return x!=d.doc});return false});
    var go=function(){d.cell.text('Uploading...');d.submit()};P.mode=='btn'?$('<input type="button" class="start" value="Upload">').on('click',go).appendTo(d.cell):go()},
   done:function(e,d){var r=Api.ref(d.result);if(r)docs.push(d.doc={type:d.kind,id:r});d.cell.empty().append($('<span>').css('color',r?'green':'red').text(r?'Uploaded':Api.why(d.result)))},
   fail:function(e,d){d.cell.html('<span class="badge bg-danger">Error</span> ').append(document.createTextNode(d.errorThrown))}});
  return function(){return docs}},
 fine:function(box,type){var docs=[];
  new qq.FineUploader({element:box,multiple:P.multi,request:{endpoint:P.up,params:{docType:type}},validation:{sizeLimit:P.max*1048576},failedUploadTextDisplay:{mode:'custom',responseProperty:'message'},callbacks:{onComplete:function(i,n,r){if(r.success)docs.push({type:type,id:r.docId})}}});
  return function(){return docs}}};
if(window.Dropzone)Dropzone.autoDiscover=false;
all('.upl').forEach(function(b){sources.push(widgets[P.lib](b,b.dataset.type))});
var saved=JSON.parse(sessionStorage.getItem('step1')||'[]');
function entered(){return all('.fld').map(function(e){return [e.name,e.labels[0].textContent,e.tagName=='SELECT'?e.selectedOptions[0].text:e.value]})}
function recap(rows){var t=q('#recap');t.innerHTML='';rows.forEach(function(r){var tr=t.insertRow();tr.append(el('th','',r[1]),el('td','',r[2]))})}
function step(n){all('.step').forEach(function(s,i){s.hidden=i!=n});all('.nav-pills .nav-link').forEach(function(s,i){s.classList.toggle('active',i==n)})}
function docs(){return sources.flatMap(function(s){return s()}).filter(Boolean)}
function on(id,fn){var e=q('#'+id);if(e)e.addEventListener('click',fn)}
if(P.second)recap(saved);
on('btnNext',function(){if(P.next){sessionStorage.setItem('step1',JSON.stringify(entered()));location.href=P.next}else step(1)});
on('btnReview',function(){recap(entered().concat([['','Files attached',docs().length]]));step(2)});
all('.back').forEach(function(b,i){b.onclick=function(){P.second?history.back():step(i)}});
on('btnDraft',function(){Api.draft(entered())});
function hidden(n,v){var e=form.elements[n]||form.appendChild(Object.assign(el('input',''),{type:'hidden',name:n}));e.value=v}
function stamp(){if(P.up)hidden('docRefs',docs().map(function(d){return d.type+':'+d.id}).join());if(P.second)saved.forEach(function(r){hidden(r[0],r[2])})}
function done(r){form.replaceWith(el('div','alert alert-success','Submitted. Reference number '+r.referenceNo))}
function send(){var v={};(P.second?saved:entered()).forEach(function(r){v[r[0]]=r[2]});
 if(/^post/.test(P.send)){stamp();if(P.send=='postback')hidden('__EVENTTARGET','ctl00$ContentPlaceHolder1$btnSubmit');form.submit()}
 else if(P.send=='xhr'){stamp();var x=new XMLHttpRequest();x.open('POST',P.to);x.setRequestHeader('Content-Type','application/x-www-form-urlencoded');x.onload=function(){done(Api.parse(x.responseText))};x.send(new URLSearchParams(new FormData(form)).toString())}
 else Api.send(v,docs()).then(done)}
var ask='Details cannot be changed once submitted. Do you want to continue?',modal;
function press(e){
 if(P.confirm=='native'&&!confirm(ask))return e.preventDefault();
 if(P.send=='post'&&e.type=='submit')return stamp();
 e.preventDefault();
 if(P.confirm=='swal')Swal.fire({title:'Are you sure?',text:ask,icon:'question',showCancelButton:true,confirmButtonText:'Yes, proceed'}).then(function(r){if(r.isConfirmed)send()});
 else if(P.confirm=='modal')(modal=modal||new bootstrap.Modal('#confirmBox')).show();
 else send()}
on('btnYes',function(){modal.hide();send()});
var b=q('#btnSubmit');if(b)b.type=='submit'?form.addEventListener('submit',press):b.addEventListener('click',press);
})();

window.P={
 ok:r=>!!r&&r.success!==false&&r.status!=='FAILURE'&&!r.code,
 async upload(file,type){const d=new FormData;d.append('docType',type);d.append('file',file);const r=await fetch(CFG.uploadsTo,{method:'POST',body:d}),j=await r.json().catch(()=>({}));if(!r.ok||!P.ok(j))throw Error(j.message||'Something went wrong. Try again.');return j},
 async send(values,docs){
  const C=CFG;let r;
  if(C.via=='multi'){const d=new FormData;for(const k in values)d.append(k,values[k]);docs.forEach(x=>d.append(C.layout=='slots'?'doc'+x.slot:'files[]',x.file,x.name));r=(await fetch(C.sendsTo,{method:'POST',body:d})).ok}
  else{const b={...values,documents:docs.map(x=>C.i%2?x.id:{type:x.slot,fileName:x.name,id:x.id})};
   if(C.via=='ajax')r=await $.post(C.sendsTo,b).then(()=>true,()=>false);
   else if(C.via=='xhr')r=await new Promise(f=>{const x=new XMLHttpRequest;x.open('POST',C.sendsTo);x.setRequestHeader('Content-Type','application/json');x.onloadend=()=>f(x.status==200);x.send(JSON.stringify(b))});
   else r=(await fetch(C.sendsTo,{method:'POST',headers:{'Content-Type':'application/json'},body:JSON.stringify(b)})).ok}
  document.getElementById('result').textContent=r?'Request received. Reference no. 26123100'+C.i:'Could not submit. Please try again.';
 },
 values:()=>Object.fromEntries(CFG.facts.map(f=>[f.n,f.v||'']))
};

window.docs={};window.held={};window.LIMIT=CFG.size||CFG.late?2e6:1e7;
window.keep=(s,k,id)=>{(docs[s.name]??={})[k]=id};window.drop=(s,k)=>{delete docs[s.name]?.[k]};
window.payload=v=>({...v,documents:Object.entries(docs).flatMap(([type,o])=>Object.values(o).map(id=>({type,id})))});
window.thanks=()=>{document.querySelector('main').innerHTML='<h2>Thank you</h2><p>Received. Reference 2612-44081.</p>'};
window.transmit=async v=>{let o;const h=Object.entries(held);
 if(h.length){const b=new FormData();for(const k in v)b.append(k,v[k]??'');for(const[n,f]of h)for(const x of f())b.append(n,x);o={body:b}}
 else o={headers:{'content-type':'application/json'},body:JSON.stringify(payload(v))};
 if((await fetch(CFG.sendsTo,{method:'POST',...o})).ok)thanks();else alert('Could not submit')};
window.put=async(s,f)=>{const b=new FormData();b.append(s.name,f);const r=await fetch(CFG.uploadsTo,{method:'POST',body:b}),j=await r.json().catch(()=>({}));if(!r.ok||!j.id)throw Error(j.message||'Server is busy');return j};

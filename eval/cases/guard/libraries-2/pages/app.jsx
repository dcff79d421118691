import React,{useState,useRef} from 'react';
import {createRoot} from 'react-dom/client';
export const P=window.PAGE;
// Upload state for the widgets that have no transport of their own.
export function useFiles(type,report){
 const [rows,setRows]=useState([]),live=useRef([]);
 const put=l=>{live.current=l;setRows(l);report(l.filter(r=>r.state=='ok').map(r=>P.up?{type,id:r.id}:{type,file:r.file}))};
 const patch=(file,x)=>put(live.current.map(r=>r.file==file?{...r,...x}:r));
 const add=files=>[...files].forEach(async file=>{
  const big=Api.big(file);put([...(P.multi?live.current:[]),{file,state:big?'bad':P.up?'busy':'ok',why:big&&`Larger than ${P.max} MB`}]);
  if(big||!P.up)return;
  let url=P.up,o={method:'POST'};
  if(P.put){url+='/'+encodeURIComponent(file.name);o={method:'PUT',body:file}}
  else if(P.b64){const data=await new Promise(k=>{const r=new FileReader();r.onload=()=>k(r.result.split(',')[1]);r.readAsDataURL(file)});o.headers={'Content-Type':'application/json'};o.body=JSON.stringify({fileName:file.name,docType:type,content:data})}
  else{o.body=new FormData();o.body.append('docType',type);o.body.append('file',file)}
  const t=await fetch(url,o).then(r=>r.text()).catch(()=>''),id=Api.ref(t);patch(file,id?{state:'ok',id}:{state:'bad',why:Api.why(t)})});
 return {rows,add,drop:r=>put(live.current.filter(x=>x!=r))};
}
export const plain={
 Form:({onSubmit,children})=><form noValidate onSubmit={e=>{e.preventDefault();onSubmit()}}>{children}</form>,
 Field:({f,set,bind={}})=>{const p={id:f.id,name:f.id,...bind,onChange:e=>{bind.onChange?.(e);set(e.target.value)}};return <div><label className="form-label" htmlFor={f.id}>{f.label}</label>{f.options?<select className="form-select" {...p}><option value="">Select</option>{f.options.map(o=><option key={o}>{o}</option>)}</select>:<input className="form-control" type={f.type} placeholder={f.ph} {...p}/>}</div>},
 Button:({main,type='button',...p})=><button type={type} className={'btn btn-'+(main?'primary':'light')} {...p}/>,
 Summary:({rows})=><div className="two">{rows.map(r=><div key={r[0]}><div className="hint">{r[0]}</div><div className="fw-semibold">{r[1]}</div></div>)}</div>,
 Steps:({at,names})=><p className="text-secondary">Step {at+1} of {names.length}: {names[at]}</p>,
 Dialog:({text,no,children})=><div className="modal d-block" role="dialog" style={{background:'#0006'}}><div className="modal-dialog"><div className="modal-content"><div className="modal-body">{text}</div><div className="modal-footer">{children}</div></div></div></div>};
export function start(K){
 function App(){
  const [at,go]=useState(0),[ask,setAsk]=useState(false),[ack,setAck]=useState(),v=useRef({}).current,d=useRef({}).current;
  const names=['Details','Documents','Review'].slice(0,P.wiz||0),last=!P.wiz||at==P.wiz-1,docs=()=>Object.values(d).flat();
  const send=()=>{setAsk(false);Api.send(v,docs()).then(r=>setAck(r.referenceNo))},press=()=>P.confirm?setAsk(true):send();
  if(ack)return <p className="good" role="status">Thank you. Your reference is {ack}.</p>;
  return <>{P.show.length>0&&<K.Summary rows={P.show}/>}{P.wiz&&<K.Steps at={at} names={names}/>}
   <K.Form onSubmit={press}>
    {at==0&&<div className="two">{P.fields.map(f=><K.Field key={f.id} f={f} set={x=>{v[f.id]=x}}/>)}</div>}
    {P.slots.length>0&&(!P.wiz||at==1)&&<section><h2>Documents</h2><p className="hint">{P.note} PDF, JPG or PNG, up to {P.max} MB each.</p>{(P.typed?P.slots.slice(0,1):P.slots).map(s=><div className="blk" id={s.id} key={s.id}><K.Upload s={s} report={l=>{d[s.id]=l}}/></div>)}</section>}
    {at==2&&<><h2>Check before sending</h2><K.Summary rows={[...P.fields.map(f=>[f.label,v[f.id]]),['Attachments',docs().length+' file(s)']]}/></>}
    {last&&P.decl&&<label><input type="checkbox" id="declaration"/> We declare that the information given is true and correct.</label>}
    <div className="acts">{at>0&&<K.Button onClick={()=>go(at-1)}>Back</K.Button>}{P.draft&&<K.Button onClick={()=>Api.draft(v)}>Save draft</K.Button>}
     {last?<K.Button key="s" main id="btnSubmit" {...(P.click?{onClick:press}:{type:'submit'})}>{P.btn}</K.Button>:<K.Button key={at} main id={at?'btnReview':'btnNext'} onClick={()=>go(at+1)}>{at?'Review':'Continue'}</K.Button>}</div>
   </K.Form>
   {ask&&<K.Dialog text="You will not be able to edit this afterwards. Proceed?" no={()=>setAsk(false)}><K.Button onClick={()=>setAsk(false)}>Go back</K.Button> <K.Button main id="btnYes" onClick={send}>{P.click?'OK':'Confirm'}</K.Button></K.Dialog>}</>;
 }
 createRoot(document.getElementById('root')).render(<App/>);
}

import React,{useState,useRef} from 'react';
import {createRoot} from 'react-dom/client';
export const C=window.CFG,MB=C.max*1048576;
export const Plain={
 Btn:({main,...p})=><button type="button" className={'btn btn-'+(main?'primary':'light')} {...p}/>,
 Info:({facts})=>C.info=='table'?<table className="tb"><tbody>{facts.map(f=><tr key={f.n}><th>{f.l}</th><td>{f.v}</td></tr>)}</tbody></table>:<dl className="kv">{facts.map(f=><React.Fragment key={f.n}><dt>{f.l}</dt><dd>{f.v}</dd></React.Fragment>)}</dl>,
 Ask:({yes,no})=><div className="veil"><div role="dialog"><p>Once sent, the request cannot be changed.</p><Plain.Btn main onClick={yes}>Yes, continue</Plain.Btn> <Plain.Btn onClick={no}>Go back</Plain.Btn></div></div>,
 Pick:({v,set,o})=><select id="docType" aria-label="Document type" className="form-select" value={v} onChange={e=>set(+e.target.value)}>{o.map((l,i)=><option key={i} value={i}>{l}</option>)}</select>,
 Steps:({step,names})=><p>Step {step+1} of {names.length}: {names[step]}</p>,
 useForm(){const[v,s]=useState(P.values());return{v,set:(n,x)=>s(o=>({...o,[n]:x})),submit:f=>e=>{e.preventDefault();f()}}}};
export function mount(kit){const K={...Plain,...kit};
 function App(){const F=K.useForm(),[step,go]=useState(0),[ask,setAsk]=useState(false),[type,setType]=useState(0),docs=useRef({}),wiz=C.steps!='-',last=C.steps=='review'?2:wiz?1:0;
  const list=()=>Object.values(docs.current).flat(),send=()=>{setAsk(false);P.send(F.v,list())},shown=C.facts.filter(f=>!f.edit&&C.info!='ro');
  const up=n=><div id={'up'+n}><K.Up F={F} n={C.layout=='typed'?type:n} many={C.layout!='slots'} report={l=>docs.current[n]=l}/></div>;
  return <form noValidate onSubmit={F.submit(()=>C.confirm=='modal'?setAsk(true):(C.confirm!='native'||confirm('Submit now?'))&&send())}>
   {wiz&&<K.Steps step={step} names={['Details','Documents','Confirm'].slice(0,last+1)}/>}
   {C.info=='banner'&&<div className="strip"><b>{shown[1].v}</b> · {shown.filter((f,i)=>i!=1).map(f=>f.l+': '+f.v).join(' · ')}</div>}
   {step==0&&<>{C.info!='banner'&&shown.length>0&&<K.Info facts={shown}/>}<div className="grid">{C.facts.filter(f=>!shown.includes(f)).map(f=><K.Field key={f.n} f={f} F={F}/>)}</div></>}
   {C.slots.length>0&&<div id="docs" hidden={wiz&&step!=1}><h4>Documents</h4><p>PDF, JPG or PNG, up to {C.max} MB each.</p>
    {C.layout=='slots'?C.slots.map((s,n)=><div className="slot" key={n}><div><b>{s}</b></div>{up(n)}</div>):<>{C.layout=='typed'?<div className="slot">Document type <K.Pick v={type} set={setType} o={C.slots}/></div>:<p>Attach: {C.slots.join(', ')}</p>}{up(0)}</>}</div>}
   {step==2&&<><K.Info facts={C.facts.map(f=>({...f,v:F.v[f.n]}))}/><p>{list().length} file(s) attached. We declare that the details are true.</p></>}
   <div className="acts">{step>0&&<K.Btn onClick={()=>go(step-1)}>Back</K.Btn>}{step<last?<K.Btn key="n" main onClick={()=>go(step+1)}>{step?'Review':'Next'}</K.Btn>:<K.Btn key="s" main type="submit">{C.btn}</K.Btn>}</div>
   {ask&&<K.Ask yes={send} no={()=>setAsk(false)}/>}</form>}
 createRoot(document.getElementById('root')).render(<App/>)}
export const Native=({f,p})=><div><label htmlFor={f.id}>{f.l}</label>{f.o&&f.edit?<select id={f.id} className="form-select" {...p}><option value="">Select</option>{f.o.map(o=><option key={o}>{o}</option>)}</select>:<input id={f.id} className="form-control" readOnly={!f.edit} {...p}/>}</div>;

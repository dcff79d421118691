import React,{useState,useRef} from 'react';
import {InputText} from 'primereact/inputtext';import {Dropdown} from 'primereact/dropdown';import {Button} from 'primereact/button';import {Steps} from 'primereact/steps';import {Dialog} from 'primereact/dialog';import {FileUpload} from 'primereact/fileupload';import {Message} from 'primereact/message';import {Fieldset} from 'primereact/fieldset';
import {P,start,plain} from './app.jsx';
start({Form:plain.Form,
 Field({f,set}){const [v,sv]=useState(''),ch=e=>{sv(e.target.value);set(e.target.value)};return <div className="field p-fluid"><label htmlFor={f.id}>{f.label}</label>{f.options?<Dropdown inputId={f.id} value={v} options={f.options} onChange={ch} placeholder="Select"/>:<InputText id={f.id} type={f.type} placeholder={f.ph} value={v} onChange={ch}/>}</div>},
 Button:({main,children,type='button',...p})=><Button type={type} outlined={!main} label={children} {...p}/>,
 Summary:({rows})=><Fieldset legend="Case"><div className="two">{rows.map(r=><div key={r[0]}><b>{r[0]}:</b> {r[1]}</div>)}</div></Fieldset>,
 Steps:({at,names})=><Steps activeIndex={at} model={names.map(label=>({label}))}/>,
 Dialog:({text,no,children})=><Dialog visible header="Confirmation" onHide={no} footer={<div>{children}</div>}>{text}</Dialog>,
 Upload({s,report}){const [msg,say]=useState(),docs=useRef([]).current;
  const end=e=>{const id=Api.ref(e.xhr.responseText),n=e.files[0].name;if(id){docs.push({type:s.code,id});report(docs)}say(id?P.basic&&{severity:'success',text:n}:{severity:'error',text:n+': '+Api.why(e.xhr.responseText)})};
  return <><p><b>{s.label}</b></p><FileUpload mode={P.basic?'basic':'advanced'} name="file" url={P.up+'?type='+s.code} auto={P.mode=='auto'} multiple={P.multi} maxFileSize={P.max*1048576} chooseLabel="Browse" onUpload={end} onError={end}/>{msg&&<Message {...msg}/>}</>}});

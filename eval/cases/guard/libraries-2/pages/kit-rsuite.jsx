import React,{useState,useRef} from 'react';
import Form from 'rsuite/Form';import SelectPicker from 'rsuite/SelectPicker';import Button from 'rsuite/Button';import Steps from 'rsuite/Steps';import Modal from 'rsuite/Modal';import Uploader from 'rsuite/Uploader';import Panel from 'rsuite/Panel';
import {P,start} from './app.jsx';
start({
 Form:({onSubmit,children})=><Form fluid onSubmit={()=>onSubmit()}>{children}</Form>,
 Field:({f,set})=><Form.Group controlId={f.id}><Form.ControlLabel>{f.label}</Form.ControlLabel>{f.options?<Form.Control name={f.id} accepter={SelectPicker} block data={f.options.map(o=>({label:o,value:o}))} onChange={set}/>:<Form.Control name={f.id} type={f.type} placeholder={f.ph} onChange={set}/>}</Form.Group>,
 Button:({main,...p})=><Button appearance={main?'primary':'subtle'} {...p}/>,
 Summary:({rows})=><Panel bordered><dl className="two">{rows.map(r=><div key={r[0]}><dt>{r[0]}</dt><dd>{r[1]}</dd></div>)}</dl></Panel>,
 Steps:({at,names})=><Steps current={at}>{names.map(n=><Steps.Item key={n} title={n}/>)}</Steps>,
 Dialog:({text,no,children})=><Modal open size="xs" onClose={no}><Modal.Body>{text}</Modal.Body><Modal.Footer>{children}</Modal.Footer></Modal>,
 Upload({s,report}){const [err,say]=useState(),docs=useRef({}).current;
  return <Form.Group><Form.ControlLabel>{s.label}</Form.ControlLabel><Uploader action={P.up} data={{docType:s.code}} multiple={P.multi} draggable={P.multi}
   shouldQueueUpdate={(l,n)=>{const big=[].concat(n).some(f=>f.blobFile&&Api.big(f.blobFile));say(big&&`Maximum size is ${P.max} MB`);return !big}}
   onSuccess={(r,f)=>{docs[f.fileKey]={type:s.code,id:Api.ref(r)};report(Object.values(docs))}} onRemove={f=>{delete docs[f.fileKey];report(Object.values(docs))}}>{P.multi?<div className="drop">Click or drag files here</div>:<Button>Select file</Button>}</Uploader>{err&&<div className="bad">{err}</div>}</Form.Group>}});

import React,{useState} from 'react';import {useForm} from 'react-hook-form';import {mount,C,MB,Native} from './shell.jsx';
mount({useForm(){const h=useForm({defaultValues:P.values()}),w=h.watch();return{h,v:Object.fromEntries(C.facts.map(f=>[f.n,w[f.n]])),submit:f=>h.handleSubmit(f)}},
Field:({f,F})=><Native f={f} p={F.h.register(f.n)}/>,
Up({n,F,report}){const[m,say]=useState([]);return <><input type="file" className="form-control" accept=".pdf,.jpg,.png" aria-label={C.slots[n]} {...F.h.register('doc'+n,{onChange(e){const file=e.target.files[0];report([]);say([]);if(!file)return;const x={file,name:file.name,slot:n};
 if(file.size>MB){e.target.value='';return say(['danger',`Maximum size is ${C.max} MB`])}
 if(C.when=='send')return report([x]);say(['muted','Please wait']);P.upload(file,n).then(r=>{report([{...x,id:r.docId}]);say(['success','Saved'])},e=>say(['danger',e.message]))}})}/><small className={'text-'+m[0]}>{m[1]}</small></>}});

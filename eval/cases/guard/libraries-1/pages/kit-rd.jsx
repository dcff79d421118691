import React,{useState} from 'react';import {useDropzone} from 'react-dropzone';import {useFormik} from 'formik';import {mount,C,MB,Native} from './shell.jsx';
mount({useForm(){const after=React.useRef(),k=useFormik({initialValues:P.values(),onSubmit:async()=>after.current()});return{k,v:k.values,submit:f=>e=>{after.current=f;k.handleSubmit(e)}}},
Field:({f,F})=><Native f={f} p={F.k.getFieldProps(f.n)}/>,
Up({n,many,report}){const[l,set]=useState([]);report(l.filter(x=>x.ok));
 const z=useDropzone({multiple:many,maxSize:MB,onDrop(good,bad){const add=[...good.map(file=>({file,name:file.name,slot:n,ok:C.when=='send'})),...bad.map(b=>({name:b.file.name,err:b.errors[0].message}))];set(o=>many?[...o,...add]:add);
  if(C.when=='now')add.filter(x=>x.file).forEach(x=>P.upload(x.file,n).then(r=>{x.ok=true;x.id=r.docId},e=>x.err=e.message).then(()=>set(o=>[...o])))}});
 return <><div {...z.getRootProps({className:'drop'})}><input {...z.getInputProps()}/>Drag and drop here, or click to browse</div><ul>{l.map((x,i)=><li key={i}>{C.layout=='typed'&&C.slots[x.slot]+': '}{x.name} {x.err?<span style={{color:'#c22'}}>{x.err}</span>:x.ok?'✓':'…'} <button type="button" className="btn-close" aria-label="Remove" onClick={()=>set(l.filter(y=>y!=x))}/></li>)}</ul></>}});

import React from 'react';
import {useDropzone} from 'react-dropzone';
import {P,start,plain,useFiles} from './app.jsx';
start({...plain,Upload({s,report}){const u=useFiles(s.code,report),z=useDropzone({onDrop:u.add,multiple:P.multi,maxSize:P.max*1048576});
 return <><div className="fw-semibold">{s.label}</div><div {...z.getRootProps({className:'drop'})}><input {...z.getInputProps()}/>Drop a file here, or click to browse</div>
  <ul className="list-group">{u.rows.map((r,i)=><li className="list-group-item d-flex gap-3" key={i}><span>{r.file.name}</span><small>{Math.ceil(r.file.size/1024)} KB</small><span className={r.why?'bad':'good'}>{r.why||(r.state=='busy'?'Uploading…':'✓')}</span><button type="button" className="btn-close ms-auto" aria-label="Remove" onClick={()=>u.drop(r)}/></li>)}
  {z.fileRejections.map(r=><li className="list-group-item bad" key={r.file.name}>{r.file.name} - {r.errors[0].message}</li>)}</ul></>}});

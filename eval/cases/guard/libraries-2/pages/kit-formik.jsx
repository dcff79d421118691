import React from 'react';
import {Formik,Form,useField} from 'formik';
import {P,start,plain} from './app.jsx';
start({...plain,
 Form:({onSubmit,children})=><Formik initialValues={Object.fromEntries(P.fields.map(f=>[f.id,'']))} onSubmit={async()=>onSubmit()}><Form>{children}</Form></Formik>,
 Field:p=><plain.Field {...p} bind={useField(p.f.id)[0]}/>,
 Upload({s,report}){const [,m,h]=useField('file'+s.code),[err,say]=React.useState();
  return <><label className="form-label" htmlFor={'f'+s.code}>{s.label}</label><input id={'f'+s.code} type="file" className={'form-control'+(err?' is-invalid':'')} onChange={e=>{let file=e.target.files[0];const big=file&&Api.big(file);if(big){file=null;e.target.value=''}say(big);h.setValue(file);report(file?[{type:s.code,file}]:[])}}/>{err&&<div className="invalid-feedback">File too large</div>}</>}});

import React from 'react';
import {useForm,FormProvider,useFormContext} from 'react-hook-form';
import {P,start,plain,useFiles} from './app.jsx';
start({...plain,
 Form({onSubmit,children}){const m=useForm();return <FormProvider {...m}><form onSubmit={m.handleSubmit(()=>onSubmit())}>{children}</form></FormProvider>},
 Field:p=><plain.Field {...p} bind={useFormContext().register(p.f.id)}/>,
 Upload({s,report}){const u=useFiles(s.code,report),r=u.rows[0],{register}=useFormContext();
  return <div className="row"><label className="col-4 col-form-label" htmlFor={'f'+s.code}>{s.label}</label><div className="col-8"><input id={'f'+s.code} type="file" className="form-control" {...register('files.f'+s.code,{onChange:e=>u.add(e.target.files)})}/>{r&&(r.why?<small className="text-danger">{r.why}</small>:P.up&&<small className="text-success">{r.state=='ok'?'Saved':'Please wait…'}</small>)}</div></div>}});

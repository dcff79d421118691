import React,{useState} from 'react';
import {Form,Input,Select,Button,Descriptions,Steps,Modal,Upload,message} from 'antd';
import {P,start} from './app.jsx';
start({
 Form:({onSubmit,children})=><Form layout="vertical" onFinish={onSubmit}>{children}</Form>,
 Field:({f,set})=><Form.Item name={f.id} label={f.label}>{f.options?<Select virtual={false} onChange={set} options={f.options.map(value=>({value}))}/>:<Input type={f.type} placeholder={f.ph} onChange={e=>set(e.target.value)}/>}</Form.Item>,
 Button:({main,type,...p})=><Button type={main?'primary':'default'} htmlType={type||'button'} {...p}/>,
 Summary:({rows})=><Descriptions bordered size="small" column={2} items={rows.map(r=>({key:r[0],label:r[0],children:r[1]}))}/>,
 Steps:({at,names})=><Steps current={at} items={names.map(title=>({title}))}/>,
 Dialog:({text,no,children})=><Modal open title="Confirm submission" onCancel={no} footer={children}>{text}</Modal>,
 Upload({s,report}){const [list,setList]=useState([]),[type,setType]=useState(s.code);
  const p={action:P.up,data:{docType:type},fileList:list,multiple:P.multi,maxCount:P.multi||P.typed?undefined:1,listType:P.card?'picture':'text',
   beforeUpload(f){if(Api.big(f)){message.error(`${f.name} exceeds ${P.max} MB`);return Upload.LIST_IGNORE}f.kind=type;return !!P.up},
   onChange({fileList}){const l=fileList.map(f=>f.status=='done'&&!Api.ref(f.response)?{...f,status:'error',response:Api.why(f.response)}:f);setList(l);report(P.up?l.filter(f=>f.status=='done').map(f=>({type:f.originFileObj.kind,id:Api.ref(f.response)})):l.map(f=>({type,file:f.originFileObj})))}};
  if(P.typed)return <><Form.Item label="Document type" htmlFor="docType"><Select id="docType" virtual={false} placeholder="Select" onChange={setType} options={P.slots.map(x=>({value:x.code,label:x.label}))}/></Form.Item><Upload {...p} itemRender={(node,f)=><div><span className="hint">{P.slots.find(x=>x.code==f.originFileObj?.kind)?.label}</span>{node}</div>}><Button>Select file</Button></Upload></>;
  return <Form.Item label={s.label.replace(' *','')} required={s.label.endsWith('*')}>{P.multi?<Upload.Dragger {...p}><p className="ant-upload-text">Click or drag files to this area to upload</p></Upload.Dragger>:<Upload {...p}><Button>Click to upload</Button></Upload>}</Form.Item>}});

const D={
 "rows": [
  {
   "key": 0,
   "no": "VH-BLR-26410233",
   "name": "Devendra Gill",
   "uhid": "UH475923",
   "ins": "Oriental Insurance Co",
   "dx": "OA knee Rt, TKR",
   "a": "08-Nov-2026",
   "b": "13-Nov-2026",
   "cl": "2,89,850",
   "ap": "1,97,100",
   "ded": "92,750",
   "rem": "Deluxe room taken against twin-sharing entitlement; associated charges scaled down.",
   "st": "Settled"
  },
  {
   "key": 1,
   "no": "VH-BLR-26410750",
   "name": "Bhaskar Kulkarni",
   "uhid": "UH472502",
   "ins": "Oriental Insurance Co",
   "dx": "Enteric fever",
   "a": "06-Sep-2026",
   "b": "11-Sep-2026",
   "cl": "42,040",
   "ap": "--",
   "ded": "--",
   "rem": "--",
   "st": "Under Process"
  },
  {
   "key": 2,
   "no": "VH-BLR-26411267",
   "name": "Lalitha Saxena",
   "uhid": "UH458455",
   "ins": "National Insurance Co",
   "dx": "Viral fever",
   "a": "28-Sep-2026",
   "b": "30-Sep-2026",
   "cl": "26,270",
   "ap": "0",
   "ded": "26,270",
   "rem": "Vitals stable throughout, only oral medicines given; could have been treated on OPD basis.",
   "st": "Repudiated"
  },
  {
   "key": 3,
   "no": "VH-BLR-26411784",
   "name": "Bhaskar Gill",
   "uhid": "UH444171",
   "ins": "United India Insurance",
   "dx": "Acute appendicitis",
   "a": "22-Sep-2026",
   "b": "25-Sep-2026",
   "cl": "82,530",
   "ap": "82,530",
   "ded": "0",
   "rem": "--",
   "st": "Settled"
  },
  {
   "key": 4,
   "no": "VH-BLR-26412301",
   "name": "Uma Saxena",
   "uhid": "UH495880",
   "ins": "New India Assurance",
   "dx": "Fracture neck of femur",
   "a": "15-Oct-2026",
   "b": "21-Oct-2026",
   "cl": "2,19,960",
   "ap": "--",
   "ded": "--",
   "rem": "Send MLC copy and the implant invoice with sticker.",
   "st": "Shortfall Raised"
  },
  {
   "key": 5,
   "no": "VH-BLR-26412818",
   "name": "Lalitha Yadav",
   "uhid": "UH430673",
   "ins": "United India Insurance",
   "dx": "Umbilical hernia",
   "a": "01-Dec-2026",
   "b": "03-Dec-2026",
   "cl": "80,590",
   "ap": "0",
   "ded": "80,590",
   "rem": "Listed ailment, payable only after 24 months of cover. Policy is in its 11th month.",
   "st": "Repudiated"
  },
  {
   "key": 6,
   "no": "VH-BLR-26413335",
   "name": "Chitra Thomas",
   "uhid": "UH469156",
   "ins": "United India Insurance",
   "dx": "Dengue haemorrhagic fever",
   "a": "11-Sep-2026",
   "b": "16-Sep-2026",
   "cl": "69,990",
   "ap": "65,090",
   "ded": "4,900",
   "rem": "Gloves, masks, attendant food and admission kit are not payable.",
   "st": "Settled"
  },
  {
   "key": 7,
   "no": "VH-BLR-26413852",
   "name": "Jyotsna Reddy",
   "uhid": "UH463912",
   "ins": "Oriental Insurance Co",
   "dx": "P. vivax malaria",
   "a": "28-Nov-2026",
   "b": "01-Dec-2026",
   "cl": "28,720",
   "ap": "28,720",
   "ded": "0",
   "rem": "--",
   "st": "Settled"
  }
 ],
 "t": [
  "8,39,950",
  "3,73,440"
 ]
};
import React from 'react';import {createRoot} from 'react-dom/client';const draw=x=>createRoot(document.getElementById('root')).render(x);
import {Layout,Menu,Table,Tag,Alert,Breadcrumb,Input,Select,Space,Button,Badge,Link} from '@arco-design/web-react';
const C={Settled:'green',Repudiated:'red','Shortfall Raised':'orange'},S=Table.Summary;
const cols=[{title:'Claim File No.',dataIndex:'no',fixed:'left',width:160,render:v=><Link>{v}</Link>},{title:'Beneficiary',dataIndex:'name',fixed:'left',width:150,render:(v,r)=><>{v}<div style={{color:'#999',fontSize:12}}>{r.uhid}</div></>},{title:'Ins. Company',dataIndex:'ins',width:150},{title:'Hospitalisation',children:[{title:'From',dataIndex:'a',width:115},{title:'To',dataIndex:'b',width:115},{title:'Ailment',dataIndex:'dx',width:170}]},{title:'Amount (₹)',children:[{title:'Billed',dataIndex:'cl',width:100,align:'right'},{title:'Allowed',dataIndex:'ap',width:100,align:'right'},{title:'Disallowed',dataIndex:'ded',width:105,align:'right'}]},{title:'Processor Note',dataIndex:'rem',width:300,ellipsis:true},{title:'Current Position',dataIndex:'st',fixed:'right',width:140,render:v=><Tag color={C[v]||'blue'}>{v}</Tag>}];
draw(<Layout><Layout.Header style={{display:'flex',alignItems:'center',padding:'0 16px',borderBottom:'1px solid #eee'}}><b style={{fontSize:18,width:260}}>Vidal Health TPA</b><Menu mode="horizontal" ellipsis={false} style={{flex:1}} selectedKeys={['2']}><Menu.Item key="1">Home</Menu.Item><Menu.Item key="2">Claims</Menu.Item><Menu.Item key="3">Shortfalls <Badge count={5}/></Menu.Item><Menu.Item key="4">Payments</Menu.Item><Menu.Item key="5">Tariff</Menu.Item></Menu><span style={{width:260}}>Sahyog Multispeciality · HOS-22817</span></Layout.Header><Layout.Content style={{padding:14}}><Breadcrumb><Breadcrumb.Item>Claims</Breadcrumb.Item><Breadcrumb.Item>Register</Breadcrumb.Item></Breadcrumb><Alert style={{margin:'8px 0'}} type="warning" content="Files with no reply to a shortfall for 21 days will be closed for want of documents."/><Space style={{marginBottom:10}}><Input placeholder="Claim file no."/><Select style={{width:170}} defaultValue="All positions" options={['All positions','Settled','Repudiated']}/><Button type="primary">Search</Button><Button>Export</Button></Space><Table size="small" border={{cell:true,wrapper:true}} columns={cols} data={D.rows} scroll={{x:1640,y:380}} rowSelection={{fixed:true}} pagination={{total:8,showTotal:t=>'Total: '+t}} summary={()=><S fixed="bottom"><S.Row><S.Cell/><S.Cell>Total</S.Cell><S.Cell>8 files</S.Cell><S.Cell/><S.Cell/><S.Cell/><S.Cell/><S.Cell>{D.t[0]}</S.Cell><S.Cell>{D.t[1]}</S.Cell><S.Cell/><S.Cell/><S.Cell/></S.Row></S>}/></Layout.Content><Layout.Footer style={{padding:10,color:'#999'}}>Provider helpline 1800-000-4417 · Synthetic sample</Layout.Footer></Layout>);

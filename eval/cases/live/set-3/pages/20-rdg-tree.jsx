const D=[
 {
  "ty": "Cashless",
  "no": "GH/26-27/20417",
  "name": "Lalitha Pillai",
  "ins": "United India Insurance",
  "a": "02-Oct-2026",
  "b": "05-Oct-2026",
  "cl": 77250,
  "ap": 77250,
  "st": "Passed"
 },
 {
  "ty": "Cashless",
  "no": "GH/26-27/20480",
  "name": "Vivek Saxena",
  "ins": "United India Insurance",
  "a": "01-Dec-2026",
  "b": "04-Dec-2026",
  "cl": 293720,
  "ap": null,
  "st": "Documents called for"
 },
 {
  "ty": "Cashless",
  "no": "GH/26-27/20543",
  "name": "Uma Mishra",
  "ins": "New India Assurance",
  "a": "21-Oct-2026",
  "b": "28-Oct-2026",
  "cl": 229280,
  "ap": 183420,
  "st": "Part passed"
 },
 {
  "ty": "Cashless",
  "no": "GH/26-27/20606",
  "name": "Tenzin Gowda",
  "ins": "New India Assurance",
  "a": "18-Oct-2026",
  "b": "23-Oct-2026",
  "cl": 39500,
  "ap": null,
  "st": "At audit"
 },
 {
  "ty": "Cashless",
  "no": "GH/26-27/20669",
  "name": "Uma Thomas",
  "ins": "Oriental Insurance Co",
  "a": "04-Nov-2026",
  "b": "06-Nov-2026",
  "cl": 75670,
  "ap": 0,
  "st": "Disallowed in full"
 },
 {
  "ty": "Reimbursement",
  "no": "GH/26-27/20732",
  "name": "Pallavi Saxena",
  "ins": "SBI General",
  "a": "25-Nov-2026",
  "b": "30-Nov-2026",
  "cl": 73460,
  "ap": 68320,
  "st": "Part passed"
 },
 {
  "ty": "Reimbursement",
  "no": "GH/26-27/20795",
  "name": "Imran Gowda",
  "ins": "SBI General",
  "a": "05-Oct-2026",
  "b": "07-Oct-2026",
  "cl": 25210,
  "ap": 0,
  "st": "Disallowed in full"
 },
 {
  "ty": "Reimbursement",
  "no": "GH/26-27/20858",
  "name": "Rukhsana Banerjee",
  "ins": "United India Insurance",
  "a": "03-Sep-2026",
  "b": "03-Sep-2026",
  "cl": 31870,
  "ap": 31870,
  "st": "Passed"
 }
];
import React from 'react';import {createRoot} from 'react-dom/client';const draw=x=>createRoot(document.getElementById('root')).render(x);
import {TreeDataGrid,SelectColumn} from 'react-data-grid';const f=n=>n==null?'':'Rs '+n.toLocaleString('en-IN'),m=(key,name)=>({key,name,width:105,renderCell:p=>f(p.row[key]),renderGroupCell:p=><b>{f(p.childRows.reduce((a,c)=>a+c[key],0))}</b>});
const cols=[{key:'ty',name:'Claim type',width:140},{key:'no',name:'Claim ref',width:125,frozen:true},{key:'name',name:'Claimant',width:130},{key:'ins',name:'Insurer',width:150},{key:'a',name:'Adm. date',width:95},{key:'b',name:'Disch. date',width:95},m('cl','Gross bill'),m('ap','Amt passed'),{key:'st',name:'Stage / result',width:145}];
draw(<TreeDataGrid className="rdg-light" style={{height:460,fontSize:13}} columns={cols} rows={D} rowKeyGetter={r=>r.no} groupBy={['ty']} rowGrouper={(rows,k)=>rows.reduce((a,r)=>((a[r[k]]??=[]).push(r),a),{})} expandedGroupIds={new Set(['Cashless','Reimbursement'])} onExpandedGroupIdsChange={()=>{}}/>);

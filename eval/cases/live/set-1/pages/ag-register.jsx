import {createGrid,ModuleRegistry,AllCommunityModule,themeQuartz} from 'ag-grid-community';
import R from './data-ag-register.js';import {dt,inr,tone,COL,frame} from './util.js';
ModuleRegistry.registerModules([AllCommunityModule]);
frame({side:1,brand:'ICICI Lombard · IL Health Care',user:'Welcome, TPA Desk 2 | Last login 30-Dec-2026 18:42',color:'#a4262c',on:2,menu:['Dashboard','New AL request','Claim register','Queries [9]','Payment MIS','Downloads','Contact us'],foot:'ICICI Lombard General Insurance Company Ltd.',body:'<h2 style="margin:0 0 10px">Claim register <small style="font-weight:400;font-size:13px">FY 2026-27</small></h2><input placeholder="Claim no / UHID / name" style="padding:6px;width:260px;margin-bottom:10px"><div id="g" style="height:590px"></div>'});
const two=(a,b)=>`<div style="line-height:19px;padding-top:7px"><div>${a}</div><div style="font-size:11px;color:#777">${b}</div></div>`;
createGrid(document.getElementById('g'),{theme:themeQuartz.withParams({fontSize:12,cellHorizontalPadding:8}),rowHeight:52,rowData:R,columnDefs:[
{field:'no',headerName:'Claim # / Type',pinned:'left',width:125,cellRenderer:({data:r})=>two(`<a href="#">${r.no}</a>`,r.ty=='C'?'Cashless':'Reimbursement')},
{field:'pt',headerName:'Insured',width:145,cellRenderer:({data:r})=>two(r.pt,'UHID IL'+r.mem)},{field:'dx',headerName:'Diagnosis',width:145},
{field:'doa',headerName:'DOA / DOD',width:105,cellRenderer:({data:r})=>two(dt(r.doa,'DD-Mon-YYYY'),dt(r.dod,'DD-Mon-YYYY'))},
{field:'cl',headerName:'Requested',width:95,valueFormatter:p=>inr(p.value,0,'₹')},{field:'ap',headerName:'Approved',width:95,valueFormatter:p=>inr(p.value,0,'₹','--')},
{field:'st',headerName:'Status',width:110,cellRenderer:p=>`<span style="border:1px solid;border-radius:10px;padding:2px 8px;color:${COL[tone(p.value)]}">${p.value}</span>`},{field:'why',headerName:'IL Remarks',flex:1}]});

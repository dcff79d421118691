const D=[
 {
  "band": "United India Insurance (3 claims)"
 },
 {
  "no": "26112204417",
  "name": "Aarti Sheikh",
  "dx": "Urinary tract infection",
  "stay": "01.11.2026 to 04.11.2026",
  "cl": "Rs. 41,170/-",
  "ap": "Nil",
  "st": "Not Admissible",
  "rem": "We were first told of this admission 26 days after discharge, against 24 hours allowed."
 },
 {
  "no": "26112211726",
  "name": "Tenzin Yadav",
  "dx": "Bronchopneumonia",
  "stay": "29.09.2026 to 06.10.2026",
  "cl": "Rs. 1,50,020/-",
  "ap": "Rs. 1,15,520/-",
  "st": "Part Approved",
  "rem": "Last two ICU days and Inj. Meropenem not supported by clinical findings."
 },
 {
  "no": "26112219035",
  "name": "Imran Sheikh",
  "dx": "Fracture distal radius Lt",
  "stay": "10.10.2026 to 12.10.2026",
  "cl": "Rs. 91,830/-",
  "ap": "Rs. 91,830/-",
  "st": "Approved",
  "rem": ""
 },
 {
  "band": "Aditya Birla Health (2 claims)"
 },
 {
  "no": "26112226344",
  "name": "Harini Gowda",
  "dx": "CAD - PTCA to LAD",
  "stay": "01.09.2026 to 04.09.2026",
  "cl": "Rs. 2,93,580/-",
  "ap": "–",
  "st": "ADR Sent",
  "rem": "Kindly furnish CAG report and signed discharge summary."
 },
 {
  "no": "26112233653",
  "name": "Uma Thomas",
  "dx": "Renal calculus Rt",
  "stay": "07.09.2026 to 09.09.2026",
  "cl": "Rs. 78,340/-",
  "ap": "Nil",
  "st": "Not Admissible",
  "rem": "The same bill has already been paid by another insurer."
 },
 {
  "band": "Oriental Insurance Co (2 claims)"
 },
 {
  "no": "26112240962",
  "name": "Zubair Das",
  "dx": "Acute ischaemic stroke",
  "stay": "16.10.2026 to 24.10.2026",
  "cl": "Rs. 2,72,930/-",
  "ap": "–",
  "st": "Awaiting Decision",
  "rem": ""
 },
 {
  "no": "26112248271",
  "name": "Farida Sheikh",
  "dx": "Cataract LE",
  "stay": "29.09.2026 to 29.09.2026",
  "cl": "Rs. 58,190/-",
  "ap": "Rs. 41,900/-",
  "st": "Part Approved",
  "rem": "Paid up to the per-eye ceiling of the policy."
 }
];
import {createGrid,ModuleRegistry,AllCommunityModule,themeBalham,themeQuartz} from 'ag-grid-community';ModuleRegistry.registerModules([AllCommunityModule]);
const two=(a,b)=>p=>'<div style="line-height:19px;padding-top:8px;white-space:normal"><b>'+p.data[a]+'</b><br><span style="color:#667;font-size:12px">'+p.data[b]+'</span></div>';createGrid(document.getElementById('g'),{theme:themeQuartz,rowData:D,isFullWidthRow:p=>!!p.rowNode.data.band,fullWidthCellRenderer:p=>'<div style="background:#e0f2f1;padding:8px 14px;font-weight:700">▾ '+p.data.band+'</div>',getRowHeight:p=>p.data.band?32:68,columnDefs:[{headerName:'Claim No / Patient',pinned:'left',width:170,cellRenderer:two('no','name')},{headerName:'Diagnosis / Period of Stay',width:260,cellRenderer:two('dx','stay')},{headerName:'Claimed / Payable',width:170,cellRenderer:two('cl','ap')},{headerName:'Decision',flex:1,cellRenderer:two('st','rem')},{headerName:'',width:90,cellRenderer:()=>'<a href="#">Letter</a>'}]});

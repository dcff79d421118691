import {createGrid,ModuleRegistry,AllCommunityModule,themeBalham} from 'ag-grid-community';
import R from './data-ag-tracker.js';import {dt,inr,sum,tone,COL,frame} from './util.js';
ModuleRegistry.registerModules([AllCommunityModule]);
frame({brand:'Vidal Health Insurance TPA',user:'Lotusvale Hospital, Bengaluru (HOS-BLR-20417) · Sign out',color:'#00796b',menu:['Home','Claim Tracker','Pre-approval [3]','Shortfalls [1]','Payments','Tariff','Help'],note:'Claim files received later than 7 days from discharge are liable to be rejected. Shortfalls not answered in 15 days will be closed.',foot:'© 2026 Vidal Health | v8.4.2',body:'<h3 style="margin:6px 0">Cashless claim tracker</h3><p>Admissions from 01/11/2026 to 30/11/2026 <button>Change</button> <button>Export CSV</button></p><div id="g" style="height:450px"></div>'});
const d=p=>dt(p.value,'DD/MM/YYYY'),m={type:'rightAligned',width:105,valueFormatter:p=>inr(p.value,2)};
createGrid(document.getElementById('g'),{theme:themeBalham,rowData:R,rowSelection:{mode:'multiRow'},selectionColumnDef:{pinned:'left'},defaultColDef:{filter:'agTextColumnFilter',floatingFilter:true,suppressHeaderMenuButton:true},pinnedBottomRowData:[{no:'Total (9)',cl:sum(R,'cl'),ap:sum(R,'ap')}],columnDefs:[
{field:'no',headerName:'Claim No.',pinned:'left',width:165},{field:'pt',headerName:'Beneficiary',pinned:'left',width:130},
{field:'ins',headerName:'Insurance Co.',width:190},{headerName:'Hospitalisation',children:[{field:'dx',headerName:'Ailment',width:165},{field:'doa',headerName:'From',width:95,valueFormatter:d},{field:'dod',headerName:'To',width:95,valueFormatter:d}]},
{headerName:'Amount (₹)',children:[{field:'cl',headerName:'Billed',...m},{field:'ap',headerName:'Sanctioned',...m}]},{field:'upd',headerName:'Last action',width:110,valueFormatter:d},{field:'mem',headerName:'Card no.',width:120},
{field:'st',headerName:'Status',pinned:'right',width:150,cellRenderer:p=>p.value?`<span style="color:${COL[tone(p.value)]}">● ${p.value}</span>`:''}]});

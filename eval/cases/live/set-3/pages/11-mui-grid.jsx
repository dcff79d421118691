const D=[
 {
  "id": 0,
  "no": "RC-HS26-15530872",
  "pa": "PA7751317",
  "name": "Pallavi Kulkarni",
  "dx": "Enteric fever",
  "a": "Oct 9, 2026",
  "b": "Oct 14, 2026",
  "cl": "₹ 46,830.00",
  "ap": "—",
  "st": "Received",
  "rem": ""
 },
 {
  "id": 1,
  "no": "RC-HS26-15531483",
  "pa": "PA7712011",
  "name": "Omkar Mishra",
  "dx": "Lobar pneumonia",
  "a": "Sep 21, 2026",
  "b": "Sep 26, 2026",
  "cl": "₹ 70,190.00",
  "ap": "—",
  "st": "Repudiated",
  "rem": "Illness began on day 12 of a fresh policy. Code Excl03 applies."
 },
 {
  "id": 2,
  "no": "RC-HS26-15532094",
  "pa": "PA7708078",
  "name": "Bhaskar Nair",
  "dx": "Gall stones, lap chole",
  "a": "Oct 30, 2026",
  "b": "Nov 1, 2026",
  "cl": "₹ 98,810.00",
  "ap": "₹ 63,240.00",
  "st": "Approved",
  "rem": "Restricted to the agreed PPN package rate."
 },
 {
  "id": 3,
  "no": "RC-HS26-15532705",
  "pa": "PA7752507",
  "name": "Aarti Mishra",
  "dx": "Ca breast, chemo cycle 3",
  "a": "Sep 16, 2026",
  "b": "Sep 17, 2026",
  "cl": "₹ 69,940.00",
  "ap": "₹ 69,940.00",
  "st": "Approved",
  "rem": ""
 },
 {
  "id": 4,
  "no": "RC-HS26-15533316",
  "pa": "PA7784049",
  "name": "Chitra Thomas",
  "dx": "Cholelithiasis",
  "a": "Oct 15, 2026",
  "b": "Oct 17, 2026",
  "cl": "₹ 85,790.00",
  "ap": "—",
  "st": "Query Raised",
  "rem": "USG abdomen and HPE report awaited from hospital."
 },
 {
  "id": 5,
  "no": "RC-HS26-15533927",
  "pa": "PA7730927",
  "name": "Rukhsana Kulkarni",
  "dx": "Alcoholic liver disease",
  "a": "Sep 19, 2026",
  "b": "Sep 26, 2026",
  "cl": "₹ 1,31,750.00",
  "ap": "—",
  "st": "Repudiated",
  "rem": "Consequences of alcohol use are permanently excluded (Excl12)."
 },
 {
  "id": 6,
  "no": "RC-HS26-15534538",
  "pa": "PA7794274",
  "name": "Uma Gill",
  "dx": "Acute appendicitis",
  "a": "Nov 2, 2026",
  "b": "Nov 5, 2026",
  "cl": "₹ 76,080.00",
  "ap": "₹ 76,080.00",
  "st": "Approved",
  "rem": ""
 },
 {
  "id": 7,
  "no": "RC-HS26-15535149",
  "pa": "PA7743031",
  "name": "Nirmala Sheikh",
  "dx": "CVA, Lt MCA infarct",
  "a": "Oct 21, 2026",
  "b": "Oct 28, 2026",
  "cl": "₹ 2,32,130.00",
  "ap": "₹ 1,85,700.00",
  "st": "Approved",
  "rem": "Senior citizen co-payment applied."
 }
];
import React from 'react';import {createRoot} from 'react-dom/client';const draw=x=>createRoot(document.getElementById('root')).render(x);
import {DataGrid,GridToolbar} from '@mui/x-data-grid';import {AppBar,Toolbar,Typography,Tabs,Tab,Chip,Box,Paper,Stack,Button} from '@mui/material';
const cols=[{field:'no',headerName:'Claim #',width:160},{field:'pa',headerName:'Pre-auth #',width:100},{field:'name',headerName:'Insured',width:175,renderCell:p=><Box sx={{lineHeight:1.3,pt:.5}}>{p.value}<Typography variant="caption" display="block" color="text.secondary" noWrap>{p.row.dx}</Typography></Box>},{field:'a',headerName:'In',width:108},{field:'b',headerName:'Out',width:108},{field:'cl',headerName:'Submitted',width:115,align:'right'},{field:'ap',headerName:'Admissible',width:115,align:'right'},{field:'st',headerName:'State',width:122,renderCell:p=><Chip size="small" label={p.value} color={{Approved:'success',Repudiated:'error','Query Raised':'warning'}[p.value]||'default'}/>},{field:'rem',headerName:'Assessor comments',flex:1}];
draw(<><AppBar position="static" color="error"><Toolbar variant="dense"><Typography variant="h6" sx={{flex:1}}>HDFC ERGO Network Hospital Portal</Typography><Button color="inherit">Tickets (2)</Button><Button color="inherit">Arogya Niketan</Button></Toolbar></AppBar><Tabs value={1}><Tab label="Authorisations"/><Tab label="Final cashless claims"/><Tab label="Payments"/></Tabs><Box p={1.5}><Stack direction="row" spacing={2} mb={1.5}>{[['Claims this year','214'],['Amount approved YTD','₹ 1.38 Cr'],['Rejected','17'],['Average TAT','9 days']].map(x=><Paper key={x[0]} sx={{p:1,flex:1}}><Typography variant="caption">{x[0]}</Typography><Typography variant="h6">{x[1]}</Typography></Paper>)}</Stack><Box height={570}><DataGrid rows={D} columns={cols} rowHeight={46} columnHeaderHeight={38} checkboxSelection slots={{toolbar:GridToolbar}} columnGroupingModel={[{groupId:'Hospital stay',children:[{field:'a'},{field:'b'}]},{groupId:'Bill amount',children:[{field:'cl'},{field:'ap'}]}]}/></Box><Typography variant="caption">Synthetic sample · Grievance redressal · Contact</Typography></Box></>);

const D=[
 {
  "no": "HI-NIA-003317420",
  "name": "Chitra Thomas",
  "ty": "Cashless",
  "dx": "Community acquired pneumonia",
  "d": "20-10-2026 / 26-10-2026",
  "cl": 98490,
  "ap": 0,
  "st": "Deficiency",
  "rem": "Chest X-ray report and day-wise case sheets not found in file. Please upload."
 },
 {
  "no": "HI-NIA-003317809",
  "name": "Farida Thomas",
  "ty": "Cashless",
  "dx": "Acute gastroenteritis",
  "d": "16-09-2026 / 18-09-2026",
  "cl": 25610,
  "ap": 0,
  "st": "Rejected",
  "rem": "Cover had lapsed on the day of admission as renewal premium was not received."
 },
 {
  "no": "HI-NIA-003318198",
  "name": "Aarti Reddy",
  "ty": "Cashless",
  "dx": "Senile cataract RE",
  "d": "27-11-2026 / 27-11-2026",
  "cl": 35110,
  "ap": 35110,
  "st": "Claim Paid",
  "rem": ""
 },
 {
  "no": "HI-NIA-003318587",
  "name": "Pallavi Saxena",
  "ty": "Cashless",
  "dx": "Full term pregnancy, LSCS",
  "d": "18-10-2026 / 22-10-2026",
  "cl": 97930,
  "ap": 78340,
  "st": "Paid with Deduction",
  "rem": "Maternity benefit limit reached; baby utilities and diapers are non-medical items."
 },
 {
  "no": "HI-NIA-003318976",
  "name": "Lalitha Gill",
  "ty": "Cashless",
  "dx": "Rt inguinal hernia",
  "d": "09-11-2026 / 11-11-2026",
  "cl": 73330,
  "ap": 0,
  "st": "In Scrutiny",
  "rem": ""
 },
 {
  "no": "HI-NIA-003319365",
  "name": "Kailash Sheikh",
  "ty": "Cashless",
  "dx": "Typhoid fever",
  "d": "12-11-2026 / 17-11-2026",
  "cl": 56980,
  "ap": 0,
  "st": "Rejected",
  "rem": "Nursing chart is overwritten and its dates contradict the bill; facts misrepresented."
 },
 {
  "no": "HI-NIA-003319754",
  "name": "Imran Desai",
  "ty": "Cashless",
  "dx": "Gall stones, lap chole",
  "d": "12-11-2026 / 14-11-2026",
  "cl": 102320,
  "ap": 77760,
  "st": "Paid with Deduction",
  "rem": "Restricted to the agreed PPN package rate."
 },
 {
  "no": "HI-NIA-003320143",
  "name": "Tenzin Gill",
  "ty": "Cashless",
  "dx": "Hypothyroidism with myxoedema",
  "d": "02-09-2026 / 06-09-2026",
  "cl": 52720,
  "ap": 0,
  "st": "In Scrutiny",
  "rem": ""
 },
 {
  "no": "HI-NIA-003320532",
  "name": "Kailash Desai",
  "ty": "Cashless",
  "dx": "Dengue fever with thrombocytopenia",
  "d": "05-09-2026 / 09-09-2026",
  "cl": 51370,
  "ap": 51370,
  "st": "Claim Paid",
  "rem": ""
 },
 {
  "no": "HI-NIA-003320921",
  "name": "Sandeep Thomas",
  "ty": "Reimb.",
  "dx": "Dengue fever",
  "d": "01-11-2026 / 04-11-2026",
  "cl": 37890,
  "ap": 0,
  "st": "Rejected",
  "rem": "Platelets never below 1.4 lakh, no warning signs. In-patient care was not called for."
 }
];
layui.i18n&&layui.i18n.set({locale:'en',messages:{en:{laypage:{prev:'Prev',next:'Next',first:'First',last:'Last',total:'Total {total}',pagesize:'/ page',goto:'Go to',page:'page',confirm:'Go'},table:{sort:{asc:'Ascending',desc:'Descending'},noData:'No data',tools:{filter:{title:'Columns'},export:{title:'Export'},print:{title:'Print'}}}}}});layui.use(['table','element'],()=>{layui.table.render({elem:'#t',data:D,height:590,toolbar:true,defaultToolbar:['filter','exports','print'],totalRow:true,page:true,limit:10,text:{none:'No data'},cols:[[{type:'checkbox',fixed:'left'},{field:'no',title:'CCN No',width:165,fixed:'left',sort:true,totalRow:'Total'},{field:'name',title:'Patient Name',width:140},{field:'ty',title:'Type',width:90},{field:'d',title:'DOA / DOD',width:195},{field:'dx',title:'Disease',width:170},{field:'cl',title:'Claim Amt',width:110,totalRow:true},{field:'ap',title:'Passed Amt',width:110,totalRow:true},{field:'rem',title:'TPA Remark',width:300},{field:'st',title:'Status',width:160,fixed:'right',templet:d=>'<span class="layui-badge '+({Rejected:'',Deficiency:'layui-bg-orange','In Scrutiny':'layui-bg-blue'}[d.st]??'layui-bg-green')+'">'+d.st+'</span>'},{title:'Action',width:80,fixed:'right',templet:()=>'<a class="layui-btn layui-btn-xs">View</a>'}]]})});

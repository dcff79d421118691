const D=[
 {
  "no": "HH872610044",
  "name": "Vivek Sheikh",
  "ins": "UIIC",
  "a": "15-NOV-26",
  "b": "17-NOV-26",
  "dx": "Viral fever",
  "cl": 30420,
  "ap": 0,
  "st": "Repudiated",
  "rem": "Vitals stable throughout, only oral medicines given; could have been treated on OPD basis."
 },
 {
  "no": "HH872610873",
  "name": "Yamini Mishra",
  "ins": "New India",
  "a": "01-OCT-26",
  "b": "10-OCT-26",
  "dx": "CAD, triple vessel disease",
  "cl": 410100,
  "ap": 0,
  "st": "Repudiated",
  "rem": "Heart ailment dates from before first inception and was not declared in the proposal."
 },
 {
  "no": "HH872611702",
  "name": "Nirmala Reddy",
  "ins": "The Oriental Insurance",
  "a": "17-SEP-26",
  "b": "22-SEP-26",
  "dx": "Typhoid fever",
  "cl": 54970,
  "ap": 0,
  "st": "Repudiated",
  "rem": "Nursing chart is overwritten and its dates contradict the bill; facts misrepresented."
 },
 {
  "no": "HH872612531",
  "name": "Kailash Banerjee",
  "ins": "NIC",
  "a": "10-SEP-26",
  "b": "16-SEP-26",
  "dx": "Fracture neck of femur",
  "cl": 216890,
  "ap": null,
  "st": "Query Outstanding",
  "rem": "Send MLC copy and the implant invoice with sticker."
 },
 {
  "no": "HH872613360",
  "name": "Sandeep Patil",
  "ins": "New India",
  "a": "14-SEP-26",
  "b": "17-SEP-26",
  "dx": "CAD - PTCA to LAD",
  "cl": 299290,
  "ap": null,
  "st": "Query Outstanding",
  "rem": "Kindly furnish CAG report and signed discharge summary."
 },
 {
  "no": "HH872614189",
  "name": "Lalitha Banerjee",
  "ins": "UIIC",
  "a": "05-SEP-26",
  "b": "10-SEP-26",
  "dx": "Dengue haemorrhagic fever",
  "cl": 69500,
  "ap": 64640,
  "st": "Settled with Deductions",
  "rem": "Gloves, masks, attendant food and admission kit are not payable."
 },
 {
  "no": "HH872615018",
  "name": "Harini Das",
  "ins": "New India",
  "a": "06-NOV-26",
  "b": "10-NOV-26",
  "dx": "Full term pregnancy, LSCS",
  "cl": 93610,
  "ap": 74890,
  "st": "Settled with Deductions",
  "rem": "Maternity benefit limit reached; baby utilities and diapers are non-medical items."
 },
 {
  "no": "HH872615847",
  "name": "Gurpreet Gill",
  "ins": "New India",
  "a": "22-SEP-26",
  "b": "22-SEP-26",
  "dx": "CKD stage 5 on haemodialysis",
  "cl": 20940,
  "ap": 20940,
  "st": "Settled in Full",
  "rem": ""
 },
 {
  "no": "HH872616676",
  "name": "Omkar Desai",
  "ins": "NIC",
  "a": "19-SEP-26",
  "b": "22-SEP-26",
  "dx": "P. vivax malaria",
  "cl": 32850,
  "ap": 32850,
  "st": "Settled in Full",
  "rem": ""
 }
];
import {TabulatorFull as T} from 'tabulator-tables';const m={hozAlign:'right',width:100,formatter:'money',formatterParams:{precision:2},bottomCalc:'sum',bottomCalcFormatter:'money'};new T('#g',{data:D,height:615,layout:'fitColumns',groupBy:'st',columnCalcs:'both',columns:[{title:'Claim Control No',field:'no',frozen:true,width:140,headerFilter:'input'},{title:'Name of Patient',field:'name',width:130,headerFilter:'input'},{title:'Underwriter',field:'ins',width:135},{title:'Confinement',columns:[{title:'D.O.A.',field:'a',width:82},{title:'D.O.D.',field:'b',width:82}]},{title:'Illness',field:'dx',width:165},{title:'Rupees',columns:[{title:'Claimed',field:'cl',...m},{title:'Passed',field:'ap',...m}]},{title:'Observation',field:'rem',formatter:'textarea'}]});

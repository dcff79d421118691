const D=[
 {
  "id": 0,
  "no": "SW/CL/26/77310",
  "name": "Tenzin Nair",
  "ins": "SBI General",
  "dx": "Cholelithiasis",
  "stay": "10/09/2026 ~ 12/09/2026",
  "cl": "84,400",
  "ap": "/",
  "st": "On Hold - Query",
  "rem": "USG abdomen and HPE report awaited from hospital.",
  "note": "USG sent by courier"
 },
 {
  "id": 1,
  "no": "SW/CL/26/77453",
  "name": "Sandeep Das",
  "ins": "Oriental Insurance Co",
  "dx": "OA knee Rt, TKR",
  "stay": "07/09/2026 ~ 12/09/2026",
  "cl": "2,85,710",
  "ap": "1,97,140",
  "st": "Approved with Cuts",
  "rem": "Deluxe room taken against twin-sharing entitlement; associated charges scaled down.",
  "note": "Ask patient for balance"
 },
 {
  "id": 2,
  "no": "SW/CL/26/77596",
  "name": "Chitra Patil",
  "ins": "Oriental Insurance Co",
  "dx": "CAD, triple vessel disease",
  "stay": "03/10/2026 ~ 12/10/2026",
  "cl": "4,09,270",
  "ap": "0",
  "st": "Rejected",
  "rem": "Heart ailment dates from before first inception and was not declared in the proposal.",
  "note": "We will appeal, not a PED"
 },
 {
  "id": 3,
  "no": "SW/CL/26/77739",
  "name": "Chitra Reddy",
  "ins": "United India Insurance",
  "dx": "Lt ureteric calculus",
  "stay": "20/09/2026 ~ 22/09/2026",
  "cl": "70,140",
  "ap": "/",
  "st": "Doctor Review",
  "rem": "",
  "note": ""
 },
 {
  "id": 4,
  "no": "SW/CL/26/77882",
  "name": "Pallavi Reddy",
  "ins": "United India Insurance",
  "dx": "Ca breast, chemo cycle 3",
  "stay": "30/10/2026 ~ 31/10/2026",
  "cl": "68,210",
  "ap": "68,210",
  "st": "Fully Approved",
  "rem": "",
  "note": ""
 },
 {
  "id": 5,
  "no": "SW/CL/26/78025",
  "name": "Imran Yadav",
  "ins": "New India Assurance",
  "dx": "Typhoid fever",
  "stay": "29/10/2026 ~ 03/11/2026",
  "cl": "49,460",
  "ap": "0",
  "st": "Rejected",
  "rem": "Nursing chart is overwritten and its dates contradict the bill; facts misrepresented.",
  "note": "Call TPA re late intimation?"
 }
];
Vue.createApp({data:()=>({rows:D,q:''}),template:`<el-container direction="vertical"><el-menu mode="horizontal" default-active="2" background-color="#263445" text-color="#fff" :ellipsis="false"><el-menu-item index="0"><b>Safeway Insurance TPA</b></el-menu-item><el-menu-item index="1">Home</el-menu-item><el-menu-item index="2">Worklist</el-menu-item><el-menu-item index="3">Approved (38)</el-menu-item><el-menu-item index="4">Yamuna Medicity</el-menu-item></el-menu><el-main><el-alert title="Desk notes are private to your hospital and are not sent to the TPA." type="info" show-icon/><el-form inline style="margin-top:12px"><el-form-item label="Claim No."><el-input v-model="q"/></el-form-item><el-form-item><el-button type="primary">Query</el-button><el-button>Reset</el-button></el-form-item></el-form><el-table :data="rows" border size="small" height="510" row-key="id" :expand-row-keys="[1,2,5]"><el-table-column type="expand" fixed><template #default="s"><p style="margin:4px 60px"><b>TPA decision note:</b> {{s.row.rem}}</p></template></el-table-column><el-table-column prop="no" label="Claim No." width="130" fixed/><el-table-column label="Patient"><el-table-column prop="name" label="Name" width="125"/><el-table-column prop="dx" label="Condition" width="150"/><el-table-column prop="stay" label="Admission ~ Discharge" width="170"/></el-table-column><el-table-column prop="ins" label="Risk carrier" width="140"/><el-table-column label="INR"><el-table-column prop="cl" label="Asked" width="80" align="right"/><el-table-column prop="ap" label="Granted" width="80" align="right"/></el-table-column><el-table-column label="Desk note" width="220"><template #default="s"><el-input size="small" v-model="s.row.note"/></template></el-table-column><el-table-column label="Progress" width="150" fixed="right"><template #default="s"><el-tag :type="s.row.st=='Rejected'?'danger':'primary'">{{s.row.st}}</el-tag></template></el-table-column></el-table><el-pagination layout="total, prev, pager, next" :total="52" :page-size="6"/></el-main><el-footer height="24px" style="font-size:12px;color:#999">Synthetic sample</el-footer></el-container>`}).use(ElementPlus).mount('#root');

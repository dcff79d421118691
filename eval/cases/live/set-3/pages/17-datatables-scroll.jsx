const D=[
 "Last two ICU days and Inj. Meropenem not supported by clinical findings.",
 "",
 "Platelets never below 1.4 lakh, no warning signs. In-patient care was not called for.",
 "",
 "",
 "Cover had lapsed on the day of admission as renewal premium was not received.",
 "",
 "Restricted to the agreed PPN package rate.",
 "",
 "Consequences of alcohol use are permanently excluded (Excl12).",
 "",
 ""
];
import $ from 'jquery';import DataTable from 'datatables.net';
const t=new DataTable('#ctl00_cph_gv',{scrollY:'370px',scrollX:true,pageLength:25,order:[]});t.rows().every(function(i){if(D[i])this.child($('<div style="padding-left:40px;color:#822"><b>Reason:</b> '+D[i]+'</div>')).show()});

import $ from 'jquery';import DataTable from 'datatables.net';
new DataTable('#t',{order:[],columnDefs:[{targets:0,orderable:false}]});

import React from 'react';import {createRoot} from 'react-dom/client';
import {Table,Navbar,Nav,Badge,Tag,Message,Pagination,Stack,Input,SelectPicker,Button,Breadcrumb} from 'rsuite';
import {rsuite_register as rows} from './data.js';import {d,n,tone} from './fmt.js';
const {Column,ColumnGroup,HeaderCell:H,Cell:C}=Table;
createRoot(app).render(<><Navbar appearance="inverse"><Navbar.Brand>Vidal Health TPA</Navbar.Brand><Nav activeKey="c"><Nav.Item>Home</Nav.Item><Nav.Item>Pre-auth</Nav.Item><Nav.Item eventKey="c">Claims</Nav.Item><Nav.Item>Shortfalls <Badge content={4}/></Nav.Item><Nav.Menu title="Reports"><Nav.Item>Rejected claims</Nav.Item><Nav.Item>TDS certificates</Nav.Item></Nav.Menu></Nav><Nav pullRight><Nav.Item>Kaveri Valley Hospital (HOS-BLR-20417)</Nav.Item></Nav></Navbar>
<div style={{padding:'10px 16px'}}><Message type="warning" showIcon>Files received later than 7 days from discharge are liable to be rejected for delayed submission.</Message>
<Stack spacing={10} style={{margin:'10px 0'}}><h5>Cashless claim register</h5><Input placeholder="Claim no. / member" style={{width:200}}/><SelectPicker label="Status" data={['All','Paid','Repudiated'].map(v=>({label:v,value:v}))} defaultValue="All"/><Button appearance="primary">Search</Button></Stack>
<Table data={rows} height={520} headerHeight={76} bordered cellBordered rowHeight={48} style={{fontSize:13}}>
<Column width={190} fixed><H>Claim No.</H><C>{r=><a href="#">{r.no}</a>}</C></Column><Column width={140} fixed><H>Member</H><C dataKey="name"/></Column>
<Column width={145}><H>Insurance Co.</H><C dataKey="ins"/></Column><Column width={180}><H>Ailment</H><C dataKey="dx"/></Column>
<ColumnGroup header="Hospitalisation" align="center"><Column width={100}><H>From</H><C>{r=>d(r.doa,'DD/MM/YYYY')}</C></Column><Column width={100}><H>To</H><C>{r=>d(r.dod,'DD/MM/YYYY')}</C></Column></ColumnGroup>
<ColumnGroup header="Amount (Rs.)" align="center"><Column width={95} align="right"><H>Requested</H><C>{r=>n(r.claimed)}</C></Column><Column width={95} align="right"><H>Passed</H><C>{r=>n(r.approved)}</C></Column></ColumnGroup>
<Column width={370}><H>TPA Remarks</H><C dataKey="note"/></Column>
<Column width={165} fixed="right"><H>Status</H><C>{r=><Tag size="sm" color={tone(r.status,['green','red','orange','blue'])}>{r.status}</Tag>}</C></Column></Table>
<Pagination style={{marginTop:8}} total={43} limit={9} activePage={1} prev next layout={['total','-','pager']}/><small>© 2026 Provider services. Helpline 1800 000 0142. Synthetic sample.</small></div></>);

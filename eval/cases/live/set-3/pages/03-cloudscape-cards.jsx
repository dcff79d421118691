const D=[
 {
  "no": "92604410-00",
  "name": "Gurpreet Kulkarni",
  "st": "Declined",
  "dx": "CAD, triple vessel disease",
  "mode": "Cashless",
  "stay": "15 Nov 2026 – 24 Nov 2026",
  "cl": "INR 4,10,670",
  "ap": "INR 0",
  "rem": "Heart ailment dates from before first inception and was not declared in the proposal.",
  "upd": "1 Dec 2026"
 },
 {
  "no": "92605783-01",
  "name": "Pallavi Pillai",
  "st": "Paid in full",
  "dx": "Ca breast, chemo cycle 3",
  "mode": "Cashless",
  "stay": "30 Sep 2026 – 1 Oct 2026",
  "cl": "INR 65,300",
  "ap": "INR 65,300",
  "rem": "",
  "upd": "9 Oct 2026"
 },
 {
  "no": "92607156-00",
  "name": "Zubair Mishra",
  "st": "Information needed",
  "dx": "Cholelithiasis",
  "mode": "Cashless",
  "stay": "8 Sep 2026 – 10 Sep 2026",
  "cl": "INR 88,750",
  "ap": "-",
  "rem": "USG abdomen and HPE report awaited from hospital.",
  "upd": "19 Sep 2026"
 },
 {
  "no": "92608529-01",
  "name": "Omkar Das",
  "st": "Partially approved",
  "dx": "Cataract LE",
  "mode": "Reimbursement",
  "stay": "2 Nov 2026 – 2 Nov 2026",
  "cl": "INR 58,300",
  "ap": "INR 38,480",
  "rem": "Paid up to the per-eye ceiling of the policy.",
  "upd": "14 Nov 2026"
 },
 {
  "no": "92609902-00",
  "name": "Jyotsna Thomas",
  "st": "With medical team",
  "dx": "Lt ureteric calculus",
  "mode": "Cashless",
  "stay": "22 Nov 2026 – 24 Nov 2026",
  "cl": "INR 73,510",
  "ap": "-",
  "rem": "",
  "upd": "30 Nov 2026"
 },
 {
  "no": "92611275-01",
  "name": "Nirmala Thomas",
  "st": "Withdrawn",
  "dx": "B/L inguinal hernia",
  "mode": "Cashless",
  "stay": "2 Nov 2026 – 4 Nov 2026",
  "cl": "INR 92,040",
  "ap": "-",
  "rem": "Request withdrawn by hospital, patient chose to pay.",
  "upd": "15 Nov 2026"
 }
];
import React from 'react';import {createRoot} from 'react-dom/client';const draw=x=>createRoot(document.getElementById('root')).render(x);
import '@cloudscape-design/global-styles/index.css';
import AppLayout from '@cloudscape-design/components/app-layout';import Cards from '@cloudscape-design/components/cards';import Header from '@cloudscape-design/components/header';import SideNavigation from '@cloudscape-design/components/side-navigation';import StatusIndicator from '@cloudscape-design/components/status-indicator';import Link from '@cloudscape-design/components/link';import TextFilter from '@cloudscape-design/components/text-filter';import Pagination from '@cloudscape-design/components/pagination';import TopNavigation from '@cloudscape-design/components/top-navigation';import Flashbar from '@cloudscape-design/components/flashbar';import Box from '@cloudscape-design/components/box';import Badge from '@cloudscape-design/components/badge';import Button from '@cloudscape-design/components/button';
const T={'Paid in full':'success',Declined:'error','Information needed':'warning',Withdrawn:'stopped','Partially approved':'info'};
draw(<><div id="h"><TopNavigation identity={{href:'#',title:'Care Health Insurance | Provider Connect'}} utilities={[{type:'button',text:'Alerts (3)'},{type:'menu-dropdown',text:'Lotus Valley Hospital',items:[{id:'o',text:'Sign out'}]}]}/></div><AppLayout headerSelector="#h" toolsHide navigationWidth={190} navigation={<SideNavigation activeHref="#c" items={[{type:'link',text:'Overview',href:'#o'},{type:'link',text:'My cases',href:'#c'},{type:'link',text:'Queries',href:'#q',info:<Badge color="red">1</Badge>},{type:'link',text:'Remittances',href:'#r'}]}/>} notifications={<Flashbar items={[{type:'info',content:'Revised room rent tariffs take effect from 1 January 2027.',dismissible:true}]}/>} content={<><Cards items={D} trackBy="no" cardsPerRow={[{cards:3}]} header={<Header counter="(6)" actions={<Button>New request</Button>}>My cases</Header>} filter={<TextFilter filteringText="" filteringPlaceholder="Find a case"/>} pagination={<Pagination currentPageIndex={1} pagesCount={1}/>} cardDefinition={{header:i=><Link fontSize="heading-m">{'Claim '+i.no}</Link>,sections:[{id:'s',content:i=><><StatusIndicator type={T[i.st]||'in-progress'}>{i.st}</StatusIndicator> <Badge>{i.mode}</Badge></>},{id:'n',header:'Member',width:50,content:i=>i.name},{id:'d',header:'Treated for',width:50,content:i=>i.dx},{id:'t',header:'Stay',content:i=>i.stay},{id:'c',header:'Requested',width:50,content:i=>i.cl},{id:'a',header:'Sanctioned',width:50,content:i=>i.ap},{id:'r',content:i=><>{i.rem&&<p style={{margin:0}}>{i.rem}</p>}<Box variant="small">Updated {i.upd}</Box></>}]}}/><Box variant="small">Synthetic sample. Terms of use · Privacy</Box></>}/></>);

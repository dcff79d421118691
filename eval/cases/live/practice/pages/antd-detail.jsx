import { Descriptions, Statistic, Steps, Tabs } from 'antd';
import { createRoot } from 'react-dom/client';
import { app, claims, columns, shown } from './claims.js';
const claim = shown(claims(2))[1];
const items = (heads) => columns((key, label) => ({ key, label, children: claim[key] }), heads);
createRoot(app).render(<>
  <Steps current={2} items={['Registered', 'In review', claim.status, 'Closed'].map((title) => ({ title }))} />
  <Descriptions layout="vertical" bordered items={items({ no: 'Claim ID', patient: 'Member', insurer: 'Payer', diagnosis: 'Treated for', admitted: 'Came in on', discharged: 'Went home on' })} />
  <Tabs items={[
    { key: 'a', label: 'Papers', children: 'No papers are due.' },
    { key: 'b', label: 'Money', forceRender: true, children: <><Statistic title="Hospital billed" value={claim.claimed} /><Statistic title="Insurer agreed to pay" value={claim.approved} /></> },
    { key: 'c', label: 'Notes', forceRender: true, children: <Descriptions items={items({ remarks: 'Why it was cut' })} /> },
  ]} />
</>);

import { Card, Statistic, Table } from 'antd';
import { createRoot } from 'react-dom/client';
import { app } from './claims.js';
const rows = [['Star Health', 41, '₹18,40,000', '₹15,10,000'], ['Niva Bupa', 12, '₹6,20,000', '₹5,90,000']];
createRoot(app).render(<>
  <div style={{ display: 'flex' }}>{[['Claims', 1284], ['Approved', 902], ['Rejected', 131], ['Amount claimed', 24600000]].map(([title, value]) => <Card key={title}><Statistic title={title} value={value} /></Card>)}</div>
  <canvas width="700" height="220" />
  <Table scroll={{ y: 200 }} columns={['Insurer', 'Claims', 'Claimed', 'Approved'].map((title, dataIndex) => ({ title, dataIndex }))} dataSource={rows} />
</>);

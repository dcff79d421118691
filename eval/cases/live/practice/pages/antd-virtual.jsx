import { Table } from 'antd';
import { createRoot } from 'react-dom/client';
import { app, claims, columns, shown } from './claims.js';
createRoot(app).render(<Table virtual rowKey="id" pagination={false} columns={columns((dataIndex, title) => ({ dataIndex, title, width: 130 }))} dataSource={shown(claims(40))} scroll={{ x: 1300, y: 400 }} />);

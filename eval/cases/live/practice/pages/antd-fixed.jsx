import { Table, Tag } from 'antd';
import { createRoot } from 'react-dom/client';
import { app, claims, columns, shown } from './claims.js';
const heads = columns((dataIndex, title) => ({ dataIndex, title, width: 170, sorter: true })).filter(({ dataIndex }) => dataIndex !== 'remarks');
heads[0].fixed = 'left';
Object.assign(heads.at(-1), { fixed: 'right', render: (status) => <Tag>{status}</Tag> });
const expandable = { defaultExpandAllRows: true, rowExpandable: ({ remarks }) => remarks, expandedRowRender: ({ remarks }) => <p>Insurer's remarks: {remarks}</p> };
const summary = () => <Table.Summary.Row><Table.Summary.Cell colSpan={7}>Total</Table.Summary.Cell><Table.Summary.Cell>₹2,23,500</Table.Summary.Cell></Table.Summary.Row>;
createRoot(app).render(<Table rowKey="id" columns={heads} dataSource={shown(claims(5))} scroll={{ x: 1600, y: 400 }} expandable={expandable} summary={summary} />);

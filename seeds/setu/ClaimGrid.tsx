import { Card, Table, type TableColumnsType, Tag } from 'antd';
import { CLAIMS, type PracticeClaim, STATUS_COLOURS, sum } from './claim';

const COLUMNS: TableColumnsType<PracticeClaim> = [
  {
    title: 'Claim ID',
    fixed: 'left',
    width: 150,
    render: (_, { id, number }) => <a href={`#${id}`}>{number}</a>,
  },
  { title: 'Beneficiary', dataIndex: 'patient', width: 130 },
  {
    title: 'Status',
    dataIndex: 'status',
    width: 130,
    render: (status) => <Tag color={STATUS_COLOURS[status]}>{status}</Tag>,
  },
  { title: 'Insurer', dataIndex: 'insurer', width: 180 },
  { title: 'Ailment', dataIndex: 'diagnosis', width: 160 },
  {
    title: 'Amount (₹)',
    children: [
      { title: 'Claimed', dataIndex: 'claimed', width: 120, align: 'right', render: sum },
      { title: 'Approved', dataIndex: 'approved', width: 120, align: 'right', render: sum },
    ],
  },
  {
    title: 'Hospitalisation',
    children: [
      { title: 'From', dataIndex: 'admitted', width: 120 },
      { title: 'To', dataIndex: 'discharged', width: 120 },
    ],
  },
  { title: 'Remarks', dataIndex: 'remarks', width: 280 },
];

export const ClaimGrid = () => (
  <Card title="Claims of the last 90 days">
    <Table size="small" bordered rowKey="id" columns={COLUMNS} dataSource={CLAIMS} scroll={{ x: 1500, y: 440 }} />
  </Card>
);

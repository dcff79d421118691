import { Button, Card, Descriptions, Table, Tabs, Tag } from 'antd';
import { type PracticeClaim, STATUS_COLOURS, sum } from './claim';

const PAPER_COLUMNS = [
  { title: 'Document', dataIndex: 'kind' },
  { title: 'File', dataIndex: 'file', render: (file: string) => <a href={`/setu/${file}`}>{file}</a> },
  { title: 'Status', render: () => 'Uploaded' },
];

export function ClaimDetails({ claim }: { claim: PracticeClaim }) {
  const particulars = {
    'Claim ID': claim.number,
    Status: <Tag color={STATUS_COLOURS[claim.status]}>{claim.status}</Tag>,
    Beneficiary: claim.patient,
    'Policy No': claim.policy,
    Insurer: claim.insurer,
    'Claim type': claim.type,
    Ailment: claim.diagnosis,
    Hospitalisation: `${claim.admitted} to ${claim.discharged}`,
    'Claimed (₹)': sum(claim.claimed),
    'Approved (₹)': sum(claim.approved),
    Remarks: claim.remarks || '-',
  };
  const items = Object.entries(particulars).map(([label, children]) => ({ label, children }));
  const papers = (claim.papers ?? []).map(([kind, name]) => ({ kind, file: `${name}.txt` }));
  const summary = <Descriptions layout="vertical" size="small" colon={false} column={3} items={items} />;
  const documents = <Table size="small" rowKey="file" pagination={false} columns={PAPER_COLUMNS} dataSource={papers} />;
  return (
    <Card
      title="Claim details"
      extra={
        claim.letter && (
          <Button type="primary" href={claim.letter}>
            Open the decision letter
          </Button>
        )
      }
    >
      <Tabs
        items={[
          { key: 'summary', label: 'Summary', children: summary },
          { key: 'documents', label: 'Documents', children: documents, forceRender: true },
        ]}
      />
    </Card>
  );
}

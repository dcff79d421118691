import { Button, Card, Form, Input, Result, Select, Space, Upload } from 'antd';
import { useState } from 'react';

const SLOTS = {
  discharge: 'Discharge summary',
  bill: 'Final bill',
  ns1: 'NS1 antigen report',
  cbc: 'Platelet report',
  fluids: 'IV fluid chart',
};

const FILLED_IN = {
  insurer: 'Star Health and Allied Insurance',
  type: 'Reimbursement',
  diagnosis: 'Dengue fever (A90)',
  amount: '128400',
};

const choices = (...names: string[]) => names.map((value) => ({ value }));

/** Lets a visitor fill a slot with one click, by the same way in as a file of their own. */
async function pickSample(slot: string) {
  const chosen = new DataTransfer();
  chosen.items.add(new File([await (await fetch(`/setu/${slot}.txt`)).blob()], `${slot}.txt`));
  const input = document.getElementById(slot) as HTMLInputElement;
  input.files = chosen.files;
  input.dispatchEvent(new Event('change', { bubbles: true }));
}

export function NewClaim() {
  const [files, setFiles] = useState<Record<string, File | undefined>>({});
  const [isReceived, setReceived] = useState(false);

  async function submit(values: typeof FILLED_IN) {
    const body = new FormData();
    for (const [name, value] of Object.entries({ ...values, ...files })) if (value) body.append(name, value);
    setReceived((await fetch('/claims', { method: 'POST', body })).ok);
  }

  if (isReceived) return <Result status="success" title="Received" subTitle="Nothing left this computer." />;
  return (
    <Card title="New claim">
      <Form labelCol={{ span: 7 }} wrapperCol={{ span: 14 }} initialValues={FILLED_IN} onFinish={submit}>
        <Form.Item name="insurer" label="Insurer">
          <Select options={choices(FILLED_IN.insurer, 'Care Health Insurance')} />
        </Form.Item>
        <Form.Item name="type" label="Claim type">
          <Select options={choices('Reimbursement', 'Cashless')} />
        </Form.Item>
        <Form.Item name="diagnosis" label="Diagnosis">
          <Input />
        </Form.Item>
        <Form.Item name="amount" label="Claimed amount">
          <Input prefix="₹" />
        </Form.Item>
        {Object.entries(SLOTS).map(([slot, label]) => (
          <Form.Item key={slot} label={label}>
            <Space align="start">
              <Upload
                id={slot}
                maxCount={1}
                beforeUpload={() => false}
                onChange={({ fileList }) => setFiles((all) => ({ ...all, [slot]: fileList[0]?.originFileObj }))}
              >
                <Button>Choose file</Button>
              </Upload>
              <Button type="link" onClick={() => pickSample(slot)}>
                Use sample
              </Button>
            </Space>
          </Form.Item>
        ))}
        <Form.Item wrapperCol={{ offset: 7 }}>
          <Button type="primary" htmlType="submit">
            Submit claim
          </Button>
        </Form.Item>
      </Form>
    </Card>
  );
}

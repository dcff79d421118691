import './audit.css';
import type { AuditFilter, Verification } from '@shared/api/audit';
import { Download, ListFilter, ShieldCheck } from 'lucide-react';
import { useState } from 'react';
import { ask, send, useAction } from '../desk/service';
import { Button } from '../parts/Button';
import { DayField, readDay } from '../parts/DayField';
import { SelectField, TextField } from '../parts/Field';
import type { Answers } from '../parts/Form';
import { Notice } from '../parts/Notice';
import { FormSheet, SheetButton } from '../parts/Sheet';
import { saveFile } from '../parts/save-file';
import { AuditEntries } from './AuditEntries';
import { ACTION_GROUPS } from './actions';

const filterOf = ({ optional }: Answers): AuditFilter => ({
  action: optional('action') ?? undefined,
  actor: optional('actor') ?? undefined,
  from: readDay(optional('from')) ?? undefined,
  to: readDay(optional('to')) ?? undefined,
});

const Verdict = ({ fault, entries }: Verification) =>
  fault ? (
    <Notice tone="bad" title="The log does not verify" role="alert">
      {`${fault} Tell whoever runs the service.`}
    </Notice>
  ) : (
    <Notice tone="good" title="The log is whole" role="status">
      {`None of its ${entries.toLocaleString('en-IN')} entries was edited, removed or moved.`}
    </Notice>
  );

export function AuditLog() {
  const [filter, setFilter] = useState<AuditFilter>({});
  const [verification, setVerification] = useState<Verification>();
  const verify = useAction(async () => setVerification(await ask('verifyAudit', {})));
  const save = useAction(async () => saveFile('audit-log.csv', (await send('exportAudit', filter)).csv));
  return (
    <>
      <div className="row wrap">
        <SheetButton icon={ListFilter} label="Filter">
          {(close) => (
            <FormSheet
              title="Filter the log"
              action="Show"
              onSubmit={(answers) => setFilter(filterOf(answers))}
              onClose={close}
            >
              <SelectField
                label="About"
                name="action"
                options={ACTION_GROUPS}
                blank="Anything"
                defaultValue={filter.action}
              />
              <TextField label="By (user name)" name="actor" defaultValue={filter.actor} />
              <DayField label="From" name="from" day={filter.from} />
              <DayField label="To" name="to" day={filter.to} />
            </FormSheet>
          )}
        </SheetButton>
        <Button icon={ShieldCheck} {...verify}>
          Verify
        </Button>
        <Button icon={Download} {...save}>
          Export
        </Button>
      </div>
      {verification && <Verdict {...verification} />}
      {Object.values(filter).some(Boolean) && (
        <Button look="quiet" onClick={() => setFilter({})}>
          Filtered. Show everything
        </Button>
      )}
      <AuditEntries key={JSON.stringify(filter)} filter={filter} />
    </>
  );
}

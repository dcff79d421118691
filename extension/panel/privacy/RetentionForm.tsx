import { RETENTION_MONTHS } from '@shared/api/privacy';
import { send, useRead } from '../desk/service';
import { toast } from '../desk/toasts';
import { TextField } from '../parts/Field';
import { type Answers, Form } from '../parts/Form';
import { Loaded } from '../parts/Loaded';

const MONTHS = { type: 'number', min: RETENTION_MONTHS.least, max: RETENTION_MONTHS.most, placeholder: 'For ever' };

async function save({ optional }: Answers) {
  const months = (name: string) => Number(optional(name)) || null;
  await send('setRetention', { caseMonths: months('cases'), historyMonths: months('history') });
  toast('Saved.', 'good');
}

export const RetentionForm = () => (
  <Loaded query={useRead('retention', {}, ['people'])}>
    {({ caseMonths, historyMonths }) => (
      <Form action="Save" onSubmit={save}>
        <TextField
          label="Keep idle cases, in months"
          name="cases"
          hint="Then the patient's name, letters, notes and checks go. The result stays in the history."
          defaultValue={caseMonths ?? ''}
          {...MONTHS}
        />
        <TextField
          label="Keep the history, in months"
          name="history"
          hint="Then a result no longer counts as proof, and a closed claim leaves fraud triage."
          defaultValue={historyMonths ?? ''}
          {...MONTHS}
        />
        <p className="muted">
          For every desk. Records go a week after their time is up, and cannot be brought back. Open cases stay.
        </p>
      </Form>
    )}
  </Loaded>
);

import { BLANK_CLAIM } from '@shared/claims/claim';
import { dayOf } from '@shared/text/dates';
import { PAYERS, type Payer } from '@shared/vocabulary/payers';
import { TPAS, type Tpa } from '@shared/vocabulary/tpas';
import { useGo } from '../desk/navigation';
import { send } from '../desk/service';
import { DayField, readDay } from '../parts/DayField';
import { SelectField, TextField } from '../parts/Field';
import type { Answers } from '../parts/Form';
import { readRupees } from '../parts/read-rupees';
import { FormSheet } from '../parts/Sheet';

/** Opens a case before the payer has heard of it. It takes its claim number from the payer's first answer. */
export function Admit({ onClose }: { onClose(): void }) {
  const go = useGo();
  async function open({ optional }: Answers) {
    const read = {
      ...BLANK_CLAIM,
      ipNumber: optional('ip'),
      patientName: optional('patient'),
      payer: optional<Payer>('payer'),
      tpa: optional<Tpa>('tpa'),
      policyNumber: optional('policy'),
      admittedOn: readDay(optional('admitted')),
      claimedPaise: readRupees(optional('estimate')),
      claimType: 'cashless' as const,
    };
    go({ caseId: (await send('openCase', { read, from: 'admission' })).id });
  }
  return (
    <FormSheet title="New admission" action="Open the case" onClose={onClose} onSubmit={open}>
      <TextField label="IP number" name="ip" maxLength={100} required autoFocus />
      <TextField label="Patient's name" name="patient" maxLength={200} required />
      <div className="two-up">
        <SelectField label="Insurer" name="payer" blank="Choose" options={PAYERS} required />
        <SelectField label="TPA" name="tpa" blank="None" options={TPAS} />
        <DayField label="Admitted on" name="admitted" day={dayOf(new Date())} required />
        <TextField label="Estimate, if known" name="estimate" />
      </div>
      <TextField label="Policy number, if known" name="policy" maxLength={100} />
    </FormSheet>
  );
}

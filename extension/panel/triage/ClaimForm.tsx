import { DETAILS } from '@shared/reading/registers/meanings';
import type { Detail, Details } from '@shared/triage/labels';
import { LINES } from '@shared/triage/marks/filed-claim';
import { claimOfDetails } from '@shared/triage/typed-claim';
import { send } from '../desk/service';
import { SelectField, TextArea, TextField } from '../parts/Field';
import { FormSheet } from '../parts/Sheet';

const DAY = 'dd/mm/yyyy';
/** Each row of the form, and what its empty boxes show. */
const ROWS: Partial<Record<Detail, string>>[] = [
  { claimNumber: '', intimatedOn: DAY },
  { incidentOn: DAY, policyStart: DAY },
  { claimedAmount: '₹', sumInsured: '₹' },
  { name: '', phone: '' },
  { address: '' },
  { payeeAccount: '', vehicle: '' },
  { provider: '', professional: '' },
  { agent: '', incidentType: '' },
];
const REQUIRED = ['claimNumber', 'intimatedOn'];
const ASKED = [...ROWS.flatMap(Object.keys), 'line', 'narrative'];

interface Props {
  details: Details;
  /** The claim is known, and these are its details to put right. */
  correct?: boolean;
  onScored?(claimNumber: string): void;
  onClose(): void;
}

export const ClaimForm = ({ details, correct, onScored, onClose }: Props) => (
  <FormSheet
    title={correct ? 'Correct the claim' : 'Score a claim'}
    action={correct ? 'Save and score again' : 'Score'}
    onClose={onClose}
    onSubmit={async (answers) => {
      const typed = Object.fromEntries(ASKED.map((detail) => [detail, answers.text(detail)]));
      const { claimNumber } = await send('scoreClaim', { ...claimOfDetails(typed), correct });
      onScored?.(claimNumber);
    }}
  >
    <p className="muted">
      Names, numbers and addresses are used to find links. Nobody can read them back.
      {correct && ' Leave one empty to keep it, or type NA to remove it.'}
    </p>
    <SelectField
      label="Kind of insurance"
      name="line"
      options={LINES}
      blank={correct && !details.line ? 'Not known' : undefined}
      defaultValue={details.line}
    />
    {ROWS.map((row) => (
      <div className="side-by-side" key={Object.keys(row).join()}>
        {(Object.keys(row) as Detail[]).map((detail) => (
          <TextField
            key={detail}
            name={detail}
            label={DETAILS[detail].name}
            defaultValue={details[detail]}
            placeholder={row[detail] || (correct && !(detail in details) ? 'As before' : '')}
            readOnly={correct && detail === 'claimNumber'}
            required={REQUIRED.includes(detail)}
          />
        ))}
      </div>
    ))}
    <TextArea label={DETAILS.narrative.name} name="narrative" defaultValue={details.narrative} />
  </FormSheet>
);

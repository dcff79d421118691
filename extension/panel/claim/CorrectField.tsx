import type { Claim } from '@shared/claims/claim';
import { FIELD_FORMS, type ShownField, showField } from '@shared/claims/claim-fields';
import { POINTER_TARGETS } from '@shared/reading/profile';
import { DayField, readDay } from '../parts/DayField';
import { Choices, SelectField, TextArea, TextField } from '../parts/Field';
import type { Answers } from '../parts/Form';
import { readRupees } from '../parts/read-rupees';
import { FormSheet } from '../parts/Sheet';

export type Correct = (field: ShownField, value: Claim[ShownField]) => Promise<unknown>;

export function FieldInput({ claim, field, required }: { claim: Claim; field: ShownField; required?: boolean }) {
  const form = FIELD_FORMS[field];
  const input = { label: POINTER_TARGETS[field].name, name: field, required };
  if (typeof form === 'object') {
    if (field === 'reasons') return <Choices {...input} type="checkbox" options={form} chosen={claim.reasons} />;
    return <SelectField {...input} options={form} blank="Not known" defaultValue={claim[field] ?? ''} />;
  }
  if (form === 'day') return <DayField {...input} day={claim[field]?.toString()} />;
  if (form === 'prose') return <TextArea {...input} rows={6} defaultValue={showField(claim, field)} />;
  return <TextField {...input} defaultValue={showField(claim, field)} />;
}

export function answerFor(field: ShownField, { list, optional }: Answers): Claim[ShownField] {
  if (field === 'reasons') return list<Claim['reasons'][number]>(field);
  if (FIELD_FORMS[field] === 'day') return readDay(optional(field));
  return FIELD_FORMS[field] === 'rupees' ? readRupees(optional(field)) : optional(field);
}

interface Props {
  claim: Claim;
  field: ShownField;
  /** The words that the value was read from. */
  quote?: string;
  correct: Correct;
  onClose(): void;
}

export const CorrectField = ({ claim, field, quote, correct, onClose }: Props) => (
  <FormSheet
    title="Check this value"
    action="Save"
    onClose={onClose}
    onSubmit={(answers) => correct(field, answerFor(field, answers))}
  >
    {quote && field !== 'denialText' && <p className="muted">Read from “{quote}”</p>}
    <FieldInput claim={claim} field={field} />
  </FormSheet>
);

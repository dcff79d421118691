import { MAX_DOCKET_LENGTH } from '@shared/claims/life/case-event';
import { type Day, dayOf } from '@shared/text/dates';
import type { ReactNode } from 'react';
import { DayField, readDay } from '../parts/DayField';
import { TextField } from '../parts/Field';
import type { Answers } from '../parts/Form';
import { FormSheet } from '../parts/Sheet';

interface Props {
  day?: Day;
  onSent(on: Day, answers: Answers): Promise<unknown>;
  onClose(): void;
  children?: ReactNode;
}

export function SentSheet({ day = dayOf(new Date()), onSent, onClose, children }: Props) {
  return (
    <FormSheet
      title="When did it go?"
      action="Record it"
      onClose={onClose}
      onSubmit={(answers) => onSent(readDay(answers.optional('on')) ?? day, answers)}
    >
      {children}
      <DayField label="Sent on" name="on" day={day} required />
    </FormSheet>
  );
}

export const DocketField = () => (
  <TextField
    label="Courier and docket number"
    hint="Leave it empty for a file that was uploaded."
    name="docket"
    maxLength={MAX_DOCKET_LENGTH}
  />
);

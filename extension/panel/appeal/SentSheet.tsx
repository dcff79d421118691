import { type Day, dayOf } from '@shared/text/dates';
import type { ReactNode } from 'react';
import { DayField, readDay } from '../parts/DayField';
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

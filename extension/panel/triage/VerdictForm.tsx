import type { Dossier } from '@shared/api/triage';
import { counted } from '@shared/text/counted';
import { dayOf } from '@shared/text/dates';
import { DECISIONS, type Decision } from '@shared/vocabulary/claim-terms';
import { send } from '../desk/service';
import { toast } from '../desk/toasts';
import { DayField, readDay } from '../parts/DayField';
import { Choices, TextArea } from '../parts/Field';
import { FormSheet } from '../parts/Sheet';

export const VerdictForm = ({ dossier: { claimNumber, verdict }, onClose }: { dossier: Dossier; onClose(): void }) => (
  <FormSheet
    title={`Verdict on ${claimNumber}`}
    action="Record"
    onClose={onClose}
    onSubmit={async (answers) => {
      const { rescored } = await send('recordVerdict', {
        claimNumber,
        decision: answers.text<Decision>('decision'),
        closedOn: readDay(answers.optional('closedOn')),
        note: answers.optional('note'),
      });
      toast(rescored > 0 ? `Recorded. It changed the score of ${counted(rescored, 'open claim')}.` : 'Recorded.');
    }}
  >
    <Choices
      label="What was decided?"
      name="decision"
      type="radio"
      options={DECISIONS}
      chosen={verdict ? [verdict.decision] : []}
    />
    <DayField label="Decided on" name="closedOn" day={verdict?.closedOn ?? dayOf(new Date())} required />
    <TextArea label="What was found" name="note" hint="Leave out names." defaultValue={verdict?.note ?? ''} />
  </FormSheet>
);

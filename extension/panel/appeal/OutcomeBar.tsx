import type { Appeal } from '@shared/api/appeals';
import type { CaseFile } from '@shared/api/cases';
import type { Outcome } from '@shared/claims/outcome';
import { dayOf, formatDay } from '@shared/text/dates';
import { formatRupees } from '@shared/text/rupees';
import { RESULTS, type Result } from '@shared/vocabulary/claim-terms';
import { send } from '../desk/service';
import { ActionBar } from '../parts/ActionBar';
import { DayField, readDay } from '../parts/DayField';
import { Choices, TextField } from '../parts/Field';
import { readRupees } from '../parts/read-rupees';
import { FormSheet, SheetButton } from '../parts/Sheet';

export function OutcomeSheet({ id, replaces, onClose }: { id: string; replaces?: Outcome; onClose(): void }) {
  const today = dayOf(new Date());
  return (
    <FormSheet
      title="What did the payer decide?"
      action="Record it"
      onClose={onClose}
      onSubmit={({ text, optional }) =>
        send('recordOutcome', {
          id,
          result: text<Result>('result'),
          decidedOn: readDay(optional('decidedOn')) ?? today,
          recoveredPaise: readRupees(optional('recovered')) ?? undefined,
          replaces: replaces?.decidedOn,
        })
      }
    >
      <Choices label="Result" name="result" type="radio" options={RESULTS} chosen={replaces && [replaces.result]} />
      <DayField label="Decided on" name="decidedOn" day={replaces?.decidedOn ?? today} required />
      <TextField
        label="Amount recovered"
        name="recovered"
        hint="Leave it empty for all of it on a win, and nothing on a loss."
      />
    </FormSheet>
  );
}

export function OutcomeBar({ file: { id, outcomes }, appeal }: { file: CaseFile; appeal: Appeal }) {
  const outcome = outcomes.find(({ argument }) => argument === appeal.text);
  if (!outcome) {
    return (
      <ActionBar tone="info" says="Sent. When the payer answers, record it, and the desk will remember.">
        <SheetButton look="primary" label="Record the result">
          {(close) => <OutcomeSheet id={id} onClose={close} />}
        </SheetButton>
      </ActionBar>
    );
  }
  const { result, decidedOn, recoveredPaise } = outcome;
  const recovered = recoveredPaise ? `: ${formatRupees(recoveredPaise)} recovered` : '';
  return (
    <ActionBar
      tone={result === 'rejected' ? 'bad' : 'good'}
      says={`${RESULTS[result].name} on ${formatDay(decidedOn)}${recovered}.`}
    >
      <div className="row">
        <SheetButton label="Correct this">
          {(close) => <OutcomeSheet id={id} replaces={outcome} onClose={close} />}
        </SheetButton>
        <SheetButton label="Add a later verdict">{(close) => <OutcomeSheet id={id} onClose={close} />}</SheetButton>
      </div>
    </ActionBar>
  );
}

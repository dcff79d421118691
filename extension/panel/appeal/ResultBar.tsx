import { isAwaitingAnswer, type Round } from '@shared/claims/life/course';
import { dayOf, formatDay } from '@shared/text/dates';
import { formatRupees } from '@shared/text/rupees';
import { RESULTS, type Result } from '@shared/vocabulary/claim-terms';
import type { ReactNode } from 'react';
import type { LivingCase } from '../desk/living-case';
import { send } from '../desk/service';
import { ActionBar } from '../parts/ActionBar';
import { DayField, readDay } from '../parts/DayField';
import { Choices, TextField } from '../parts/Field';
import { readRupees } from '../parts/read-rupees';
import { FormSheet, SheetButton } from '../parts/Sheet';

function ResultSheet({ id, replaces, onClose }: { id: string; replaces?: Round; onClose(): void }) {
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
          replaces: replaces?.on,
        })
      }
    >
      <Choices label="Result" name="result" type="radio" options={RESULTS} chosen={replaces && [replaces.result]} />
      {replaces?.decidedBy !== 'payer' && (
        <DayField label="Decided on" name="decidedOn" day={replaces?.on ?? today} required />
      )}
      <TextField
        label="Amount recovered"
        name="recovered"
        hint={
          replaces?.recoveredPaise
            ? `It is ${formatRupees(replaces.recoveredPaise)}, and stays so if you change only the day.`
            : 'By this appeal alone. Leave it empty for all of it on a win, and nothing on a loss.'
        }
      />
    </FormSheet>
  );
}

/** How the last appeal ended, or the way to say so. `children` is the step that can follow a result. */
export function ResultBar({ file: { id, life }, children }: { file: LivingCase; children?: ReactNode }) {
  const round = life.rounds.at(-1);
  if (!round || isAwaitingAnswer(life)) {
    return (
      <ActionBar tone="info" says="Sent. Open the payer's answer here, or record it, and the desk will remember.">
        <SheetButton look="primary" label="Record the result">
          {(close) => <ResultSheet id={id} onClose={close} />}
        </SheetButton>
      </ActionBar>
    );
  }
  const { result, on, recoveredPaise } = round;
  const recovered = recoveredPaise ? `: ${formatRupees(recoveredPaise)} recovered` : '';
  return (
    <ActionBar
      tone={result === 'rejected' ? 'bad' : 'good'}
      says={`${RESULTS[result].name} on ${formatDay(on)}${recovered}.`}
    >
      {children}
      <div className="row">
        <SheetButton label="Correct this">
          {(close) => <ResultSheet id={id} replaces={round} onClose={close} />}
        </SheetButton>
        {result !== 'overturned' && (
          <SheetButton label="Add a later verdict">{(close) => <ResultSheet id={id} onClose={close} />}</SheetButton>
        )}
      </div>
    </ActionBar>
  );
}

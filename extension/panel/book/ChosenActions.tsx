import type { BookLine } from '@shared/claims/book/book-line';
import type { Worklist } from '@shared/claims/work/work-item';
import { MAX_NOTE_LENGTH } from '@shared/schema/prose';
import { counted } from '@shared/text/counted';
import { formatRupees } from '@shared/text/rupees';
import type { ReactNode } from 'react';
import { DocketField, SentSheet } from '../appeal/SentSheet';
import { send } from '../desk/service';
import { useHasRole } from '../desk/session';
import { toast } from '../desk/toasts';
import { Choices, SelectField, TextArea } from '../parts/Field';
import type { Answers } from '../parts/Form';
import { FormSheet, SheetButton } from '../parts/Sheet';
import { staffOptions } from '../work/HandlingSheet';
import { CoverLetters } from './CoverLetters';

interface Props {
  lines: BookLine[];
  staff: Worklist['staff'];
  onDone(): void;
}

const Why = () => <TextArea label="Why?" name="why" maxLength={MAX_NOTE_LENGTH} required />;

/** What can be done to the ticked rows together. */
export function ChosenActions({ lines, staff, onDone }: Props) {
  const isSupervisor = useHasRole('supervisor');
  const chosen = lines.map(({ caseId, turn, ownerId }) => ({ caseId, turn, ownerId }));
  const claims = counted(lines.length, 'claim');
  const sum = (name: 'owed' | 'short' | 'refused') => lines.reduce((total, line) => total + (line[name] ?? 0), 0);

  /** `whySkipped`: what else makes the service leave a row alone, beside its having changed meanwhile. */
  const toastResult =
    (done: string, whySkipped: string) =>
    ({ changed, skipped }: { changed: number; skipped: number }) => {
      const left = skipped > 0 ? ` ${skipped} left alone: ${whySkipped}changed meanwhile.` : '';
      toast(`${counted(changed, 'claim')} ${done}.${left}`, skipped > 0 ? 'warn' : 'good');
      onDone();
    };
  const action = (label: string, onSubmit: (answers: Answers) => Promise<unknown>, fields: ReactNode) => (
    <SheetButton label={label}>
      {(close) => (
        <FormSheet title={`${label}: ${claims}`} action={label} onClose={close} onSubmit={onSubmit}>
          {fields}
        </FormSheet>
      )}
    </SheetButton>
  );
  return (
    <>
      {action(
        'Assign',
        ({ optional }) => send('assignCases', { chosen, to: optional('to') }).then(toastResult('assigned', '')),
        <SelectField label="Owner" name="to" blank="Nobody" options={staffOptions(staff)} autoFocus />,
      )}
      <SheetButton label="Cover letter">{(close) => <CoverLetters lines={lines} onClose={close} />}</SheetButton>
      <SheetButton label="Mark the files as sent">
        {(close) => (
          <SentSheet
            onClose={close}
            onSent={(on, { optional }) =>
              send('dispatchFiles', { chosen, on, docket: optional('docket') }).then(
                toastResult('marked as sent', 'sent already, not discharged, or '),
              )
            }
          >
            <DocketField />
          </SentSheet>
        )}
      </SheetButton>
      {action(
        'Close',
        ({ text }) =>
          send('closeCases', { chosen, why: text('why') }).then(toastResult('closed', 'settled already, or ')),
        <>
          <p>They leave the worklist, and nothing is left to appeal. An approved balance stays owed.</p>
          <Why />
        </>,
      )}
      {isSupervisor &&
        action(
          'Write off',
          ({ text }) =>
            send('writeOff', { chosen, why: text('why'), balanceToo: text('what') === 'all' }).then(
              toastResult('written off', 'nothing to write off, under appeal, or '),
            ),
          <>
            <Choices
              label="Give up"
              name="what"
              type="radio"
              chosen={['cut']}
              options={{
                cut: { name: `What is refused or was paid short: ${formatRupees(sum('refused') + sum('short'))}` },
                all: { name: `That, and the approved balance of ${formatRupees(sum('owed') - sum('short'))}` },
              }}
            />
            <Why />
          </>,
        )}
    </>
  );
}

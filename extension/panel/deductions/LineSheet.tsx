import type { CaseFile } from '@shared/api/cases';
import type { BillLine } from '@shared/claims/deductions/bill-line';
import { HEADS, type Head } from '@shared/claims/deductions/heads';
import { SHARES, type Share } from '@shared/claims/deductions/shares';
import { withoutPatient } from '@shared/privacy/redact';
import { REASONS, type Reason } from '@shared/vocabulary/reasons';
import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { send, useAction } from '../desk/service';
import { Button } from '../parts/Button';
import { SelectField, TextField } from '../parts/Field';
import type { Answers } from '../parts/Form';
import { readRupees, typedRupees } from '../parts/read-rupees';
import { FormSheet } from '../parts/Sheet';

export const saveLines = ({ id, claim, bill: { revision } }: CaseFile, lines: BillLine[]) =>
  send('correctBill', {
    id,
    revision,
    lines: lines.map((line) => ({
      ...line,
      item: withoutPatient(line.item, claim),
      wording: line.wording && withoutPatient(line.wording, claim),
    })),
  });

function readLine({ text, optional }: Answers): BillLine {
  const billedPaise = readRupees(optional('billed'));
  const deductedPaise = readRupees(optional('deducted'));
  if (billedPaise === null && deductedPaise === null) throw new Error('Give the sum billed, the sum cut, or both.');
  if (billedPaise && (deductedPaise ?? 0) > billedPaise) throw new Error('The cut is more than was billed.');
  const head = optional<Head>('head') ?? undefined;
  return {
    item: text('item'),
    head,
    billedPaise,
    deductedPaise,
    reason: optional<Reason>('reason'),
    wording: optional('wording'),
    share: optional<Share>('share') ?? undefined,
  };
}

interface Props {
  file: CaseFile;
  lines: BillLine[];
  /** Past the last line, it adds a new one. */
  index: number;
  /** What a new line starts as. */
  implied?: Pick<BillLine, 'item' | 'deductedPaise'>;
  onClose(): void;
}

export function LineSheet({ onClose, ...props }: Props) {
  // As they were when the sheet opened, so that a colleague's change meanwhile is noticed and not overwritten.
  const [{ file, lines, index, implied }] = useState(props);
  const line: Partial<BillLine> | undefined =
    lines[index] ?? (implied && { item: implied.item, deductedPaise: implied.deductedPaise });
  const replaceWith = (...next: BillLine[]) =>
    saveLines(file, [...lines.slice(0, index), ...next, ...lines.slice(index + 1)]);
  const remove = useAction(() => replaceWith().then(onClose));
  return (
    <FormSheet
      title={line ? 'Correct this line' : 'Add a line'}
      action="Save the line"
      onClose={onClose}
      onSubmit={(answers) => replaceWith({ ...lines[index], ...readLine(answers) })}
    >
      <TextField label="Item" name="item" defaultValue={line?.item} autoFocus required />
      <div className="two-up">
        <TextField label="Billed" name="billed" defaultValue={typedRupees(line?.billedPaise)} />
        <TextField label="Cut by the payer" name="deducted" defaultValue={typedRupees(line?.deductedPaise)} />
      </div>
      <SelectField
        label="Head of the bill"
        name="head"
        blank="Go by the item's name"
        options={HEADS}
        defaultValue={line?.head}
      />
      <SelectField
        label="The payer's ground"
        name="reason"
        blank="None given"
        options={REASONS}
        defaultValue={line?.reason ?? ''}
      />
      <TextField label="The payer's words" name="wording" defaultValue={line?.wording ?? ''} />
      <SelectField
        label="Whose cut it is"
        name="share"
        blank="Work it out"
        options={SHARES}
        defaultValue={line?.share}
      />
      {index < lines.length && (
        <Button look="quiet" icon={Trash2} {...remove}>
          Remove this line
        </Button>
      )}
    </FormSheet>
  );
}

import { LEAVERS } from '@shared/claims/work/work-item';
import { counted } from '@shared/text/counted';
import { send, useRead } from '../desk/service';
import { useHasRole } from '../desk/session';
import { SelectField } from '../parts/Field';
import { Notice } from '../parts/Notice';
import { FormSheet, SheetButton } from '../parts/Sheet';
import { staffOptions } from './HandlingSheet';

/** Asks a supervisor who takes the cases of those who have left. */
export function HandOver() {
  const enabled = useHasRole('supervisor');
  const { data } = useRead('worklist', { owner: LEAVERS, limit: 1 }, ['cases', 'people'], { enabled });
  if (!data?.total) return null;
  return (
    <Notice tone="warn" title={`${counted(data.total, 'open case')} with an owner who has left`}>
      <SheetButton label="Hand them over">
        {(close) => (
          <FormSheet
            title="Who takes them?"
            action="Hand them over"
            onClose={close}
            onSubmit={({ optional }) => send('handOver', { to: optional('to') })}
          >
            <SelectField label="New owner" name="to" blank="Nobody" options={staffOptions(data.staff)} />
          </FormSheet>
        )}
      </SheetButton>
    </Notice>
  );
}

import { WORK_STATES } from '@shared/claims/work/standing';
import type { WorkItem } from '@shared/claims/work/work-item';
import { dotted } from '@shared/text/counted';
import { dayOf, formatDay } from '@shared/text/dates';
import { formatRupees } from '@shared/text/rupees';
import { nameOfPayer } from '@shared/vocabulary/payers';
import { DeadlinePill, describeClock } from '../work/Deadline';

export function CaseLine({ item }: { item: WorkItem }) {
  const { claimNumber, patientName, payer, state, atStakePaise, deadline } = item;
  const details = [patientName, nameOfPayer(payer), atStakePaise && `${formatRupees(atStakePaise)} unpaid`];
  return (
    <span className="stack tight">
      <strong>
        {claimNumber}: {WORK_STATES[state].name}
      </strong>
      <span className="muted">{dotted(...details)}</span>
      {deadline && (
        <span className="row wrap close">
          <DeadlinePill item={item} />
          {describeClock(deadline.clock)}, by {formatDay(dayOf(deadline.dueAt))}
        </span>
      )}
    </span>
  );
}

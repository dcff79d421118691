import { CLOCKS } from '@shared/claims/work/clocks';
import { dotted } from '@shared/text/counted';
import './work.css';
import { nameOfOwner, nextReminder } from '@shared/claims/work/edits';
import { WORK_STATES } from '@shared/claims/work/standing';
import type { WorkItem, Worklist } from '@shared/claims/work/work-item';
import { counted } from '@shared/text/counted';
import { formatRupees } from '@shared/text/rupees';
import { nameOfPayer } from '@shared/vocabulary/payers';
import { REASONS } from '@shared/vocabulary/reasons';
import { NotebookPen } from 'lucide-react';
import { useGo } from '../desk/navigation';
import { RowOpener } from '../parts/RowOpener';
import { SheetButton } from '../parts/Sheet';
import { DeadlinePill, describeClock } from './Deadline';
import { HandlingSheet } from './HandlingSheet';
import { ReminderPill } from './Notes';

interface Props {
  item: WorkItem;
  staff: Worklist['staff'];
}

function describeRecord({ record: { proofCount, partialCount, lossCount } }: WorkItem): string {
  const all = proofCount + partialCount + lossCount;
  if (all === 0) return 'No appeal like it on record';
  return `Won ${proofCount} of ${all} like it${partialCount > 0 ? `, ${partialCount} in part` : ''}`;
}

/** The next deadline and reminder, and the way to the owner and notes. */
export function Handling({ item, staff, namesOwnStep = true }: Props & { namesOwnStep?: boolean }) {
  const { deadline, closed, ownerId, notes } = item;
  const remindOn = nextReminder(item);
  const owner = ownerId ? nameOfOwner(staff, ownerId) : 'No owner';
  const label = notes.length > 0 ? `${owner} · ${counted(notes.length, 'note')}` : owner;
  return (
    <div className="row wrap close handling">
      <DeadlinePill item={item} />
      {remindOn && <ReminderPill remindOn={remindOn} />}
      <SheetButton
        look="quiet"
        icon={NotebookPen}
        label={label}
        aria-label={`${label}: handle ${item.claimNumber ?? item.patientName}`}
      >
        {(close) => <HandlingSheet item={item} staff={staff} onClose={close} />}
      </SheetButton>
      {deadline && !closed && (namesOwnStep || CLOCKS[deadline.clock].on !== 'desk') && (
        <span className="muted next-up">{describeClock(deadline.clock)}</span>
      )}
    </div>
  );
}

export function WorkSummary({ item }: { item: WorkItem }) {
  const { patientName, claimNumber, ipNumber, payer, state, reason, atStakePaise } = item;
  return (
    <>
      <span className="row">
        <strong className="grow">{patientName ?? claimNumber}</strong>
        {atStakePaise ? <span className="amount">{formatRupees(atStakePaise)}</span> : null}
      </span>
      <span className="muted">{dotted(nameOfPayer(payer), patientName && (claimNumber ?? ipNumber))}</span>
      {state !== 'to_submit' && <span>{dotted(WORK_STATES[state].name, reason && REASONS[reason].name)}</span>}
      {reason && <span className="muted">{describeRecord(item)}</span>}
    </>
  );
}

function WorkRow({ item, staff }: Props) {
  const go = useGo();
  const { caseId } = item;
  return (
    <li className="stack tight">
      <RowOpener id={caseId} onOpen={() => go({ caseId })}>
        <WorkSummary item={item} />
      </RowOpener>
      <Handling item={item} staff={staff} />
    </li>
  );
}

export const WorkList = ({ items, staff, name }: Pick<Worklist, 'items' | 'staff'> & { name: string }) => (
  <ul className="list" aria-label={name}>
    {items.map((item) => (
      <WorkRow key={item.caseId} item={item} staff={staff} />
    ))}
  </ul>
);

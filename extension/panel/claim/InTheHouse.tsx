import { isStayRequest, STAY_REQUESTS, type StayRequest } from '@shared/claims/life/case-event';
import { escalationOf } from '@shared/claims/work/escalation';
import type { WorkItem } from '@shared/claims/work/work-item';
import { addDays, dayOf, MS_PER_HOUR, timeOf } from '@shared/text/dates';
import { MESSAGE_STAGES } from '@shared/vocabulary/claim-terms';
import { Copy, Mail } from 'lucide-react';
import { editHistory, type LivingCase } from '../desk/living-case';
import { useSession } from '../desk/session';
import { ActionBar } from '../parts/ActionBar';
import { Button } from '../parts/Button';
import { useCopyText } from '../parts/Copyable';
import { SelectField, TextField } from '../parts/Field';
import type { Answers } from '../parts/Form';
import { FormSheet, Sheet, SheetButton } from '../parts/Sheet';
import { useWorkOn } from '../work/CaseWork';
import { useNow } from '../work/use-now';

/** The patient is in, and there is no query or refusal to answer. */
export const isInTheHouse = ({ life: { next, final, filedOn, refusal, awaited, stage } }: LivingCase): boolean =>
  next === 'request' ||
  (next === 'wait' && !final && !filedOn && !refusal && isStayRequest(awaited ? awaited.what : stage));

const MAX_HOURS_AGO = 12;

function RequestSheet({ file, what, onClose }: { file: LivingCase; what: StayRequest; onClose(): void }) {
  const opened = timeOf(new Date());
  function record({ text }: Answers) {
    const now = new Date();
    // At ten past midnight, 23:50 was yesterday.
    const on = addDays(dayOf(now), text('time') > timeOf(now) ? -1 : 0);
    const at = text('time') === timeOf(now) ? now : new Date(`${on}T${text('time')}+05:30`);
    if (now.getTime() - at.getTime() > MAX_HOURS_AGO * MS_PER_HOUR)
      throw new Error(
        `That is later than now, or over ${MAX_HOURS_AGO} hours ago. Add an older request in the timeline.`,
      );
    return editHistory(file, { type: 'sent', what: text<StayRequest>('what'), on, at: at.toISOString() });
  }
  return (
    <FormSheet title="Which request went?" action="Start the clock" onClose={onClose} onSubmit={record}>
      <SelectField
        label="Request"
        name="what"
        defaultValue={what}
        options={Object.fromEntries(STAY_REQUESTS.map((id) => [id, MESSAGE_STAGES[id]]))}
      />
      <TextField
        label="Sent at"
        hint="Within the last 12 hours."
        name="time"
        type="time"
        defaultValue={opened}
        required
      />
    </FormSheet>
  );
}

function EscalationSheet({
  to,
  subject,
  body,
  onClose,
}: Record<'to' | 'subject' | 'body', string> & { onClose(): void }) {
  const copy = useCopyText(`${subject}\n\n${body}`);
  const addresses = to.match(/[\w.+-]+@[\w.-]+\w/g) ?? [];
  const write = () =>
    open(`mailto:${addresses}?subject=${encodeURIComponent(subject)}&body=${encodeURIComponent(body)}`);
  return (
    <Sheet title="Escalation mail" onClose={onClose}>
      {to && <p>To: {to}</p>}
      <strong>{subject}</strong>
      <p className="mail-text">{body}</p>
      <div className="row wrap form-foot">
        <Button look="primary" className="grow" onClick={write}>
          Open in mail
        </Button>
        <Button icon={Copy} {...copy}>
          Copy
        </Button>
        <Button onClick={onClose}>Close</Button>
      </div>
    </Sheet>
  );
}

function useEscalation({ claim }: LivingCase, item?: WorkItem) {
  const { person, desk } = useSession();
  const now = useNow();
  if (!item?.deadline || item.closed) return null;
  const mail = escalationOf(claim, item.deadline, { name: person.name, hospital: desk.hospital }, now);
  return mail && { ...mail, isLate: Date.parse(item.deadline.dueAt) < now };
}

/** The step while the patient is in: to send a request, or to chase the one that has gone. */
export function InTheHouse({ file, isOnlyChasing }: { file: LivingCase; isOnlyChasing?: boolean }) {
  const mail = useEscalation(file, useWorkOn(file.id)?.item);
  const escalate = mail && (
    <SheetButton look={mail.isLate ? 'primary' : undefined} className="grow" icon={Mail} label="Escalate">
      {(close) => <EscalationSheet {...mail} onClose={close} />}
    </SheetButton>
  );
  if (isOnlyChasing) return escalate;
  const isFirst = file.life.next === 'request';
  const isApproved = file.claim.status === 'approved' && !file.life.awaited;
  const waits = mail?.isLate ? 'The payer is late. Escalate it.' : 'The payer has not decided yet.';
  const next = isFirst
    ? 'Send the pre-authorisation request. If it does not show here by itself, mark it.'
    : 'Approved for now. Ask for more as the bill grows, and for the final authorisation at discharge.';
  return (
    <ActionBar tone={mail?.isLate ? 'bad' : isApproved ? 'good' : 'info'} says={isFirst || isApproved ? next : waits}>
      <div className="row">
        {escalate}
        <SheetButton
          look={isFirst ? 'primary' : undefined}
          className="grow"
          label={escalate ? 'Another went' : 'A request has gone'}
          disabled={!file.id}
        >
          {(close) => <RequestSheet file={file} what={isFirst ? 'preauth' : 'discharge'} onClose={close} />}
        </SheetButton>
      </div>
    </ActionBar>
  );
}

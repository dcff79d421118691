import { withoutPatient } from '@shared/privacy/redact';
import type { Day } from '@shared/text/dates';
import { dayOf } from '@shared/text/dates';
import type { LivingCase } from '../desk/living-case';
import './appeal.css';
import type { Appeal } from '@shared/api/appeals';
import { formatDay } from '@shared/text/dates';
import { LETTER_KINDS } from '@shared/vocabulary/letter-kinds';
import { Pencil } from 'lucide-react';
import { send, useAction } from '../desk/service';
import { useHasRole } from '../desk/session';
import { titleOf } from '../papers/EnclosureRow';
import { ActionBar } from '../parts/ActionBar';
import { Button } from '../parts/Button';
import { Card, Fold } from '../parts/Card';
import { TextArea } from '../parts/Field';
import { Notice } from '../parts/Notice';
import { Pill } from '../parts/Pill';
import { FormSheet, SheetButton } from '../parts/Sheet';
import { LetterExports } from './LetterExports';
import { SentSheet } from './SentSheet';
import type { DraftText } from './use-draft-text';
import { Findings, VerdictPill } from './Verdict';

interface Props {
  file: LivingCase;
  appeal: Appeal;
  tabId?: number;
  draft: DraftText;
}

/** A letter that has left the editor: with a supervisor, approved, or sent and frozen. */
export function FinishedLetter({ file, appeal, tabId, draft }: Props) {
  const { id, state, text, review, enclosures, overrideReason, writtenBy, decidedBy, sentOn } = appeal;
  const reopenWith = (typed: string) => draft.type(typed).then(() => send('reopenAppeal', { id }));
  const reopen = useAction(() => reopenWith(text));
  const markSentOn = (on?: Day) => send('markSent', { id, sentOn: on }).then(() => draft.type(null));
  const markSent = useAction(markSentOn);
  // The payer has written since, so the letter went before today if it went at all.
  const isOvertaken = (file.life.heard.at(-1)?.seenAt ?? '') > appeal.writtenAt;
  const own = draft.typed && withoutPatient(draft.typed, file.claim).trim() !== text && state !== 'sent' && draft.typed;
  const putOwn = useAction(() => own && reopenWith(own));
  return (
    <Card
      title={LETTER_KINDS[appeal.kind].name}
      aside={
        state === 'in_review' ? (
          <VerdictPill verdict={review.verdict} />
        ) : (
          <Pill tone="good">{state === 'sent' ? 'Sent' : 'Approved'}</Pill>
        )
      }
    >
      <p className="muted">
        {state === 'in_review' ? `Written by ${writtenBy}.` : `Approved by ${decidedBy}.`}
        {sentOn && ` Sent on ${formatDay(sentOn)}.`}
      </p>
      {own && (
        <Notice tone="warn" title={`${writtenBy} wrote this while you wrote yours`}>
          <Fold title="Your draft">
            <p className="letter">{own}</p>
          </Fold>
          <div className="row wrap">
            <Button onClick={() => draft.type(null)}>Discard mine</Button>
            <Button {...putOwn}>Replace this with mine</Button>
          </div>
        </Notice>
      )}
      <Findings review={review} />
      {overrideReason && (
        <Notice tone="warn" title="Reason for the override">
          {overrideReason}
        </Notice>
      )}
      {state !== 'in_review' && <LetterExports file={file} appeal={appeal} tabId={tabId} />}
      <Fold title="The letter" startOpen={state !== 'sent'}>
        <p className="letter">{text}</p>
        <p className="muted">Enclosed: {enclosures.map(titleOf).join('; ') || 'nothing'}.</p>
      </Fold>
      {state !== 'sent' && !own && (
        <Button look="quiet" icon={Pencil} {...reopen}>
          Edit it again
        </Button>
      )}
      {state === 'in_review' && <ReviewBar appeal={appeal} />}
      {state === 'approved' && (
        <ActionBar tone="good" says="Approved. Send it to the payer yourself, then mark it here.">
          <div className="row">
            {!isOvertaken && (
              <Button look="primary" className="grow" {...markSent}>
                Mark as sent
              </Button>
            )}
            <SheetButton label="Sent earlier">
              {(close) => <SentSheet day={dayOf(new Date(appeal.writtenAt))} onClose={close} onSent={markSentOn} />}
            </SheetButton>
          </div>
        </ActionBar>
      )}
    </Card>
  );
}

function ReviewBar({ appeal: { id, review } }: { appeal: Appeal }) {
  const approve = useAction(() => send('decideAppeal', { id, approve: true }));
  if (!useHasRole('supervisor'))
    return <ActionBar tone="plain" says="With a supervisor for review. Their answer will show here." />;
  return (
    <ActionBar tone="warn" says={review.summary}>
      <div className="row">
        <Button look="primary" className="grow" {...approve}>
          {review.verdict === 'veto' ? 'Override and approve' : 'Approve this letter'}
        </Button>
        <SheetButton label="Return">
          {(close) => (
            <FormSheet
              title="Return to the clerk"
              action="Return it"
              onClose={close}
              onSubmit={({ text }) => send('decideAppeal', { id, approve: false, note: text('note') })}
            >
              <TextArea label="What should change?" name="note" autoFocus required />
            </FormSheet>
          )}
        </SheetButton>
      </div>
    </ActionBar>
  );
}

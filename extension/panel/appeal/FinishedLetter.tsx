import { payerWroteSince } from '@shared/appeals/payer-wrote-since';
import { VERIFIED } from '@shared/appeals/who-approves';
import { withoutPatient } from '@shared/privacy/redact';
import type { Day } from '@shared/text/dates';
import { dayOf } from '@shared/text/dates';
import type { LivingCase } from '../desk/living-case';
import './appeal.css';
import type { Appeal, FrozenLetter } from '@shared/api/appeals';
import { contradictedSince } from '@shared/appeals/case-changes';
import { type Letter, letterText } from '@shared/appeals/letter/letter';
import { formatDay } from '@shared/text/dates';
import { LETTER_KINDS } from '@shared/vocabulary/letter-kinds';
import { Pencil } from 'lucide-react';
import { use, useMemo } from 'react';
import { send, useAction, useRead } from '../desk/service';
import { useHasRole } from '../desk/session';
import { usePapers } from '../papers/use-papers';
import { ActionBar } from '../parts/ActionBar';
import { Button } from '../parts/Button';
import { Card, Fold } from '../parts/Card';
import { TextArea } from '../parts/Field';
import { Loaded } from '../parts/Loaded';
import { Notice } from '../parts/Notice';
import { Pill } from '../parts/Pill';
import { FormSheet, SheetButton } from '../parts/Sheet';
import { BesidePapers } from '../review/backing';
import { PressableLetter, ReviewInFullTab } from '../review/Sentences';
import { LetterExports } from './LetterExports';
import { SentSheet } from './SentSheet';
import { type DraftText, editsOf } from './use-draft-text';
import { Changes, Findings, StandardArgument, VerdictPill } from './Verdict';

interface Props {
  file: LivingCase;
  appeal: Appeal;
  tabId?: number;
  draft: DraftText;
}

/** The whole letter as it prints. Beside the papers, its own sentences can be pressed. */
function WholeLetter({ file, appeal, letter }: Pick<Props, 'file' | 'appeal'> & { letter: Letter }) {
  const held = usePapers(file);
  const papers = useMemo(() => held.filter(({ id }) => appeal.enclosures.some((one) => one.id === id)), [held, appeal]);
  const [whole, text] = [letterText(letter), letter.paragraphs.join('\n\n')];
  if (!use(BesidePapers)) return <p className="letter">{whole}</p>;
  const start = whole.indexOf(letter.salutation) + letter.salutation.length;
  return (
    <>
      <p className="letter">{whole.slice(0, start)}</p>
      <PressableLetter {...{ text, papers }} claim={file.claim} />
      <p className="letter">{whole.slice(whole.lastIndexOf(letter.closing))}</p>
    </>
  );
}

/** A letter that has left the editor: with a supervisor, approved, or sent and frozen. */
export function FinishedLetter(props: Props) {
  const query = useRead('frozenLetter', { id: props.appeal.id }, ['cases']);
  return <Loaded query={query}>{(frozen) => <Finished {...props} frozen={frozen} />}</Loaded>;
}

/** A letter in the timeline. One whose sending was struck out can only be read. */
export const SentLetter = ({ file, appeal }: Pick<Props, 'file' | 'appeal'>) => (
  <Loaded query={useRead('frozenLetter', { id: appeal.id }, ['cases'])}>
    {({ letter }) => (
      <>
        <WholeLetter {...{ file, appeal, letter }} />
        {appeal.state === 'sent' && <LetterExports {...{ file, appeal, letter }} />}
      </>
    )}
  </Loaded>
);

function Finished({ file, appeal, frozen, tabId, draft }: Props & { frozen: FrozenLetter }) {
  const { id, kind, state, text, review, overrideReason, writtenBy, decidedBy, sentOn } = appeal;
  const isBesidePapers = use(BesidePapers) !== null;
  const reopen = useAction(() => draft.change(editsOf(appeal, frozen)).then(() => send('reopenAppeal', { id })));
  const putOwn = useAction(() => send('reopenAppeal', { id }));
  const markSentOn = (on?: Day) => send('markSent', { id, sentOn: on }).then(() => draft.change(null));
  const markSent = useAction(markSentOn);
  const typed = draft.edits?.text?.trim();
  const own = state !== 'sent' && typed !== frozen.body && typed && withoutPatient(typed, file.claim) !== text && typed;
  const papers = usePapers(file);
  // The service has only a new paper's facts. Its whole pages are here.
  const changes = useMemo(() => {
    const { snapshot, body } = frozen;
    const against = state === 'sent' ? [] : contradictedSince(snapshot, body, file.claim, papers, dayOf(new Date()));
    return [...frozen.changes, ...against];
  }, [state, frozen, file, papers]);
  const lapse = changes.find(({ undoesApproval }) => undoesApproval);
  const sentEarlier = (
    <SheetButton label="Sent earlier">
      {(close) => <SentSheet day={dayOf(new Date(appeal.writtenAt))} onClose={close} onSent={markSentOn} />}
    </SheetButton>
  );
  return (
    <Card
      title={LETTER_KINDS[kind].name}
      aside={
        lapse ? (
          <Pill tone="warn">{state === 'approved' ? 'Approval lapsed' : 'Out of date'}</Pill>
        ) : state === 'in_review' ? (
          <VerdictPill review={review} />
        ) : (
          <Pill tone="good">{state === 'sent' ? 'Sent' : 'Approved'}</Pill>
        )
      }
    >
      <p className="muted">
        {state === 'in_review' ? `Written by ${writtenBy}.` : `Approved by ${decidedBy}.`}
        {sentOn && ` Sent on ${formatDay(sentOn)}.`}
      </p>
      <Changes title="Changed since this letter was written" changes={changes} />
      {!frozen.isExact && (
        <Notice tone="plain">
          Only its redacted text was kept. The patient's details are the case's as they are now.
        </Notice>
      )}
      {own && (
        <Notice tone="warn" title={`${writtenBy} wrote this while you wrote yours`}>
          <Fold title="Your draft">
            <p className="letter">{own}</p>
          </Fold>
          <div className="row wrap">
            <Button onClick={() => draft.change(null)}>Discard mine</Button>
            <Button {...putOwn}>Replace this with mine</Button>
          </div>
        </Notice>
      )}
      <Findings review={review} />
      {state === 'in_review' && <StandardArgument {...{ kind, review }} />}
      {overrideReason && (
        <Notice tone="warn" title="Reason for the override">
          {overrideReason}
        </Notice>
      )}
      {state !== 'in_review' && !lapse && <LetterExports {...{ file, appeal, tabId }} letter={frozen.letter} />}
      <Fold key={state} title="The letter" startOpen={state !== 'sent' || isBesidePapers}>
        <div>{!isBesidePapers && <ReviewInFullTab caseId={file.id} />}</div>
        <WholeLetter {...{ file, appeal }} letter={frozen.letter} />
      </Fold>
      {state !== 'sent' && !own && !lapse && (
        <Button look="quiet" icon={Pencil} {...reopen}>
          Edit it again
        </Button>
      )}
      {lapse && (
        <ActionBar tone="warn" says={`${lapse.says} The letter must be approved again before it goes.`}>
          <div className="row">
            <Button look="primary" className="grow" {...reopen}>
              Edit it again
            </Button>
            {state === 'approved' && sentEarlier}
          </div>
        </ActionBar>
      )}
      {state === 'in_review' && !lapse && <ReviewBar appeal={appeal} />}
      {state === 'approved' && !lapse && (
        <ActionBar tone="good" says="Approved. Send it to the payer yourself, then mark it here.">
          <div className="row">
            {!payerWroteSince(file.life, appeal.writtenAt) && (
              <Button look="primary" className="grow" {...markSent}>
                Mark as sent
              </Button>
            )}
            {sentEarlier}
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
    <ActionBar tone={review.isVerified ? 'good' : 'warn'} says={review.isVerified ? VERIFIED : review.summary}>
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

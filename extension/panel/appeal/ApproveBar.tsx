import type { Review } from '@shared/appeals/critic/review';
import type { Gap } from '@shared/appeals/letter/gaps';
import { listOf } from '@shared/appeals/letter/paper-names';
import type { Tick } from '@shared/appeals/tick-list';
import { clerkMayApprove, VERIFIED } from '@shared/appeals/who-approves';
import type { Span } from '@shared/text/spans';
import { Paperclip } from 'lucide-react';
import { useAction, useRead } from '../desk/service';
import { useHasRole } from '../desk/session';
import { ActionBar } from '../parts/ActionBar';
import { Button } from '../parts/Button';
import { TextArea } from '../parts/Field';
import { FormSheet, SheetButton } from '../parts/Sheet';

const START: Span = { start: 0, end: 0 };

interface Props {
  isReply: boolean;
  review: Review;
  gaps: Gap[];
  /** What the head of the letter needs, and the case lacks. */
  lacking: string[];
  /** The questions of a reply that are not ticked. */
  unanswered: Tick[];
  /** A change to the case since the words were typed, which may have made them wrong. */
  outdatedBy?: string;
  isOffline: boolean;
  /** The draft or its review is a moment behind the case. */
  isSettling: boolean;
  onChecked(): void;
  onShow(span: Span): void;
  onAddPapers(): void;
  onApprove(overrideReason?: string): Promise<unknown>;
}

/** The one thing to do next with a draft. */
export function ApproveBar(props: Props) {
  const { isReply, review, gaps, unanswered, outdatedBy, isOffline, isSettling, onShow, onAddPapers, onApprove } =
    props;
  const approvers = useRead('approvers', {}, ['people']).data;
  const isSupervisor = useHasRole('supervisor');
  const approve = useAction(onApprove);
  const [gap] = gaps;
  const [finding] = review.findings;
  const fabrication = review.findings.find(({ code }) => code === 'fabrication');
  const show = (span: Span | null, label: string) => (
    <Button look="primary" className="grow" onClick={() => onShow(span ?? START)}>
      {label}
    </Button>
  );

  if (fabrication) {
    return (
      <ActionBar tone="bad" says="This asks for a record to be altered. Nobody can approve it.">
        {show(fabrication.span, 'Take those words out')}
      </ActionBar>
    );
  }
  if (outdatedBy) {
    return (
      <ActionBar tone="warn" says={`${outdatedBy} Your words have not changed with it.`}>
        <div className="row">
          {show(START, 'Read the letter')}
          <Button onClick={props.onChecked}>It is right now</Button>
        </div>
      </ActionBar>
    );
  }
  if (gap) {
    return (
      <ActionBar
        tone="warn"
        says={`Not ready: ${gaps.length === 1 ? 'one gap' : `${gaps.length} gaps`} to fill. Add the paper that shows it, or type it in.`}
      >
        <div className="row">
          {show(gap, gaps.length === 1 ? 'Go to the gap' : 'Go to the first gap')}
          <Button icon={Paperclip} onClick={onAddPapers}>
            Add papers
          </Button>
        </div>
      </ActionBar>
    );
  }
  const open = unanswered.find(({ state }) => state === 'open');
  if (open) {
    return (
      <ActionBar tone="warn" says={`Question ${open.point.number} has no answer. Type one, or say why there is none.`}>
        {show(open.span && { ...open.span, end: open.span.start }, 'Go to the question')}
      </ActionBar>
    );
  }
  if (props.lacking.length > 0)
    return (
      <ActionBar
        tone="warn"
        says={`Not ready: the letter must give ${listOf(props.lacking)}. Add that to the claim.`}
      />
    );
  if (finding && review.verdict === 'veto') {
    return (
      <ActionBar tone="bad" says={`Vetoed. ${finding.cure}`}>
        <div className="row">
          {show(finding.span, 'Fix the draft')}
          <SheetButton label="Override" disabled={isOffline}>
            {(close) => (
              <FormSheet
                title="Override the veto"
                action={isSupervisor ? 'Override and approve' : 'Ask a supervisor'}
                onClose={close}
                onSubmit={({ text }) => onApprove(text('why'))}
              >
                <TextArea
                  label="Why should this go as it is?"
                  name="why"
                  hint="This is logged with your name."
                  autoFocus
                  required
                />
              </FormSheet>
            )}
          </SheetButton>
        </div>
      </ActionBar>
    );
  }
  if (isOffline) return <ActionBar tone="plain" says="Your draft is kept. Approve it when the service is back." />;
  const isApproved = clerkMayApprove(review, isReply, approvers?.clerksApproveVerified ?? false);
  const isClean = isApproved || (isSupervisor && review.isVerified);
  const summary = isClean && review.verdict !== 'approve' ? VERIFIED : review.summary;
  const says =
    unanswered.length > 0
      ? `Check the answer to ${listOf(unanswered.map(({ point }) => point.number))}: the letter may not have one.`
      : summary;
  return (
    <ActionBar tone={isClean && unanswered.length === 0 ? 'good' : 'warn'} says={says}>
      <div className="row">
        <Button look="primary" className="grow" {...approve} busy={approve.busy || isSettling}>
          {isApproved || isSupervisor ? 'Approve this letter' : 'Ask a supervisor to review'}
        </Button>
        <Button onClick={() => onShow(START)}>Show it</Button>
      </div>
    </ActionBar>
  );
}

import type { CaseFile } from '@shared/api/cases';
import { NEXT_STEPS } from '@shared/claims/life/next-steps';
import type { ReadClaim } from '@shared/reading/reading';
import { Suspense, useRef } from 'react';
import { AppealDesk } from '../appeal/AppealDesk';
import { CollectFromPatient } from '../deductions/CollectFromPatient';
import { RoomCost } from '../deductions/RoomCost';
import { ShortPayment } from '../deductions/ShortPayment';
import { type LivingCase, useLivingCase } from '../desk/living-case';
import type { Reading } from '../desk/use-case-file';
import { Enclosures } from '../papers/Enclosures';
import { useAttachments } from '../papers/use-attachments';
import { onDemand } from '../parts/on-demand';
import { CaseWork } from '../work/CaseWork';
import { CaseRoom } from './CaseRoom';
import { ClaimHeader } from './ClaimHeader';
import { Conflicts } from './Conflicts';
import { Dispatch } from './Dispatch';
import { GroundQuestion } from './GroundQuestion';
import { InTheHouse, isInTheHouse } from './InTheHouse';
import { type MessageValues, valuesOf } from './message-values';
import { Readings } from './Readings';
import { Timeline } from './Timeline';
import type { PagePlace } from './use-page-claims';

const LinkWarning = onDemand(() => import('../triage/LinkWarning'), 'LinkWarning');

/** The page or letter that the case was opened from. `onThisPc` corrects it until the service has it. */
export interface Shown {
  read: ReadClaim;
  reading: Reading;
  messageId?: string;
  place?: PagePlace;
  onThisPc: MessageValues;
}

/** A letter that has not gone is no event of the case, so its life does not know of it. */
function nextStepOf({ life, appeals }: LivingCase): string {
  if (appeals.some(({ state }) => state === 'approved')) return 'Send the letter';
  if (appeals.some(({ state }) => state === 'in_review')) return 'A supervisor reviews the letter';
  return NEXT_STEPS[life.next].name;
}

export function CaseView({ file: stored, shown }: { file: CaseFile; shown?: Shown }) {
  const file = useLivingCase(stored);
  const { claim, life } = file;
  const { read, place } = shown ?? {};
  const attachments = useAttachments(file, shown?.reading, read?.documents ?? [], place?.origin);
  const values = shown
    ? (valuesOf(file, shown.messageId, read) ?? shown.onThisPc)
    : valuesOf(file, life.currentMessage?.id ?? life.timeline[0]?.id);
  const dropZone = useRef<HTMLDivElement>(null);
  function addPapers() {
    dropZone.current?.scrollIntoView({ block: 'center' });
    dropZone.current?.querySelector('input')?.click();
  }
  const letters = (
    <AppealDesk file={file} tabId={place?.tabId} stillReading={attachments.inHand.length > 0} onAddPapers={addPapers} />
  );
  const isIn = isInTheHouse(file);
  const afterStay = life.next === 'dispatch' ? <Dispatch file={file}>{letters}</Dispatch> : letters;
  const step = isIn ? <InTheHouse file={file} /> : afterStay;
  const decision = life.finalDecision;
  const isStruck = file.events.some(({ id, struck }) => id === shown?.messageId && struck);
  return (
    <>
      <ClaimHeader
        {...{ claim, life }}
        next={
          <div className="stack tight">
            <p>
              <strong>Next: {nextStepOf(file)}</strong>
            </p>
            {file.id && <CaseWork caseId={file.id} />}
            {file.id && !isIn && <InTheHouse file={file} isOnlyChasing />}
          </div>
        }
      >
        <Conflicts file={file} />
        {isStruck && <p className="muted">What was read here has been struck out, and counts for nothing.</p>}
        {values && read && !isStruck && <GroundQuestion {...values} claim={claim} read={read} />}
        {values && !isStruck && <Readings {...values} read={read} place={place} />}
      </ClaimHeader>
      {file.id && isIn && <RoomCost file={file} />}
      {file.id && <Timeline file={file} />}
      <Suspense>{claim.claimNumber && <LinkWarning claimNumber={claim.claimNumber} tabId={place?.tabId} />}</Suspense>
      {decision && Boolean(decision.approvedPaise ?? decision.patientSharePaise) && (
        <CollectFromPatient {...{ file, decision }} />
      )}
      {claim.status === 'partly_paid' ? <ShortPayment file={file}>{step}</ShortPayment> : step}
      <Enclosures file={file} attachments={attachments} dropZone={dropZone} />
      {file.id && <CaseRoom caseId={file.id} />}
    </>
  );
}

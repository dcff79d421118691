import type { CaseFile } from '@shared/api/cases';
import type { ListedDocument } from '@shared/reading/reading';
import { lazy, type ReactNode, Suspense, useRef } from 'react';
import { AppealDesk } from '../appeal/AppealDesk';
import { ShortPayment } from '../deductions/ShortPayment';
import type { Reading } from '../desk/use-case-file';
import { Enclosures } from '../papers/Enclosures';
import { useAttachments } from '../papers/use-attachments';
import { CaseWork } from '../work/CaseWork';
import { NewDecision } from '../work/NewDecision';
import { RecordedResult, resultWithoutLetter } from '../work/RecordedResult';
import { ClaimHeader } from './ClaimHeader';
import { Timeline } from './Timeline';
import type { PagePlace } from './use-page-claims';

const LinkWarning = lazy(async () => ({ default: (await import('../triage/LinkWarning')).LinkWarning }));

interface Props {
  file: CaseFile;
  reading: Reading;
  place?: PagePlace;
  listed?: ListedDocument[];
  /** Shown under the claim's summary. */
  children?: ReactNode;
}

export function CaseView({ file: stored, reading, place, listed = [], children }: Props) {
  const attachments = useAttachments(stored, reading, listed, place?.origin);
  const file = { ...stored, enclosures: attachments.enclosures };
  const result = !file.decision && resultWithoutLetter(file);
  const dropZone = useRef<HTMLDivElement>(null);
  function addPapers() {
    dropZone.current?.scrollIntoView({ block: 'center' });
    dropZone.current?.querySelector('input')?.click();
  }
  function nextStep() {
    if (file.decision) return <NewDecision file={file} decision={file.decision} />;
    const appeal = (
      <AppealDesk
        file={file}
        tabId={place?.tabId}
        stillReading={attachments.inHand.length > 0}
        onAddPapers={addPapers}
      />
    );
    return file.claim.status === 'partly_paid' ? <ShortPayment file={file}>{appeal}</ShortPayment> : appeal;
  }
  return (
    <>
      <ClaimHeader claim={file.claim} outcome={file.outcomes[0]}>
        {file.id && <CaseWork caseId={file.id} />}
        {children}
      </ClaimHeader>
      <Suspense>
        <LinkWarning claimNumber={file.claim.claimNumber} tabId={place?.tabId} />
      </Suspense>
      {result ? (
        <RecordedResult file={file} outcome={result}>
          {nextStep()}
        </RecordedResult>
      ) : (
        nextStep()
      )}
      <Enclosures file={file} attachments={attachments} dropZone={dropZone} />
      {file.id && <Timeline caseId={file.id} />}
    </>
  );
}

import type { ClaimRequest } from '@shared/ask/request';
import type { Claim } from '@shared/claims/claim';
import { claimKey, claimKeysOf } from '@shared/claims/claim-key';
import type { WorkItem } from '@shared/claims/work/work-item';
import { useState } from 'react';
import { useGo } from '../desk/navigation';
import { useRead } from '../desk/service';
import { Button } from '../parts/Button';
import { Loaded } from '../parts/Loaded';
import { CaseLine } from './CaseLine';
import { ConfirmChange } from './ConfirmChange';
import { usePageClaim } from './use-page-claim';
import { WhyBlocked } from './WhyBlocked';

const MAX_CHOICES = 5;

export function AboutAClaim({ request, tabId }: { request: ClaimRequest; tabId: number | null }) {
  return (
    <Loaded query={usePageClaim(request.claimNumber ? null : tabId)}>
      {(onPage) => {
        const claimNumber = request.claimNumber ?? onPage?.claimNumber ?? undefined;
        // A blocked packet has not gone, so it may have no case, nor even a number.
        if (request.intent === 'why_blocked')
          return <WhyBlocked claimNumber={request.claimNumber} onPage={claimNumber} />;
        if (!claimNumber) return <p>Which claim? Open its page, or put its claim number in your request.</p>;
        return <FindCase {...{ request, claimNumber, onPage }} />;
      }}
    </Loaded>
  );
}

function FindCase({
  request,
  claimNumber,
  onPage,
}: {
  request: ClaimRequest;
  claimNumber: string;
  onPage: Claim | null;
}) {
  const go = useGo();
  const [chosen, choose] = useState<string>();
  const isExact = (item: WorkItem) =>
    claimKeysOf(item).includes(claimKey(claimNumber)) && item.payer === (onPage?.payer ?? item.payer);
  return (
    <Loaded query={useRead('worklist', { search: claimNumber, show: 'all', limit: MAX_CHOICES }, ['cases'])}>
      {({ items, total }) => {
        const exact = items.filter(isExact);
        const item = items.find(({ caseId }) => caseId === chosen) ?? (exact.length === 1 ? exact[0] : undefined);
        if (item) {
          const open = () => go(onPage ? { tab: 'claim' } : { caseId: item.caseId });
          return (
            <>
              <CaseLine item={item} />
              {request.intent === 'mark_sent' || request.intent === 'record_outcome' ? (
                <ConfirmChange request={request} caseId={item.caseId} onOpen={open} />
              ) : (
                <Button onClick={open}>{request.intent === 'draft_appeal' ? 'Open the draft' : 'Open the case'}</Button>
              )}
            </>
          );
        }
        if (onPage) {
          return (
            <>
              <p>{claimNumber} is not on the desk's record yet. Opening it makes its case and its draft.</p>
              <Button onClick={() => go({ tab: 'claim' })}>Open it</Button>
            </>
          );
        }
        if (items.length === 0) return <p>The desk has no case {claimNumber}. Open its page on the portal first.</p>;
        return (
          <>
            <p>
              {exact.length === 0 && `No case has just that number. `}Which one do you mean?
              {total > items.length && ` These are ${items.length} of ${total}.`}
            </p>
            {items.map((item) => (
              <button key={item.caseId} type="button" className="pick" onClick={() => choose(item.caseId)}>
                <CaseLine item={item} />
              </button>
            ))}
          </>
        );
      }}
    </Loaded>
  );
}

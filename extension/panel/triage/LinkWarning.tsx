import { claimKey } from '@shared/claims/claim-key';
import { TIES } from '@shared/triage/marks/filed-claim';
import { claimOfDetails } from '@shared/triage/typed-claim';
import { useQuery } from '@tanstack/react-query';
import { ask, send, useAction } from '../desk/service';
import { Button } from '../parts/Button';
import { Notice } from '../parts/Notice';
import { detailsInTab } from './page-claim';

/** The page's details are used only while it shows this one claim; otherwise the service goes by the number. */
async function warningFor(claimNumber: string, tabId?: number) {
  const page = tabId === undefined ? null : await detailsInTab(tabId);
  const isOnPage = page && claimKey(page.claimNumber ?? '') === claimKey(claimNumber);
  const claim = claimOfDetails(isOnPage ? page : { claimNumber, intimatedOn: new Date().toISOString().slice(0, 10) });
  return { claim, ...(await ask('linkWarning', claim)) };
}

/** Tells a clerk that a claim has links, and nothing about whose they are. It is silent when it cannot tell. */
export function LinkWarning({ claimNumber, tabId }: { claimNumber: string; tabId?: number }) {
  // Not `useRead`, which would keep the page's identifiers on this PC.
  const { data } = useQuery({
    queryKey: ['linkWarning', claimNumber, tabId],
    queryFn: () => warningFor(claimNumber, tabId),
    meta: { topics: ['triage'] },
    gcTime: 0,
  });
  const pass = useAction(() => data && send('passToInvestigator', data.claim));
  if (!data?.band) return null;
  const shared = new Intl.ListFormat('en-IN').format(data.by.map((tie) => TIES[tie].name));
  return (
    <Notice tone="warn" role="status" title="This claim is linked to others">
      <p>
        It shares its {shared} with {data.band === 'refer' ? 'claims that are cause for concern' : 'another claim'}. The
        patient may know nothing of it. Check their ID and details, and do not hold up treatment.
      </p>
      {data.withInvestigator ? (
        <p>The investigator has this claim.</p>
      ) : (
        <Button look="quiet" {...pass}>
          Pass it to the investigator
        </Button>
      )}
    </Notice>
  );
}

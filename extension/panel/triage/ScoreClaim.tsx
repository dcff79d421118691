import { dayOf, formatDay } from '@shared/text/dates';
import type { Details } from '@shared/triage/labels';
import { Keyboard, ScanSearch } from 'lucide-react';
import { useState } from 'react';
import { useAction } from '../desk/service';
import { useActiveTab } from '../desk/use-active-tab';
import { useStored } from '../desk/use-stored';
import { Button } from '../parts/Button';
import { AddPortal } from '../settings/Portals';
import { switchOn } from '../settings/switch-on';
import { ClaimForm } from './ClaimForm';
import { detailsInTab } from './page-claim';

/** What is read from a page is shown in the form first, so that a misread number links nobody. */
export function ScoreClaim({ onScored }: { onScored(claimNumber: string): void }) {
  const tab = useActiveTab();
  const portals = useStored<string[]>('portals');
  const [details, setDetails] = useState<Details | null>(null);
  const readPage = useAction(async () => {
    if (!tab?.origin) throw new Error('ClaimShield is off on this site. Switch the portal on, or type the claim in.');
    if (!portals?.includes(tab.origin)) await switchOn(tab.origin);
    const found = await detailsInTab(tab.id);
    if (!found) throw new Error('This page does not show one claim. Open the claim itself, or type it in.');
    setDetails(found);
  });
  return (
    <>
      <div className="row">
        <Button look="primary" className="grow" icon={ScanSearch} {...readPage}>
          Score this page
        </Button>
        <Button icon={Keyboard} onClick={() => setDetails({ intimatedOn: formatDay(dayOf(new Date())) })}>
          Type one in
        </Button>
        {details && <ClaimForm details={details} onScored={onScored} onClose={() => setDetails(null)} />}
      </div>
      {tab && !tab.origin && <AddPortal />}
    </>
  );
}

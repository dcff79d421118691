import type { Reading } from '@shared/reading/reading';
import { ArrowLeft, Power } from 'lucide-react';
import { useState } from 'react';
import { useAction } from '../desk/service';
import { type ActiveTab, useActiveTab } from '../desk/use-active-tab';
import { useStored } from '../desk/use-stored';
import { Button } from '../parts/Button';
import { Card } from '../parts/Card';
import { Empty } from '../parts/Empty';
import { Loading } from '../parts/Loaded';
import { Notice } from '../parts/Notice';
import { AddPortal } from '../settings/Portals';
import { PresetPortals } from '../settings/PresetPortals';
import { switchOn } from '../settings/switch-on';
import { LetterClaims } from './LetterClaims';
import { LetterDrop } from './LetterDrop';
import { PortalPage } from './PortalPage';

/** Keyed by the page in front of the clerk, so nothing of the last patient outlives a change of tab or address. */
export function ClaimView() {
  const tab = useActiveTab();
  const portals = useStored<string[]>('portals');
  if (!tab || portals === undefined) return <Loading />;
  return <Visit key={tab.visit} tab={tab} enrolled={portals?.includes(tab.origin ?? '') ?? false} />;
}

function Visit({ tab, enrolled }: { tab: ActiveTab; enrolled: boolean }) {
  const [letter, setLetter] = useState<Reading | null>(null);
  if (letter) {
    return (
      <>
        <Button look="quiet" icon={ArrowLeft} onClick={() => setLetter(null)}>
          Close this letter
        </Button>
        {enrolled && <Notice tone="info">This is the letter that you opened, not the page beside it.</Notice>}
        <LetterClaims reading={letter} />
      </>
    );
  }
  if (!enrolled || !tab.origin) {
    return (
      <>
        <NotSwitchedOn origin={tab.origin} />
        <Card title="Or read a letter">
          <LetterDrop onRead={setLetter} />
        </Card>
      </>
    );
  }
  if (tab.loading) return <Loading>Waiting for the page…</Loading>;
  return <PortalPage portal={{ tabId: tab.id, origin: tab.origin }} onLetter={setLetter} />;
}

function NotSwitchedOn({ origin }: { origin: string | null }) {
  const action = useAction(() => origin && switchOn(origin));
  return (
    <Empty icon={Power} title="ClaimShield is off on this site">
      <p className="muted">It reads only the insurer and TPA portals that you switch on.</p>
      <PresetPortals />
      {origin ? (
        <Button look="primary" {...action}>
          Switch on for {new URL(origin).host}
        </Button>
      ) : (
        <div>
          <AddPortal />
        </div>
      )}
    </Empty>
  );
}

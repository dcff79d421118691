import type { Reading } from '@shared/reading/reading';
import { Crosshair, FileSearch } from 'lucide-react';
import { useState } from 'react';
import { type Portal, usePageClaims } from '../claim/use-page-claims';
import { FitPapers } from '../papers/FitPapers';
import { Button } from '../parts/Button';
import { Card } from '../parts/Card';
import { Empty } from '../parts/Empty';
import { Loaded } from '../parts/Loaded';
import { Notice } from '../parts/Notice';
import { FoundClaims } from './FoundClaims';
import { LetterDrop } from './LetterDrop';
import { ShownLetter } from './ShownLetter';
import { RejectedTeaching, TeachPortal } from './TeachPortal';

export function PortalPage({ portal, onLetter }: { portal: Portal; onLetter(letter: Reading): void }) {
  /** Counted, so that each press opens the fold again. */
  const [askedToTeach, setAskedToTeach] = useState(0);
  const teach = (
    <div>
      <Button icon={Crosshair} onClick={() => setAskedToTeach(askedToTeach + 1)}>
        Teach it this page
      </Button>
    </div>
  );
  const noClaim = (
    <Empty icon={FileSearch} title="No claim on this page">
      Open a claim or a list of claims. Packets that you send from this portal are checked either way.
    </Empty>
  );
  return (
    <Loaded query={usePageClaims(portal.tabId)}>
      {({ profileTrouble, shownFile, ...reading }) => {
        const letterUrl = shownFile?.startsWith(`${portal.origin}/`) ? shownFile : undefined;
        const hasClaims = reading.claims.length > 0;
        return (
          <>
            <RejectedTeaching origin={portal.origin} />
            {profileTrouble.length > 0 && (
              <Notice tone="warn" title="This portal has changed since it was taught">
                {`${profileTrouble.join(' ')} Check what was read, and teach it again below.`}
              </Notice>
            )}
            {letterUrl && !hasClaims ? (
              <ShownLetter key={letterUrl} url={letterUrl} />
            ) : (
              <FoundClaims reading={reading} portal={portal} cure={!hasClaims && teach} whenNone={noClaim} />
            )}
            <Card title="Read a letter">
              <LetterDrop shownUrl={hasClaims ? letterUrl : undefined} onRead={onLetter} />
            </Card>
            <FitPapers tabId={portal.tabId} />
            <TeachPortal
              key={askedToTeach}
              portal={portal}
              startOpen={profileTrouble.length > 0 || askedToTeach > 0}
              takesFocus={askedToTeach > 0}
            />
          </>
        );
      }}
    </Loaded>
  );
}

import { useState } from 'react';
import { ClaimDossier } from './ClaimDossier';
import { ImportClaims } from './ImportClaims';
import { Queue } from './Queue';
import { ScoreClaim } from './ScoreClaim';
import './triage.css';

export function TriageView() {
  /** The claims that were opened one from another, so that Back retraces the links. */
  const [trail, setTrail] = useState<string[]>([]);
  const open = (claimNumber: string) => setTrail([...trail, claimNumber]);
  const shown = trail.at(-1);
  if (shown) {
    return (
      <ClaimDossier
        key={shown}
        claimNumber={shown}
        from={trail.at(-2)}
        onOpen={open}
        onBack={() => setTrail(trail.slice(0, -1))}
      />
    );
  }
  return (
    <>
      <ScoreClaim onScored={open} />
      <Queue onOpen={open} />
      <ImportClaims />
    </>
  );
}

import type { CaseFile } from '@shared/api/cases';
import { Suspense } from 'react';
import { onDemand } from '../parts/on-demand';
import { SheetButton } from '../parts/Sheet';

const ProposeRule = onDemand(() => import('./ProposeRule'), 'ProposeRule');

/** Lets anyone on the desk propose a rule from the claim that taught them. */
export function ProposeFromCase({ file: { claim, enclosures } }: { file: CaseFile }) {
  const scope = { payer: claim.payer, diagnosisGroup: claim.diagnosisGroup ?? undefined };
  const knowsPacket = enclosures.some(({ source }) => source !== 'dropped');
  return (
    <SheetButton look="quiet" label="Propose a rule for claims like this">
      {(close) => (
        <Suspense>
          <ProposeRule
            claim={{ scope, claimNumber: (knowsPacket && claim.claimNumber) || undefined }}
            onClose={close}
          />
        </Suspense>
      )}
    </SheetButton>
  );
}

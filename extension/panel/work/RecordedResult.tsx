import type { CaseFile } from '@shared/api/cases';
import type { Outcome } from '@shared/claims/outcome';
import { formatDay } from '@shared/text/dates';
import { type ReactNode, useState } from 'react';
import { OutcomeSheet } from '../appeal/OutcomeBar';
import { Button } from '../parts/Button';
import { Card } from '../parts/Card';
import { Notice } from '../parts/Notice';
import { SheetButton } from '../parts/Sheet';
import { describeResult } from './NewDecision';

/** The result of an appeal that was made outside ClaimShield, unless the payer has refused the claim again since. */
export function resultWithoutLetter({ claim, appeals, outcomes: [latest] }: CaseFile): Outcome | undefined {
  if (!latest || appeals.some(({ state }) => state === 'sent')) return undefined;
  return claim.status === 'approved' || latest.decidedOn >= (claim.decidedOn ?? '') ? latest : undefined;
}

/** The appeal, which is `children`, stays out of the way once the claim is won. */
export function RecordedResult({ file, outcome, children }: { file: CaseFile; outcome: Outcome; children: ReactNode }) {
  const [writesAnyway, setWritesAnyway] = useState(false);
  const isOver = outcome.result === 'overturned' && file.claim.status !== 'approved' && !writesAnyway;
  return (
    <>
      <Card title="Result of the appeal">
        <Notice tone={outcome.result === 'rejected' ? 'bad' : 'good'} title={describeResult(outcome)}>
          {`Decided on ${formatDay(outcome.decidedOn)}. No letter was sent from here.`}
        </Notice>
        <div className="row wrap">
          <SheetButton label="Correct this">
            {(close) => <OutcomeSheet id={file.id} replaces={outcome} onClose={close} />}
          </SheetButton>
          <SheetButton label="Add a later verdict">
            {(close) => <OutcomeSheet id={file.id} onClose={close} />}
          </SheetButton>
        </div>
        {isOver && (
          <Button look="quiet" onClick={() => setWritesAnyway(true)}>
            Write a letter anyway
          </Button>
        )}
      </Card>
      {!isOver && children}
    </>
  );
}

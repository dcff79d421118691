import type { CaseFile } from '@shared/api/cases';
import type { Outcome } from '@shared/claims/outcome';
import { formatDay } from '@shared/text/dates';
import { formatRupees } from '@shared/text/rupees';
import { RESULTS } from '@shared/vocabulary/claim-terms';
import { DOCUMENT_KINDS } from '@shared/vocabulary/document-kinds';
import { OutcomeSheet } from '../appeal/OutcomeBar';
import { send, useAction } from '../desk/service';
import { toast } from '../desk/toasts';
import { ActionBar } from '../parts/ActionBar';
import { Button } from '../parts/Button';
import { Card, Fold } from '../parts/Card';
import { Notice } from '../parts/Notice';
import { SheetButton } from '../parts/Sheet';

export const describeResult = ({ result, recoveredPaise }: Pick<Outcome, 'result' | 'recoveredPaise'>) =>
  `${RESULTS[result].name}${recoveredPaise ? `: ${formatRupees(recoveredPaise)} recovered` : ''}`;

/** The payer shows the result of an appeal. One click keeps it, with what was really sent. */
export function NewDecision({ file, decision }: { file: CaseFile; decision: NonNullable<CaseFile['decision']> }) {
  const { id } = file;
  const { result, decidedOn, argument, documents } = decision;
  const record = useAction(async () => {
    const { recorded } = await send('recordDecision', { id, result });
    toast(recorded ? 'Recorded. The desk will remember it.' : 'A colleague has already recorded this.');
  });
  const dismiss = useAction(() => send('dismissDecision', { id }));
  const unmarked = file.appeals.find(({ state }) => state === 'approved');
  return (
    <Card title="The payer has decided">
      <p>
        <strong>{describeResult(decision)}</strong>, on {formatDay(decidedOn)}.
      </p>
      {unmarked && <UnmarkedLetter appealId={unmarked.id} />}
      {argument ? (
        <Fold title="Kept with the letter that was sent">
          <p className="letter">{argument}</p>
        </Fold>
      ) : (
        <p className="muted">No letter was sent from here, so it is kept without an argument.</p>
      )}
      {documents.length > 0 && (
        <p className="muted">Sent with it: {documents.map((kind) => DOCUMENT_KINDS[kind].name).join('; ')}.</p>
      )}
      <div className="row wrap">
        <SheetButton look="quiet" label="Record something else">
          {(close) => <OutcomeSheet id={id} onClose={close} />}
        </SheetButton>
        <Button look="quiet" {...dismiss}>
          Not an appeal's result
        </Button>
      </div>
      <ActionBar tone={result === 'rejected' ? 'warn' : 'good'} says={`${describeResult(decision)}.`}>
        <Button look="primary" {...record}>
          Record this result
        </Button>
      </ActionBar>
    </Card>
  );
}

function UnmarkedLetter({ appealId }: { appealId: string }) {
  const markSent = useAction(() => send('markSent', { id: appealId }));
  return (
    <Notice tone="warn">
      <p>An approved letter was never marked as sent. If it went, say so first, and it is kept with this result.</p>
      <Button look="quiet" {...markSent}>
        It was sent
      </Button>
    </Notice>
  );
}

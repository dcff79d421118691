import type { Claim } from '@shared/claims/claim';
import { paiseAtStake } from '@shared/claims/contested';
import type { Outcome } from '@shared/claims/outcome';
import { counted } from '@shared/text/counted';
import { formatDay } from '@shared/text/dates';
import { formatRupees } from '@shared/text/rupees';
import { STATUSES, type Status } from '@shared/vocabulary/claim-terms';
import { DIAGNOSIS_GROUPS } from '@shared/vocabulary/diagnoses';
import { PAYERS } from '@shared/vocabulary/payers';
import { REASONS } from '@shared/vocabulary/reasons';
import type { ReactNode } from 'react';
import type { Tone } from '../desk/tones';
import { Fold } from '../parts/Card';
import { Pill } from '../parts/Pill';

const TONES: Record<Status, Tone> = {
  denied: 'bad',
  partly_paid: 'warn',
  query: 'warn',
  approved: 'good',
  pending: 'plain',
  closed: 'plain',
};

export const StatusPill = ({ status }: { status: Status | null }) => (
  <Pill tone={status ? TONES[status] : 'plain'}>{status ? STATUSES[status].name : 'No status'}</Pill>
);

interface Props {
  claim: Claim;
  /** The latest result. A portal often goes on showing the denial after the appeal is won. */
  outcome?: Outcome;
  children?: ReactNode;
}

function sumOf(claim: Claim, win?: Outcome) {
  if (win) return { amount: win.recoveredPaise, word: 'recovered' };
  if (claim.status === 'closed') return { amount: claim.claimedPaise, word: 'claimed' };
  if (claim.status === 'approved') return { amount: claim.approvedPaise, word: 'approved' };
  return { amount: paiseAtStake(claim), word: claim.status ? 'at stake' : 'claimed' };
}

export function ClaimHeader({ claim, outcome, children }: Props) {
  const { payer, diagnosisGroup, patientName, claimNumber, status, reasons, denialText, replyBy } = claim;
  // An answer that this PC kept from an earlier release has none.
  const questions = claim.questions ?? [];
  const isWon =
    outcome?.result === 'overturned' && status !== 'approved' && outcome.decidedOn >= (claim.decidedOn ?? '');
  const { amount, word } = sumOf(claim, isWon ? outcome : undefined);
  return (
    <section className="card stack" aria-label="Claim">
      <div className="stack tight">
        <div className="row top">
          <h2 className="grow">
            {payer ? PAYERS[payer].name : 'Insurer not known'}
            {diagnosisGroup && ` · ${DIAGNOSIS_GROUPS[diagnosisGroup].name}`}
          </h2>
          {isWon ? <Pill tone="good">Won</Pill> : <StatusPill status={status} />}
        </div>
        {amount !== null && (
          <p>
            <span className="figure">{formatRupees(amount)}</span> <span className="muted">{word}</span>
          </p>
        )}
        <p className="muted">{[patientName, claimNumber].filter(Boolean).join(' · ')}</p>
      </div>
      {(reasons.length > 0 || denialText) && (
        <div className="stack tight">
          <h3>{reasons.map((reason) => REASONS[reason].name).join(', ') || "The payer's words"}</h3>
          {denialText && <blockquote className="clamped">{denialText}</blockquote>}
        </div>
      )}
      {questions.length > 0 && (
        <Fold title={counted(questions.length, 'question')}>
          {questions.map(({ number, text }) => (
            <p key={`${number} ${text}`}>
              <strong>{number}.</strong> {text}
            </p>
          ))}
        </Fold>
      )}
      {replyBy && (
        <p>
          <Pill tone="warn">Reply by {formatDay(replyBy)}</Pill>
        </p>
      )}
      {children}
    </section>
  );
}

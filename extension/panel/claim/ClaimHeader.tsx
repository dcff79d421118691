import { numbersIn } from '@shared/claims/claim-key';
import { paiseAtStake } from '@shared/claims/contested';
import './claim.css';
import type { Claim } from '@shared/claims/claim';
import type { Life } from '@shared/claims/life/life';
import { formatRupees, type Paise } from '@shared/text/rupees';
import { STATUSES, type Status } from '@shared/vocabulary/claim-terms';
import { DIAGNOSIS_GROUPS } from '@shared/vocabulary/diagnoses';
import { nameOfPayer } from '@shared/vocabulary/payers';
import type { ReactNode } from 'react';
import type { Tone } from '../desk/tones';
import { Pill } from '../parts/Pill';
import { PayersWords } from './PayersWords';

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

function Sums({ claim, life }: { claim: Claim; life?: Life }) {
  const isUnpaid = life?.payments.length === 0;
  const sums: [string, Paise | null][] = [
    [
      life && !life.isBilled && (life.stage || life.admission || life.awaited?.what === 'preauth')
        ? 'Estimate'
        : 'Billed',
      claim.claimedPaise,
    ],
    ['Approved', claim.approvedPaise],
    ['Received', isUnpaid ? 0 : claim.receivedPaise],
    claim.status === 'denied' && !life?.balancePaise
      ? ['Refused', paiseAtStake(claim)]
      : ['Balance', life?.balancePaise ?? null],
  ];
  const besides: [Paise | null | undefined, string][] = [
    [claim.taxWithheldPaise, 'TDS'],
    [life?.cutAfterApprovalPaise, 'cut after approval'],
    [life?.recoveredPaise, 'recovered'],
    [life?.writtenOffPaise, 'of the balance written off'],
  ];
  const more = besides.flatMap(([paise, name]) => (paise ? `${formatRupees(paise)} ${name}` : []));
  return (
    <div className="stack tight">
      <dl className="sums">
        {sums.map(([name, paise]) => (
          <div key={name}>
            <dt className="muted">{name}</dt>
            <dd className={paise === null ? 'muted' : undefined}>
              {paise === null ? 'Not known' : formatRupees(paise)}
            </dd>
          </div>
        ))}
      </dl>
      {more.length > 0 && <p>{more.join(' · ')}</p>}
    </div>
  );
}

interface Props {
  claim: Claim;
  life?: Life;
  /** The next step, which comes before the sums. */
  next?: ReactNode;
  children?: ReactNode;
}

export function ClaimHeader({ claim, life, next, children }: Props) {
  const { payer, diagnosisGroup, patientName, status } = claim;
  const numbers = numbersIn(claim).join(' · ') || 'No claim number yet';
  const insurer = payer ? nameOfPayer(payer) : 'Insurer not known';
  const ofClaim = diagnosisGroup ? `${insurer} · ${DIAGNOSIS_GROUPS[diagnosisGroup].name}` : insurer;
  const isUnpaidCut = status === 'partly_paid' && claim.stage === 'discharge';
  const isWon = status === 'approved' && life?.rounds.at(-1)?.result === 'overturned';
  return (
    <section className="card stack" aria-label="Claim">
      <div className="stack tight">
        {patientName && <h2>{patientName}</h2>}
        <div className="row top">
          {patientName ? <p className="grow">{ofClaim}</p> : <h2 className="grow">{ofClaim}</h2>}
          {isWon ? (
            <Pill tone="good">Won</Pill>
          ) : life?.next === 'request' ? (
            <Pill tone="plain">Admitted</Pill>
          ) : isUnpaidCut ? (
            <Pill tone="warn">Approved in part</Pill>
          ) : (
            <StatusPill status={status} />
          )}
        </div>
        <p className="muted">{claim.ipNumber ? `${numbers} · IP no. ${claim.ipNumber}` : numbers}</p>
      </div>
      {next}
      <Sums claim={claim} life={life} />
      {status !== 'approved' && <PayersWords claim={claim} clamped />}
      {children}
    </section>
  );
}

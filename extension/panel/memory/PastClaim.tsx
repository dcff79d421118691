import type { Outcome } from '@shared/claims/outcome';
import type { Bulletin } from '@shared/history/bulletin';
import { supersededBy } from '@shared/history/tactics';
import { formatDay } from '@shared/text/dates';
import { formatRupees } from '@shared/text/rupees';
import { RESULTS, type Result } from '@shared/vocabulary/claim-terms';
import { DIAGNOSIS_GROUPS } from '@shared/vocabulary/diagnoses';
import { namesOfKinds } from '@shared/vocabulary/document-kinds';
import { nameOfPayer } from '@shared/vocabulary/payers';
import type { ReactNode } from 'react';
import type { Tone } from '../desk/tones';
import { Pill } from '../parts/Pill';

const TONES: Record<Result, Tone> = { overturned: 'good', partial: 'warn', rejected: 'bad' };

export const ResultPill = ({ result }: { result: Result }) => <Pill tone={TONES[result]}>{RESULTS[result].name}</Pill>;

export const bulletinAnchor = ({ id }: Bulletin) => `bulletin-${id}`;

export const SupersededBy = ({ bulletin }: { bulletin?: Bulletin }) =>
  bulletin && (
    <p className="muted">
      Superseded by <a href={`#${bulletinAnchor(bulletin)}`}>the bulletin of {formatDay(bulletin.effectiveOn)}</a>
    </p>
  );

interface Props {
  outcome: Outcome;
  bulletins?: Bulletin[];
  children?: ReactNode;
}

/** Other desks' claims have no numbers to tell them apart, so they go by their place in the list. */
export const PastClaims = ({ outcomes, bulletins }: { outcomes: Outcome[]; bulletins?: Bulletin[] }) => (
  <ul className="list">
    {outcomes.map((outcome, place) => (
      // biome-ignore lint/suspicious/noArrayIndexKey: see above
      <PastClaim key={place} outcome={outcome} bulletins={bulletins} />
    ))}
  </ul>
);

export function PastClaim({ outcome, bulletins = [], children }: Props) {
  const { claimNumber, payer, diagnosisGroup, decidedOn, result, recoveredPaise, argument } = outcome;
  const bulletin = supersededBy(outcome, bulletins);
  const details = [
    nameOfPayer(payer),
    diagnosisGroup && DIAGNOSIS_GROUPS[diagnosisGroup].name,
    formatDay(decidedOn),
    recoveredPaise && formatRupees(recoveredPaise),
    outcome.isRetired && 'its lesson is retired',
  ];
  return (
    <li className="stack tight">
      <div className="row">
        <strong className="grow">{claimNumber}</strong>
        <ResultPill result={result} />
      </div>
      <p className="muted">{details.filter(Boolean).join(' · ')}</p>
      {argument && <blockquote>{bulletin ? <s>{argument}</s> : argument}</blockquote>}
      {outcome.fromOtherDesk && !argument && outcome.documents.length > 0 && (
        <p>Sent with: {namesOfKinds(outcome.documents)}.</p>
      )}
      <SupersededBy bulletin={bulletin} />
      {children}
    </li>
  );
}

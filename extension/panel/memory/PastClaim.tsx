import type { Bulletin } from '@shared/history/bulletin';
import { type Outcome, RESULTS, type Result } from '@shared/history/outcome';
import { supersededBy } from '@shared/history/tactics';
import { formatDay } from '@shared/text/dates';
import { formatRupees } from '@shared/text/rupees';
import { DIAGNOSIS_GROUPS } from '@shared/vocabulary/diagnoses';
import { PAYERS } from '@shared/vocabulary/payers';
import { Pill } from '../parts/Pill';
import type { Tone } from '../parts/tones';

const TONES: Record<Result, Tone> = { overturned: 'good', partial: 'warn', rejected: 'bad' };

export const ResultPill = ({ result }: { result: Result }) => <Pill tone={TONES[result]}>{RESULTS[result].name}</Pill>;

export const bulletinAnchor = ({ id }: Bulletin) => `bulletin-${id}`;

export const SupersededBy = ({ bulletin }: { bulletin?: Bulletin }) =>
  bulletin && (
    <p className="muted">
      Superseded by <a href={`#${bulletinAnchor(bulletin)}`}>the bulletin of {formatDay(bulletin.effectiveOn)}</a>
    </p>
  );

export function PastClaim({ outcome, bulletins = [] }: { outcome: Outcome; bulletins?: Bulletin[] }) {
  const { claimNumber, payer, diagnosisGroup, decidedOn, result, recoveredPaise, argument } = outcome;
  const bulletin = supersededBy(outcome, bulletins);
  const details = [
    PAYERS[payer].name,
    diagnosisGroup && DIAGNOSIS_GROUPS[diagnosisGroup].name,
    formatDay(decidedOn),
    recoveredPaise && formatRupees(recoveredPaise),
  ];
  return (
    <li className="stack tight">
      <div className="row">
        <strong className="grow">{claimNumber}</strong>
        <ResultPill result={result} />
      </div>
      <p className="muted">{details.filter(Boolean).join(' · ')}</p>
      {argument && <blockquote>{bulletin ? <s>{argument}</s> : argument}</blockquote>}
      <SupersededBy bulletin={bulletin} />
    </li>
  );
}

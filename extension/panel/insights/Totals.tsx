import type { Insights } from '@shared/api/insights';
import { type Figure, MIN_FOR_RATE, winRate } from '@shared/claims/insights/figures';
import { counted } from '@shared/text/counted';
import { formatRupees } from '@shared/text/rupees';
import { DIAGNOSIS_GROUPS } from '@shared/vocabulary/diagnoses';
import { nameOfPayer } from '@shared/vocabulary/payers';
import { REASONS } from '@shared/vocabulary/reasons';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Card } from '../parts/Card';
import { Count } from './Count';

const inFigures = (count: number) => count.toLocaleString('en-IN');

const Tile = ({
  figure,
  name,
  value,
  children,
}: {
  figure: Figure;
  name: string;
  value: string;
  children?: ReactNode;
}) => (
  <div className={`card stack tight tile-${figure}`}>
    <Count figure={figure} className="pick stack tight">
      <span className="row muted">
        <span className="grow">{name}</span>
        <ChevronRight />
      </span>
      <strong className="figure">{value}</strong>
    </Count>
    <div className="muted counts">{children}</div>
  </div>
);

export function Totals({ total }: Insights) {
  const { denials, open, decided, won, partial, lost, recoveredPaise, unpriced, timed, medianDays, repeats } = total;
  const rate = winRate(total);
  return (
    <section className="tiles" aria-label="Totals">
      <Tile figure="recovered" name="Recovered on appeal" value={formatRupees(recoveredPaise)}>
        {unpriced > 0 && <Count figure="unpriced">Leaves out {counted(unpriced, 'win')} with no amount</Count>}
      </Tile>
      <Tile figure="denials" name="Denials and cuts" value={inFigures(denials)}>
        <Count figure="decided">{inFigures(decided)} decided</Count>
        <Count figure="open">{inFigures(open)} with no result</Count>
      </Tile>
      <Tile figure="won" name="Won in full" value={rate === null ? `${won} of ${decided}` : `${rate}%`}>
        <span>
          {rate === null
            ? `A rate needs ${MIN_FOR_RATE} results`
            : `${inFigures(won)} of ${inFigures(decided)} decided`}
        </span>
        <Count figure="partial">{inFigures(partial)} partly</Count>
        <Count figure="lost">{inFigures(lost)} lost</Count>
      </Tile>
      <Tile figure="timed" name="Days to decide" value={medianDays === null ? '–' : `${medianDays}`}>
        {timed > 0 ? `Median of ${counted(timed, 'appeal')}, from sending` : 'No decided appeal has its day of sending'}
      </Tile>
      <Tile figure="repeats" name="Repeat denials" value={inFigures(repeats)}>
        Same payer, reason and illness as before
      </Tile>
    </section>
  );
}

export const Repeats = ({ repeated }: Insights) =>
  repeated.length > 0 && (
    <Card title="Denials that keep coming back">
      <ul className="list">
        {repeated.map(({ repeats, ...pattern }) => {
          const { payer, reason, diagnosisGroup } = pattern;
          const name = `${nameOfPayer(payer)}, ${DIAGNOSIS_GROUPS[diagnosisGroup].name}`;
          return (
            <li key={name + reason} className="row">
              <div className="grow">
                <strong>{name}</strong>
                <p className="muted">{REASONS[reason].name}</p>
              </div>
              <Count figure="repeats" of={`${name}, ${REASONS[reason].name}`} {...pattern}>
                {counted(repeats, 'repeat')}
              </Count>
            </li>
          );
        })}
      </ul>
    </Card>
  );

export const Packets = ({ packets: { blocked, completed, overridden } }: Insights) => (
  <section aria-label="Packets blocked">
    <Tile figure="blocked" name="Packets blocked" value={inFigures(blocked)}>
      <Count figure="completed">{inFigures(completed)} then sent complete</Count>
      <Count figure="overridden">{inFigures(overridden)} overridden</Count>
    </Tile>
  </section>
);

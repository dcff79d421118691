import type { Proposal } from '@shared/api/rules';
import type { ByFate, Claims } from '@shared/rules/backtest';
import { counted } from '@shared/text/counted';
import { formatRupees } from '@shared/text/rupees';
import { useQuery } from '@tanstack/react-query';
import { read } from '../desk/service';
import type { Tone } from '../desk/tones';
import { Fold } from '../parts/Card';
import { Loaded } from '../parts/Loaded';

const MAX_LISTED = 50;

const SIDES = {
  caught: [
    { fate: 'denied', says: 'Denials it would have stopped', tone: 'good' },
    { fate: 'paid', says: 'Paid claims it would have held up', tone: 'warn' },
  ],
  released: [
    { fate: 'paid', says: 'Paid claims it would have let go', tone: 'good' },
    { fate: 'denied', says: 'Denials it would have let go', tone: 'warn' },
  ],
} satisfies Record<string, { fate: keyof ByFate; says: string; tone: Tone }[]>;

const rupeesOf = (claims: Claims) => formatRupees(claims.reduce((sum, { paise }) => sum + (paise ?? 0), 0));

export const ClaimNumbers = ({ numbers }: { numbers: string[] }) => (
  <p className="muted">
    {numbers.slice(0, MAX_LISTED).join(', ')}
    {numbers.length > MAX_LISTED && ` and ${numbers.length - MAX_LISTED} more`}
  </p>
);

function Effect({ sides, claims }: { sides: (typeof SIDES)[keyof typeof SIDES]; claims: ByFate }) {
  const lists = [...sides, { fate: 'undecided' as const, says: 'Not decided yet' }];
  return (
    <>
      <dl className="backtest">
        {sides.map(({ fate, says, tone }) => (
          <div key={fate} className={claims[fate].length > 0 ? tone : 'plain'}>
            <dt>{says}</dt>
            <dd>
              <span className="figure">{claims[fate].length}</span>
              {claims[fate].length > 0 && ` worth ${rupeesOf(claims[fate])}`}
            </dd>
          </div>
        ))}
      </dl>
      <Fold title="The claims it would have changed">
        {lists
          .filter(({ fate }) => claims[fate].length > 0)
          .map(({ fate, says }) => (
            <div key={fate}>
              <h3>{says}</h3>
              <ClaimNumbers numbers={claims[fate].map(({ claimNumber }) => claimNumber)} />
            </div>
          ))}
      </Fold>
    </>
  );
}

export function BacktestView({ proposal: { id, revision } }: { proposal: Proposal }) {
  const query = useQuery({ queryKey: ['backtest', id, revision], queryFn: () => read('backtest', { id }) });
  return (
    <Loaded query={query}>
      {(backtest) => {
        const effects = (['caught', 'released'] as const).filter(
          (way) => Object.values(backtest[way]).flat().length > 0,
        );
        const tried = counted(backtest.packets, 'past packet');
        if (backtest.packets === 0) return <p className="muted">The desk has no past packets to try it on.</p>;
        if (effects.length === 0) return <p className="muted">Tried on {tried}: it would have changed none.</p>;
        return (
          <>
            <h3>Tried on {tried}</h3>
            {effects.map((way) => (
              <Effect key={way} sides={SIDES[way]} claims={backtest[way]} />
            ))}
          </>
        );
      }}
    </Loaded>
  );
}

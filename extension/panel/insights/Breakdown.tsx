import type { Insights } from '@shared/api/insights';
import { type Figure, GROUPINGS, type Grouping, nameOfGroup, winRate } from '@shared/claims/insights/figures';
import { counted } from '@shared/text/counted';
import { formatRupees } from '@shared/text/rupees';
import { Suspense, use, useState } from 'react';
import { Card, Fold } from '../parts/Card';
import { Loading } from '../parts/Loaded';
import { onDemand } from '../parts/on-demand';
import { Count, OpenContext } from './Count';

const Charts = onDemand(() => import('./Charts'), 'Charts');

/** More bars than this cannot be told apart. The list and the export hold every group. */
const MAX_BARS = 12;

export type Group = Insights['by'][Grouping][number] & { name: string };

function GroupFigures({ grouping, group }: { grouping: Grouping; group: Group }) {
  const { name, key, denials, decided, won, recoveredPaise, medianDays, timed, repeats } = group;
  const rate = winRate(group);
  const figures: [Figure, string | false][] = [
    ['denials', counted(denials, 'denial')],
    ['decided', decided > 0 && `won ${won} of ${decided}${rate === null ? '' : ` (${rate}%)`}`],
    ['recovered', recoveredPaise > 0 && `${formatRupees(recoveredPaise)} recovered`],
    ['timed', medianDays !== null && `${counted(medianDays, 'day')} (${counted(timed, 'appeal')})`],
    ['repeats', repeats > 0 && counted(repeats, 'repeat')],
  ];
  return (
    <li>
      <strong>{name}</strong>
      <div className="muted counts">
        {figures.map(
          ([figure, text]) =>
            text && (
              <Count key={figure} figure={figure} of={name} {...{ [grouping]: key }}>
                {text}
              </Count>
            ),
        )}
      </div>
    </li>
  );
}

export function Breakdown({ by }: Insights) {
  const [grouping, setGrouping] = useState<Grouping>('payer');
  const open = use(OpenContext);
  const groups = by[grouping].map((group) => ({ ...group, name: nameOfGroup(grouping, group.key) }));
  const noun = GROUPINGS[grouping].name.toLowerCase();
  const choices = (
    <fieldset className="switch" aria-label="Group by">
      {Object.entries(GROUPINGS).map(([id, { name }]) => (
        <button key={id} type="button" aria-pressed={id === grouping} onClick={() => setGrouping(id as Grouping)}>
          {name}
        </button>
      ))}
    </fieldset>
  );
  return (
    <Card title={`By ${noun}`} aside={choices}>
      <Suspense fallback={<Loading />}>
        <Charts
          groups={groups.slice(0, MAX_BARS)}
          onOpen={(figure, { key, name }) => open({ of: name, selection: { figure, [grouping]: key } })}
        />
      </Suspense>
      {groups.length > MAX_BARS && (
        <p className="muted">
          The charts show the first {MAX_BARS} of {groups.length}.
        </p>
      )}
      {grouping === 'month' && (
        <p className="muted">A claim counts in the month of its latest result, or of its denial while it has none.</p>
      )}
      <Fold title={`Win rate and figures of each ${noun}`} startOpen>
        <ul className="list">
          {groups.map((group) => (
            <GroupFigures key={group.key} grouping={grouping} group={group} />
          ))}
        </ul>
      </Fold>
    </Card>
  );
}

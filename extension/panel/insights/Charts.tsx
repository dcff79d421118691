import type { Figure } from '@shared/claims/insights/figures';
import { formatRupees } from '@shared/text/rupees';
import type { ReactNode } from 'react';
import { Bar, BarChart, XAxis, YAxis } from 'recharts';
import type { Group } from './Breakdown';

const RESULTS = [
  { figure: 'won', name: 'Won', fill: 'var(--bar-won)' },
  { figure: 'partial', name: 'Partly won', fill: 'var(--bar-partial)' },
  { figure: 'lost', name: 'Lost', fill: 'var(--bar-lost)' },
  { figure: 'open', name: 'No result', fill: 'var(--edge)' },
] as const;

const ROW_HEIGHT = 30;
const NAME_WIDTH = 104;
const TICK = { fill: 'var(--text)', fontSize: 12 };
const BAR = { barSize: 16, isAnimationActive: false, cursor: 'pointer' };

interface Props {
  groups: Group[];
  onOpen(figure: Figure, group: Group): void;
}

/** Bars with each group's name on the left and its total on the right. The list below says the same in words. */
function Bars({ groups, totalOf, children }: { groups: Group[]; totalOf(group: Group): string; children: ReactNode }) {
  const totals = new Map(groups.map((group) => [group.name, totalOf(group)]));
  const axis = {
    type: 'category',
    dataKey: 'name',
    interval: 0,
    tick: TICK,
    tickLine: false,
    axisLine: false,
  } as const;
  return (
    <div aria-hidden>
      <BarChart
        responsive
        layout="vertical"
        data={groups}
        width="100%"
        height={groups.length * ROW_HEIGHT + 10}
        accessibilityLayer={false}
        margin={{}}
      >
        <XAxis type="number" hide domain={[0, 'dataMax']} />
        <YAxis {...axis} width={NAME_WIDTH} />
        <YAxis
          {...axis}
          yAxisId="totals"
          orientation="right"
          width="auto"
          tickFormatter={(name) => totals.get(name) ?? ''}
        />
        {children}
      </BarChart>
    </div>
  );
}

export function Charts({ groups, onOpen }: Props) {
  const opens = (figure: Figure) => (bar: { payload?: Group }) => bar.payload && onOpen(figure, bar.payload);
  return (
    <div className="charts">
      <figure className="stack tight">
        <figcaption>Denials and cuts</figcaption>
        <Bars groups={groups} totalOf={({ denials }) => denials.toLocaleString('en-IN')}>
          {RESULTS.map(({ figure, fill }) => (
            <Bar
              key={figure}
              {...BAR}
              dataKey={figure}
              stackId="results"
              fill={fill}
              stroke="var(--surface)"
              onClick={opens(figure)}
            />
          ))}
        </Bars>
        <p className="muted counts">
          {RESULTS.map(({ name, fill }) => (
            <span key={name}>
              <i className="swatch" style={{ background: fill }} /> {name}
            </span>
          ))}
        </p>
      </figure>
      <figure className="stack tight">
        <figcaption>Rupees recovered</figcaption>
        <Bars groups={groups} totalOf={({ recoveredPaise }) => formatRupees(recoveredPaise)}>
          <Bar {...BAR} dataKey="recoveredPaise" fill="var(--accent)" onClick={opens('recovered')} />
        </Bars>
      </figure>
    </div>
  );
}

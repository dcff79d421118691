import { outOf } from '@shared/text/counted';
import type { Arm } from '@shared/triage/results';
import { html, type Markup, monthName, table } from './page';

export const ARMS: [Arm, string][] = [
  ['withMemory', 'with memory'],
  ['withoutMemory', 'without'],
];
export const MEASURES = ['Measure', 'With memory', 'Without memory'];

export interface Series {
  name: string;
  tone: 'good' | 'bad' | 'muted';
  dashed: boolean;
  /** For each month, a part and its whole. A month with nothing to count has no point. */
  months: [part: number, whole: number][];
}

const BOX = { width: 900, height: 330, left: 44, right: 40, top: 54, bottom: 30 };
const GRID = [0, 25, 50, 75, 100];
const MAX_MONTHS_NAMED = 12;
const LEGEND = { width: 400, height: 18 };

/** Percentages by month. Lines differ by dash as well as by colour. */
export function chart(months: string[], series: Series[]): Markup {
  const { width, height, left, right, top, bottom } = BOX;
  const x = (at: number) => Math.round(left + ((width - left - right) * (at + 0.5)) / months.length);
  const y = (percent: number) => Math.round(height - bottom - ((height - top - bottom) * percent) / 100);
  const every = Math.ceil(months.length / MAX_MONTHS_NAMED);

  const lines = series.map(({ name, tone, dashed, months: values }, index) => {
    const points = values.flatMap(([part, whole], at) =>
      whole > 0 ? [[x(at), y((100 * part) / whole)] as const] : [],
    );
    const [keyX, keyY] = [left + Math.floor(index / 2) * LEGEND.width, (index % 2) * LEGEND.height + 10];
    const path = `M${keyX},${keyY}h28${points.length > 0 ? `M${points.join('L')}` : ''}`;
    return html`<g class="${tone}" fill="currentColor">
<path d="${path}" fill="none" stroke="currentColor" stroke-width="2" stroke-dasharray="${dashed ? '5 4' : 'none'}"/>
${points.map(([cx, cy]) => html`<circle cx="${cx}" cy="${cy}" r="3"/>`)}<text x="${keyX + 36}" y="${keyY + 4}">${name}</text></g>`;
  });
  return html`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" role="img" aria-label="The learning curve. The table below has the figures.">
${GRID.map((percent) => html`<line x1="${left}" x2="${width - right}" y1="${y(percent)}" y2="${y(percent)}"/><text x="${left - 6}" y="${y(percent) + 4}" text-anchor="end">${percent}%</text>`)}
${months.map((month, at) => (at % every ? '' : html`<text x="${x(at)}" y="${height - 8}" text-anchor="middle">${monthName(month)}</text>`))}
${lines}</svg>`;
}

export function chartAndTable(months: string[], series: Series[]): Markup[] {
  const rows = months.map((month, at) => [
    monthName(month),
    ...series.map((one) => outOf(...(one.months[at] ?? [0, 0]))),
  ]);
  return [chart(months, series), table(['Month', ...series.map(({ name }) => name)], rows)];
}

type Measures<Month> = Record<
  'good' | 'bad',
  { name: string; of(month: Month, arm: Arm): [part: number, whole: number] }
>;

/** What memory is for and what it costs, month by month in both arms: a chart, and its figures. */
export function learningCurve<Month extends { month: string }>(months: Month[], measures: Measures<Month>): Markup[] {
  const series = (['good', 'bad'] as const).flatMap((tone) =>
    ARMS.map(([arm, armName]) => ({
      name: `${measures[tone].name}, ${armName}`,
      tone,
      dashed: arm === 'withoutMemory',
      months: months.map((month) => measures[tone].of(month, arm)),
    })),
  );
  return chartAndTable(
    months.map(({ month }) => month),
    series,
  );
}

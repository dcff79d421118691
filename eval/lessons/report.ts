import { outOf } from '@shared/text/counted';
import { chart, chartAndTable, type Series } from '../../backend/platform/reports/curve';
import { html, page, picture, table } from '../../backend/platform/reports/page';
import { ARMS, type Arm, type Replayed } from './replay';

const LAST_MONTHS = 3;
const LOOKS: Record<Arm, Pick<Series, 'tone' | 'dashed'>> = {
  none: { tone: 'muted', dashed: true },
  ledger: { tone: 'bad', dashed: true },
  hindsight: { tone: 'good', dashed: false },
};

const monthOf = ({ deniedOn }: Replayed) => deniedOn.slice(0, 'YYYY-MM'.length);
const tally = (some: Replayed[], arm: Arm, what: 'usesWinning' | 'offersLosing'): [number, number] => [
  some.filter(({ arms }) => arms[arm]?.[what]).length,
  some.length,
];

function meanQuotations(some: Replayed[], arm: Arm): number {
  const counts = some.flatMap(({ arms }) => arms[arm]?.quotations ?? []);
  return counts.reduce((sum, count) => sum + count, 0) / counts.length;
}

/** The figures of the last three months, and the curve as a page and as a picture. */
export function reportOf(source: string, replayed: Replayed[]) {
  const months = [...new Set(replayed.map(monthOf))];
  const arms = (Object.keys(ARMS) as Arm[]).filter((arm) => replayed.some((one) => one.arms[arm]));
  const last = replayed.filter((one) => months.slice(-LAST_MONTHS).includes(monthOf(one)));
  const row = (name: string, some: Replayed[], what: 'usesWinning' | 'offersLosing' = 'usesWinning') => [
    name,
    ...arms.map((arm) => outOf(...tally(some, arm, what))),
  ];
  const headers = ['Last three months', ...arms.map((arm) => ARMS[arm])];
  const rows = [
    row('Uses the evidence that wins', last),
    row(
      '… on grounds with no template',
      last.filter(({ hasTemplate }) => !hasTemplate),
    ),
    row('Offers evidence that loses', last, 'offersLosing'),
    ['Sentences quoted in a letter', ...arms.map((arm) => meanQuotations(last, arm).toFixed(1))],
  ];
  const habits = [...new Set(last.map(({ habit }) => habit))].sort().map((name) =>
    row(
      name,
      last.filter(({ habit }) => habit === name),
    ),
  );
  const series = arms.map((arm) => ({
    ...LOOKS[arm],
    name: `${ARMS[arm]}: drafts that use the evidence that wins`,
    months: months.map((month) =>
      tally(
        replayed.filter((one) => monthOf(one) === month),
        arm,
        'usesWinning',
      ),
    ),
  }));
  const missed = last.filter((one) => !one.arms[arms.at(-1) ?? 'none']?.usesWinning);
  const misses = missed.map(({ id, habit, fault, wins }) => [
    id,
    habit,
    fault ?? wins.map(([words]) => words).join('; '),
  ]);
  return {
    text: [headers, ...rows, [], ...habits, [], ...misses].map((cells) => cells.join(' | ')).join('\n'),
    picture: picture(chart(months, series)),
    page: page(
      'The same desk with no memory, with the ledger alone, and with Hindsight',
      html`<p class="muted">${source}: ${replayed.length} synthetic disputes, each drafted before its own appeal was decided.
Using the evidence that has won does not prove that the letter would win.</p>${table(headers, rows)}
<h2>By month</h2>${chartAndTable(months, series)}
<h2>By the payer's habit</h2>${table(headers, habits)}
<h2>Every miss of the last three months</h2>${table(['Dispute', 'Habit', 'What wins'], misses)}`,
    ),
  };
}

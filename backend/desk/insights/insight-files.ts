import type { Insights, ListedClaim } from '@shared/api/insights';
import { FIGURES, GROUPINGS, nameOfGroup, type Tally, winRate } from '@shared/claims/insights/figures';
import { rupeesOf, toRupees } from '@shared/text/rupees';
import { idsOf } from '@shared/vocabulary/catalogue';
import { nameOfPayer } from '@shared/vocabulary/payers';
import type { Cell, Printed } from '../../platform/spreadsheets/write-table';

const COUNTED = ['denials', 'open', 'decided', 'won', 'partial', 'lost', 'repeats', 'unpriced'] as const;
const PACKETS = ['blocked', 'completed', 'overridden'] as const;

const cellsOf = (tally: Tally): Cell[] => [
  ...COUNTED.map((figure) => tally[figure]),
  ...[winRate(tally), toRupees(tally.recoveredPaise), tally.medianDays, tally.timed],
];

export const printFigures = ({ total, by, packets }: Insights, period: string): Printed => ({
  header: [
    ...['By', 'Group', ...COUNTED.map((figure) => FIGURES[figure].name)],
    ...['Won in full (% of decided)', 'Recovered (Rs)', 'Median days to decide', 'Appeals timed'],
    ...PACKETS.map((figure) => FIGURES[figure].name),
  ],
  rows: [
    ['All', period, ...cellsOf(total), ...PACKETS.map((figure) => packets[figure])],
    ...idsOf(GROUPINGS).flatMap((grouping) =>
      by[grouping].map((group) => [
        ...[GROUPINGS[grouping].name, nameOfGroup(grouping, group.key)],
        ...[...cellsOf(group), ...PACKETS.map(() => null)],
      ]),
    ),
  ],
});

export const printClaims = (claims: ListedClaim[]): Printed => ({
  header: ['Claim number', 'Payer', 'Date', 'About', 'Standing', 'Claimed (Rs)', 'Recovered (Rs)', 'Days to decide'],
  rows: claims.map(({ claimNumber, payer, on, about, standing, claimedPaise, recoveredPaise, days }) => [
    ...[claimNumber, payer && nameOfPayer(payer), on, about, standing],
    ...[rupeesOf(claimedPaise), rupeesOf(recoveredPaise), days],
  ]),
});

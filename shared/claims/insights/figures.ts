import { formatDay } from '../../text/dates';
import { nameOfPayer, type Payer } from '../../vocabulary/payers';
import { REASONS, type Reason } from '../../vocabulary/reasons';

/** The sets of claims that a number can stand for. */
export const FIGURES = {
  denials: { name: 'Denials' },
  open: { name: 'Denials with no result yet' },
  decided: { name: 'Decided appeals' },
  won: { name: 'Won in full' },
  partial: { name: 'Partly won' },
  lost: { name: 'Lost' },
  recovered: { name: 'Rupees recovered' },
  unpriced: { name: 'Wins with no amount recorded' },
  timed: { name: 'Days to decide' },
  repeats: { name: 'Repeat denials' },
  blocked: { name: 'Packets blocked' },
  completed: { name: 'Blocked, then sent complete' },
  overridden: { name: 'Blocked, then overridden' },
};
export type Figure = keyof typeof FIGURES;
type PacketFigure = 'blocked' | 'completed' | 'overridden';
export type DenialFigure = Exclude<Figure, PacketFigure>;

/** How many claims are in each set, with the sum recovered and the median of the days to decide. */
export interface Tally extends Record<Exclude<DenialFigure, 'recovered'>, number> {
  recoveredPaise: number;
  medianDays: number | null;
}

export const GROUPINGS = { payer: { name: 'Payer' }, reason: { name: 'Reason' }, month: { name: 'Month' } };
export type Grouping = keyof typeof GROUPINGS;

export function nameOfGroup(grouping: Grouping, key: string): string {
  if (grouping === 'month') return formatDay(`${key}-01`).slice(2);
  if (grouping === 'payer') return nameOfPayer(key as Payer);
  return key === 'unknown' ? 'Reason not read' : REASONS[key as Reason].name;
}

/** Below this a percentage would say more than the claims do. */
export const MIN_FOR_RATE = 5;

/** The share of decided appeals that were won in full, in per cent. */
export const winRate = ({ won, decided }: Tally): number | null =>
  decided < MIN_FOR_RATE ? null : Math.round((100 * won) / decided);

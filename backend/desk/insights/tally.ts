import type { Insights } from '@shared/api/insights';
import type { DenialFigure, Grouping, Tally } from '@shared/claims/insights/figures';
import { type Denial, patternOf } from './denials';

/** A number and the list that it opens to both come from these, so that they cannot disagree. */
export const COUNTS_IN: Record<DenialFigure, (denial: Denial) => boolean> = {
  denials: () => true,
  open: ({ result }) => result === null,
  decided: ({ result }) => result !== null,
  won: ({ result }) => result === 'overturned',
  partial: ({ result }) => result === 'partial',
  lost: ({ result }) => result === 'rejected',
  recovered: ({ recoveredPaise }) => Boolean(recoveredPaise),
  unpriced: ({ result, recoveredPaise }) => result !== null && result !== 'rejected' && recoveredPaise === null,
  timed: ({ days }) => days !== null,
  repeats: ({ isRepeat }) => isRepeat,
};

export const KEY_OF: Record<Grouping, (denial: Denial) => string> = {
  payer: ({ payer }) => payer,
  reason: ({ reason }) => reason,
  month: ({ on }) => on.slice(0, 7),
};

const MAX_PATTERNS = 8;

function median(values: number[]): number | null {
  const sorted = values.toSorted((a, b) => a - b);
  const [low, high] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  return low === undefined || high === undefined ? null : (low + high) / 2;
}

export function tally(denials: Denial[]): Tally {
  const count = (figure: DenialFigure) => denials.filter(COUNTS_IN[figure]).length;
  const days = denials.filter(COUNTS_IN.timed).map((denial) => denial.days ?? 0);
  return {
    denials: denials.length,
    open: count('open'),
    decided: count('decided'),
    won: count('won'),
    partial: count('partial'),
    lost: count('lost'),
    recoveredPaise: denials.reduce((sum, { recoveredPaise }) => sum + (recoveredPaise ?? 0), 0),
    unpriced: count('unpriced'),
    timed: days.length,
    medianDays: median(days),
    repeats: count('repeats'),
  };
}

/** The largest group first. */
function groupsOf(denials: Denial[], keyOf: (denial: Denial) => string): [string, Denial[]][] {
  const groups = new Map<string, Denial[]>();
  for (const denial of denials) {
    const key = keyOf(denial);
    if (!groups.get(key)?.push(denial)) groups.set(key, [denial]);
  }
  return [...groups].sort(([a, first], [b, second]) => second.length - first.length || a.localeCompare(b));
}

export function breakDown(denials: Denial[]): Insights['by'] {
  const by = (grouping: Grouping) =>
    groupsOf(denials, KEY_OF[grouping]).map(([key, some]) => ({ key, ...tally(some) }));
  return { payer: by('payer'), reason: by('reason'), month: by('month').sort((a, b) => b.key.localeCompare(a.key)) };
}

export const mostRepeated = (denials: Denial[]): Insights['repeated'] =>
  groupsOf(denials.filter(COUNTS_IN.repeats), (denial) => `${patternOf(denial)}`)
    .slice(0, MAX_PATTERNS)
    .flatMap(([, repeats]) => {
      const { payer, reason, diagnosisGroup } = repeats[0] as Denial;
      return reason !== 'unknown' && diagnosisGroup ? { payer, reason, diagnosisGroup, repeats: repeats.length } : [];
    });

import { groupBy } from '../../group-by';
import { sum } from '../../sum';
import type { Day } from '../../text/dates';
import type { DiagnosisGroup } from '../../vocabulary/diagnoses';
import type { DocumentKind } from '../../vocabulary/document-kinds';
import type { Payer } from '../../vocabulary/payers';

/** A decided packet whose papers are known. One that won in part was not worth stopping, so it counts as won. */
export interface Decided {
  /** Absent for another desk's. */
  claimNumber?: string;
  payer: Payer;
  diagnosisGroup: DiagnosisGroup | null;
  decidedOn: Day;
  won: boolean;
  documents: DocumentKind[];
}

/** One explanation of a payer's results: the paper that it wants, if any, and how often packets then win. */
interface Habit {
  kind?: DocumentKind;
  winsWith: number;
  winsWithout: number;
  /** How likely it is before any result is seen. */
  prior: number;
}

/** No paper decides, and packets win at one of these rates. Together these are as likely as all papers together. */
const CHANCE: Habit[] = [
  { winsWith: 0.1, winsWithout: 0.1, prior: 0.1 },
  { winsWith: 0.3, winsWithout: 0.3, prior: 0.15 },
  { winsWith: 0.5, winsWithout: 0.5, prior: 0.25 },
  { winsWith: 0.7, winsWithout: 0.7, prior: 0.25 },
  { winsWith: 0.9, winsWithout: 0.9, prior: 0.25 },
];
/** A paper may be all that the payer wants, or one of several things, or only a help. */
const PAPER: Habit[] = [
  { winsWith: 0.9, winsWithout: 0.08, prior: 0.75 },
  { winsWith: 0.55, winsWithout: 0.08, prior: 0.15 },
  { winsWith: 0.9, winsWithout: 0.4, prior: 0.1 },
];
/** The chance that a payer has changed its habit, each time that a packet goes without the paper. */
const CHANGE_OF_HABIT = 0.025;

export interface Weighed {
  /** How many times likelier it now is that this paper matters than that none does. */
  odds: number;
  /** No other paper explains the results better. */
  isLikeliest: boolean;
  /** The share of the packets sent without it that would be expected to win today. */
  winsWithout: number;
}

const winRate = ({ kind, winsWith, winsWithout }: Habit, { documents }: Decided) =>
  kind && documents.includes(kind) ? winsWith : winsWithout;

/**
 * Weighs every explanation against each result in turn, oldest first: the forward pass of a hidden Markov model. The
 * `rivals` share one prior, in proportion to their weights, so each further paper that is tried raises the bar for all.
 */
export function weighPaper(kind: DocumentKind, packets: Decided[], rivals: Map<DocumentKind, number>): Weighed {
  const whole = sum([...rivals.values()]);
  const ofPapers = [...rivals].flatMap(([kind, weight]) =>
    PAPER.map(({ winsWith, winsWithout, prior }) => ({ winsWith, winsWithout, prior: (prior * weight) / whole, kind })),
  );
  const habits = [...CHANCE, ...ofPapers].map((habit) => ({ habit, belief: habit.prior / 2 }));
  for (const packet of packets) {
    const change = packet.documents.includes(kind) ? 0 : CHANGE_OF_HABIT;
    for (const one of habits) {
      const rate = winRate(one.habit, packet);
      one.belief = (one.belief * (1 - change) + (one.habit.prior / 2) * change) * (packet.won ? rate : 1 - rate);
    }
    const total = sum(habits.map(({ belief }) => belief));
    for (const one of habits) one.belief /= total;
  }

  const beliefIn = (paper?: DocumentKind) =>
    sum(habits.map(({ habit, belief }) => (habit.kind === paper ? belief : 0)));
  const own = beliefIn(kind);
  const without = packets.filter(({ documents }) => !documents.includes(kind));
  const wins = without.map((packet) => sum(habits.map(({ habit, belief }) => belief * winRate(habit, packet))));
  return {
    odds: own / beliefIn(undefined),
    isLikeliest: [...rivals.keys()].every((other) => beliefIn(other) <= own),
    winsWithout: sum(wins) / (wins.length || 1),
  };
}

/**
 * For how many insurers and diagnoses each paper has been sent. One that goes everywhere, such as a cancelled cheque,
 * is less likely to be what one payer wants for one illness than one that is sent only there.
 */
export function spreadOfPapers(packets: Decided[]): Map<DocumentKind, number> {
  const spread = new Map<DocumentKind, number>();
  for (const some of groupBy(packets, ({ payer, diagnosisGroup }) => `${payer} ${diagnosisGroup}`).values()) {
    const kinds = new Set<DocumentKind>();
    for (const { documents } of some) for (const kind of documents) kinds.add(kind);
    for (const kind of kinds) spread.set(kind, (spread.get(kind) ?? 0) + 1);
  }
  return spread;
}

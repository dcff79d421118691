import { groupBy } from '@shared/group-by';
import type { Evidence } from '@shared/history/evidence';
import type { Day } from '@shared/text/dates';
import type { DocumentKind } from '@shared/vocabulary/document-kinds';

/** A decided packet whose papers are known. One that won in part was not worth stopping, so it counts as won. */
export interface Decided {
  pattern: string;
  decidedOn: Day;
  won: boolean;
  documents: DocumentKind[];
}

export function tally(kind: DocumentKind, packets: Decided[]): Evidence {
  const count = (won: boolean, sent: boolean) =>
    packets.filter((packet) => packet.won === won && packet.documents.includes(kind) === sent).length;
  return {
    kind,
    winsWith: count(true, true),
    lossesWith: count(false, true),
    winsWithout: count(true, false),
    lossesWithout: count(false, false),
  };
}

/** How many times a paper that matters multiplies the odds of a win. Each of these is tried, and they are averaged. */
const EFFECTS = [10, 40, 160];

const ways = (from: number, take: number): number => (take === 0 ? 1 : (ways(from - 1, take - 1) * from) / take);

/**
 * How many times likelier this split is if the paper matters than by chance: the likelihood ratio of Fisher's exact
 * test. Unlike a p-value, it means the same however often it is looked at.
 */
export function timesLikelier({ winsWith, lossesWith, winsWithout, lossesWithout }: Evidence): number {
  const [wins, losses, sent] = [winsWith + winsWithout, lossesWith + lossesWithout, winsWith + lossesWith];
  const ratios = EFFECTS.map((effect) => {
    let splits = 0;
    for (let won = Math.max(0, sent - losses); won <= Math.min(wins, sent); won++)
      splits += ways(wins, won) * ways(losses, sent - won) * effect ** (won - winsWith);
    return ways(wins + losses, sent) / splits;
  });
  return ratios.reduce((sum, ratio) => sum + ratio) / ratios.length;
}

/** Page's cumulative sum, over the packets sent without a paper: three wins in a row, or in four, reach the limit. */
const NOT_ASKED = { win: 2, loss: -1, limit: 5 };

/** Payers change their minds. Only what came after the last run of wins without a paper shows that it is asked for now. */
export function sinceLastWaived(kind: DocumentKind, packets: Decided[]): Decided[] {
  let [start, sum] = [0, 0];
  for (const [at, { won, documents }] of packets.entries()) {
    if (!documents.includes(kind)) sum = Math.max(0, sum + (won ? NOT_ASKED.win : NOT_ASKED.loss));
    if (sum >= NOT_ASKED.limit) [start, sum] = [at + 1, 0];
  }
  return packets.slice(start);
}

const MIN_EACH_WAY = 2;

/** The papers that these packets put to the test, by sending them and by leaving them out. */
export const papersTried = (packets: Decided[]): DocumentKind[] =>
  [...new Set(packets.flatMap(({ documents }) => documents))].filter((kind) => {
    const sent = packets.filter(({ documents }) => documents.includes(kind)).length;
    return kind !== 'denial_letter' && Math.min(sent, packets.length - sent) >= MIN_EACH_WAY;
  });

/** In how many patterns each paper is tried. */
export function countTries(packets: Decided[]): (kind: DocumentKind) => number {
  const tried = [...groupBy(packets, ({ pattern }) => pattern).values()].flatMap(papersTried);
  return (kind) => Math.max(1, tried.filter((other) => other === kind).length);
}

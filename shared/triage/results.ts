import { groupBy } from '../group-by';
import { outOf } from '../text/counted';
import type { Day } from '../text/dates';
import { type Paise, toPaise } from '../text/rupees';
import type { Assessment } from './assess';
import type { ClaimLine } from './claim-line';

export interface Replayed extends Assessment {
  line: ClaimLine;
}

export type Arm = 'withMemory' | 'withoutMemory';

/** Without a `truth`, a claim is counted by its verdict; with neither, it is not counted. */
export const truthOf = ({ line: { truth, verdict } }: Replayed) =>
  truth ?? (verdict ? (verdict.decision === 'fraud' ? 'fraud' : 'genuine') : null);

const paiseOf = (claims: Replayed[]): Paise =>
  claims.reduce((sum, { line }) => sum + toPaise(line.claimedAmount ?? 0), 0);

export function tally(claims: Replayed[], arm: Arm) {
  const flagged = claims.filter((claim) => claim[arm].band !== 'fast_track');
  const referred = flagged.filter((claim) => claim[arm].band === 'refer');
  return {
    claims: claims.length,
    /** Reviewed or referred. */
    flagged: flagged.length,
    referred: referred.length,
    paise: { all: paiseOf(claims), flagged: paiseOf(flagged), referred: paiseOf(referred) },
  };
}

/** The chance that a fraud outscores a genuine claim, ties counting half; `null` without both. */
export function rocAuc(fraudScores: number[], genuineScores: number[]): number | null {
  if (fraudScores.length === 0 || genuineScores.length === 0) return null;
  const counts = new Map<number, number>();
  for (const score of genuineScores) counts.set(score, (counts.get(score) ?? 0) + 1);
  let wins = 0;
  for (const fraud of fraudScores)
    for (const [score, count] of counts) wins += (count * (Math.sign(fraud - score) + 1)) / 2;
  return wins / (fraudScores.length * genuineScores.length);
}

function ringsOf(frauds: Replayed[]) {
  return [
    ...groupBy(
      frauds.filter(({ line }) => line.ring),
      ({ line }) => line.ring ?? '',
    ),
  ].map(([ring, claims]) => {
    const confirmations = claims.flatMap(({ line: { verdict } }) =>
      verdict?.decision === 'fraud' ? verdict.closedOn : [],
    );
    const confirmedOn: Day | null = confirmations.sort()[0] ?? null;
    return {
      ring,
      claims,
      confirmedOn,
      after: claims.filter(({ line }) => confirmedOn && line.intimatedOn > confirmedOn),
    };
  });
}

/** All that a replay is judged by. Labels are read here and nowhere else. */
export function resultsOf(replayed: Replayed[]) {
  const fraud = replayed.filter((claim) => truthOf(claim) === 'fraud');
  const genuine = replayed.filter((claim) => truthOf(claim) === 'genuine');
  const rings = ringsOf(fraud);
  const armOf = (arm: Arm) => ({
    fraud: tally(fraud, arm),
    genuine: tally(genuine, arm),
    ofRings: tally(
      rings.flatMap(({ claims }) => claims),
      arm,
    ),
    afterVerdict: tally(
      rings.flatMap(({ after }) => after),
      arm,
    ),
    auc: rocAuc(
      fraud.map((claim) => claim[arm].score),
      genuine.map((claim) => claim[arm].score),
    ),
  });
  return { fraud, genuine, rings, withMemory: armOf('withMemory'), withoutMemory: armOf('withoutMemory') };
}
export type Results = ReturnType<typeof resultsOf>;

/** The headline figures, as rows of measure, with memory, without. */
export function headlines(results: Results): string[][] {
  const row = (name: string, figure: (arm: Results[Arm]) => string) => [
    name,
    figure(results.withMemory),
    figure(results.withoutMemory),
  ];
  return [
    row('All ring claims referred', ({ ofRings }) => outOf(ofRings.referred, ofRings.claims)),
    row("Ring claims referred after the ring's first confirmed verdict", ({ afterVerdict: one }) =>
      outOf(one.referred, one.claims),
    ),
    row('Fraud at least reviewed', ({ fraud }) => outOf(fraud.flagged, fraud.claims)),
    row('Fraud referred', ({ fraud }) => outOf(fraud.referred, fraud.claims)),
    row('Genuine claims at least reviewed', ({ genuine }) => outOf(genuine.flagged, genuine.claims)),
    row('Genuine claims referred', ({ genuine }) => outOf(genuine.referred, genuine.claims)),
    row('ROC AUC', ({ auc }) => auc?.toFixed(3) ?? 'none'),
  ];
}

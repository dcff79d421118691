import { groupBy } from '@shared/group-by';
import { outOf } from '@shared/text/counted';
import { formatDay } from '@shared/text/dates';
import { formatRupees, toPaise } from '@shared/text/rupees';
import { type Arm, headlines, type Replayed, type Results, resultsOf, tally, truthOf } from '@shared/triage/results';
import { BANDS } from '@shared/triage/signs/bands';
import { ARMS, learningCurve, MEASURES } from '../platform/reports/curve';
import { html, page, table } from '../platform/reports/page';
import type { Replay } from './replay';

function curveOf(replayed: Replayed[]) {
  const months = [...groupBy(replayed, ({ line }) => line.intimatedOn.slice(0, 7))].map(([month, claims]) => ({
    month,
    claims,
  }));
  const flagged =
    (truth: string) =>
    ({ claims }: { claims: Replayed[] }, arm: Arm): [number, number] => {
      const some = claims.filter((claim) => truthOf(claim) === truth);
      return [tally(some, arm).flagged, some.length];
    };
  return learningCurve<(typeof months)[number]>(months, {
    good: { name: 'Fraud at least reviewed', of: flagged('fraud') },
    bad: { name: 'Genuine claims at least reviewed', of: flagged('genuine') },
  });
}

function rupees(results: Results) {
  const row = (name: string, truth: 'fraud' | 'genuine', part: 'all' | 'flagged' | 'referred') => [
    name,
    ...ARMS.map(([arm]) => formatRupees(results[arm][truth].paise[part])),
  ];
  return table(MEASURES, [
    row('Claimed by fraud', 'fraud', 'all'),
    row('Fraud at least reviewed', 'fraud', 'flagged'),
    row('Fraud referred', 'fraud', 'referred'),
    row('Genuine claims delayed by a review or referral', 'genuine', 'flagged'),
  ]);
}

const ringTable = ({ rings }: Results) =>
  table(
    ['Ring', 'First confirmed', 'Referred after that', 'At least reviewed, with memory', 'Without', 'Claimed'],
    rings.map(({ ring, claims, confirmedOn, after }) => [
      ring,
      confirmedOn ? formatDay(confirmedOn) : 'never',
      outOf(tally(after, 'withMemory').referred, after.length),
      ...ARMS.map(([arm]) => outOf(tally(claims, arm).flagged, claims.length)),
      formatRupees(tally(claims, 'withMemory').paise.all),
    ]),
  );

const claimTable = (claims: Replayed[]) =>
  table(
    ['Claim', 'Intimated', 'Ring', 'Claimed', 'Score', 'Why'],
    claims.map(({ line, withMemory, reasons }) => [
      line.claimNumber,
      formatDay(line.intimatedOn),
      line.ring ?? '',
      line.claimedAmount ? formatRupees(toPaise(line.claimedAmount)) : '',
      `${withMemory.score} ${BANDS[withMemory.band].name}`,
      reasons
        .filter(({ points }) => points !== 0)
        .map(({ says, claimNumbers }) => (claimNumbers.length > 0 ? `${says} (${claimNumbers.join(', ')})` : says))
        .join(' ') || 'Nothing stood out, and nothing linked it to an earlier claim.',
    ]),
  );

export function triageReport(source: string, { replayed, memory }: Replay): string {
  const results = resultsOf(replayed);
  const inBand = (claims: Replayed[], band: string) => claims.filter(({ withMemory }) => withMemory.band === band);
  const unlabelled = replayed.filter(({ line }) => !line.truth).length;
  return page(
    'Fraud triage, with memory and without',
    html`<p class="muted">${source}: ${replayed.length} claims, each scored on the day it was intimated from what was known by then.
Memory: ${memory === 'hindsight' ? 'the ledger and Hindsight' : 'the ledger alone, so only stories told word for word are matched'}.
${unlabelled > 0 ? `${unlabelled} claims have no truth label. They are counted by their verdict, if any, so fraud that was paid counts as genuine.` : ''}</p>
<h2>Recall beside false positives</h2>${table(MEASURES, headlines(results))}
<h2>The learning curve, by month</h2>${curveOf(replayed)}
<h2>Rupees</h2>${rupees(results)}
<h2>Each ring</h2>${ringTable(results)}
<h2>Every miss</h2>
<h3>Genuine claims that were referred</h3>${claimTable(inBand(results.genuine, 'refer'))}
<h3>Fraud that was fast-tracked</h3>${claimTable(inBand(results.fraud, 'fast_track'))}
<h3>Ring claims that were only reviewed after a confirmed verdict</h3>${claimTable(
      inBand(
        results.rings.flatMap(({ after }) => after),
        'review',
      ),
    )}
<h3>Genuine claims that were reviewed</h3>${claimTable(inBand(results.genuine, 'review'))}`,
  );
}

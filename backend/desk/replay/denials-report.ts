import { nameOfItem } from '@shared/rules/item';
import { type Patch, titleOf } from '@shared/rules/patch';
import { formatDay } from '@shared/text/dates';
import { formatRupees, toPaise } from '@shared/text/rupees';
import { DIAGNOSIS_GROUPS } from '@shared/vocabulary/diagnoses';
import { nameOfPayer } from '@shared/vocabulary/payers';
import { ARMS, learningCurve, MEASURES } from '../../platform/reports/curve';
import { html, page, table } from '../../platform/reports/page';
import { denialHeadlines, isLost, tallyByMonth, tallyPackets } from './denial-results';
import type { CheckedPacket, DenialReplay } from './replay-denials';

const rupees = (amount: number | null) => (amount === null ? '' : formatRupees(toPaise(amount)));

const changeOf = (patch: Patch) => (patch.action === 'put_rule' ? patch.rule.severity : 'retire');

const packetTable = (packets: CheckedPacket[]) =>
  table(
    ['Claim', 'Decided', 'Insurer', 'Diagnosis', 'Claimed', 'Blocked for'],
    packets.map(({ line, withMemory }) => [
      line.claimNumber,
      formatDay(line.decidedOn),
      nameOfPayer(line.payer),
      line.diagnosisGroup ? DIAGNOSIS_GROUPS[line.diagnosisGroup].name : '',
      rupees(line.claimedAmount),
      withMemory.map(nameOfItem).join(', ') || 'Nothing',
    ]),
  );

export function denialsReport(source: string, { packets, learned, unknown }: DenialReplay): string {
  const [all, months] = [tallyPackets(packets), tallyByMonth(packets)];
  const curve = learningCurve(months, {
    good: { name: 'Denials caught', of: (month, arm) => [month[arm].caught, month.denials] },
    bad: { name: 'Good packets held up', of: (month, arm) => [month[arm].heldUp, month.goodPackets] },
  });
  return page(
    'Denials caught at the door, with memory and without',
    html`<p class="muted">${source}: ${packets.length} packets, each checked before its own decision was known.
A denial is a packet that lost; a good packet won in full or in part. Every rule that memory proposed is taken as approved.
Catching a packet does not prove that the missing paper would have won it.
${unknown > 0 ? `${unknown} decisions list no papers and are left out.` : ''}</p>
<h2>Denials caught, beside good packets held up</h2>${table(MEASURES, denialHeadlines(all))}
<h2>The learning curve, by month</h2>${curve}
<h2>Rupees</h2>${table(MEASURES, [
      ['Claimed by the denials caught', ...ARMS.map(([arm]) => rupees(all[arm].caughtAmount))],
      ['Claimed by the good packets held up', ...ARMS.map(([arm]) => rupees(all[arm].heldUpAmount))],
    ])}
<h2>What memory learned</h2>${table(
      ['Day', 'Change', 'Rule', 'Why'],
      learned.map(({ on, patch, why }) => [formatDay(on), changeOf(patch), titleOf(patch), why]),
    )}
<h2>Every miss</h2>
<h3>Good packets held up</h3>${packetTable(packets.filter((one) => !isLost(one) && one.withMemory.length > 0))}
<h3>Denials let through</h3>${packetTable(packets.filter((one) => isLost(one) && one.withMemory.length === 0))}`,
  );
}

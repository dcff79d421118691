import type { Insights, ListedClaim, Period, Selection } from '@shared/api/insights';
import { nameOfGroup } from '@shared/claims/insights/figures';
import { nameOfItem } from '@shared/rules/item';
import type { Day } from '@shared/text/dates';
import { RESULTS } from '@shared/vocabulary/claim-terms';
import { DIAGNOSIS_GROUPS } from '@shared/vocabulary/diagnoses';
import type { Db } from '../../platform/database/connect';
import { type BlockedPacket, blockedPacketsOf } from './blocked-packets';
import { type Denial, denialsOf } from './denials';
import { breakDown, COUNTS_IN, KEY_OF, mostRepeated, tally } from './tally';

const within =
  ({ from, to }: Period) =>
  ({ on }: { on: Day }) =>
    on >= (from ?? on) && on <= (to ?? on);

export async function insightsOf(db: Db, desk: string, period: Period): Promise<Insights> {
  const denials = (await denialsOf(db, desk)).filter(within(period));
  const packets = (await blockedPacketsOf(db, desk)).filter(within(period));
  const thenWere = (fate: BlockedPacket['fate']) => packets.filter((packet) => packet.fate === fate).length;
  return {
    total: tally(denials),
    by: breakDown(denials),
    repeated: mostRepeated(denials),
    packets: { blocked: packets.length, completed: thenWere('completed'), overridden: thenWere('overridden') },
  };
}

const FATES = { completed: 'Sent complete', overridden: 'Overridden' };

const listPacket = ({ missing, fate, ...packet }: BlockedPacket): ListedClaim => ({
  ...packet,
  about: `Missing: ${missing.map(nameOfItem).join(', ')}`,
  standing: fate ? FATES[fate] : 'Not seen sent',
  recoveredPaise: null,
  days: null,
});

const listDenial = ({ reason, diagnosisGroup, result, ...denial }: Denial): ListedClaim => ({
  ...{ caseId: denial.caseId, claimNumber: denial.claimNumber, payer: denial.payer, on: denial.on, days: denial.days },
  ...{ claimedPaise: denial.claimedPaise, recoveredPaise: denial.recoveredPaise },
  about: nameOfGroup('reason', reason) + (diagnosisGroup ? `, ${DIAGNOSIS_GROUPS[diagnosisGroup].name}` : ''),
  standing: result ? RESULTS[result].name : 'No result yet',
});

export async function claimsBehind(db: Db, desk: string, selection: Selection): Promise<ListedClaim[]> {
  const { figure, payer, reason, diagnosisGroup, month } = selection;
  if (figure === 'blocked' || figure === 'completed' || figure === 'overridden') {
    const packets = (await blockedPacketsOf(db, desk)).filter(within(selection));
    return packets.filter(({ fate }) => figure === 'blocked' || fate === figure).map(listPacket);
  }
  const isSelected = (denial: Denial) =>
    (!payer || denial.payer === payer) &&
    (!reason || denial.reason === reason) &&
    (!diagnosisGroup || denial.diagnosisGroup === diagnosisGroup) &&
    (!month || KEY_OF.month(denial) === month);
  return (await denialsOf(db, desk))
    .filter(within(selection))
    .filter(COUNTS_IN[figure])
    .filter(isSelected)
    .map(listDenial);
}

import { claimKey } from '@shared/claims/claim-key';
import type { OutcomeLine } from '@shared/history/history-line';
import type { RegisterLine } from '@shared/reading/registers/reading';
import { rupeesOf } from '@shared/text/rupees';
import { batchesOf } from '../../platform/database/batches';
import type { Change } from '../../platform/database/change';

type Round = Pick<OutcomeLine, 'decidedOn' | 'result' | 'claimedAmount' | 'recoveredAmount'> & { isOneRound?: true };

/** Makes a round's sums those of the whole claim. */
function addTo(round: Round, before: Round): void {
  const [own, earlier] = [round.recoveredAmount, before.recoveredAmount];
  // A later round may be for the balance alone.
  if (before.claimedAmount) round.claimedAmount = Math.max(round.claimedAmount ?? 0, before.claimedAmount);
  if (!earlier || (own === null && round.result !== 'rejected')) return;
  const total = Math.round((earlier + (own ?? 0)) * 100) / 100;
  // A sum that cannot come on top of the earlier one already includes it.
  const isTotal = total > (round.claimedAmount ?? Infinity) || (before.result === 'overturned' && own === earlier);
  round.recoveredAmount = isTotal ? Math.max(own ?? 0, earlier) : total;
}

/**
 * A claim counts by its latest decision, so each of a register's rows is given what the earlier rounds recovered, in
 * this file or in the history. Resolves to the claims that the history has under another insurer.
 */
export async function addUpRounds({ db, actor }: Change, lines: RegisterLine[]): Promise<string[]> {
  const claims = new Map<string, (OutcomeLine & Round)[]>();
  for (const line of lines) {
    if (line.type !== 'outcome') continue;
    const key = claimKey(line.claimNumber);
    claims.set(key, [...(claims.get(key) ?? []), line]);
  }
  const underOthers: string[] = [];
  for (const keys of batchesOf([...claims.keys()])) {
    const stored = await db
      .selectFrom('outcomes')
      .select(['claim_key', 'payer', 'decided_on', 'result', 'claimed_paise', 'recovered_paise'])
      .where('claim_key', 'in', keys)
      .where('owner', '=', actor.desk)
      .execute();
    for (const key of keys) {
      const [given, known] = [claims.get(key) ?? [], stored.filter((row) => row.claim_key === key)];
      for (const payer of new Set(given.map((line) => line.payer))) {
        const own = given.filter((line) => line.payer === payer);
        if (known.length > 0 && known.every((row) => row.payer !== payer)) underOthers.push(key);
        const others = known
          .filter((row) => row.payer === payer && !own.some(({ decidedOn }) => decidedOn === row.decided_on))
          .map(
            ({ decided_on: decidedOn, result, claimed_paise, recovered_paise }): Round => ({
              decidedOn,
              result,
              claimedAmount: rupeesOf(claimed_paise),
              recoveredAmount: rupeesOf(recovered_paise),
            }),
          );
        const rounds = [...others, ...own].sort((a, b) => a.decidedOn.localeCompare(b.decidedOn));
        for (const round of rounds) {
          const before = rounds.findLast(({ decidedOn }) => decidedOn < round.decidedOn);
          if (before && round.isOneRound) addTo(round, before);
        }
      }
    }
  }
  return underOthers;
}

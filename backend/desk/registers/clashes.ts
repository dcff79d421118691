import { groupBy } from '@shared/group-by';
import { type ClaimRow, describePlace, type Remark } from '@shared/reading/registers/reading';
import { batchesOf } from '../../platform/database/batches';
import type { Db } from '../../platform/database/connect';
import { Refusal } from '../../platform/refusal';
import { type Arrival, enter } from '../cases/add-events';
import { CasesInHand } from '../cases/cases-in-hand';
import type { Recorder } from '../cases/event-ids';
import { mainKeyOf } from '../cases/same-claim';

export const arrivalsOf = ({ claim, messages, deeds }: ClaimRow): Arrival[] =>
  messages.map(({ isDayAssumed, ...said }, at) => ({
    claim: { ...claim, ...said },
    from: 'register',
    isDayAssumed,
    deeds: at === 0 ? deeds : [],
  }));

async function clashOf(hand: CasesInHand, row: ClaimRow, by: Recorder): Promise<string | undefined> {
  try {
    return (await enter(hand, arrivalsOf(row), by))[0]?.clash;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

/** The rows whose claim is another patient's, at the desk or earlier in the file. It writes nothing. */
export async function clashesIn(db: Db, by: Recorder, rows: ClaimRow[]): Promise<Remark[]> {
  const faults: Remark[] = [];
  for (const batch of batchesOf([...groupBy(rows, (row) => mainKeyOf(row) ?? '')])) {
    const keys = batch.map(([key]) => key);
    const stored = await db
      .selectFrom('cases')
      .select(['claim_key', 'patient_name'])
      .where('desk', '=', by.actor.desk)
      .where('claim_key', 'in', keys)
      .execute();
    const known = groupBy(stored, ({ claim_key }) => claim_key);
    const hand = new CasesInHand(db, by.actor.desk);
    for (const [key, own] of batch) {
      // Only a claim that goes by two names, or by no number, is worth trying out.
      const names = [
        ...own.map(({ claim }) => claim.patientName),
        ...(known.get(key) ?? []).map((row) => row.patient_name),
      ];
      if (names.length < 2 || (new Set(names).size < 2 && own[0]?.claimNumber)) continue;
      for (const row of own) {
        const clash = await clashOf(hand, row, by);
        if (!clash) continue;
        const first = own.find(({ payer }) => payer === row.payer);
        const isInFile = first && first !== row && row.claimNumber && !known.has(key);
        const cause = isInFile
          ? `claim ${row.claimNumber} is another patient's at ${describePlace(first.place)}. Correct the number or the name in one of the two.`
          : `${clash} Correct the row, or take it out of the file.`;
        faults.push({ ...row.place, cause });
      }
    }
  }
  return faults;
}

import type { Change } from '../database/change';
import type { Db } from '../database/connect';
import type { Keys } from '../folder/keys';
import { hashPin, later, latestEnd, SESSION_MS } from './secrets';

/** A PIN is short, so waiting earns no more tries: only the password does. */
const MAX_WRONG_PINS = 5;

interface Seat {
  pc_id: string;
  person_id: string;
}

export async function startShift(change: Change, seat: Seat): Promise<void> {
  const fresh = { ends_at: later(change, SESSION_MS), wrong_pins: 0 };
  await change.db
    .insertInto('shifts')
    .values({ ...seat, ...fresh })
    .onConflict((conflict) => conflict.columns(['pc_id', 'person_id']).doUpdateSet(fresh))
    .execute();
}

/** Those whom a PIN lets in on this PC now. */
export const peopleOnShift = (db: Db, pcId: string, at: string) =>
  db
    .selectFrom('shifts')
    .innerJoin('people', 'people.id', 'shifts.person_id')
    .select(['people.id', 'name'])
    .where('pc_id', '=', pcId)
    .where('ends_at', '>', at)
    .where('ends_at', '<=', latestEnd(at, SESSION_MS))
    .where('wrong_pins', '<', MAX_WRONG_PINS)
    .where('pin_hash', 'is not', null)
    .orderBy('name');

/** When the shift ends, for the right PIN. A wrong one is answered, not thrown, so that its count is committed. */
export async function tryPin(
  change: Change,
  keys: Keys,
  seat: Seat,
  pin: string,
): Promise<{ endsAt: string } | { triesLeft: number }> {
  const shift = await peopleOnShift(change.db, seat.pc_id, change.at)
    .select(['pin_hash', 'ends_at', 'wrong_pins'])
    .where('person_id', '=', seat.person_id)
    .executeTakeFirst();
  if (!shift) return { triesLeft: 0 };

  const right = shift.pin_hash === hashPin(keys, seat.person_id, pin);
  const wrong_pins = right ? 0 : shift.wrong_pins + 1;
  await change.db
    .updateTable('shifts')
    .set({ wrong_pins })
    .where((row) => row.and(seat))
    .execute();
  if (right) return { endsAt: shift.ends_at };
  await change.audit('session.refuse', seat.person_id, { by: 'pin', pc: seat.pc_id });
  return { triesLeft: MAX_WRONG_PINS - wrong_pins };
}

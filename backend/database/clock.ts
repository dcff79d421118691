import type { Change } from './change';
import type { Db } from './connect';
import { note, noted } from './upkeep';

/** The service cannot tell a clock that jumped from a computer that was off. Past this many days it asks. */
export const LONGEST_UNASKED_DAYS = 7;
export const LONGEST_UNASKED_MS = LONGEST_UNASKED_DAYS * 86_400_000;

async function lastBelieved(db: Db): Promise<string | undefined> {
  const firstEntry = db.selectFrom('audit').select('at').orderBy('seq').limit(1);
  return (await noted(db, 'clock')) ?? (await firstEntry.executeTakeFirst())?.at;
}

/** `null` unless the clock is far from where it was last believed. */
export async function clockJump(db: Db, now: Date): Promise<{ from: string; to: string } | null> {
  const from = await lastBelieved(db);
  const hasJumped = from && Math.abs(now.getTime() - Date.parse(from)) > LONGEST_UNASKED_MS;
  return hasJumped ? { from, to: now.toISOString() } : null;
}

export const believeClock = ({ db, at }: Change): Promise<void> => note(db, 'clock', at);

import { MS_PER_DAY } from '@shared/text/dates';
import type { Change } from './change';
import type { Db } from './connect';
import { note, noted } from './upkeep';

/** The service cannot tell a clock that jumped from a computer that was off. Past a week it asks. */
export const LONGEST_UNASKED_MS = 7 * MS_PER_DAY;
const NOTE_EVERY_MS = 3_600_000;

async function lastBelieved(db: Db): Promise<string | undefined> {
  const firstEntry = db.selectFrom('audit').select('at').orderBy('seq').limit(1);
  return (await noted(db, 'clock')) ?? (await firstEntry.executeTakeFirst())?.at;
}

/** `null` unless the clock is far from where it was last believed. */
export async function clockJump(db: Db, now: Date, moreThanMs = LONGEST_UNASKED_MS) {
  const from = await lastBelieved(db);
  const hasJumped = from && Math.abs(now.getTime() - Date.parse(from)) > moreThanMs;
  return hasJumped ? { from, to: now.toISOString() } : null;
}

export const believeClock = ({ db, at }: Change): Promise<void> => note(db, 'clock', at);

/** Believes a clock that has moved as clocks do. Resolves to whether it has. */
export async function followClock(change: Change): Promise<boolean> {
  const now = new Date(change.at);
  if (await clockJump(change.db, now)) return false;
  if (await clockJump(change.db, now, NOTE_EVERY_MS)) await believeClock(change);
  return true;
}

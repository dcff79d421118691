import { type ClockLengths, endOfDay, spanOf, startOf } from '@shared/claims/work/clocks';
import { type Course, standingOf } from '@shared/claims/work/standing';
import type { Change } from '../../platform/database/change';
import { courseOf } from '../cases/course';
import { type Case, casesOf, findCase, toCase } from '../cases/find-case';
import { clockLengths } from './clock-settings';
import { findWork, saveWork } from './work-rows';

/** The columns of a case's row that follow from its course, as against those that people set. */
export function standingColumns(course: Course, lengths: ClockLengths) {
  const { state, atStakePaise, running } = standingOf(course);
  const started = running && startOf(running.clock, running.from);
  const counted = running && started !== null ? started + spanOf(running.clock, lengths) : null;
  return {
    state,
    turn: `${state} ${running?.clock} ${course.seenAt}`,
    at_stake_paise: atStakePaise,
    clock: running?.clock ?? null,
    stated: running?.by ? 1 : 0,
    started_ms: started,
    due_ms: running?.by ? endOfDay(running.by) : counted,
  };
}

async function track(change: Change, found: Case): Promise<void> {
  const { db, actor } = change;
  const course = await courseOf(db, found);
  const standing = standingColumns(course, await clockLengths(db, actor.desk));
  const known = await findWork(db, found.id).executeTakeFirst();
  await saveWork(change, {
    ...{ case_id: found.id, desk: actor.desk, payer: found.claim.payer, owner_id: null, remind_ms: null },
    ...known,
    ...standing,
    reason: (standing.state === 'query' ? null : course.contest?.reason) ?? found.claim.reasons[0] ?? null,
    // A closed case comes back when the payer, or the desk, moves again.
    closed: known?.turn === standing.turn ? known.closed : 0,
  });
}

/** Brings a case's line on the worklist up to date. Call it after any change to its claim, letters or packets. */
export const trackCase = async (change: Change, caseId: string): Promise<void> =>
  track(change, await findCase(change.db, change.actor.desk, caseId));

/** The same, for whichever of these claims the desk has a case. */
export async function trackClaims(change: Change, claimKeys: string[]): Promise<void> {
  const rows = await casesOf(change.db, change.actor.desk).where('claim_key', 'in', claimKeys).execute();
  for (const row of rows) await track(change, toCase(row));
  if (rows.length > 0) await change.announce('cases');
}

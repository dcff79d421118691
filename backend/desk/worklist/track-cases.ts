import { unpaidOf } from '@shared/claims/book/dues';
import type { Life } from '@shared/claims/life/life';
import { type ClockLengths, spanOf, startOf } from '@shared/claims/work/clocks';
import { standingOf } from '@shared/claims/work/standing';
import { endOfDay } from '@shared/text/dates';
import type { Change } from '../../platform/database/change';
import type { Case } from '../cases/find-case';
import { bookColumns } from './book-columns';
import { clockLengths, payersClocks } from './clock-settings';
import { staffOf } from './staff';
import { saveWork } from './work-rows';

/** The columns of a case's row that follow from its events, as against those that people set. */
export function standingColumns(life: Life, lengths: ClockLengths) {
  const { state, running } = standingOf(life);
  const started = running && startOf(running.clock, running.from);
  const counted = running && started !== null ? started + spanOf(running.clock, lengths) : null;
  const { refusal, claim } = life;
  return {
    state,
    turn: `${state} ${running?.clock} ${claim.approvedPaise} ${life.rounds.length} ${life.queries.length}`,
    reason:
      (state === 'query' ? null : refusal?.appeal?.reason) ??
      claim.reasons[0] ??
      life.rounds.at(-1)?.against?.reasons[0] ??
      null,
    at_stake_paise: state === 'settled' ? 0 : unpaidOf(life),
    clock: running?.clock ?? null,
    stated: running?.by ? 1 : 0,
    started_ms: started,
    due_ms: running?.by ? endOfDay(running.by) : counted,
  };
}

/** Whoever admits a patient, or sends something, on a case that has no owner takes it. A register only tells of what others sent. */
async function sentByStaff({ db, actor, at }: Change, cases: Case[]): Promise<Case[]> {
  const sent = cases.filter(({ events }) => {
    const fresh = events.filter(({ seenAt, by }) => seenAt === at && by === actor.name);
    const isRegister = fresh.some((event) => event.type === 'message' && event.from === 'register');
    return (
      !isRegister &&
      fresh.some((event) => event.type === 'sent' || (event.type === 'message' && event.from === 'admission'))
    );
  });
  return sent.length > 0 && (await staffOf(db, actor.desk)).some(({ id }) => id === actor.id) ? sent : [];
}

/** Brings these cases' lines on the worklist up to date. */
export async function trackCases(change: Change, cases: Case[]): Promise<void> {
  const lengths = await clockLengths(change.db, change.actor.desk);
  const lengthsOf = await payersClocks(change.db, change.actor.desk);
  const rows = await change.db
    .selectFrom('work')
    .selectAll()
    .where(
      'case_id',
      'in',
      cases.map(({ id }) => id),
    )
    .execute();
  const byCase = new Map(rows.map((row) => [row.case_id, row]));
  const senders = await sentByStaff(change, cases);
  await saveWork(
    change,
    cases.map((found) => {
      const { id, desk, claim, life } = found;
      const [known, standing] = [byCase.get(id), standingColumns(life, { ...lengths, ...lengthsOf(claim.payer) })];
      // A closed case comes back when the payer, or the desk, moves again.
      const staysClosed = known?.closed && standing.clock && (known.turn === standing.turn || known.turn === '');
      const set = {
        owner_id: known?.owner_id ?? (senders.includes(found) ? change.actor.id : null),
        remind_ms: known?.remind_ms ?? null,
        closed: staysClosed ? 1 : 0,
      };
      return { case_id: id, desk, payer: claim.payer, ...set, ...standing, ...bookColumns(found, set.closed === 1) };
    }),
  );
}

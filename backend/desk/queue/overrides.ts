import { randomUUID } from 'node:crypto';
import type { Change } from '../../platform/database/change';

/** Puts an override in the supervisors' queue, where it stays until one of them has seen it. */
export async function callSupervisor(change: Change, override: { caseId: string | null; text: string; by?: string }) {
  const { caseId, text, by = change.actor.name } = override;
  const { desk } = change.actor;
  await change.db
    .insertInto('overrides')
    .values({ id: randomUUID(), desk, case_id: caseId, text, by, at: change.at, seen_by: null })
    .execute();
  await change.announce('queue');
}

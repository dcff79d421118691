import type { queueApi } from '@shared/api/queue';
import type { Routes } from '../../platform/calls/route';
import { listProposals } from '../../rules/proposals';
import { draftsAwaitingReview } from '../cases/appeals';

export const queueRoutes: Routes<typeof queueApi> = {
  async queue({ db, person: { desk } }) {
    const proposals = (await listProposals(db, desk, 'open')).length;
    const drafts = await draftsAwaitingReview(db, desk);
    const overrides = await db
      .selectFrom('overrides')
      .select(['id', 'case_id as caseId', 'text', 'by', 'at'])
      .where('desk', '=', desk)
      .where('seen_by', 'is', null)
      .orderBy('at')
      .execute();
    return { total: proposals + drafts.length + overrides.length, proposals, drafts, overrides };
  },

  acknowledgeOverride: ({ input: { id }, person, write }) =>
    write(async (change) => {
      const seen = await change.db
        .updateTable('overrides')
        .set({ seen_by: person.name })
        .where('id', '=', id)
        .where('desk', '=', person.desk)
        .where('seen_by', 'is', null)
        .returning('id')
        .executeTakeFirst();
      if (seen) {
        await change.audit('override.seen', id);
        await change.announce('queue');
      }
    }),
};

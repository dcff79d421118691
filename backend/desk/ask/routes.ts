import type { askApi } from '@shared/api/ask';
import { outcomesAsOf } from '../../memory/records/outcome-rows';
import { recall } from '../../memory/records/recall';
import type { Routes } from '../../platform/calls/route';

const MAX_PATTERNS = 4;

export const askRoutes: Routes<typeof askApi> = {
  async whatWins({ input: { payer, reason, diagnosisGroup }, db, service, person, today }) {
    const patterns = await outcomesAsOf(db, today)
      .select(['payer', 'reason', 'diagnosis_group as diagnosisGroup'])
      .where((row) => row.and({ payer, reason, diagnosis_group: diagnosisGroup }))
      .groupBy(['payer', 'reason', 'diagnosis_group'])
      .orderBy(({ fn }) => fn.countAll(), 'desc')
      .limit(MAX_PATTERNS)
      .execute();
    const records = await Promise.all(patterns.map((pattern) => recall(service.ledger, person.desk, pattern, today)));
    // A recall puts the exact pattern first.
    return records.map(({ precedents, bulletins }) => ({ precedents: precedents.slice(0, 1), bulletins }));
  },
};

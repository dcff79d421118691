import { type askApi, MAX_RECORDS } from '@shared/api/ask';
import { outcomesAsOf } from '../../memory/records/outcome-rows';
import { recall } from '../../memory/records/recall';
import type { Routes } from '../../platform/calls/route';
import { COUNTS_IN, denialsOf, selected } from '../insights/denials';
import { askBook } from './ask-book';

export const askRoutes: Routes<typeof askApi> = {
  askBook: ({ input, db, person, service }) => askBook(db, person.desk, input, service.ledger.now()),

  askAppeals({ input, db, person }) {
    const [decided] = selected(denialsOf(db, person.desk), { ...input, figure: 'decided' });
    return decided
      .select(({ fn, lit }) => [
        ...(['won', 'partial', 'lost', 'unpriced'] as const).map((figure) =>
          fn.countAll<number>().filterWhere(COUNTS_IN[figure]).as(figure),
        ),
        fn.coalesce(fn.sum<number | null>('recovered'), lit(0)).as('recoveredPaise'),
      ])
      .executeTakeFirstOrThrow();
  },

  async whatWins({ input: { payer, reason, diagnosisGroup }, db, service, person, today }) {
    const patterns = await outcomesAsOf(db, today)
      .select(['payer', 'reason', 'diagnosis_group as diagnosisGroup'])
      .where((row) => row.and({ payer, reason, diagnosis_group: diagnosisGroup }))
      .groupBy(['payer', 'reason', 'diagnosis_group'])
      .orderBy(({ fn }) => fn.countAll(), 'desc')
      .limit(MAX_RECORDS)
      .execute();
    const records = await Promise.all(patterns.map((pattern) => recall(service.ledger, person.desk, pattern, today)));
    // A recall puts the exact pattern first.
    return records.map(({ precedents, bulletins }) => ({ precedents: precedents.slice(0, 1), bulletins }));
  },
};

import { CLAIMS_PER_PAGE, type insightsApi } from '@shared/api/insights';
import type { TableFormat } from '@shared/reading/registers/table';
import type { Routes, SignedCall } from '../../platform/calls/route';
import { writeTable } from '../../platform/spreadsheets/write-table';
import { doubtedWins, settleDoubts } from './doubted-wins';
import { type Printed, printClaims, printFigures } from './insight-files';
import { claimsBehind, insightsOf } from './insights';

async function exported({ input, service, write }: SignedCall<{ format: TableFormat }>, { header, rows }: Printed) {
  const [mark, marks] = service.ledger.synthetic ? [['Data'], ['SYNTHETIC']] : [[], []];
  const marked = rows.map((row) => [...row, ...marks]);
  const file = await writeTable(input.format, [...header, ...mark], marked);
  await write((change) => change.audit('history.figures', change.actor.desk, { rows: rows.length }));
  return { base64: file.toString('base64') };
}

export const insightRoutes: Routes<typeof insightsApi> = {
  insights: ({ input, db, person }) => insightsOf(db, person.desk, input),

  doubtedWins: ({ db, person }) => doubtedWins(db, person.desk),

  settleDoubts: ({ input, write }) => write((change) => settleDoubts(change, input.wins, input.areReal)),

  async exportInsights(call) {
    const { input, db, person, today } = call;
    const period = `${input.from ?? 'The start'} to ${input.to ?? today}`;
    return exported(call, printFigures(await insightsOf(db, person.desk, input), period));
  },

  async insightClaims({ input: { page, ...selection }, db, person }) {
    const claims = await claimsBehind(db, person.desk, selection);
    return { count: claims.length, claims: claims.slice(page * CLAIMS_PER_PAGE, (page + 1) * CLAIMS_PER_PAGE) };
  },

  exportInsightClaims: async (call) =>
    exported(call, printClaims(await claimsBehind(call.db, call.person.desk, call.input))),
};

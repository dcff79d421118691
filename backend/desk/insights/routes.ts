import { CLAIMS_PER_PAGE, type insightsApi } from '@shared/api/insights';
import type { Routes } from '../../platform/calls/route';
import { exported } from '../../platform/spreadsheets/exported';
import { doubtedWins, settleDoubts } from './doubted-wins';
import { printClaims, printFigures } from './insight-files';
import { claimsBehind, insightsOf } from './insights';

export const insightRoutes: Routes<typeof insightsApi> = {
  insights: ({ input, db, person }) => insightsOf(db, person.desk, input),

  doubtedWins: ({ db, person }) => doubtedWins(db, person.desk),

  settleDoubts: ({ input, write }) => write((change) => settleDoubts(change, input.wins, input.areReal)),

  async exportInsights(call) {
    const { input, db, person, today } = call;
    const period = `${input.from ?? 'The start'} to ${input.to ?? today}`;
    return exported(call, 'history.figures', printFigures(await insightsOf(db, person.desk, input), period));
  },

  insightClaims: ({ input: { page, ...selection }, db, person }) =>
    claimsBehind(db, person.desk, selection, page * CLAIMS_PER_PAGE, (page + 1) * CLAIMS_PER_PAGE),

  exportInsightClaims: async (call) =>
    exported(call, 'history.figures', printClaims((await claimsBehind(call.db, call.person.desk, call.input)).claims)),
};

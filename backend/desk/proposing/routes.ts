import type { rulesApi } from '@shared/api/rules';
import { rewriteTexts } from '@shared/privacy/mentions';
import { backtest } from '@shared/rules/backtest';
import type { Routes } from '../../platform/calls/route';
import { fromJson } from '../../platform/database/tables/json';
import { Refusal } from '../../platform/refusal';
import { stripperOf } from '../../privacy/patients-of';
import { findProposal, propose } from '../../rules/proposals';
import type { OfPastPackets } from '../../rules/routes';
import { findVersion } from '../../rules/versions';
import { pastPackets } from './past-packets';
import { proposeFromHistory } from './propose-from-outcomes';

export const proposingRoutes: Routes<Pick<typeof rulesApi, OfPastPackets>> = {
  propose: ({ input: { patch, why, claimNumber }, person: { desk }, write }) =>
    write(async (change) => {
      const [past] = claimNumber ? await pastPackets(change.db, { desk, claimNumber }) : [];
      if (claimNumber && !past) throw new Refusal(404, `The desk has no record of the packet of ${claimNumber}.`);
      const prompt = { claimNumbers: past ? [past.claimNumber] : [], packet: past?.packet, caseId: past?.caseId };
      const strip = await stripperOf(change, past?.caseId);
      const { declined } = await propose(change, {
        patch: rewriteTexts(patch, strip),
        why: strip(why),
        source: 'person',
        ...prompt,
      });
      if (declined) throw new Refusal(409, declined);
    }),

  searchForRules: ({ write }) => write(proposeFromHistory),

  async backtest({ input, db, person: { desk } }) {
    const patch = fromJson((await findProposal(db, desk, input.id)).patch);
    const { rules } = await findVersion(db, desk);
    const isNew = patch.action === 'put_rule' && !rules.some(({ id }) => id === patch.rule.id);
    return backtest(patch, rules, await pastPackets(db, { desk, payer: isNew ? patch.rule.scope.payer : undefined }));
  },
};

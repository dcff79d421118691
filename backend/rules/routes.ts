import type { rulesApi } from '@shared/api/rules';
import { rewriteTexts } from '@shared/privacy/mentions';
import { backtest } from '@shared/rules/backtest';
import { signBundle } from '@shared/rules/bundle';
import type { Patch } from '@shared/rules/patch';
import { fromJson } from '../database/json';
import type { Routes } from '../http/route';
import { stripperOf } from '../privacy/patients-of';
import { Refusal } from '../refusal';
import { approveProposal, editProposal, rejectProposal } from './decisions';
import { pastPackets } from './past-packets';
import { findProposal, listProposals, propose } from './proposals';
import { proposeFromHistory } from './propose-from-outcomes';
import { stopsByRule } from './rule-records';
import { findVersion, listVersions } from './versions';
import { rollBack } from './write-version';

export const ruleRoutes: Routes<typeof rulesApi> = {
  async ruleBundle({ input, db, person: { desk }, service }) {
    const { version, at, rules, profiles } = await findVersion(db, desk);
    if (input.have === version) return { version, jws: null };
    return {
      version,
      jws: await signBundle({ desk, version, issuedAt: at, rules, profiles }, service.keys.bundle.privateJwk),
    };
  },

  ruleVersions: ({ db, person }) => listVersions(db, person.desk),

  ruleSet: ({ input, db, person }) => findVersion(db, person.desk, input.version),

  async ruleRecords({ db, person }) {
    const stops = [...(await stopsByRule(db, person.desk))];
    return Object.fromEntries(
      stops.map(([id, { blocked, overridden }]) => [id, { blocks: blocked.size, overrides: overridden.size }]),
    );
  },

  rollBack: ({ input, write }) => write((change) => rollBack(change, input)),

  importRules: ({ input: { rules, profiles }, write }) =>
    write(async (change) => {
      const patches: Patch[] = [
        ...rules.map((rule) => ({ action: 'put_rule' as const, rule })),
        ...profiles.map((profile) => ({ action: 'put_profile' as const, profile })),
      ];
      let skipped = 0;
      for (const patch of patches) {
        const made = { patch, source: 'file' as const, why: 'Imported from a file.', claimNumbers: [] };
        if ((await propose(change, made)).declined) skipped++;
      }
      return { proposed: patches.length - skipped, skipped };
    }),

  proposals: async ({ input, db, person }) => ({
    version: (await findVersion(db, person.desk)).version,
    proposals: await listProposals(db, person.desk, input.state),
  }),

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
      return {};
    }),

  async searchForRules({ write }) {
    await write(proposeFromHistory);
    return {};
  },

  async backtest({ input, db, person: { desk } }) {
    const patch = fromJson((await findProposal(db, desk, input.id)).patch);
    const { rules } = await findVersion(db, desk);
    const isNew = patch.action === 'put_rule' && !rules.some(({ id }) => id === patch.rule.id);
    return backtest(patch, rules, await pastPackets(db, { desk, payer: isNew ? patch.rule.scope.payer : undefined }));
  },

  async editProposal({ input, write }) {
    await write((change) => editProposal(change, input, input.rule));
    return {};
  },

  approveProposal: ({ input, write }) => write((change) => approveProposal(change, input)),

  async rejectProposal({ input, write }) {
    await write((change) => rejectProposal(change, input, input.why));
    return {};
  },
};

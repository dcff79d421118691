import type { rulesApi } from '@shared/api/rules';
import { signBundle } from '@shared/rules/bundle';
import type { Routes } from '../http/route';
import { approveProposal, openProposals, propose, rejectProposal } from './proposals';
import { findVersion, listVersions, rollBack } from './versions';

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

  rollBack: ({ input, write }) => write((change) => rollBack(change, input)),

  proposals: async ({ db, person }) => ({
    version: (await findVersion(db, person.desk)).version,
    proposals: await openProposals(db, person.desk),
  }),

  async propose({ input, write }) {
    await write((change) => propose(change, { ...input, source: 'person', claimNumbers: [] }));
    return {};
  },

  approveProposal: ({ input, write }) => write((change) => approveProposal(change, input.id, input.from)),

  async rejectProposal({ input, write }) {
    await write((change) => rejectProposal(change, input.id, input.why));
    return {};
  },
};

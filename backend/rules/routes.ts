import type { rulesApi } from '@shared/api/rules';
import { signBundle } from '@shared/rules/bundle';
import type { Patch } from '@shared/rules/patch';
import type { Routes } from '../platform/calls/route';
import { approveProposal, editProposal, rejectProposal } from './decisions';
import { listProposals, propose } from './proposals';
import { stopsByRule } from './rule-records';
import { findVersion, listVersions } from './versions';
import { rollBack } from './write-version';

/** These look at the desk's past packets, so the desk answers them. */
export type OfPastPackets = 'propose' | 'searchForRules' | 'backtest';

export const ruleRoutes: Routes<Omit<typeof rulesApi, OfPastPackets>> = {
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

  editProposal: ({ input, write }) => write((change) => editProposal(change, input, input.rule)),

  approveProposal: ({ input, write }) => write((change) => approveProposal(change, input)),

  rejectProposal: ({ input, write }) => write((change) => rejectProposal(change, input, input.why)),
};

import * as z from 'zod';
import { profileSchema } from '../reading/profile-schema';
import type { Patch } from '../rules/patch';
import { ruleSchema } from '../rules/rule-schema';
import { DESK_STAFF, endpoint, nothing, SIGNED_IN, SUPERVISOR } from './endpoint';
import { why } from './prose';

const id = z.string();
const version = z.int().min(1);

export const patch = z.discriminatedUnion('action', [
  z.object({ action: z.literal('put_rule'), rule: ruleSchema }),
  z.object({ action: z.literal('remove_rule'), ruleId: id }),
  z.object({ action: z.literal('put_profile'), profile: profileSchema }),
]) satisfies z.ZodType<Patch>;

export const proposal = z.object({
  id,
  patch,
  source: z.enum(['outcomes', 'person']),
  why: z.string(),
  /** The claims behind it. */
  claimNumbers: z.array(z.string()),
  state: z.enum(['open', 'approved', 'rejected']),
  proposedBy: z.string(),
  proposedAt: z.string(),
});
export type Proposal = z.infer<typeof proposal>;

export const ruleVersion = z.object({ version, by: z.string(), at: z.string(), why: z.string() });

export const rulesApi = {
  ruleBundle: endpoint({
    route: 'GET /rules/bundle',
    summary: "The desk's rules and portal profiles, signed. Null when the caller already has this version",
    who: SIGNED_IN,
    input: z.object({ have: z.coerce.number().optional() }),
    output: z.object({ version, jws: z.string().nullable() }),
  }),
  ruleVersions: endpoint({
    route: 'GET /rules/versions',
    summary: 'Every version of the rules, newest first, with who made it, when and why',
    who: DESK_STAFF,
    input: nothing,
    output: z.array(ruleVersion),
  }),
  rollBack: endpoint({
    route: 'POST /rules/rollback',
    summary: 'Make a new version with the content of an earlier one. `from` is the version that the supervisor saw',
    who: SUPERVISOR,
    input: z.object({ to: version, from: version, why: why.optional() }),
    output: z.object({ version }),
  }),
  proposals: endpoint({
    route: 'GET /proposals',
    summary: 'The proposals that wait for a supervisor, and the current version of the rules',
    who: DESK_STAFF,
    input: nothing,
    output: z.object({ version, proposals: z.array(proposal) }),
  }),
  propose: endpoint({
    route: 'POST /proposals',
    summary: 'Propose a rule or a portal profile',
    who: DESK_STAFF,
    input: z.object({ patch, why }),
    output: nothing,
  }),
  approveProposal: endpoint({
    route: 'POST /proposals/{id}/approval',
    summary: 'Approve a proposal, which makes a new version. `from` is the version that the supervisor saw',
    who: SUPERVISOR,
    input: z.object({ id, from: version }),
    output: z.object({ version }),
  }),
  rejectProposal: endpoint({
    route: 'POST /proposals/{id}/rejection',
    summary: 'Reject a proposal, with a reason',
    who: SUPERVISOR,
    input: z.object({ id, why }),
    output: nothing,
  }),
};

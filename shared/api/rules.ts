import * as z from 'zod';
import { redact } from '../privacy/redact';
import { profileSchema } from '../reading/profile-schema';
import type { Backtest } from '../rules/backtest';
import type { Patch } from '../rules/patch';
import { RULE_FILE_FORMATS } from '../rules/rule-file';
import { ruleSchema } from '../rules/rule-schema';
import * as field from '../schema/fields';
import { why } from '../schema/prose';
import { idsOf } from '../vocabulary/catalogue';
import { DESK_STAFF, endpoint, nothing, SIGNED_IN, SUPERVISOR } from './endpoint';

const MAX_IMPORTED_RULES = 1_000;

const id = z.string();
const version = z.int().min(1);
const proposedRule = ruleSchema.overwrite((rule) => ({ ...rule, title: redact(rule.title), why: redact(rule.why) }));

const patch = z.discriminatedUnion('action', [
  z.object({ action: z.literal('put_rule'), rule: proposedRule }),
  z.object({ action: z.literal('remove_rule'), ruleId: id }),
  z.object({ action: z.literal('put_profile'), profile: profileSchema }),
  profileSchema.pick({ origin: true, layout: true }).extend({ action: z.literal('remove_profile') }),
]) satisfies z.ZodType<Patch>;

export const PROPOSAL_SOURCES = {
  appeal: { name: 'From an approved appeal' },
  outcomes: { name: 'From wins and losses' },
  queries: { name: 'From repeated queries' },
  bulletin: { name: 'From a bulletin' },
  overrides: { name: 'From frequent overrides' },
  person: { name: 'Proposed by a person' },
  file: { name: 'From a file of rules' },
};

const proposal = z.object({
  id,
  /** Rises whenever the patch changes. */
  revision: z.int(),
  patch,
  source: z.enum(idsOf(PROPOSAL_SOURCES)),
  why: z.string(),
  /** The claims behind it. */
  claimNumbers: z.array(z.string()),
  state: z.enum(['open', 'approved', 'rejected', 'lapsed']),
  proposedBy: z.string(),
  proposedAt: z.string(),
  decidedBy: z.string().nullable(),
  note: z.string().nullable(),
});
export type Proposal = z.infer<typeof proposal>;

const ruleVersion = z.object({ version, by: z.string(), at: z.string(), why: z.string() });
const ruleSet = { rules: z.array(ruleSchema), profiles: z.array(profileSchema) };

const claims = z.array(z.object({ claimNumber: z.string(), paise: field.paise.nullable() }));
const byFate = z.object({ denied: claims, paid: claims, undecided: claims });
const backtest = z.object({ packets: z.int(), caught: byFate, released: byFate }) satisfies z.ZodType<Backtest>;

const ruleRecord = z.object({ blocks: z.int(), overrides: z.int() });
export type RuleRecord = z.infer<typeof ruleRecord>;

/** What the supervisor was looking at. A decision on anything else is refused. */
const seen = { id, revision: z.int().optional() };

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
  ruleSet: endpoint({
    route: 'GET /rules',
    summary: 'The rules and portal profiles of one version; the current one unless another is named',
    who: DESK_STAFF,
    input: z.object({ version: z.coerce.number().int().min(1).max(1e9).optional() }),
    output: z.object({ version, ...ruleSet }),
  }),
  ruleRecords: endpoint({
    route: 'GET /rules/records',
    summary: 'By rule id, how many of the latest packets each rule blocked, and how many a clerk sent all the same',
    who: DESK_STAFF,
    input: nothing,
    output: z.record(z.string(), ruleRecord),
  }),
  rollBack: endpoint({
    route: 'POST /rules/rollback',
    summary: 'Make a new version with the content of an earlier one. `from` is the version that the supervisor saw',
    who: SUPERVISOR,
    input: z.object({ to: version, from: version, why: why.optional() }),
    output: z.object({ version }),
  }),
  importRules: endpoint({
    route: 'POST /rules/import',
    summary: 'Propose each rule and profile of an exported file that the desk does not have',
    who: SUPERVISOR,
    input: z.object({
      format: z.enum(RULE_FILE_FORMATS, 'this is not a file of rules that ClaimShield exported'),
      rules: z.array(proposedRule).max(MAX_IMPORTED_RULES),
      profiles: z.array(profileSchema).max(MAX_IMPORTED_RULES).default([]),
    }),
    output: z.object({ proposed: z.int(), skipped: z.int() }),
  }),
  proposals: endpoint({
    route: 'GET /proposals',
    summary: 'The proposals that wait for a supervisor, or the latest that were rejected, and the version of the rules',
    who: DESK_STAFF,
    input: z.object({ state: z.enum(['open', 'rejected']).default('open') }),
    output: z.object({ version, proposals: z.array(proposal) }),
  }),
  propose: endpoint({
    route: 'POST /proposals',
    summary: 'Propose a rule, its removal, or a portal profile. It must catch the packet of `claimNumber`, if given',
    who: DESK_STAFF,
    input: z.object({ patch, why, claimNumber: field.claimNumber.optional() }),
    output: nothing,
  }),
  searchForRules: endpoint({
    route: 'POST /proposals/search',
    summary: 'Look through the whole history for papers that separate wins from losses, and propose them',
    who: SUPERVISOR,
    input: nothing,
    output: nothing,
  }),
  backtest: endpoint({
    route: 'GET /proposals/{id}/backtest',
    summary: "What a proposal would have done to the desk's own packets",
    who: DESK_STAFF,
    input: z.object({ id }),
    output: backtest,
  }),
  editProposal: endpoint({
    route: 'POST /proposals/{id}/edit',
    summary: "Change a proposal's rule. It must still catch the packet that prompted it, and still needs approving",
    who: SUPERVISOR,
    input: z.object({ ...seen, rule: proposedRule }),
    output: nothing,
  }),
  approveProposal: endpoint({
    route: 'POST /proposals/{id}/approval',
    summary: 'Approve a proposal, which makes a new version. `from` is the version that the supervisor saw',
    who: SUPERVISOR,
    input: z.object({ ...seen, from: version, asWarning: z.boolean().default(false) }),
    output: z.object({ version }),
  }),
  rejectProposal: endpoint({
    route: 'POST /proposals/{id}/rejection',
    summary: 'Reject a proposal, with a reason',
    who: SUPERVISOR,
    input: z.object({ ...seen, why }),
    output: nothing,
  }),
};

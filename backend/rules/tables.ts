import type { Proposal } from '@shared/api/rules';
import type { PortalProfile } from '@shared/reading/profile';
import type { Patch } from '@shared/rules/patch';
import type { Rule } from '@shared/rules/rule';
import type { Json } from '../database/json';

export interface RuleTables {
  /** Each row is a whole rule set, and is never changed or removed. */
  rule_versions: {
    desk: string;
    version: number;
    rules: Json<Rule[]>;
    profiles: Json<PortalProfile[]>;
    by: string;
    at: string;
    why: string;
  };
  proposals: {
    id: string;
    desk: string;
    subject: string;
    patch: Json<Patch>;
    source: Proposal['source'];
    why: string;
    claim_numbers: Json<string[]>;
    case_id: string | null;
    state: Proposal['state'];
    proposed_by: string;
    proposed_at: string;
    decided_by: string | null;
    decided_at: string | null;
    note: string | null;
  };
}

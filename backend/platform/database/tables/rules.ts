import type { Proposal } from '@shared/api/rules';
import type { PortalProfile } from '@shared/reading/profile';
import type { Packet } from '@shared/rules/packet';
import type { Patch } from '@shared/rules/patch';
import type { Rule } from '@shared/rules/rule';
import type { DiagnosisGroup } from '@shared/vocabulary/diagnoses';
import type { DocumentKind } from '@shared/vocabulary/document-kinds';
import type { Payer } from '@shared/vocabulary/payers';
import type { Json } from './json';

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
    /** What the patch does, so that the same rule under another name is known for a repeat. */
    meaning: string;
    patch: Json<Patch>;
    source: Proposal['source'];
    why: string;
    claim_numbers: Json<string[]>;
    /** The packet that prompted it, which the patch must catch however it is edited. */
    packet: Json<Packet> | null;
    case_id: string | null;
    revision: number;
    /** The last person to write or edit it. `null` while it is as memory made it. */
    proposer_id: string | null;
    state: Proposal['state'];
    proposed_by: string;
    proposed_at: string;
    decided_by: string | null;
    decided_at: string | null;
    note: string | null;
  };
  /** Each paper that a payer has asked for in a query. A case forgets its query when the payer moves on. */
  queried_papers: {
    desk: string;
    payer: Payer;
    kind: DocumentKind;
    claim_key: string;
    diagnosis_group: DiagnosisGroup | null;
  };
}

export type ProposalRow = RuleTables['proposals'];

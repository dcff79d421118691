import type { Generated } from 'kysely';

export interface PrivacyTables {
  /** Keyed hashes of what was erased, by which it is known when it arrives again. A person may lift one. */
  erasures: { mark: string; at: string; lifted: Generated<number> };
  /** The last erasure that each PC has followed. */
  pc_caches: { id: string; person_id: string; erased_up_to: string; heard_at: string };
  /** One row, once an admin has set it. */
  retention: { singleton: 1; case_months: number | null; history_months: number | null };
}

export interface PrivacyTables {
  /** Keyed hashes of erased claim numbers and case ids, by which a PC that was away learns what to forget. */
  erasures: { mark: string; at: string };
  /** One row, once an admin has set it. */
  retention: { singleton: 1; case_months: number | null; history_months: number | null };
}

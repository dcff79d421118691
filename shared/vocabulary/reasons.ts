/** The grounds on which a payer denies or cuts a claim. */
export const REASONS = {
  hospitalization_not_justified: { name: 'Hospitalization not justified' },
  pre_existing_disease: { name: 'Pre-existing disease' },
  room_rent_cap: { name: 'Room-rent cap' },
  delayed_intimation: { name: 'Delayed intimation' },
  non_payable_items: { name: 'Non-payable items' },
  waiting_period: { name: 'Waiting period' },
  missing_documents: { name: 'Missing documents' },
  sub_limit: { name: 'Sub-limit' },
  tariff: { name: 'Tariff' },
  policy_exclusion: { name: 'Policy exclusion' },
  policy_not_in_force: { name: 'Policy not in force' },
  discrepancy: { name: 'Discrepancy' },
  treatment_not_justified: { name: 'Treatment not justified' },
  hospital_not_eligible: { name: 'Hospital not eligible' },
  outside_claim_window: { name: 'Outside the claim window' },
  duplicate_claim: { name: 'Duplicate claim' },
  cashless_declined: { name: 'Cashless declined' },
  other: { name: 'Other reason' },
};
export type Reason = keyof typeof REASONS;

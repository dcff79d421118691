/** The only rules that letters cite. Paragraph numbers are left out: they were read second-hand. */
export const HEALTH_CIRCULAR = 'the IRDAI Master Circular on Health Insurance Business of 29 May 2024';
export const POLICYHOLDERS_CIRCULAR =
  "the IRDAI Master Circular on Protection of Policyholders' Interests of 5 September 2024";

/** The longest wait that a policy may set, for a pre-existing or a listed disease. */
export const LONGEST_WAIT_MONTHS = 36;
export const MORATORIUM_MONTHS = 60;
export const INITIAL_WAIT_DAYS = 30;
export const OMBUDSMAN_LIMIT_PAISE = 50_00_000_00;

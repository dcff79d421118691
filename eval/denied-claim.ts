import { BLANK_CLAIM, type Claim } from '@shared/claims/claim';

/** An invented Star Health dengue denial. */
export const deniedClaim = (claimNumber: string): Claim => ({
  ...BLANK_CLAIM,
  ...{ claimNumber, payer: 'star_health', status: 'denied', reasons: ['hospitalization_not_justified'] },
  ...{ diagnosisGroup: 'dengue', claimType: 'reimbursement', claimedPaise: 10_000_000, approvedPaise: 0 },
  ...{ patientName: 'Asha Demo', policyNumber: 'P/1111/22' },
  denialText: 'The need for hospitalisation is not established by the documents submitted. '.repeat(3),
});

import type { Claim } from '@shared/claims/claim';

/** An invented Star Health dengue denial. */
export const deniedClaim = (claimNumber: string): Claim => ({
  ...{ claimNumber, payer: 'star_health', tpa: null, status: 'denied', reasons: ['hospitalization_not_justified'] },
  ...{ diagnosisGroup: 'dengue', claimType: 'reimbursement', claimedPaise: 10_000_000, approvedPaise: 0 },
  ...{ admittedOn: null, dischargedOn: null, decidedOn: null, replyBy: null, clause: null, deductions: [] },
  ...{ patientName: 'Asha Demo', policyNumber: 'P/1111/22' },
  denialText: 'The need for hospitalisation is not established by the documents submitted. '.repeat(3),
});

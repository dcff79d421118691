import { BLANK_CLAIM } from '@shared/claims/claim';
/** A denied Star Health dengue claim, unless told otherwise. */
export const claim = (claimNumber, details = {}) => ({
  ...BLANK_CLAIM,
  claimNumber,
  payer: 'star_health',
  status: 'denied',
  reasons: ['hospitalization_not_justified'],
  diagnosisGroup: 'dengue',
  claimType: 'reimbursement',
  claimedPaise: 10_000_000,
  approvedPaise: 0,
  admittedOn: '2026-11-01',
  dischargedOn: '2026-11-05',
  decidedOn: '2026-11-20',
  denialText: 'OPD-convertible.',
  patientName: 'Asha Demo',
  policyNumber: 'P/1111/22',
  ...details,
});

export const paper = (kind, source = 'listed') => ({
  id: `${source}:${kind}`,
  name: `${kind}.pdf`,
  source,
  state: 'unread',
  kinds: [kind],
  facts: [],
});

/** Opens a case whose portal lists these kinds of paper. */
export const openCase = (person, claimNumber, kinds = [], details = {}) =>
  person('openCase', { read: claim(claimNumber, details), enclosures: kinds.map((kind) => paper(kind)) });

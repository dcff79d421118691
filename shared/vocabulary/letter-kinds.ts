/** The Ombudsman and the grievance officer hear the insured, not the hospital, so the patient signs those. */
export const LETTER_KINDS = {
  reconsideration: { name: 'Request for reconsideration', signer: 'hospital' },
  query_reply: { name: 'Reply to query', signer: 'hospital' },
  grievance: { name: 'Grievance', signer: 'patient' },
  ombudsman: { name: 'Complaint to the Insurance Ombudsman', signer: 'patient' },
} as const;
export type LetterKind = keyof typeof LETTER_KINDS;

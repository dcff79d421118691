export const CLAIM_TYPES = { cashless: { name: 'Cashless' }, reimbursement: { name: 'Reimbursement' } };
export type ClaimType = keyof typeof CLAIM_TYPES;

export const STATUSES = {
  denied: { name: 'Denied' },
  partly_paid: { name: 'Partly paid' },
  query: { name: 'Query' },
  approved: { name: 'Approved' },
  pending: { name: 'Pending' },
  closed: { name: 'Closed' },
};
export type Status = keyof typeof STATUSES;

export const STAGES = {
  preauth: { name: 'Pre-authorisation' },
  enhancement: { name: 'Enhancement' },
  discharge: { name: 'Discharge' },
  claim: { name: 'Claim' },
  query_reply: { name: 'Query reply' },
  appeal: { name: 'Appeal' },
};
export type Stage = keyof typeof STAGES;

/** The step of a claim that a payer's message is about. `STAGES` are those of a packet that the desk sends. */
export const MESSAGE_STAGES = {
  preauth: { name: 'Pre-authorisation' },
  enhancement: { name: 'Enhancement' },
  discharge: { name: 'Final authorisation' },
  claim: { name: 'Claim' },
  payment: { name: 'Payment' },
};
export type MessageStage = keyof typeof MESSAGE_STAGES;

export const RESULTS = { overturned: { name: 'Won' }, partial: { name: 'Partly won' }, rejected: { name: 'Lost' } };
export type Result = keyof typeof RESULTS;

/** How a claim in fraud triage is closed. */
export const DECISIONS = {
  fraud: { name: 'Fraud confirmed' },
  cleared: { name: 'Investigated, found honest' },
  approved: { name: 'Paid without investigation' },
};
export type Decision = keyof typeof DECISIONS;

/** What a portal's form is for. */
export const PURPOSES = { ...STAGES, other: { name: 'Not a claim' } };
export type Purpose = keyof typeof PURPOSES;

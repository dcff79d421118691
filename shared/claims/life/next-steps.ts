/** What the desk does next about a claim, the most pressing first. */
export const NEXT_STEPS = {
  request: { name: 'Send the pre-authorisation request' },
  reply: { name: 'Reply to the query' },
  dispatch: { name: 'Send the claim file' },
  appeal: { name: 'Appeal, or close' },
  escalate: { name: 'Escalate, or close' },
  wait: { name: "The payer's move" },
  none: { name: 'Nothing is left to do' },
};
export type NextStep = keyof typeof NEXT_STEPS;

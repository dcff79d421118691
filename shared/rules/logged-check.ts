/** What came of a check at the door. */
export const OUTCOMES = {
  sent: { name: 'Sent' },
  /** Let through, but the portal was not seen to accept or refuse it. */
  cleared: { name: 'Cleared to send' },
  blocked: { name: 'Blocked' },
  held: { name: 'Held' },
  confirmed: { name: 'Confirmed by the clerk' },
  waived: { name: 'Waived by the clerk' },
};
export type Outcome = keyof typeof OUTCOMES;

/** Only a synthetic ledger has people with this password, and it is served on loopback alone. */
export const DEMO_PASSWORD = 'practice-desk';

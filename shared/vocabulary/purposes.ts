import { STAGES } from './claim-terms';

/** What a portal's form is for. */
export const PURPOSES = { ...STAGES, other: { name: 'Not a claim' } };
export type Purpose = keyof typeof PURPOSES;

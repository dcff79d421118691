import claims from './claims.json';

export type PracticeClaim = (typeof claims)[number];
export const CLAIMS: PracticeClaim[] = claims;

export const sum = (rupees: number | null): string =>
  rupees === null ? '-' : rupees.toLocaleString('en-IN', { minimumFractionDigits: 2 });

export const STATUS_COLOURS: Record<string, string> = {
  Repudiated: 'red',
  Rejected: 'red',
  Settled: 'green',
  'Query raised': 'orange',
};

import type { Life } from '../claims/life/life';

/** The payer's message may be its answer, and a letter dated after its answer wins nothing. So such a letter went earlier. */
export const payerWroteSince = ({ heard }: Life, writtenAt: string): boolean =>
  heard.some(({ seenAt }) => seenAt > writtenAt);

import type { Life } from '../claims/life/life';
import type { LetterKind } from '../vocabulary/letter-kinds';
import type { Brief, Review } from './critic/review';
import { review } from './judge-letter';

/** The review of a letter with the papers that go with it. Leaving a paper out does not hide what it contradicts. */
export function reviewPacket(brief: Brief, leftOut: Brief['enclosures'] = []): Review {
  if (leftOut.length === 0) return review(brief);
  const whole = review({ ...brief, enclosures: [...brief.enclosures, ...leftOut] });
  return whole.findings.some(({ code }) => code === 'contradicted') ? whole : review(brief);
}

/** Calling an appeal a reply does not make it one. */
export const answersQuery = (kind: LetterKind, { next, awaited }: Life): boolean =>
  kind === 'query_reply' && (next === 'reply' || awaited?.what === 'query_reply');

/** A reply argues nothing, so it needs no past win. A standard argument needs a supervisor, unless the desk says otherwise. */
export const clerkMayApprove = ({ verdict, isVerified }: Review, isReply: boolean, clerksApproveVerified: boolean) =>
  verdict === 'approve' || (isVerified === true && (isReply || clerksApproveVerified));

export const VERIFIED = 'The papers bear out every statement.';

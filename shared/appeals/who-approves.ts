import type { Life } from '../claims/life/life';
import type { LetterKind } from '../vocabulary/letter-kinds';
import type { Review } from './critic/review';

/** Calling an appeal a reply does not make it one. */
export const answersQuery = (kind: LetterKind, { next, awaited }: Life): boolean =>
  kind === 'query_reply' && (next === 'reply' || awaited?.what === 'query_reply');

/** A reply argues nothing, so it needs no past win. A standard argument needs a supervisor, unless the desk says otherwise. */
export const clerkMayApprove = ({ verdict, isVerified }: Review, isReply: boolean, clerksApproveVerified: boolean) =>
  verdict === 'approve' || (isVerified === true && (isReply || clerksApproveVerified));

export const VERIFIED = 'The papers bear out every statement.';

import type { Layout } from '../form/layout';
import type { Press } from '../form/press';
import type { Filled } from './claim-form';

const ENOUGH_DETAILS = 2;
const NAMES_A_CLAIM = /claim|दाव/i;

const hasDetails = ({ sources }: Layout) => new Set(sources.map(({ detail }) => detail)).size >= ENOUGH_DETAILS;

/** A page on which documents are being gathered for a claim, as against a sign-in, a list or a profile photo. */
export function isClaimForm(layout: Layout, filled: Filled): boolean {
  const { slots, senders, isTaught } = layout;
  if (!filled.hasUploads) return false;
  if (isTaught) return true;
  const namesStage = filled.clues.some(([purpose]) => purpose && purpose !== 'other');
  // A claim's status page lists documents too, but has nothing to send them with.
  if (slots.length === 0 && senders.length === 0 && !filled.followsOn && !namesStage) return false;
  const takesPapers = slots.some(
    ({ kinds, pickers }) =>
      pickers.length > 0 || kinds.some((kind) => kind !== 'id_proof' && kind !== 'cancelled_cheque'),
  );
  return takesPapers || namesStage || filled.followsOn || hasDetails(layout) || NAMES_A_CLAIM.test(filled.banner);
}

/** A last step whose earlier steps were never seen: it sends a claim, and shows none of its documents. */
export function sendsUnseenClaim(layout: Layout, filled: Filled, press: Press | null): boolean {
  if (press?.intent !== 'send' || layout.midway) return false;
  if (layout.isTaught && layout.taughtSender?.contains(press.control)) return true;
  const saysClaim = NAMES_A_CLAIM.test(press.words);
  const inForm = press.control.closest('form[method=post i]') !== null && layout.senders.length === 1;
  return saysClaim && (filled.followsOn || inForm || (hasDetails(layout) && layout.senders.length === 1));
}

import { followProfiles } from '@shared/reading/page/follow-profiles';
import { findListed } from '../attachments/listed';
import { findSlots } from '../attachments/slots';
import { findSources } from './detail-sources';
import type { ReadContents } from './layout';
import { cluesOn, headingsOf } from './page-stage';
import { withTaught } from './taught-sources';

/** What a form is about and what it lists. This comes with the scrubber, so that other pages never pay for it. */
export const readContents: ReadContents = (index, senders, profiles) => {
  const { trusted } = followProfiles([document], profiles, index.rootOf);
  const parts = { senders, slots: findSlots(index), sources: withTaught(findSources(index), trusted) };
  const headings = headingsOf(index);
  return {
    ...parts,
    listed: findListed(index, parts.slots, trusted.get('uploadList')?.element ?? null),
    isTaught: trusted.get('sendButton')?.isHere,
    banner: headings.join(' | '),
    clues: cluesOn(index, headings, parts),
  };
};

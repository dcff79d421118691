import { followProfiles } from '@shared/reading/page/follow-profiles';
import { findListed } from '../attachments/listed';
import { findSources } from './detail-sources';
import type { ReadContents } from './layout';
import { headingsOf, stageOf } from './page-stage';
import { withTaught } from './taught-sources';

/** What a form is about and what it lists. This comes with the scrubber, so that other pages never pay for it. */
export const readContents: ReadContents = (index, controls, profiles) => {
  const { trusted } = followProfiles([document], profiles, index.rootOf);
  const parts = { ...controls, sources: withTaught(findSources(index), trusted) };
  const headings = headingsOf(index, parts);
  return {
    sources: parts.sources,
    listed: findListed(index, parts.slots, trusted.get('uploadList')?.element ?? null),
    banner: headings.join(' | '),
    stage: stageOf(headings, parts),
  };
};

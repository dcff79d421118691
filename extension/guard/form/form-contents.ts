import { findListed } from '../attachments/listed';
import { findSources } from './detail-sources';
import type { ReadContents } from './layout';
import { headingsOf, stageOf } from './page-stage';

/** What a form is about and what it lists. This comes with the scrubber, so that other pages never pay for it. */
export const readContents: ReadContents = (index, controls, taughtList) => {
  const parts = { ...controls, sources: findSources(index) };
  const headings = headingsOf(index, parts);
  return {
    sources: parts.sources,
    listed: findListed(index, parts.slots, taughtList),
    banner: headings.join(' | '),
    stage: stageOf(headings, parts),
  };
};

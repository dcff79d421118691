import { type Box, leavesOf } from '../reading/box';
import { type Details, detailOf } from './labels';

/** A label's value is the rest of its line, or else the next words that are no label. The first of each is taken. */
export function detailsOnPage(page: Box): Details {
  const texts = leavesOf(page)
    .filter(({ zone }) => zone === 'body' || zone === 'heading')
    .map(({ text }) => text.trim())
    .filter((text) => text !== ':');
  const details: Details = {};
  for (const [at, text] of texts.entries()) {
    const [label = '', ...rest] = text.split(':');
    const detail = detailOf(label);
    const next = texts[at + 1]?.replace(/^:\s*/, '') ?? '';
    const value = rest.join(':').trim() || (detailOf(next.split(':')[0] ?? '') ? '' : next);
    if (detail && value) details[detail] ??= value;
  }
  return details;
}

import { findMoments } from '../../../text/moments';
import { blankOut } from '../../../text/spans';
import { readLabValues } from '../lab/lab-values';
import { readResults } from '../lab/results';
import type { Sentence } from '../plain-sentences';
import type { Reading } from '../topics';
import { readAmounts } from './amounts';
import { readConditions } from './conditions';
import { readDescriptions } from './descriptions';
import { findSpells, readDurations } from './durations';
import { readEarlierIllness } from './earlier-illness';
import { readEvents } from './events';
import { readTrial } from './trial';

/** Stands in when nothing gives a year, so that ranges can still be counted. Dates in it are not kept. */
const NO_YEAR = 1901;

const yearIn = (sentences: Sentence[]) =>
  sentences
    .flatMap(({ text }) => findMoments(text, NO_YEAR).map(({ day }) => Number(day.slice(0, 4))))
    .reduce((a, b) => Math.max(a, b), NO_YEAR);

/** All that a text states. Drafts and documents are both read here, so that they can be held against each other. */
export function readValues(sentences: Sentence[], year = yearIn(sentences)): Reading[] {
  const timed = sentences.map((sentence) => {
    const moments = findMoments(sentence.text, year);
    return { sentence, moments, spells: findSpells(blankOut(sentence.text, moments)) };
  });
  const readings = [
    ...readTrial(timed),
    ...timed.flatMap(({ sentence, moments, spells }, index) => [
      ...readEvents(sentence, moments).filter(({ value }) => !String(value).startsWith(`${NO_YEAR}-`)),
      ...readDurations(sentence, spells),
      ...readResults(sentence, sentences[index + 1]),
      ...readAmounts(sentence),
      ...readConditions(sentence),
      ...readEarlierIllness(sentence),
    ]),
    ...readLabValues(sentences, (index) => timed[index]?.moments ?? []),
    ...readDescriptions(sentences),
  ];
  // In "after 40 hours, well within 72" the limit adds nothing to the value.
  const exact = new Set(readings.filter(({ bound }) => !bound).map(({ topic }) => topic));
  return readings.filter(({ topic, bound }) => !bound || !exact.has(topic) || topic === 'platelet_count');
}

import { findMoments } from '../../../text/moments';
import { numberOf } from '../../../text/numbers';
import { findSums } from '../../../text/parse-rupees';
import { toPaise } from '../../../text/rupees';
import { before, blankOut } from '../../../text/spans';
import type { Reading } from '../fact';
import { readLabValues } from '../lab/lab-values';
import { readResults } from '../lab/results';
import type { Sentence } from '../plain-sentences';
import { readCue } from '../read-cue';
import type { Cue } from '../topics/topic';
import { topicsWith } from '../topics/topics';
import { readEvents } from './events';
import { findPeriods, readPeriods } from './periods';
import { readTrial } from './trial';

const MENTIONS = topicsWith('mentions').flatMap(({ topic, mentions }) => mentions.map((cue: Cue) => ({ topic, cue })));
const SUMS = topicsWith('sumAfter');
const MIN_PAISE = toPaise(300);

/** "1.2 lakh" may be any sum that rounds to it. */
function slackOf(written: string): number {
  const scale = /\d ?([a-z]+)$/.exec(written)?.[1] ?? '';
  return toPaise(Math.max(1, numberOf(`1 ${scale}`) / 10));
}

const readSums = ({ text, locate }: Sentence): Reading[] =>
  findSums(text).flatMap((sum) => {
    const label = sum.paise >= MIN_PAISE && SUMS.find(({ sumAfter }) => sumAfter.test(before(text, sum)));
    const slack = slackOf(text.slice(sum.start, sum.end));
    return label ? { topic: label.topic, value: sum.paise, span: locate(sum), slack } : [];
  });

function readMentions(sentences: Sentence[]): Reading[] {
  const cues = MENTIONS.filter(
    ({ cue: { onlyWith } }) => !onlyWith || sentences.some(({ text }) => onlyWith.test(text)),
  );
  const readings: Reading[] = [];
  for (const { text, locate } of sentences) {
    for (const { topic, cue } of cues) {
      for (const { value, span } of readCue(cue, text))
        readings.push({ topic, value, span: locate(span), slack: cue.slack });
    }
  }
  return readings;
}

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
    return { sentence, moments, periods: findPeriods(blankOut(sentence.text, moments)) };
  });
  const readings = [
    ...readTrial(timed),
    ...timed.flatMap(({ sentence, moments, periods }, index) => [
      ...readEvents(sentence, moments).filter(({ value }) => !String(value).startsWith(`${NO_YEAR}-`)),
      ...readPeriods(sentence, periods),
      ...readResults(sentence, sentences[index + 1]),
      ...readSums(sentence),
    ]),
    ...readMentions(sentences),
    ...readLabValues(sentences, (index) => timed[index]?.moments ?? []),
  ];
  // In "after 40 hours, well within 72" the limit adds nothing to the value.
  const exact = new Set(readings.filter(({ bound }) => !bound).map(({ topic }) => topic));
  return readings.filter(({ topic, bound }) => !bound || !exact.has(topic) || topic === 'platelet_count');
}

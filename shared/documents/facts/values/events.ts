import type { Moment } from '../../../text/moments';
import { nearestCue } from '../../../text/nearest-cue';
import { phrases } from '../../../text/phrases';
import type { Reading } from '../fact';
import type { Sentence } from '../plain-sentences';
import { topicsWith, type ValueTopic } from '../topics/topics';

/** A date that is nearest to these belongs to no topic. */
const OTHER_EVENTS = phrases(
  'dated|letter|born|birth|d\\.?o\\.?b|collected|reported|sample|printed|review|follow.?up|bill date|expir*|valid|due|period',
  'physiotherapy|platelets?|ns1|xray|policy|renew*|diagnos*|fever|accident|consult*|bulletin|circular|denied|rejected|repudiated|query|submitted',
  '(?:previous|earlier|last|prior|past)(?:ly)? (?:admi*|hospitali*)',
);
const CUES: [ValueTopic | 'other', RegExp][] = topicsWith('dayOf').map(({ topic, dayOf }) => [topic, dayOf]);
CUES.push(['other', OTHER_EVENTS]);

const TIME_TOPICS: Partial<Record<ValueTopic, ValueTopic>> = {
  admitted_on: 'admitted_at',
  discharged_on: 'discharged_at',
  intimated_on: 'intimated_at',
};

export const isRange = (text: string, from: Moment, to: Moment): boolean =>
  /^ ?(?:to|till|until|up ?to|through|se|-) ?(?:the )?$/.test(text.slice(from.end, to.start)) ||
  (text.slice(from.end, to.start) === ' and ' && text.slice(0, from.start).endsWith('between '));

/** The days on which things happened. */
export function readEvents({ text, locate }: Sentence, moments: Moment[]): Reading[] {
  let topic: ValueTopic | 'other' | null = null;
  return moments.flatMap((moment, index) => {
    const earlier = moments[index - 1];
    // A cue labels the first date after it, so each date looks no further back than the one before.
    const from = earlier?.end ?? 0;
    const own = { start: moment.start - from, end: moment.end - from };
    if (earlier && isRange(text, earlier, moment)) topic = topic === 'admitted_on' ? 'discharged_on' : null;
    else topic = nearestCue(text.slice(from, moment.end), own, CUES);
    if (moments.length === 1) topic ??= nearestCue(text, moment, CUES);
    if (!topic || topic === 'other') return [];
    const [span, timeTopic] = [locate(moment), TIME_TOPICS[topic]];
    const readings: Reading[] = [{ topic, value: moment.day, span }];
    if (timeTopic && moment.time) readings.push({ topic: timeTopic, value: `${moment.day}T${moment.time}`, span });
    return readings;
  });
}

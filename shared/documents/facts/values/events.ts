import type { Moment } from '../../../text/moments';
import { phrases } from '../../../text/phrases';
import type { Sentence } from '../plain-sentences';
import type { Reading, ValueTopic } from '../topics';
import { nearestCue } from './cues';

const CUES = {
  admitted: phrases(
    '(?<!(?:after|of the|before|since|from) )admission|admitted|d\\.?o\\.?a|hospitali[sz]ed|in-?patient from|stay(?:ed)? from|brought (?:in|to)',
  ),
  discharged: phrases('discharged?(?! summary| card)|d\\.?o\\.?d|sent home'),
  intimated: phrases('intimat*|informed|notified|(?:e-?)?mail(?:ed)?|^sent'),
  operated: phrases(
    'date of (?:surgery|operation|procedure)|(?:surgery|operation|procedure) (?:date|(?:was )?(?:done|performed))|operated',
  ),
  premium: phrases(
    'premium ~ (?:paid|received|debited|remitted|realised|reached)(?: (?:well )?before (?:the )?expiry)?|(?:paid|received) ~ premium',
  ),
  inception: phrases(
    'inception|(?:insured|covered|cover|renewed|in force|continuous*)(?: \\w+){0,3} since|first (?:policy|issued)',
  ),
  // Dates that belong to something else, so that they are not taken for one of the above.
  other: phrases(
    'dated|letter|born|birth|d\\.?o\\.?b|collected|reported|sample|printed|review|follow.?up|bill date|expir*|valid|due|period',
    'physiotherapy|platelets?|ns1|xray|policy|renew*|diagnos*|fever|accident|consult*|bulletin|circular|denied|rejected|repudiated|query|submitted',
    '(?:previous|earlier|last|prior|past)(?:ly)? (?:admi*|hospitali*)',
  ),
};

const TOPIC_OF: Record<keyof typeof CUES, [day: ValueTopic, moment?: ValueTopic] | null> = {
  admitted: ['admitted_on', 'admitted_at'],
  discharged: ['discharged_on', 'discharged_at'],
  intimated: ['intimated_on', 'intimated_at'],
  operated: ['operated_on'],
  premium: ['premium_paid_on'],
  inception: ['covered_since'],
  other: null,
};

export const isRange = (text: string, from: Moment, to: Moment): boolean =>
  /^ ?(?:to|till|until|up ?to|through|se|-) ?(?:the )?$/.test(text.slice(from.end, to.start)) ||
  (text.slice(from.end, to.start) === ' and ' && text.slice(0, from.start).endsWith('between '));

/** The days on which things happened. */
export function readEvents({ text, locate }: Sentence, moments: Moment[]): Reading[] {
  let previous: keyof typeof CUES | null = null;
  return moments.flatMap((moment, index) => {
    const earlier = moments[index - 1];
    // A cue labels the first date after it, so each date looks no further back than the one before.
    const from = earlier?.end ?? 0;
    const lead = text.slice(from, moment.end);
    const own = { start: moment.start - from, end: moment.end - from };
    const cue =
      earlier && isRange(text, earlier, moment)
        ? previous === 'admitted'
          ? 'discharged'
          : null
        : (nearestCue(lead, own, CUES) ?? (moments.length === 1 ? nearestCue(text, moment, CUES) : null));
    previous = cue;
    const [onTopic, atTopic] = (cue && TOPIC_OF[cue]) ?? [];
    const span = locate(moment);
    const readings: Reading[] = onTopic ? [{ topic: onTopic, value: moment.day, span }] : [];
    if (atTopic && moment.time) readings.push({ topic: atTopic, value: `${moment.day}T${moment.time}`, span });
    return readings;
  });
}

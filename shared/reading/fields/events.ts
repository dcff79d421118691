import { groupBy } from '../../group-by';
import { findDays } from '../../text/parse-day';
import type { Entry } from '../entries/entry';
import { splitAround } from '../entries/split-around';
import { labelledStatus, unlabelledStatus } from './status';

/** A claim's entries, sorted by whether they still hold. */
export interface History {
  /** Outside any log, timeline or thread. */
  standing: Entry[];
  /** The last event that tells a status, and the day on which it happened. */
  latest: Entry[];
  stamp: Entry | null;
  /** Set when newer events follow it whose words tell no status, and which may have changed it. */
  isOvertaken?: boolean;
  /** The other events, newest first. */
  earlier: Entry[][];
}

const MAX_STAMP_WORDS_LENGTH = 55;
export const QUOTED_MAIL = /^\W*(?:original|forwarded) message\W*$|\bwrote:$/i;

export const marksLetter = ({ element, zone, text }: Entry): boolean =>
  !element && (zone === 'heading' || /^(?:dear|sir|madam)\b/i.test(text));

/** When an event happened, as text that sorts; `null` unless the entry is a date stamp. */
function momentOf({ field, text, zone }: Entry): string | null {
  if ((field !== null && field !== 'date' && field !== 'decided') || (zone !== 'body' && zone !== 'heading'))
    return null;
  const [found, second] = findDays(text);
  if (!found || (second && found.start > 0)) return null;
  if (found.start > 1 && (text.length - (found.end - found.start) > MAX_STAMP_WORDS_LENGTH || /[a-z]\.$/.test(text)))
    return null;
  const [, hour = '0', minute = '00', half] =
    /(\d\d?):(\d\d)(?::\d\d)? ?([ap]m)?/i.exec(text.slice(found.end, found.end + 20)) ?? [];
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'pm' ? 12 : 0) : Number(hour);
  return `${found.day} ${String(hours).padStart(2, '0')}:${minute}`;
}

/** Finds a case log, timeline or message thread among a claim's entries, so that an old denial does not outlive its reversal. */
export function historyOf(entries: Entry[]): History {
  const plain: History = { standing: entries, latest: [], stamp: null, earlier: [] };
  const quoteAt = entries.findIndex(({ text }) => QUOTED_MAIL.test(text));
  const reply = entries.slice(0, Math.max(0, quoteAt));
  if (quoteAt > 0 && (labelledStatus(reply) ?? unlabelledStatus(reply.filter(({ field }) => field !== 'subject')))) {
    return { standing: [], latest: reply, stamp: null, earlier: [entries.slice(quoteAt)] };
  }
  // A letter tells its own decision. Its dates, and any history that it lists, are of earlier steps.
  if (entries.some(marksLetter)) return plain;
  const dated = entries
    .map((entry, at) => ({ at, entry, moment: momentOf(entry) ?? '' }))
    .filter(({ moment }) => moment);
  // The stamps of one log are all written alike.
  const [stamps = []] = [...groupBy(dated, ({ entry }) => entry.label).values()].sort((a, b) => b.length - a.length);
  if (stamps.length < 2) return plain;

  const { records, outside } = splitAround(
    entries,
    stamps.map(({ at }) => ({ first: at, last: at })),
  );
  const events = stamps.map((stamp, at) => ({ ...stamp, record: records[at] ?? [] }));
  if ((events[0]?.moment ?? '') <= (events.at(-1)?.moment ?? '')) events.reverse();
  events.sort((a, b) => b.moment.localeCompare(a.moment));
  const latest = events.find(({ record }) => labelledStatus(record) ?? unlabelledStatus(record));
  if (!latest) return plain;
  const earlier = events.filter((event) => event !== latest).map(({ record }) => record);
  // Only a page has a badge beside its log. What stands outside a letter's dates may be its standard terms.
  const isOvertaken = latest !== events[0] && latest.entry.element !== undefined;
  return { standing: outside, latest: latest.record, stamp: latest.entry, isOvertaken, earlier };
}

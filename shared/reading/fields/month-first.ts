import { parseDay } from '../../text/parse-day';
import type { Entry } from '../entries/entry';

const SLASHED_DAY = /(?<![\w/])(\d\d?)\/(\d\d?)(?=\/\d{4})/g;

const ofStay = ({ field }: Entry) => field === 'admitted' || field === 'discharged' || field === 'stay';
const swapped = (text: string) => text.replace(SLASHED_DAY, '$2/$1');

/** A server left on American settings writes 8/25/2026, and then its 9/2/2026 is not in February. */
export function withDayFirst(entries: Entry[]): Entry[] {
  const texts = entries.filter(ofStay).map(({ text }) => text);
  const isMonthFirst =
    texts.some((text) => parseDay(text) === null && parseDay(swapped(text)) !== null) &&
    !texts.some((text) => parseDay(text) !== null && parseDay(swapped(text)) === null);
  return isMonthFirst
    ? entries.map((entry) => (ofStay(entry) ? { ...entry, text: swapped(entry.text) } : entry))
    : entries;
}

import { addDays, type Day } from '../text/dates';
import { findMoments } from '../text/moments';

/** The past day that a report names, as in "sent on 24 December". */
export function dayIn(words: string, today: Day): Day | undefined {
  if (/\byesterday\b/i.test(words)) return addDays(today, /day before yesterday/i.test(words) ? -2 : -1);
  const year = Number(today.slice(0, 4));
  const [thisYear, lastYear] = [year, year - 1].map((assumed) => findMoments(words, assumed)[0]?.day);
  return thisYear && thisYear > today ? lastYear : thisYear;
}

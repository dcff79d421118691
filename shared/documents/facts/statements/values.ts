import type { Day } from '../../../text/dates';
import { findDays } from '../../../text/parse-day';

/** How far after its label a value may start. */
const VALUE_REACH = 45;
const MAX_NAME_LENGTH = 140;

export function dayAfter(after: string): Day | null {
  const [found] = findDays(after);
  return found && found.start <= VALUE_REACH ? found.day : null;
}

export function percentAfter(after: string): number | null {
  const percent = /(\d{1,2}(?:\.\d+)?) ?(?:%|per ?cent)/i.exec(after)?.[1];
  return percent ? Number(percent) : null;
}

/** What follows a label such as "Final diagnosis", up to the next cell, without its code. */
export function nameAfter(after: string): string | null {
  const [cell = ''] = after.replace(/^[\s:–-]+(?:1[.)] )?/, '').split(/ {2}|;| 2[.)] | ICD\b/);
  const name = cell.replace(/ ?[([](?:ICD|[A-Z]\d\d)[^)\]]*[)\]]?|[\s.,([-]+$/g, '');
  return /[a-z]{3}/i.test(name) && name.length <= MAX_NAME_LENGTH ? name : null;
}

import { type Day, formatDay } from '@shared/text/dates';
import { parseDay } from '@shared/text/parse-day';
import { TextField } from './Field';

interface Props {
  label: string;
  name: string;
  day?: Day | null;
  required?: boolean;
}

/** Typed as text: the browser's own date box puts the month first on any PC that is set up in US English. */
export const DayField = ({ day, ...field }: Props) => (
  <TextField {...field} defaultValue={day ? formatDay(day) : ''} placeholder="dd/mm/yyyy" />
);

/** What was typed into a `DayField`; `null` when left empty. */
export function readDay(typed: string | null): Day | null {
  const day = typed === null ? null : parseDay(typed);
  if (typed !== null && day === null)
    throw new Error(`"${typed}" is not a date. Write the day first, like 05/08/2026.`);
  return day;
}

import { phrases } from '../../../../text/phrases';
import type { PaperValue, Source } from '../papers/packet';
import type { Named } from '../words/parse';
import { isClinical, keyOf, sharedTerms, type Term } from '../words/terms';
import { isSameDay } from '../words/values';
import { type Context, hasUnread, keepersOf, unfound } from './context';
import { against, type Traced, traced } from './statement';

const OPENING_CHARACTERS = 4;
const ANOTHER_DAY = phrases(
  'next|following|later|then|after|subsequently|post|planned|advised|continu*|till|until|since|from',
);
const SURGERY = keyOf('surgery');

const isSurgery = ({ sort, key }: Term) => sort === 'procedure' || key === SURGERY;
const namesSurgery = (names: Term[], others: Term[]) =>
  names.some(({ key }) => key === SURGERY) && others.some(isSurgery);
/** "Date of surgery" dates whatever operation was done. */
const areAlike = (names: Term[], others: Term[]) =>
  sharedTerms(names, others).length > 0 || namesSurgery(names, others) || namesSurgery(others, names);

const daysOn = ({ cells }: Source) => cells.flatMap(({ values }) => values.filter(({ scale }) => scale === 'day'));
/** On a line with several dates, each has only the words beside it. */
const wordsOf = (day: PaperValue) => (daysOn(day.line).length > 1 ? [...day.names, ...day.events] : day.line.terms);

/** Where a day stands, and whether the papers give it to the same event. */
export function traceDate(stated: Named, context: Context): Traced | undefined {
  const { values, lines, denial, said, cited, stay } = context;
  const isIt = (day?: string | number) => day !== undefined && isSameDay(`${stated.amount}`, `${day}`);
  const days = values.filter(({ scale, line }) => scale === 'day' && line.sort !== 'wording');
  const equal = days.filter(({ amount }) => isIt(amount));
  const isOfReading = said.values.some(({ measure, when }) => measure && when === stated.amount);
  const events = isOfReading ? [] : stated.events;
  const subject = events.length > 0 ? events : stated.names;
  const named = [
    ...equal.filter((day) => areAlike(subject, wordsOf(day))),
    ...lines.filter((line) => isIt(line.day) && areAlike(subject, line.terms)),
  ];
  if (named.length > 0) return traced('borne_out', named);

  // A report is of the day at its head.
  const reports = lines.filter(
    (line) =>
      line.day &&
      line.isTitle &&
      areAlike(
        events.filter(({ sort }) => sort === 'test'),
        line.terms,
      ),
  );
  // So is all that a sentence tells, if it opens with its one date or says "the same day".
  const isOfOneDay = ({ line, start }: PaperValue) =>
    daysOn(line).length === 1 &&
    line.cells.some(
      ({ plain }) => (start < OPENING_CHARACTERS || plain.includes('same day')) && !ANOTHER_DAY.test(plain),
    );
  const rivals = [
    ...days.filter(
      (day) =>
        events[0] &&
        isClinical(events[0]) &&
        isOfOneDay(day) &&
        areAlike(
          events.slice(0, 1),
          day.line.cells.flatMap(({ terms }) => terms),
        ) &&
        !day.line.isAdvice,
    ),
    ...days.filter(
      (day) =>
        !day.line.isAdvice &&
        areAlike(events.slice(0, 1), day.events.slice(0, day.events[0]?.sort === 'event' ? 1 : 2)),
    ),
    ...reports.map((line) => ({ line, place: line.place })),
  ];
  // A symptom or an illness goes on, so one day of it does not deny another that the papers know.
  if (
    events[0]?.sort === 'finding' &&
    equal.length > 0 &&
    !rivals.some(({ line }) => line.terms.some(({ key }) => key === events[0]?.key))
  )
    return traced('borne_out', equal);
  const isTheirs = denial.some((theirs) => theirs.values.some(({ scale, amount }) => scale === 'day' && isIt(amount)));
  if (rivals.length > 0 && !isTheirs && !hasUnread(context, [...cited, ...keepersOf(events)])) return against(rivals);
  if (equal.length > 0) return traced('borne_out', equal);
  // A month may be one that the writer worked out, such as the end of a waiting period.
  if (isTheirs || `${stated.amount}`.endsWith('??') || isIt(stay.admission) || isIt(stay.discharge)) return undefined;
  return isOfReading || events.some(isClinical) ? traced(unfound(context, stated, stated.names)) : undefined;
}

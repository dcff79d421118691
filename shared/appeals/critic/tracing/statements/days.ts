import { daysBetween } from '../../../../text/dates';
import { endingIn, phrases } from '../../../../text/phrases';
import { before } from '../../../../text/spans';
import type { PaperValue } from '../papers/packet';
import type { Named } from '../words/parse';
import { isClinical, keyOf, sharedTerms, type Term } from '../words/terms';
import { isSameDay } from '../words/values';
import { type Aligned, align, SAME_THING } from './align';
import { type Context, isPayers, recordsOf, unfound, weighRivals } from './context';
import { OF_THE_PAST } from './findings';
import { isEqual } from './same-value';
import { against, type Traced, traced } from './statement';

/** The share of another day's weight that the stated day needs, for the words to be its own. */
const STANDS = 0.45;
const [ADMITTED, DISCHARGED, INCEPTION] = ['admitted', 'discharged', 'inception'].map(keyOf);
const ONCE_A_STAY = [ADMITTED, DISCHARGED, keyOf('intimated'), keyOf('surgery')];
const MAX_DAYS_FROM_ADMISSION = 45;
/** "The MRI" is the one in the packet, and "an MRI" may be another. */
const OPENS_WITH_THE = endingIn('the|enclosed|attached');
const DATES_A_PAPER = endingIn('of|dated');
const DATES_A_RULE = endingIn('(?:bulletin|circular) (?:of|dated|effective)');
const OF_LETTERS = phrases('your?|letters?|e?-?mails?|query|circular|bulletin|reminders?|appeal|dated?|ref*');

const isMonth = ({ amount }: Named) => `${amount}`.endsWith('??');
const isOnlyDay = ({ cell }: PaperValue) => cell.values.filter(({ scale }) => scale === 'day').length === 1;

/** Whether the paper gives this day to that event, by its words or by being the record of it. */
function isDayOf(event: Term, { printed, line }: Aligned): boolean {
  const isEntry = printed.end === 0;
  const names = [...printed.events, ...printed.names, ...(!isEntry && isOnlyDay(printed) ? printed.cell.terms : [])];
  const isRecord = printed.events.length === 0 && line.kinds.some((kind) => recordsOf(event).includes(kind));
  return isRecord || sharedTerms([event], names).length > 0;
}

/** A test is repeated, and an admission or an operation long before the stay is another one. */
function happensOnce({ key, sort }: Term, { amount }: Named, { stay: { admission }, said }: Context): boolean {
  if (key === INCEPTION) return true;
  const isNear =
    !admission ||
    Math.abs(daysBetween(admission, `${amount}`.replace('????', admission.slice(0, 4)))) < MAX_DAYS_FROM_ADMISSION;
  return (sort === 'procedure' || ONCE_A_STAY.includes(key)) && isNear && !OF_THE_PAST.test(said.plain);
}

/** A day is traced to the event that the sentence gives it to. That the papers have the day for something else is not enough. */
export function traceDay(stated: Named, context: Context): Traced | undefined {
  const { said, values, entries, isRequest, unread, stay } = context;
  if (DATES_A_RULE.test(before(said.plain, stated))) return undefined;
  // "The admission advice of 7 December" dates the paper, and not the admission.
  const isOfPaper = DATES_A_PAPER.test(before(said.plain, stated)) && stated.names[0] !== stated.events[0];
  const [event] = isOfPaper ? [] : stated.events;
  const days = align(stated, said, [
    ...values.filter((value) => value.scale === 'day' || isEqual(stated, value)),
    ...entries.filter((entry) => isEqual(stated, entry) || (event && sharedTerms([event], entry.names).length > 0)),
  ]).filter(({ printed }) => isMonth(stated) || !isMonth(printed));
  const equal = days.filter(({ printed }) => isEqual(stated, printed));
  const others = days.filter(
    ({ printed, line }) => !isEqual(stated, printed) && !line.isAdvice && line.sort !== 'wording',
  );

  const ofStay = event?.key === ADMITTED ? stay.admission : event?.key === DISCHARGED && stay.discharge;
  if (ofStay && isSameDay(ofStay, `${stated.amount}`)) return traced('borne_out', equal);
  const own = event ? equal.filter((day) => isDayOf(event, day) && !(ofStay && day.printed.end === 0)) : [];
  if (own.length > 0) return traced('borne_out', own);
  // The reading is traced to that day, and a day of the payer's is no claim of the letter's.
  const isOfReading = said.values.some(({ measure, when }) => measure && when === stated.amount);
  if (isOfReading && equal.length > 0) return traced('borne_out', equal);
  if (isPayers(stated, context)) return undefined;
  const period = isMonth(stated) && context.periodOf(stated);
  if (period) return period;

  // An illness goes on, and a bare month or year is often that of another event.
  const isDatable = event && !isMonth(stated) && (event.sort !== 'finding' || said.plain.endsWith('on ', stated.start));
  const things = isMonth(stated) ? [] : stated.names.filter(({ sort }) => sort !== 'word');
  const rivals = others.filter((day) =>
    isDatable ? isDayOf(event, day) : day.weight >= SAME_THING && sharedTerms(things, day.printed.names).length > 0,
  );
  // A bill is known by its date and its sum, in one row.
  const sum = said.values.find(({ start }) => start >= stated.end);
  const isItsRow = ({ line }: Aligned) =>
    sum?.scale === 'rupees' && line.cells.some((cell) => cell.values.some((value) => isEqual(sum, value)));
  if (equal.some(isItsRow)) return traced('borne_out', equal.filter(isItsRow));
  const best = equal.find(({ printed }) => !(ofStay && printed.end === 0));
  if (best && best.weight >= (rivals[0]?.weight ?? 0) * STANDS) return traced('borne_out', equal);
  if (rivals.length > 0) {
    const { isSettled, mayBeUnread } = weighRivals(rivals, [...stated.events, ...stated.names], context);
    if (mayBeUnread) return traced('unread');
    const given = rivals.filter(({ printed }) => event && sharedTerms([event], printed.events).length > 0);
    const isOfItsReport =
      event?.sort === 'test' &&
      (isSettled || given.length > 0) &&
      equal.length === 0 &&
      !OF_THE_PAST.test(said.plain) &&
      OPENS_WITH_THE.test(said.plain.slice(0, event.start));
    const isSure =
      isDatable &&
      (happensOnce(event, stated, context) || isOfItsReport) &&
      (given.length > 0 || isSettled || equal.length === 0);
    return isSure ? against([...given, ...rivals]) : traced('not_found', rivals);
  }

  const isOfPatient = stated.names.some(isClinical);
  const isOfPost = !isOfPatient && (OF_LETTERS.test(said.plain) || said.terms.length < 2);
  // A month may be one that the writer worked out, such as the end of a waiting period.
  const isWorkedOut = isMonth(stated) && !stated.events.some(({ sort }) => sort === 'test' || sort === 'procedure');
  if (isWorkedOut || isOfPost || isRequest || (!isOfPatient && unread.length > 0)) return undefined;
  return traced(unfound(context, stated, stated.names));
}

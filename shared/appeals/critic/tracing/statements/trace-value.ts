import { hasNegation, isDenied, isSupposed } from '../../../../text/negation';
import { endingIn, phrases } from '../../../../text/phrases';
import type { PaperValue } from '../papers/packet';
import { clauseAround, type Named, type Parsed } from '../words/parse';
import { findTerms, isClinical, sharedTerms } from '../words/terms';
import { isQuality, type Scale, timesApart } from '../words/values';
import { type Aligned, align, SAME_THING } from './align';
import { type Context, unfound, weighRivals } from './context';
import { isThen, misplacing } from './readings';
import { amountAs, isComparable, isEqual } from './same-value';
import { against, type Traced, traced } from './statement';
import { isShareOfSums } from './sums';

/** An equal value stands if it weighs this share of its best rival, and is beaten if it weighs under the lesser share. */
const [STANDS, BEATEN] = [0.45, 0.2];
/** Papers speak of both sides, so the stated one must fit the words about as well as the other. */
const SIDE_STANDS = 0.8;
const MAX_ROWS = 50;
/** Any packet has most whole numbers up to this somewhere. */
const MAX_COMMON_NUMBER = 12;
const [PLATELETS] = findTerms('platelets');
const MIN_PLATELETS = 5000;
/** A gain of 1.2 kg is no rival of a weight of 14 kg. */
const MAX_TIMES_APART = 5;
const OF_THE_BODY: Scale[] = ['grade', 'level', 'mm', 'ml'];

const PASSED = phrases(
  '(?:was|were|fell|rose|went|\\w+ed) (?:\\w+ ){0,2}(?:(?<below>below|under|less than)|(?<above>above|over|more than))(?= $)',
);
const IS_CHANGE = endingIn('(?:(?:re)?gained|lost|(?:gain|loss|fall|drop|rise) of|by)(?: about| nearly| some)?');
const IS_HEALTHY = phrases('clear|normal|intact|unremarkable|healthy|fine');
const SHORT_UNIT = /^ ?(?!(?:and|but|the|was|for|[aio][fnrst]|to|by)\b)([a-z]{1,3})\b/;
const TIME_OF_DAY = /\b(?:at|by|from|to|till|and|around|about) [0-2]?\d\.[0-5]\d$/;

/** "The left kidney is normal" gives no side to the illness. */
function isOfIllness(value: Named, { plain, terms }: Parsed): boolean {
  const [name] = value.names;
  if (value.scale === 'outcome' || !name || !terms.includes(name)) return true;
  const [words = ''] = plain.slice(clauseAround(plain, value).start).split(/[;,]| with | but /);
  return !IS_HEALTHY.test(words) && !isDenied(plain, name) && !isSupposed(plain, name);
}

/** "Resistant to A and B, but sensitive to C" names all that lie on one side of it. */
const nearest = ({ names, scale, start }: Named, most = 1) =>
  scale === 'response'
    ? names.filter((name) => name.start > start === (names[0]?.start ?? 0) > start)
    : names.slice(0, most);
const isNamed = (stated: Named, printed: Named, most = 1) =>
  sharedTerms(nearest(stated), nearest(printed, most)).length > 0;
/** The one name that settles whose quality it is. A side is the operation's, when there is one. */
const ownerOf = ({ scale, names }: Named) =>
  scale === 'side' ? names.find(({ sort }) => sort === 'procedure') : names[0];
/** "Two drug-eluting stents" counts stents, and "the other three are implants" counts nothing by name. */
const countedBy = ({ names, end }: Named, { plain }: Parsed) =>
  /^ (?:are|were|of|and|or|more|times)\b/.test(plain.slice(end))
    ? []
    : names.filter(({ start }) => start > end).filter((name, at) => at === 0 || (at < 3 && isClinical(name)));
const unitOf = ({ end }: Named, { plain }: Parsed) => SHORT_UNIT.exec(plain.slice(end))?.[1];
/** "10 deg" is "10 degrees". */
function hasSameWordAfter({ end }: Named, { plain }: Parsed, printed: PaperValue): boolean {
  const unit = unitOf(printed, printed.cell);
  return unit !== undefined && unit.length > 1 && plain.slice(end).trimStart().startsWith(unit);
}
const isCounted = ({ scale, measure }: Named) => scale === 'count' || (scale === 'number' && !measure);
const isCommon = ({ scale, amount }: Named) =>
  (scale === 'number' || scale === 'count') && Number.isInteger(amount) && Number(amount) <= MAX_COMMON_NUMBER;
/** Chance does not put such a figure in a packet. */
const isTelling = ({ amount }: Named) => typeof amount === 'number' && (amount > 100 || !Number.isInteger(amount));

/** Whether the thing can have only one of the two values. Words in common do not settle that. */
function excludes(stated: Named, { printed, weight, line }: Aligned, { said }: Context): boolean {
  if (printed.isLimit || line.isAdvice || line.sort === 'wording' || !isComparable(stated, printed)) return false;
  if (stated.measure || printed.measure) return stated.measure?.key === printed.measure?.key && line.sort !== 'bill';
  if (isQuality(stated)) {
    const isOfSameName = stated.scale === 'side' || isNamed(stated, printed);
    return isOfSameName && weight >= SAME_THING / 2 && isOfIllness(printed, printed.cell);
  }
  switch (isCommon(stated) ? 'count' : stated.scale) {
    case 'level':
      return `${stated.amount}`.startsWith('t') === `${printed.amount}`.startsWith('t');
    case 'grade':
      return weight > 0 || !printed.names.some(isClinical);
    case 'count':
      return (
        sharedTerms(countedBy(stated, said), printed.names.slice(0, 3)).length > 0 &&
        (line.sort !== 'bill' || printed.scale === 'count')
      );
    default: {
      if (stated.scale === printed.scale && stated.scale !== 'number') return weight >= SAME_THING / 2;
      const [unit, theirs] = [unitOf(stated, said), unitOf(printed, printed.cell)];
      const isFar = timesApart(stated, printed) > MAX_TIMES_APART;
      if (line.sort === 'bill' || (unit && theirs && unit !== theirs)) return false;
      return unit && unit === theirs
        ? !isFar && weight >= SAME_THING / 2
        : isNamed(stated, printed) && (stated.scale !== 'number' || printed.scale === 'number');
    }
  }
}

/** Whether an equal value may be the one that the letter means, and is not there by chance. */
function mayBeIt(stated: Named, { printed, weight, line }: Aligned, { said, values }: Context): boolean {
  // The papers may have another name for a test, but then they have no readings under the letter's.
  const isRival = (other: Named) =>
    other.measure?.key === stated.measure?.key && timesApart(stated, other) < MAX_TIMES_APART;
  if (stated.measure && printed.measure)
    return stated.measure.key === printed.measure.key || (isTelling(stated) && !values.some(isRival));
  if (isQuality(stated)) return isOfIllness(printed, printed.cell) || !isOfIllness(stated, said);
  const isInTable = line.cells.length > 2 && line.sort !== 'bill';
  const hasOwnUnit = printed.scale !== stated.scale && OF_THE_BODY.includes(stated.scale) && !isInTable;
  return weight > 0 || hasSameWordAfter(stated, said, printed) || !(isCommon(stated) || hasOwnUnit);
}

/** What becomes of a value that the papers neither give nor contradict. Nothing, if it is only a turn of speech. */
function traceAbsent(stated: Named, context: Context): Traced | undefined {
  const { scale, amount, measure, names } = stated;
  const { said, unread, lines } = context;
  const isOfPatient = names.some(isClinical);
  const isInWords = /[a-z]/.test(said.plain.charAt(stated.start));
  const notFound = (isReading = false) => traced(unfound(context, stated, measure ? [measure] : names, isReading));
  if (isQuality(stated)) {
    // A side that a paper has, but that was not read as one.
    const isWritten =
      !context.values.some((printed) => isEqual(stated, printed)) &&
      lines.some(({ cells }) => cells.some(({ plain }) => plain.includes(`${amount} `)));
    return scale === 'side' && isOfPatient && !isWritten ? notFound() : undefined;
  }
  if (measure || OF_THE_BODY.includes(scale)) return notFound(true);
  if (scale === 'count' || (scale === 'number' && (isInWords || isCommon(stated))))
    return countedBy(stated, said).some(({ sort }) => sort === 'procedure' || (!isInWords && sort !== 'word'))
      ? notFound()
      : undefined;
  if (isOfPatient) return notFound(true);
  return unread.length > 0 ? undefined : notFound();
}

/** "The count fell to 31,000" is a reading of whatever the papers have that figure for, or else of platelets. */
function withMeasure(stated: Named, { values, said }: Context): Named {
  if (stated.measure || stated.scale !== 'number' || stated.names.some(isClinical) || !said.plain.includes('count'))
    return stated;
  const equal = values.find((printed) => printed.measure && !printed.isLimit && isEqual(stated, printed));
  return { ...stated, measure: equal?.measure ?? (Number(stated.amount) >= MIN_PLATELETS ? PLATELETS : undefined) };
}

/** How the best equal value weighs against the best rival. */
function shareOf(stated: Named, equal: Aligned[], rivals: Aligned[]): number {
  const [best, rival] = [equal.find(({ printed }) => !(stated.measure && printed.isLimit)), rivals[0]];
  if (!best || !rival) return rival ? 0 : 1;
  if (stated.measure ? !best.printed.measure && (best.weight > 0 || isTelling(stated)) : isTelling(stated)) return 1;
  // The letter may have its own words for a reading that the papers name.
  if (
    !stated.measure &&
    equal.some(({ printed }) => printed.measure || (stated.scale === 'number' && printed.scale === 'number'))
  )
    return 1;
  // "Lower and middle lobes" gives both.
  if (stated.scale === 'height' && equal.some(({ line }) => line === rival.line)) return 1;
  // The result of one culture says nothing of another's, nor an ache in one knee of which was replaced.
  const owner = isQuality(stated) && ownerOf(stated);
  const isOfOwner = ({ printed }: Aligned) =>
    owner &&
    (stated.scale === 'side'
      ? printed.names.some(({ keys }) => keys.includes(owner.key))
      : nearest(printed, stated.scale === 'outcome' ? 1 : 2).some(({ key }) => key === owner.key));
  if (rivals.some(isOfOwner)) return Number(equal.some(isOfOwner));
  return rival.weight > 0 ? best.weight / rival.weight : 1;
}

/** A veto needs the papers to give the very thing another value, and this one nowhere that could be meant. */
function isSure(stated: Named, equal: Aligned[], rivals: Aligned[], { said, values }: Context): boolean {
  // A reading from a day of which the papers know nothing is only unverified.
  const isUnknown = (day: Named) => day.scale === 'day' && !values.some((printed) => isEqual(day, printed));
  if (said.values.some(isUnknown)) return false;
  // A chart's rows may add up to the letter's total.
  if (stated.scale === 'ml' && rivals.length > 1) return false;
  // A measure that was carried on from an earlier clause may not be this figure's.
  const isCarried = stated.measure && said.plain.slice(stated.measure.end, stated.start).includes(' and ');
  if (isCarried && said.terms.some(({ start }) => start > (stated.measure?.end ?? 0) && start < stated.start))
    return false;
  return isQuality(stated) || stated.scale === 'grade' || equal.every(({ printed }) => printed.isLimit);
}

/** Rows of one paper, one after another, that add up to the letter's total. */
function addingUpTo(stated: Named, found: Aligned[]): Aligned[] {
  const rows = found
    .filter(({ printed }) => printed.scale === stated.scale)
    .sort(
      ({ place: a }, { place: b }) => a.paper - b.paper || a.page - b.page || (a.at?.start ?? 0) - (b.at?.start ?? 0),
    );
  const ofOneThing = (first: Aligned) =>
    rows.slice(rows.indexOf(first)).filter(({ printed }) => printed.names[0]?.key === first.printed.names[0]?.key);
  for (const run of rows.slice(0, MAX_ROWS).map(ofOneThing)) {
    let total = 0;
    const last = run.findIndex(({ printed }) => {
      total += Number(printed.amount);
      return Math.abs(total - Number(stated.amount)) <= (stated.scale === 'ml' ? stated.slack : 0);
    });
    if (last > 0) return run.slice(0, last + 1);
  }
  return [];
}

/** Two readings of one thing, of which the letter gives the difference. */
function apartBy({ amount, slack }: Named, values: PaperValue[]): PaperValue[] {
  const readings = values.filter(({ measure, isLimit }) => measure && !isLimit);
  for (const one of readings) {
    const other = readings.find(
      (each) =>
        each.measure?.key === one.measure?.key &&
        Math.abs(Number(one.amount) - Number(each.amount) - Number(amount)) <= slack,
    );
    if (other) return [one, other];
  }
  return [];
}

/** "The platelets fell below 40,000" needs a reading on that side of it. */
function traceBound(stated: Named, readings: Aligned[], { said }: Context): Traced | undefined {
  const lead = said.plain.slice(clauseAround(said.plain, stated).start, stated.start);
  const { below, above } = PASSED.exec(lead)?.groups ?? {};
  if (!stated.measure || stated.scale === 'ratio' || !(below || above) || readings.length === 0) return undefined;
  const isBelow = Boolean(below) !== hasNegation(lead);
  const beyond = readings.filter(({ printed }) => amountAs(stated, printed) < Number(stated.amount) === isBelow);
  return beyond.length > 0 ? traced('borne_out', beyond) : against(readings);
}

/** Where a reading, a size, a grade, a count, a side or a result stands in the papers. */
export function traceValue(given: Named, context: Context): Traced | undefined {
  const stated = withMeasure(given, context);
  const { values, denial, said } = context;
  // "Both" joins two things as often as it means two sides.
  if (stated.amount === 'both' || (stated.scale === 'count' && stated.amount === 1)) return undefined;
  if (stated.scale === 'number' && !stated.measure && TIME_OF_DAY.test(said.plain.slice(0, stated.end)))
    return undefined;
  const period = isCounted(stated) ? context.periodOf(stated) : undefined;
  if (period) return period;
  const alike = values.filter(
    (printed) =>
      (printed.measure?.key === stated.measure?.key && isComparable(stated, printed)) || isEqual(stated, printed),
  );
  const aligned = align(stated, said, alike);
  const equal = aligned.filter((each) => isEqual(stated, each.printed) && mayBeIt(stated, each, context));
  const rivals = aligned.filter((each) => !isEqual(stated, each.printed) && excludes(stated, each, context));
  const printedOf = (some: Aligned[]) => some.map(({ printed }) => printed);
  const thatDayFirst = (some: Aligned[]) => [
    ...some.filter(({ printed }) => isThen(stated, printed, context)),
    ...some,
  ];

  const own = equal.filter((each) => excludes(stated, each, context));
  const share = shareOf(stated, equal, rivals);
  const isOwn = own.length > 0 && stated.measure;
  if (equal.length > 0 && (isOwn || share >= (stated.scale === 'side' ? SIDE_STANDS : STANDS))) {
    const others =
      stated.isLimit || isQuality(stated) ? [] : misplacing(stated, printedOf(own), printedOf(rivals), context);
    return others.length > 0 ? against(others) : traced('borne_out', thatDayFirst(isOwn ? own : equal));
  }

  if (stated.isLimit) return traceBound(stated, rivals, context);
  const isTheirs = denial.some((theirs) =>
    theirs.values.some((value) => isEqual(stated, value) && (!isQuality(value) || isNamed(stated, value, 3))),
  );
  if (isTheirs || (stated.scale === '%' && isShareOfSums(stated, context))) return undefined;
  if (stated.scale === 'count' || stated.scale === 'ml') {
    const parts = addingUpTo(stated, stated.scale === 'ml' ? aligned : rivals);
    if (parts.length > 0) return traced('borne_out', parts);
  }
  const ends = IS_CHANGE.test(said.plain.slice(0, stated.start)) ? apartBy(stated, values) : [];
  if (ends.length > 0) return traced('borne_out', ends);
  if (rivals.length === 0) return traceAbsent(stated, context);

  if (weighRivals(rivals, stated.measure ? [stated.measure] : stated.names, context).mayBeUnread)
    return traced('unread');
  return share < BEATEN && isSure(stated, equal, rivals, context)
    ? against(thatDayFirst(rivals))
    : traced('not_found', rivals);
}

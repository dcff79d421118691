import { phrases } from '../../../../text/phrases';
import { after, before, blankOut, findAll, type Span } from '../../../../text/spans';
import { findTerms, isClinical, isMeasure, keyOf, type Term } from './terms';
import { findValues, isQuality, type Scale, timesApart, type Value } from './values';

/** A value, with what it is a value of. */
export interface Named extends Value {
  /** The nearest first. */
  names: Term[];
  /** The test or vital sign that it is a reading of. */
  measure?: Term;
  /** For a day, what happened on it: the nearest first, and none unless the words join the two. */
  events: Term[];
  /** A day, or `admission` or `discharge`. */
  when?: string;
  /** The side of the body that its clause or its sentence speaks of. */
  side?: string;
}

/** A sentence or a table's cell. Letters and papers are parsed alike, so that each can be held against the other. */
export interface Parsed {
  plain: string;
  terms: Term[];
  values: Named[];
}

const MAX_NAMES = 4;
/** A figure that is this many times the last one is a reading of something else. */
const MAX_CHANGE = 25;
/** How many characters may stand between a reading and the day that follows it. */
const MAX_REACH_OF_DAY = 36;
const CLAUSE_BREAK = /[;]|,(?!\d)| {2}\|| (?:and|but|while|whereas|with|which|when|then) /;
/** "Fever with chills for 4 days" and "sensitive to amikacin and colistin" reach past a joining word. */
const REACHES: Partial<Record<Scale, RegExp>> = {
  hours: /;|,(?!\d)/,
  rupees: /;|,(?!\d)| (?:but|while|whereas) /,
  side: /;|,(?!\d)|(?<!mid|middle|upper|lower) (?:and|but|while|whereas|with|which) /,
  response: /;|\b(?:so|hence|therefore|but|while|which)\b/,
};
const END_OF_STAY = phrases(
  '(?:on|at|by) (?:the (?:time|day) of )?(?:(?<admission>admission|arrival|presentation)|(?<discharge>discharge))(?! on)',
);
const UNIT = phrases(
  '(?:[mnpu]?g|gm|m?iu|u|mmol|meq|cells|lakhs?)? ?/ ?(?:[dmu]?l|cu\\.? ?mm|cmm|mm3|min|hpf)|mm ?hg|[cm]m|ml|mg|bpm|lit(?:re|er)s?|per ?cent|[ap]\\.?m',
);
/** A day that a reading only follows or precedes. */
const NOT_ON_THAT_DAY = /\b(?:from|since|after|before|between(?: \S+(?: \w+)? and)?|till|until|of) (?:the )?$/;
const MOVES_ON = phrases(
  'from|later|then|next|subsequently|thereafter|following|over|within|eventually|lowest|nadir|peak*',
);

const GOES_ON = /(?:\bto|(?:lowest|highest)[^:,]*:) $/;
const ENDS_A_PERIOD = /(?:\b(?:to|till|until)|\d ?-) ?(?:the )?$/;
const OPENS_CLAUSE = /(?:^\W*|[;,] |\b(?:and|but|then) )(?:on |by )?(?:the )?$/;
const NOT_ITS_DAY = /\b(?:before|after|by|effective|prior to) (?:the )?$/;
const OF_LETTERS = [
  'letter',
  'mail',
  'email',
  'query',
  'circular',
  'bulletin',
  'claim',
  'denial',
  'bill',
  'certificate',
  'summary',
].map(keyOf);
const [ADMITTED, DISCHARGED] = findTerms('admitted, discharged');

const canBeDated = ({ sort }: Term) => ['event', 'procedure', 'test', 'finding'].includes(sort);
const isWithin = ({ start, end }: Span, outer: Span) => start >= outer.start && end <= outer.end;
const isAmount = (value: Value) => value.scale !== 'day' && !isQuality(value);

/** The stretch around a value that reaches to the nearest wall on either side. */
const roomOf = (value: Span, walls: Span[]): Span => ({
  start: Math.max(0, ...walls.flatMap(({ end }) => (end <= value.start ? end : []))),
  end: Math.min(Infinity, ...walls.flatMap(({ start }) => (start >= value.end ? start : []))),
});

/** The words of a sentence between the commas and conjunctions on either side of a span. */
export function clauseAround(plain: string, span: Span): Span {
  const { start, end } = roomOf(span, findAll(CLAUSE_BREAK, plain));
  return { start, end: Math.min(end, plain.length) };
}

function nameOf(
  value: Value,
  { plain, terms, values }: Omit<Parsed, 'values'> & { values: Value[] },
  breaks: Span[],
): Named {
  const peers = values.filter((other) =>
    isAmount(value) ? isAmount(other) && other.scale !== 'level' : other.scale === value.scale,
  );
  // The sides of "3.2 x 2.1 cm" share their names.
  const isJoined = (other: Value) =>
    /^ ?(?:[cm]m )?(?:x|by) ?$/.test(plain.slice(Math.min(value.end, other.end), Math.max(value.start, other.start)));
  const reach = REACHES[value.scale];
  const walls = reach ? findAll(reach, plain) : breaks;
  const room = roomOf(value, [...walls, ...peers.filter((other) => !isJoined(other))]);
  const near = terms.filter((term) => isWithin(term, room));
  const lead = near.filter(({ end }) => end <= value.start).reverse();
  const rest = near.filter(({ start }) => start >= value.end);
  const isAttached =
    rest[0] &&
    /^[ -]*(?:[a-z]+(?:s|ed) )?(?:only )?(?:of |to |for |sided )?$/.test(
      plain.slice(value.end, rest[0].start).replace(UNIT, ''),
    );
  const looksAhead =
    isAttached &&
    value.scale !== 'day' &&
    (value.scale !== 'outcome' || lead.length === 0 || rest[0]?.sort === 'test') &&
    (value.scale !== 'response' || /^ (?:only )?to /.test(after(plain, value))) &&
    value.scale !== 'number';
  const [first, second] = looksAhead ? [rest, lead] : [lead, rest];
  const names = [...first.slice(0, MAX_NAMES), ...second.slice(0, MAX_NAMES - 1)];
  const isReading = isAmount(value) && !['hours', 'count', 'rupees', 'grade', 'level'].includes(value.scale);
  const measure = isReading
    ? (lead.slice(0, MAX_NAMES).find(isMeasure) ?? (isAttached ? rest.slice(0, 1).find(isMeasure) : undefined))
    : undefined;
  return { ...value, names, measure, events: [] };
}

/** "The only treatment left", "to put the record right". */
const isLeftOver = (plain: string, { start, end, names: [name] }: Named) =>
  /^(?:[,.;]|$)/.test(plain.slice(end)) && name?.end === start - 1 && !isClinical(name) && end - start > 2;

/** "Left" and "right" are sides only beside a part of the body. */
const isSide = (plain: string, value: Named) =>
  (value.names.some(isClinical) ||
    value.end - value.start === 2 ||
    /(?:\bon the|\d|\b[iv]{1,3}) $/.test(before(plain, value)) ||
    plain.trim().length === value.end - value.start ||
    /^[- ]sided/.test(after(plain, value))) &&
  (!/^ (?:the|to|from|for|with|at|on|in|a|an|no|after|against|of|her|his|away|us|him|were|are)\b/.test(
    after(plain, value),
  ) ||
    /\bon the $/.test(before(plain, value))) &&
  !isLeftOver(plain, value);

/** "Operated on 5 May", "Date of surgery: 5 May", "On 5 May she was operated on", and the end of "admitted from 3 to 5 May". */
function eventsOn(day: Named, plain: string, terms: Term[], earlier: Named[]): Term[] {
  const lead = before(plain, day);
  if (ENDS_A_PERIOD.test(lead)) {
    const isStay = earlier.findLast(({ scale }) => scale === 'day')?.events[0]?.key === ADMITTED?.key;
    return isStay && DISCHARGED ? [DISCHARGED] : [];
  }
  const opens = OPENS_CLAUSE.test(lead) && !day.names.some(({ end }) => end <= day.start);
  const near = opens ? day.names : day.names.filter(({ end }) => end <= day.start);
  const between = terms.filter(({ start, end }) => start >= (near.find(canBeDated)?.end ?? 0) && end <= day.start);
  const isJoined =
    opens ||
    (!NOT_ITS_DAY.test(lead) &&
      !between.some(({ key }) => OF_LETTERS.includes(key)) &&
      between.filter(({ sort }) => sort === 'word').length < (near.find(canBeDated)?.sort === 'test' ? 4 : 2));
  // In "a mastectomy for cancer on 5 May" the day is the operation's.
  return isJoined ? near.filter(canBeDated).sort((a, b) => +(b.sort === 'procedure') - +(a.sort === 'procedure')) : [];
}

function whenOf(value: Named, plain: string, days: (Span & { when: string })[], walls: Span[]): string | undefined {
  const room = roomOf(value, walls);
  const own = days.filter(
    (day) =>
      isWithin(day, room) &&
      !MOVES_ON.test(plain.slice(day.end, value.start)) &&
      (day.start < value.start || day.start - value.end < MAX_REACH_OF_DAY) &&
      !NOT_ITS_DAY.test(before(plain, day).replace(/by $/, '')),
  );
  const dated = own.find(({ when }) => when.includes('-'));
  if (own.length > 0)
    return own.filter(({ when }) => when.includes('-')).length > 1 ? undefined : (dated ?? own[0])?.when;
  const last = days.findLast(({ end }) => end <= value.start);
  const opens = last && /(?:^\W*|[;,] |and )(?:on |by )?$/.test(before(plain, last)) && last === days[0];
  return opens && !MOVES_ON.test(plain.slice(last.end, value.start)) ? last.when : undefined;
}

/** The one side among some values, if there is only one. */
export function sideOf(values: Value[]): string | undefined {
  const sides = new Set(values.flatMap(({ scale, amount }) => (scale === 'side' ? `${amount}` : [])));
  return sides.size === 1 ? [...sides][0] : undefined;
}

export function parse(plain: string): Parsed {
  const found = findValues(plain);
  const ends = findAll(END_OF_STAY, plain);
  const unnamed = [
    ...found.filter((value) => !isQuality(value)),
    ...ends,
    ...(found.length > 0 ? findAll(UNIT, plain) : []),
  ];
  const all = findTerms(blankOut(plain, unnamed));
  // A quality inside a name, as in "left ventricular hypertrophy", is part of it.
  const values = found.filter(
    (value) => !all.some((term) => isWithin(value, term) && term.end - term.start > value.end - value.start),
  );
  const terms = all.filter((term) => !values.some((value) => isWithin(term, value)));
  if (values.length === 0) return { plain, terms, values: [] };

  const breaks = findAll(CLAUSE_BREAK, plain);
  const days = [
    ...values
      .filter((day) => day.scale === 'day' && !NOT_ON_THAT_DAY.test(before(plain, day)))
      .map((day) => ({ ...day, when: `${day.amount}` })),
    ...ends.map((end) => ({ ...end, when: end.groups.admission ? 'admission' : 'discharge' })),
  ].sort((a, b) => a.start - b.start);
  const walls = [...breaks, ...findAll(/ to (?=\d)/, plain)];

  const named: Named[] = [];
  for (const value of values) {
    const own = nameOf(value, { plain, terms, values }, breaks);
    if (value.scale === 'side' && !isSide(plain, own)) continue;
    // "Platelets were 88,000, and fell to 42,000": a number with no name of its own goes on from the last.
    const lead = own.names.filter(({ end }) => end <= value.start);
    const goesOn = GOES_ON.test(before(plain, value)) && !lead.some(isClinical) && terms.some(isMeasure);
    const isBare = !own.measure && (goesOn || (lead.length === 0 && !own.names.some(isClinical)));
    if (isBare && isAmount(value) && !['hours', 'count', 'rupees'].includes(value.scale)) {
      const last = named.findLast(
        (other) => other.scale === value.scale || (other.measure && value.scale === 'number'),
      );
      const subject = terms.filter((term) => term.end <= value.start && (!goesOn || isMeasure(term))).slice(-1);
      if (!last || timesApart(last, value) < MAX_CHANGE) {
        own.names = [...(last?.names ?? subject), ...own.names];
        own.measure = last ? last.measure : subject.find(isMeasure);
      }
    }
    if (value.scale === 'outcome' && !own.names.some(isClinical))
      own.names = [...terms.filter(({ sort, end }) => sort === 'test' && end <= value.start).slice(-1), ...own.names];
    if (value.scale === 'day' && ENDS_A_PERIOD.test(before(plain, value)) && lead.length === 0)
      own.names = [...(named.findLast(({ scale }) => scale === 'day')?.names.filter(isClinical) ?? []), ...own.names];
    if (value.scale === 'day' && own.names.length === 0)
      own.names = terms.filter(({ start }) => start >= value.end).slice(0, MAX_NAMES);
    named.push(
      value.scale === 'day'
        ? { ...own, events: eventsOn(own, plain, terms, named) }
        : { ...own, when: whenOf(own, plain, days, walls) },
    );
  }
  const sidesNear = (value: Span) => named.filter((other) => isWithin(other, roomOf(value, breaks)));
  return {
    plain,
    terms,
    values: named.map((value) => ({ ...value, side: sideOf(sidesNear(value)) ?? sideOf(named) })),
  };
}

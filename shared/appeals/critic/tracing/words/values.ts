import { findDurations } from '../../../../text/durations';
import { findMoments } from '../../../../text/moments';
import { FIGURE, NUMBER_WORD, numberOf } from '../../../../text/numbers';
import { dayFrom, MONTH_NAME } from '../../../../text/parse-day';
import { findRupees } from '../../../../text/parse-rupees';
import { endingIn, phrases } from '../../../../text/phrases';
import { toRupees } from '../../../../text/rupees';
import { after, before, blankOut, findAll, type Match, type Span } from '../../../../text/spans';

/** Words of which only one can be true of one thing. */
const QUALITIES = {
  side: {
    left: 'left|lt|le(?![-:]|\\..)|l(?=\\))',
    right: 'right|rt|re(?![-:./])|r(?=\\))',
    both: 'bilateral*|b/l|both',
  },
  outcome: {
    negative: 'negative|non[- ]?reactive|not detected|no (?:\\w+ )?growth|sterile',
    positive: 'positive|(?<!c[- ])reactive|grew|grown|isolated|growth of',
  },
  response: { resistant: 'resistant', sensitive: 'sensitive|susceptible' },
  severity: { mild: 'mild(?:ly)?|minimal', moderate: 'moderate(?:ly)?', severe: 'severe(?:ly)?|gross|massive' },
  height: { upper: 'upper|proximal', middle: 'mid|middle', lower: 'lower|distal' },
  face: { anterior: 'anterior', inferior: 'inferior', posterior: 'posterior' },
  skin: { open: '(?:open|compound)(?= (?:\\w+ )?(?:fracture|#))', closed: 'closed(?= (?:\\w+ )?(?:fracture|#))' },
  edge: { medial: 'medial', lateral: 'lateral' },
  extent: { partial: 'partial', complete: 'complete|full[- ]thickness' },
  shift: { displaced: '(?<!non-)displaced', undisplaced: '(?:un|non-?)displaced' },
};
type Quality = keyof typeof QUALITIES;

/** `number` has no unit, or one that tells nothing of what was measured. `day` has `?` for each figure left out. */
export type Scale =
  Quality | ('day' | 'hours' | 'rupees' | 'grade' | 'level' | 'ratio' | 'mm' | 'ml' | 'mg' | '%' | 'count' | 'number');

export interface Value extends Span {
  scale: Scale;
  amount: number | string;
  /** How far the true amount may lie from this one, given how roundly it was put. */
  slack: number;
  /** A threshold or one end of a range, and not a reading. */
  isLimit?: boolean;
}

export const isQuality = ({ scale }: Value): boolean => scale in QUALITIES;

/** How many times the one is the other. A value that is no number is as near as can be. */
export const timesApart = (one: Pick<Value, 'amount'>, other: Pick<Value, 'amount'>): number =>
  Math.exp(Math.abs(Math.log(Number(one.amount) / Number(other.amount)))) || 1;

const QUALITY_WORDS = Object.entries(QUALITIES).flatMap(([scale, amounts]) =>
  Object.entries(amounts).map(([amount, words]) => ({ scale: scale as Quality, amount, words })),
);
const QUALITY = phrases(...QUALITY_WORDS.map(({ amount, words }) => `(?<${amount}>${words})`));

/** A leap year, so that any day and month is a date in it. */
const NO_YEAR = 1904;
const PART_OF_DATE = phrases(
  `(?<month>${MONTH_NAME})[ ,'-]{1,2}(?<year>(?:19|20)\\d\\d)`,
  '(?<=(?:in|since|from|of|year|till|until) )(?<alone>(?:19|20)\\d\\d)(?![/-]\\d| ?(?:ml|mg|/))',
  '(?<=(?:on|by|till|until|from|to) the )(?<date>\\d\\d?)(?:st|nd|rd|th)(?! (?:day|post|week|cycle|hospital))',
  '(?<![/.])(?!10/10(?!:)|0\\d/(?:10|12)\\b(?<=(?:pain|vas|score|vision).{0,20}))(?<dd>[0-3]\\d)/(?<mm>0[1-9]|1[0-2])(?![/.]\\d)',
);

function partOfDate({ groups: { month, year, alone, date, dd, mm } }: Match): string | undefined {
  if (alone) return `${alone}-??-??`;
  if (date) return `????-??-${date.padStart(2, '0')}`;
  const day = dayFrom(year ?? `${NO_YEAR}`, month ?? mm ?? '', dd ?? '1');
  return day ? (year ? `${day.slice(0, 8)}??` : day) : undefined;
}

export function isSameDay(one: string, other: string): boolean {
  for (let at = one.length - 1; at >= 0; at--)
    if (one[at] !== other[at] && one[at] !== '?' && other[at] !== '?') return false;
  return true;
}

/** Times of day, references and codes: numbers that measure nothing. */
const NO_VALUE = phrases(
  '\\d\\d?[:.]\\d\\d ?(?:[ap]\\.?m|hours)|\\d\\d?:[0-5]\\d(?::\\d\\d)?|\\d\\d? ?[ap]\\.?m|\\d-\\d-\\d|24 ?[x/] ?7|\\d{7,}|2 ?d(?= echo)|(?:rules|act|regulations),? (?:19|20)\\d\\d',
  '(?:clauses?|sections?|annexures?|annex|enclosures?|pages?|para|paragraph|nos?|number|code|excl|exclusion|item|list|point|query|regulation|day|pod|bed|type|covid)[ .:#-]{0,3}\\d+(?:[./]\\d+)*(?:(?:,| and| to| of) \\d\\b)*(?!,\\d)',
  '(?<=^\\W?)\\d\\d?(?=[.)] )|\\d+(?:st|nd|rd|th)|[a-z]+[/-][a-z/-]*\\d+[/-][\\w/-]+|[a-z]{2,}[/-]\\d{5,}|(?:x ?)?10\\^\\d',
);
const ROMAN = ['0', 'i', 'ii', 'iii', 'iv', 'v', 'vi'];
const GRADE = phrases(
  `(?:grade|stage|class|killip|nyha|timi|bi-?rads|(?:kl|lawrence)(?! grade)|garden|gustilo)[ :-]{1,3}(?:(?:grade|class|type) )?(?<rank>[0-6]|iv|vi?|i{1,3}|${NUMBER_WORD})[abc]?(?<range> ?(?:-|/|to) ?(?:[1-6]|iv|i{1,3}))?`,
);
const LEVEL = phrases(
  '(?<spine>[cdl]\\d\\d?) ?[-/] ?[cdls]?\\d\\d?',
  '[cpy]{0,2}(?<tumour>t[0-4])[a-d]? ?p?(?<nodes>n[0-3])[a-c]?(?: ?m[01x])?',
);
const RATIO = new RegExp(
  `(?<![\\w/.,]|[a-z]-)(?<over>\\d{1,3}|${NUMBER_WORD})(?: ?[/:] ?| (?:out )?of (?:the |her |his )?)(?<under>\\d{1,4}|${NUMBER_WORD})(?![\\d/]|[.,]\\d)`,
);
/** An age is no length of illness, and the first day of "24 and 27 August" no reading. */
const LOOKS_LIKE_A_VALUE = phrases(
  '\\w+[- ](?:years?|months?|days?)[- ](?:old|of age)|\\w+ (?:minutes|mins?)|(?:quarter|half) (?:to|past) \\w+|\\d{3,}/20\\d\\d|\\w+ (?:past|to) \\w+(?= in the (?:morning|afternoon|evening))|(?<=at )\\w+ past \\w+|[\\w.]+(?= (?:o.clock|in the (?:morning|afternoon|evening)|at night))(?<=at (?:about |around )?[\\w.]+)|(?:at|aged?):? \\d\\d? ?(?:years|y)',
  `\\d\\d?(?:st|nd|rd|th)?(?=(?:, \\d\\d?)* and \\d\\d?(?:st|nd|rd|th)? ${MONTH_NAME})(?<=(?:on|between|of|,) \\w+)`,
);

const SIZES: Record<string, [Scale, number]> = {
  ...{ mm: ['mm', 1], cm: ['mm', 10], ml: ['ml', 1], cc: ['ml', 1], l: ['ml', 1000], litre: ['ml', 1000] },
  ...{ liter: ['ml', 1000], mg: ['mg', 1], g: ['mg', 1000], gm: ['mg', 1000], gram: ['mg', 1000] },
  ...{ millilitre: ['ml', 1], millimetre: ['mm', 1], centimetre: ['mm', 10], milligram: ['mg', 1] },
  ...{ '%': ['%', 1], percent: ['%', 1], 'per cent': ['%', 1] },
};
const NUMBER = new RegExp(
  [
    `(?<![\\w.]|\\d,)(?<figure>${FIGURE.replaceAll(', ?', ',')}|single|(?!one (?:of|or|and|side)\\b)${NUMBER_WORD}(?:[ -]${NUMBER_WORD})*)`,
    '(?<times> ?(?:lakhs?|lacs?|thousand|k)\\b)?',
    // Each side of "3.2 x 2.1 cm" takes the unit.
    `(?=(?:(?: ?(?:x|by|-|to) ?[\\d.]+){0,2}[ -]?(?<unit>${Object.keys(SIZES).join('|')})s?(?![a-z]| ?/ ?(?:[dm]?l|hr|hours|kg|m2)| ?hg))?)`,
  ].join(''),
);
const COUNTED =
  /^ (?:(?!(?:and|or|in|on|at|are|were|with|his|her|the) |was|is|as|has|plus|times a|cells|beats|breaths|degrees)[a-z-]+ ){0,2}?(?!was|his|this|has|thus|plus|cells|beats|breaths|degrees)[a-z]{2,}[^s\W]s\b/;
const ONE = ['one', 'single'];
const LIMIT = endingIn(
  'below|above|under|over|than|within|up ?to|at least|exceed*|beyond|every|normal(?: \\w+)?|limit of|threshold of|cut-?off(?: of)?',
);
const ROUGHLY = endingIn('about|around|nearly|approx*\\.?|almost|roughly|some|close to');
const ROUGH_SHARE = 0.1;
/** "40,000" may stand for 42,000, but not for 44,000. */
const ROUNDED_SHARE = 0.06;

/** Half of the last figure that was written. */
function slackOf(figure: string, amount: number): number {
  const [whole = '', decimals] = figure.replaceAll(',', '').split('.');
  const zeros = whole.length > 3 ? whole.length - whole.replace(/0+$/, '').length : 0;
  const half = (decimals ? 10 ** -decimals.length : 10 ** zeros) / 2;
  return Math.min((half * amount) / (numberOf(figure) || 1), amount * ROUNDED_SHARE);
}

function numberAt(text: string, match: Match): Value {
  const { figure = '', times = '', unit = '' } = match.groups;
  const isWhole = !times && numberOf(figure) < 100 && !figure.includes('.');
  const [scale, worth] = SIZES[unit] ?? [
    isWhole && (ONE.includes(figure) || COUNTED.test(after(text, match))) ? 'count' : 'number',
    1,
  ];
  const amount = numberOf(`${figure} ${times}`) * worth;
  return { start: match.start, end: match.end, scale, amount, slack: slackOf(figure, amount) };
}

function withBounds(text: string, value: Value): Value {
  const [lead, rest] = [before(text, value), after(text, value)];
  const isInRange = /\d ?- ?$|[<>≤≥]=? ?$/.test(lead) || /^ ?- ?\d/.test(rest);
  // "After two days" tells when, and "12 to 14 times" is no one count.
  const isNoLength = value.scale === 'hours' && /\bafter $/.test(lead) && !rest.startsWith(' of ');
  const isSpread =
    value.scale !== 'hours' &&
    Number(value.amount) < 30 &&
    !lead.includes('from') &&
    (/\d to $/.test(lead) || /^ to \d/.test(rest));
  const slack = ROUGHLY.test(lead) ? Number(value.amount) * ROUGH_SHARE : 0;
  return {
    ...value,
    slack: Math.max(value.slack, slack || 0),
    isLimit: isInRange || isNoLength || isSpread || LIMIT.test(lead),
  };
}

/** Every date, length of time, sum, grade, reading and quality in a stretch of plain text, in order. */
export function findValues(plain: string): Value[] {
  const values: Value[] = [];
  let text = plain;
  function take<Found extends Span>(found: Found[], read: (each: Found) => Partial<Value> | undefined) {
    for (const each of found) {
      const { scale, amount, ...rest } = read(each) ?? {};
      if (scale && amount !== undefined)
        values.push({ start: each.start, end: each.end, slack: 0, ...rest, scale, amount });
    }
    if (found.length > 0) text = blankOut(text, found);
  }
  const day = (amount?: string) => ({ scale: 'day' as const, amount: amount?.replace(`${NO_YEAR}`, '????') });
  const bounded = (span: Span, scale: Scale, amount: number | string, slack = 0) =>
    withBounds(plain, { start: span.start, end: span.end, scale, amount, slack });

  take(findAll(LOOKS_LIKE_A_VALUE, text), () => undefined);
  take(findAll(GRADE, text), ({ groups: { rank = '', range } }) => ({
    scale: 'grade',
    amount: ROMAN.includes(rank) ? ROMAN.indexOf(rank) : numberOf(rank),
    slack: range ? 1 : 0,
  }));
  if (/\d/.test(text)) {
    take(findMoments(text, NO_YEAR), (moment) => day(moment.day));
    take(findAll(PART_OF_DATE, text), (match) => day(partOfDate(match)));
    take(findRupees(text), (sum) => ({
      scale: 'rupees',
      amount: toRupees(sum.paise),
      slack: /[a-z]$/.test(text.slice(0, sum.end)) ? toRupees(sum.paise) / 20 : 1,
    }));
    take(findAll(LEVEL, text), ({ groups: { spine, tumour, nodes } }) => ({
      scale: 'level',
      amount: spine ?? `${tumour}${nodes}`,
    }));
    take(findAll(NO_VALUE, text), () => undefined);
  }
  // "A day" is a rate more often than a length of time.
  const durations = findDurations(text).filter(
    ({ start, end }) => !/^an? (?:day|night|hour)$/.test(text.slice(start, end)),
  );
  take(durations, (time) => bounded(time, 'hours', time.hours, time.slackHours));
  take(findAll(RATIO, text), (ratio) =>
    bounded(ratio, 'ratio', `${numberOf(ratio.groups.over ?? '')}/${numberOf(ratio.groups.under ?? '')}`),
  );
  take(findAll(NUMBER, text), (match) => withBounds(plain, numberAt(text, match)));
  take(findAll(QUALITY, text), ({ groups }) => {
    const { scale, amount } = QUALITY_WORDS.find((each) => groups[each.amount]) ?? {};
    return { scale, amount };
  });
  return values.sort((a, b) => a.start - b.start);
}

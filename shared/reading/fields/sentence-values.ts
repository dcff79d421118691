import { daysBetween } from '../../text/dates';
import { findDays } from '../../text/parse-day';
import { findRupees } from '../../text/parse-rupees';
import { wholeWords } from '../../text/phrases';
import type { Field } from '../../vocabulary/labels';
import { type Entry, RANKS } from '../entries/entry';
import { spellOut } from './spell-out';
import { MAX_STAY_DAYS } from './stay';

/** A value's words, and the field that its sentence gives it. */
type Stated = [Field | null, string];
type Cues = [Field, RegExp][];
const cues = (list: [Field, RegExp][]): Cues => list.map(([field, words]) => [field, wholeWords([words], 'gi')]);

/** Words that say what the sum after them is. The nearest decides. */
const BEFORE_SUM = cues([
  [
    'other',
    /sum (?:insured|assured)|limit(?:ed)?|cap(?:ped)?|premium|balance|discount|co-?pay\w*|deposit|receipt|rent|per day|eligib\w+|tariff|rate|collect\w*/,
  ],
  [
    'provisional',
    /already \w+ \w+|(?:initial(?:ly)?|earlier|previous(?:ly)?|interim|had) (?:cashless )?(?:approv|authori|sanction)\w+/,
  ],
  [
    'increase',
    /(?:additional|further) (?:amount|sum|approval)(?: of)?|(?:enhanced|raised|increased) by|(?:additional|further)(?= $)/,
  ],
  ['tax', /tds|tax/],
  ['netPaid', /net(?: \w+){0,2}|credited|remitted|transferred|neft|(?:sent|released|made) a payment/],
  [
    'deducted',
    /deduct\w+|difference|shortfall|remaining|rest|excess|reduc\w+ by|withh[eo]ld|disallow\w+|less|cut|कटौती/,
  ],
  [
    'approved',
    /approv\w+|sanction\w*|authori[sz]\w+|(?:enhanced|raised|increased|revised) to|passed|cleared|allowed|payable|admissible|स्वीकृत/,
  ],
  // In "we approve cashless for", the verb outweighs the nearer word.
  ['approved', /(?:approved?|authori[sz]ed?|sanction(?:ed)?|granted) (?:\w+ ){0,2}(?:cashless|request|claim)(?! of)/],
  ['settled', /settled?|settlement|paid|pay(?:ing|ment)?|releas\w+|reimburs(?:ed?|ing)|भुगतान/],
  [
    'claimed',
    /claim(?:ed|ing)?|bill(?:ed|s)?|request(?:ed|ing)?|estimated?|lodged|registered|submitted|filed|raised|sought|asked|against|out of|amounting to|expenses|cost|charges of|reimbursement|cashless|दावा|दावे/,
  ],
]);

/** Words straight after a sum that say what it is. They outrank the words before it. */
const AFTER_SUM: Cues = (
  [
    ['other', /(?:a|per) (?:day|eye)|already|(?:as )?(?:advance|deposit)/],
    ['tax', /(?:(?:deducted|withheld) )?(?:as |towards )?(?:tds|tax)/],
    ['netPaid', /credited|remitted|transferred|(?:\w+,? ){0,4}after (?:\w+ )?(?:tds|tax)|net/],
    ['deducted', /deducted|disallowed|not (?:payable|paid|admissible)|cut|की कटौती/],
    ['approved', /approved|sanctioned|authori[sz]ed|passed|allowed|payable|admissible|(?:की राशि )?(?:स्वीकृत|मंज़?ूर)/],
    ['settled', /settled|paid|का भुगतान/],
    [
      'claimed',
      /claimed|billed|requested|lodged|claim|bill|(?:का|के) (?:\S+ )?(?:दावा|दावे|बिल)|(?:reimbursement|cashless) (?:claim|request)/,
    ],
  ] satisfies Cues
).map(([field, words]) => [
  field,
  new RegExp(
    `^(?: ?/-)?(?: \\([^)]*\\))?(?: only)? (?:(?:has|have|been|is|was|stands|being|that|you|now) ){0,3}(?:${words.source})`,
    'i',
  ),
]);

const BEFORE_DAY = cues([
  [
    'other',
    /polic(?:y|ies)|cover|inception|expected|proposed|planned|scheduled|dated|letter|received|intimat\w+|submitted|surgery|(?:expected|proposed|planned|probable)(?: \w+){1,3}|(?:days?|hours) (?:of|from|after) \w+/,
  ],
  [
    'admitted',
    /admi(?:tted|ssion)|hospitali[sz](?:ed|ation)|d\.?o\.?a|came in|brought in|in hospital (?:since|from)|in-?patient (?:since|from)/,
  ],
  ['discharged', /discharged?|d\.?o\.?d|(?:went|sent) home|left(?: the)? hospital|and left/],
  [
    'replyBy',
    /(?:reply|respond|submit|send|appeal|reach us|provide|upload|furnish)[^.]{0,100} (?:by|before|latest by|no later than)/,
  ],
]);
/** Hindi puts the verb after the date. */
const AFTER_DAY: Cues = [
  ['admitted', /^ (?:को|से) [^।\d]{0,40}?भर्ती/],
  ['discharged', /^ को [^।\d]{0,40}?(?:छुट्टी|डिस्चार्ज)/],
];
const SAME_DAY = /admitted and discharged|(?:discharged|went home)(?: on)? (?:the )?(?:same|that) (?:day|evening)/i;
const RANGE_JOINT = /^ ?(?:to|till|until|and|through|-|से) ?:? ?$/i;
const OF_CLAIM = /\b(?:claim|request|bill)\b[^,;]* (?:for|of) $/i;
const AS_CLAIMED = /^(?:\/-)?,? \(?as (?:claimed|billed|requested)/i;
const CUE_REACH = 140;

function nearestCue(list: Cues, words: string): Field | null {
  let nearest: { field: Field | null; end: number } = { field: null, end: 0 };
  for (const [field, pattern] of list) {
    for (const { 0: cue, index } of words.matchAll(pattern)) {
      if (index + cue.length > nearest.end) nearest = { field, end: index + cue.length };
    }
  }
  return nearest.field;
}

function sumsIn(text: string): Stated[] {
  return findRupees(text).flatMap(({ start, end }, at, all): Stated[] => {
    const before = text.slice(Math.max(all[at - 1]?.end ?? 0, start - CUE_REACH), start);
    const after = AFTER_SUM.find(([, words]) => words.test(text.slice(end)))?.[0];
    // In "your claim for Rs 50,000 has been approved for Rs 40,000" the verb belongs to the second sum.
    const verbIsNext =
      all[at + 1] && /^[^,;]* (?:for|at|to the extent of|up ?to) $/.test(text.slice(end, all[at + 1]?.start));
    const [sum, cue] = [text.slice(start, end), nearestCue(BEFORE_SUM, before)];
    // "Your claim for Rs 50,000 is settled" gives what was claimed, and what was paid only if nothing else does.
    if (cue === 'claimed' && !verbIsNext && (after === 'approved' || after === 'settled') && OF_CLAIM.test(before))
      return [
        ['claimed', sum],
        ['provisional', sum],
      ];
    if (AS_CLAIMED.test(text.slice(end)))
      return [
        ['claimed', sum],
        [cue, sum],
      ];
    // "A further Rs 18,000 is approved" gives a step, and not the total.
    const isStep = after === 'approved' && (cue === 'increase' || cue === 'provisional');
    return [[(verbIsNext || isStep ? null : after) ?? cue, sum]];
  });
}

function daysIn(text: string): Stated[] {
  return findDays(text).flatMap(({ day, start, end }, at, all): Stated[] => {
    const before = text.slice(Math.max(all[at - 1]?.end ?? 0, start - CUE_REACH), start);
    const next = all[at + 1];
    const shortRange = /\b\d{1,2}(?:st|nd|rd|th)?(?: [a-z]{3,9})? ?(?:to|and|-) ?$/i.exec(before);
    const ofStay =
      !(next && daysBetween(day, next.day) > MAX_STAY_DAYS) &&
      !/(?:policy|cover|valid|dated|letters|reminders|quer(?:y|ies))(?: \w+){0,3} $/i.test(before);
    if (ofStay && next && RANGE_JOINT.test(text.slice(end, next.start))) return [['stay', text.slice(start, next.end)]];
    if (ofStay && shortRange) return [['stay', shortRange[0] + text.slice(start, end)]];
    if (at > 0 && RANGE_JOINT.test(before)) return [];
    const written = text.slice(start, end);
    const field = AFTER_DAY.find(([, words]) => words.test(text.slice(end)))?.[0] ?? nearestCue(BEFORE_DAY, before);
    const sameDay = SAME_DAY.test(text) && (field === 'admitted' || field === 'discharged');
    return sameDay
      ? [
          ['admitted', written],
          ['discharged', written],
        ]
      : [[field, written]];
  });
}

const MAY_HOLD_VALUE = /\d\W?\w|(?:rs|inr|₹|रु)\W*\d|[a-z]{3} \d\d?\b|rupees/i;
const NOTHING_PAYABLE =
  /\b(?:no (?:amount|sum|payment)|nothing) (?:\w+ ){1,2}(?:payable|due|approved)|(?:payable|approved|sanctioned)(?: amount)? (?:is |was )?nil\b/i;

/** The sums and dates that sentences state without labels, as labelled values of a low rank. */
export function sentenceValues(sentences: Entry[], year?: string): Entry[] {
  return sentences.flatMap((entry) => {
    const text = MAY_HOLD_VALUE.test(entry.text) ? spellOut(entry.text, year) : '';
    const stated = text ? [...sumsIn(text), ...daysIn(text)] : [];
    if (NOTHING_PAYABLE.test(entry.text)) stated.push(['approved', 'Nil']);
    return stated.flatMap(([field, value]) =>
      field ? { ...entry, field, label: '', text: value, rank: RANKS.sentence + 0.5 } : [],
    );
  });
}

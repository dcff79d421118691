import { matchesOf, wholeWords } from '../text/phrases';
import type { Field } from './labels';

type Cues = [Field, RegExp][];
const PATIENT = /(?:the )?(?:patient|insured|member|beneficiary|claimant)/.source;
const cues = (list: [Field, RegExp][]): Cues => list.map(([field, words]) => [field, wholeWords([words], 'gi')]);

/** Words that say what the sum after them is. The last decides. */
export const BEFORE_SUM = cues([
  [
    'other',
    /sum (?:insured|assured)|limit(?:ed)?|cap(?:ped)?|premium|balance|discount|co-?pay\w*|deposit|receipt|rent|per day|eligib\w+|tariff|rate|collect\w*|exceeds/,
  ],
  ['approved', /approved before (?:tds|tax)/],
  [
    'provisional',
    /(?:initial(?:ly)?|earlier|previous(?:ly)?|interim|had) (?:cashless )?(?:approv|authori|sanction|allow|grant)\w+/,
  ],
  ['provisional', /already \w+ \w+|over and above|in addition to|on top of|replaces?|supersedes?|before this letter/],
  ['increase', /add(?:ed|ing)?|top(?:ped|ping)?[ -]up|(?:by|in|with) this letter/],
  [
    'increase',
    /(?:additional|further) (?:amount|sum|approval)(?: of)?|(?:enhanced|raised|increased) (?:\w+ ){0,3}by|(?:additional|further|another|extra)(?= $)/,
  ],
  [
    'patientShare',
    new RegExp(
      `${PATIENT}(?:'s)? (?:share|liability|portion|(?:\\w+ ){0,2}(?:pays?|bears?|owes))|(?<!not (?:\\w+ ){0,3})(?:payable|borne|collect\\w*|recover\\w*) (?:by|from) ${PATIENT}`,
    ),
  ],
  ['tax', /tds|tax|i\.t|194 ?j|withholding|(?:tds|tax) (?:deducted|withheld|deduction)/],
  ['netPaid', /(?:after|net of|less) (?:\w+ )?(?:tds|tax),|cheque|(?:to|by|into) (?:your )?(?:bank|account)/],
  [
    'netPaid',
    /net(?! (?:authori|approv|sanction|bill|admiss))(?: \w+){0,2}|credited|remitted|transferred|neft|(?:sent|released|made) a payment/,
  ],
  [
    'deducted',
    /deduct\w+|difference|shortfall|remaining|rest|excess|reduc\w+ by|withh[eo]ld|disallow\w+|less|cut|कटौती/,
  ],
  [
    'approved',
    /approv\w+|sanction\w*|authori[sz]\w+|(?:enhanced|raised|increased|revised) to|(?<=approv.*)extent of|making|passed|cleared|allowed|payable|admissible|स्वीकृत/,
  ],
  [
    'approved',
    /(?:takes|brings|taking|bringing|making|makes) (?:\w+ ){1,3}to|(?:our|insurer's) (?:\w+ )?(?:liability|commitment)/,
  ],
  [
    'approved',
    /accepted|assessed|due to you|guarantee\w*|(?:limit|approval|authori[sz]ation) (?:is |now |stands )+(?:at)?/,
  ],
  // In "you asked us to raise the approval to", nothing is approved yet.
  [
    'claimed',
    /(?:asked|request\w*) (?:us )?(?:to|for|that) (?:\w+ ){1,7}(?:to|of)|invoice[ds]?|costed|quoted|preferred|bills? adds? up|seeking \w+ of|(?:file|papers|documents|records) for/,
  ],
  // In "we approve cashless for", the verb outweighs the nearer word.
  ['approved', /(?:approved?|authori[sz]ed?|sanction(?:ed)?|granted) (?:\w+ ){0,2}(?:cashless|request|claim)(?! of)/],
  ['settled', /settled?|settlement|paid|pay(?:s|ing|ment)?|releas\w+|reimburs(?:ed?|ing)|भुगतान/],
  [
    'claimed',
    /claim(?:ed|ing)?|bill(?:ed|s)?|request(?:ed|ing)?|estimated?|lodged|registered|submitted|filed|raised|sought|asked|against|out of|expenses|cost|charges of|reimbursement|cashless|दावा|दावे/,
  ],
]);

/** Words straight after a sum that say what it is. They outrank the words before it. */
export const AFTER_SUM: Cues = (
  [
    ['other', /(?:a|per) (?:day|eye)|already|(?:as )?(?:advance|deposit)/],
    ['provisional', /(?:approved|authori[sz]ed|sanctioned|allowed) (?:earlier|previously|initially|before)/],
    [
      'patientShare',
      new RegExp(`(?:(?:to be|may be) )?(?:(?:payable|borne|paid) by|(?:collect\\w+ |recover\\w+ )?from) ${PATIENT}`),
    ],
    ['tax', /(?:(?:deducted|withheld) )?(?:as |towards |for (?:the )?)?(?:tds|(?:income.)?tax)/],
    ['netPaid', /credited|remitted|transferred|(?:\w+,? ){0,4}after (?:\w+ )?(?:tds|tax)|net/],
    ['deducted', /deducted|disallowed|not (?:payable|paid|admissible)|cut|की कटौती/],
    [
      'approved',
      /in (?:all|total)|approved|sanctioned|authori[sz]ed|passed|allowed|payable|admissible|to be due|(?:की राशि )?(?:स्वीकृत|मंज़?ूर)/,
    ],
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

export const BEFORE_DAY = cues([
  [
    'other',
    /polic(?:y|ies)|cover|inception|expected|proposed|planned|scheduled|dated|letter|received|intimat\w+|submitted|surgery|(?:expected|proposed|planned|probable|likely)(?: \w+){1,4}|(?:days?|hours) (?:of|from|after) \w+/,
  ],
  [
    'admitted',
    /admi(?:tted|ssion)|hospitali[sz](?:ed|ation)|d\.?o\.?a|came in(?:to)?|brought in|in hospital (?:since|from)|in-?patient (?:since|from)/,
  ],
  ['admitted', /entered|arriv(?:ed|al)|confined|taken in|check(?:ed)?[ -]in|day[ -]?care|hosp\w*\.? (?:from|since)/],
  ['discharged', /discharged?|d\.?o\.?d|(?:went|sent|go(?:es|ing)?) home|left(?: \w+)? hospital|and left/],
  ['discharged', /relieved(?! from (?!(?:the )?hospital))|leaving|check(?:ed)?[ -]out|hosp\w*\.? (?:to|till|until)/],
  [
    'replyBy',
    /(?:reply|respond|submit|send|appeal|reach us|provide|upload|furnish)[^.]{0,100} (?:by|before|latest by|no later than)/,
  ],
]);
/** Hindi puts the verb after the date. */
export const AFTER_DAY: Cues = [
  ['admitted', /^ (?:को|से) [^।\d]{0,40}?भर्ती/],
  ['discharged', /^ को [^।\d]{0,40}?(?:छुट्टी|डिस्चार्ज)/],
];

/** The field of the cue that ends last in some words. */
export function lastCue(list: Cues, words: string): Field | null {
  let nearest: { field: Field | null; end: number } = { field: null, end: 0 };
  for (const [field, pattern] of list) {
    for (const { 0: cue, index } of matchesOf(words, pattern)) {
      if (index + cue.length > nearest.end) nearest = { field, end: index + cue.length };
    }
  }
  return nearest.field;
}

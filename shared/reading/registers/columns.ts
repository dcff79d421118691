import { idsOf } from '../../vocabulary/catalogue';
import { COLUMNS, type Column } from './meanings';

export const REQUIRED: Column[] = ['claimNumber', 'payer', 'reason', 'decidedOn', 'result'];

const SHORT_FORMS: [RegExp, string][] = [
  [/\b(?:number|num|nos?|id|nbr)\b|संख्या|नंबर|क्रमांक|सं(?= |$)/g, 'no'],
  [/\b(?:amt|amnt|value|rs|inr|rupees)\b|राशि|रकम/g, 'amount'],
  [/\b(?:dt|dated|dtd|day)\b|\bon ?$|^d o\b|दिनांक|तिथि|तारीख/g, 'date'],
  [/\bclm\b|\bcl(?= (?:no|amount|ref)\b)|दावा|दावे|क्लेम/g, 'claim'],
  [/\b(?:recd|rcvd|recvd|recieved)\b|प्राप्त/g, 'received'],
  [/\b(?:recov\w*|rec)\b|वसूल\S*/g, 'recovered'],
  [/\b(?:rej|reject\w+|repud\w*|deni\w+|disallow\w*|deduct\w*|dedn|declined|refus\w+)\b|अस्वीकृ\S+/g, 'denial'],
  [/\b(?:decided|decn)\b|निर्णय|फ़?ैसल\S*/g, 'decision'],
];

/** `Claim No.`, `claimNumber` and `CLM #` all become `claim no`. */
function wordsOf(header: string): string {
  const plain = header
    .replace(/([a-z])(?=[A-Z][a-z])/g, '$1 ')
    .replace(/\b(?:dd|mm|yy(?:yy)?)\b|\./gi, ' ')
    .replaceAll('#', ' no ')
    .replaceAll('₹', ' rs ')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\d%]+/gu, ' ');
  return SHORT_FORMS.reduce((words, [forms, word]) => words.replace(forms, word), plain).trim();
}

const DECISION =
  'decision|outcome|result|verdict|clos(?:ed|ure|ing)|resol\\w+|dispos\\w+|final|award|order|overturn\\w*';
const dated = (words: string) => new RegExp(`^(?=.*\\bdate\\b).*\\b(?:${words})\\b`);
const NOT_A_SUM = /\b(?:date|no|type|status|reasons?|by|mode|days|tds|balance|pending|outstanding|not|patient)\b|%/;

interface Headers {
  /** From the surest wording to the weakest. */
  ranks: RegExp[];
  unless?: RegExp;
}

/** How desks head each column. The first that fits a header takes it. */
const HEADERS: Partial<Record<Column, Headers>> = {
  type: { ranks: [/^(?:record |row )?type$/] },
  effectiveOn: { ranks: [/^(?:effective|in force|w e f|wef)\b/] },
  text: { ranks: [/^(?:bulletin )?text$|^bulletin$/] },
  measures: { ranks: [/^(?:requires )?measures$|^requires$/] },
  desk: { ranks: [/^desk(?: no)?$/] },
  denialText: { ranks: [/^denial (?:text|wording)$|^(?:insurer|payer)(?: s)? (?:own )?word/] },
  claimNumber: {
    ranks: [
      /\bclaim ?(?:ref\w*|no)\b|^claim$|^ccn\b/,
      /\b(?:cir|ccn|urn|ref|reference)\b|\b(?:case|file|docket|intimation|al|auth|pre ?auth|tpa) no\b/,
    ],
    unless: /\b(?:date|amount|name|patient|utr|payment|no of|doctor|dr|by)\b/,
  },
  decidedOn: {
    ranks: [
      dated(DECISION),
      dated('reply|replied|response|answer\\w*|status|heard'),
      dated('settle\\w*|paid|payment|recovered'),
      /^date$|^when\b|^(?:decision|closed|closure)$/,
    ],
    unless: /\b(?:denial|first|initial|original|due|expected|bill|days)\b/,
  },
  appealedOn: {
    ranks: [dated('appeal(?:ed)?|reconsideration|representation'), /^(?:sent|filed) date$/],
    unless: /\b(?:due|last|denial|days|amount|received)\b/,
  },
  claimType: { ranks: [/\b(?:cashless|reimb\w*)\b|^claim (?:type|mode)$|^(?:type|mode) of claim$|^mode$|^cl ri$/] },
  policyNumber: {
    ranks: [/\b(?:policy|member|card|patient|ip|ipd|mr|reg|emp\w*) no\b|\b(?:uhid|mrn|ipno)\b|^policy$/],
  },
  recoveredAmount: {
    ranks: [
      /\brecovered\b|(?:got|won) back|\b(?:after|on|in|post) appeal\b.*amount|amount.*\b(?:won|after appeal)\b/,
      /\b(?:received|reali[sz]\w+|collected|credited|got|released|reversed|remitted|reinstated|retrieved|regained|recouped|salvaged|awarded|receipts?)\b/,
      /\b(?:paid|settled|settlement|approved|sanctioned|passed|allowed|payment)\b|^final amount$/,
    ],
    unless: new RegExp(`${NOT_A_SUM.source}|\\b(?:first|initial\\w*|original\\w*|earlier|before|already|documents)\\b`),
  },
  claimedAmount: {
    ranks: [
      /\b(?:claimed|lodged|demanded|requested|asked|sought)\b|^(?!.*\b(?:denial|disput))(?=.*\bclaim\b).*\bamount\b|^(?:gross|net|total) claim$/,
      /\b(?:disputed?|appealed|stake|contested|involved)\b|\bappeal amount|amount.*\bappeal\b/,
      /\bdenial amount|amount denial|\bshort ?(?:paid|fall)|^denial$/,
      /\b(?:bill|billed|invoiced?|gross|submitted|raised|filed)\b|^(?:total )?amount(?: amount| in .*)?$/,
    ],
    unless: NOT_A_SUM,
  },
  argument: {
    ranks: [
      /\bargu\w+|\b(?:grounds?|basis) (?:of|for) appeal|\bappeal (?:grounds?|text|basis|points?|summary)|\bwhat we (?:said|wrote)|\bour (?:reply|stand|case|contention|response)|justification|तर्क/,
      /^(?:appeal |our |desk )?(?:remarks?|notes?|comments?)\b|टिप्पणी/,
    ],
    unless: /\b(?:date|no)\b/,
  },
  reason: {
    ranks: [
      /\b(?:reasons?|grounds?|why|cause|objection)\b|कारण/,
      /\bdenial\b|\b(?:tpa|insurer|payer)(?: s)? (?:remarks?|said)|\b(?:issue|problem|query)\b/,
    ],
    unless: /\b(?:date|amount|admission|no)\b/,
  },
  result: {
    ranks: [
      /\b(?:result|outcome|verdict|fate)\b|\b(?:appeal|final) (?:status|decision)|status (?:of|after) appeal|\bwon\b|परिणाम|नतीजा|what happened/,
      /\b(?:decision|status|position|disposal|final)\b|स्थिति/,
    ],
    unless: /\b(?:date|amount|by|days|initial|original|first)\b/,
  },
  payer: {
    ranks: [
      /\b(?:insurers?|insurance|insur|insr|ins|pay[eo]r|underwriter|carrier|ic)\b|बीमा/,
      /\b(?:company|co|party|sponsor|panel)\b|कंपनी/,
      /\btpa\b/,
    ],
    unless: /\b(?:date|amount|no|remarks?|pay|contact|type)\b/,
  },
  diagnosisGroup: {
    ranks: [
      /\b(?:diag\w*|dx|disease|ailment|illness)\b|निदान|बीमारी|रोग(?!ी)/,
      /\b(?:condition|procedure|treatment|surgery|icd|complaint|admitted for|treated for)\b|^case$/,
    ],
    unless: /\b(?:date|amount)\b/,
  },
  documents: { ranks: [/\b(?:documents?|docs?|enclosures?|encl|papers|attachments?|evidence)\b/], unless: /\bdate\b/ },
  patientName: {
    ranks: [/\b(?:patient|pt|name|insured|beneficiary|proposer|policy ?holder|claimant|member)\b|नाम|मरीज|रोगी/],
    unless:
      /\b(?:hospital|tpa|insurer|insurance|company|disease|date|amount|age|sex|type|share|paid|dept|department|ward|plan|product)\b/,
  },
};

const OTHER_FIGURES =
  /\b(?:age|tax|gst|interest|discount|deposit|advance|lost|loss|off|sum insured|si|mob\w*|phone|pin|year)\b/;

/** Whether a header names something that is plainly neither the sum claimed nor the sum recovered. */
export const namesOtherFigure = (header: string): boolean =>
  [NOT_A_SUM, OTHER_FIGURES].some((words) => words.test(wordsOf(header)));

export interface Guess {
  column: Column;
  /** 0 is the surest. */
  rank: number;
}

const MAX_HEADER_LENGTH = 80;

/** What a header could stand for, the likeliest first. */
export function guessesOf(header: string): Guess[] {
  if (header.length > MAX_HEADER_LENGTH) return [];
  // A field's own name of two words, in any case: `DECIDEDON`.
  const own = idsOf(COLUMNS).find((column) => /[A-Z]/.test(column) && column.toLowerCase() === header.toLowerCase());
  if (own) return [{ column: own, rank: 0 }];
  const words = wordsOf(header);
  return Object.entries(HEADERS).flatMap(([column, { ranks, unless }]) => {
    const rank = unless?.test(words) ? -1 : ranks.findIndex((pattern) => pattern.test(words));
    return rank < 0 ? [] : [{ column: column as Column, rank }];
  });
}

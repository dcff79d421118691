import type { Paise } from '../../text/rupees';
import type { Result } from '../../vocabulary/claim-terms';

/** A result, or wording that only the amounts can settle, or that says that there is no decision yet. */
export type ResultWording = Result | 'paid' | 'settled' | 'upheld' | 'undecided';

const DENIAL = '(?:denial|rej\\w*|repud\\w*|deduction|decision|disallowance|cut|stand)s?';
const GAVE_WAY = 'overturn\\w*|revers\\w+|revoked|set aside|withdrawn|waived|quashed|cancell?ed';
const PAID = 'paid|approved|allowed|accepted|passed|sanctioned|recovered|received|recd|released|cleared|credited';

/** In order: the first that fits decides. */
const WORDINGS: [ResultWording, RegExp][] = [
  ['overturned', new RegExp(`^${DENIAL} (?:was |is )?not (?:upheld|sustained|maintained)$`)],
  [
    'partial',
    /\b(?:part|partial\w*|partly|half|short (?:paid|settled|payment)|reduced|some|split)\b|\b[1-9]\d ?%|\bnot (?:\w+ ){0,2}full|with (?:deduction|cut)|(?:balance|rest) (?:\w+ )?(?:rejected|denied|lost|disallowed|written)|आंशिक|aa?dha/,
  ],
  [
    'undecided',
    /\b(?:pending|awaited|awaiting|waiting|open|wip|ongoing|in (?:process|progress)|under (?:process|review|appeal|consideration)|yet|follow ?up|no (?:reply|response|decision)|on hold|to be)\b|^(?:appeal )?(?:appealed|filed|sent|submitted|escalated)\b|लंबित|विचाराधीन/,
  ],
  [
    'rejected',
    new RegExp(
      `\\b(?:not|no|nil|nothing|zero|never) (?:been |amount )?(?:${PAID}|${GAVE_WAY}|won|win|pay|settled|recovery|payment|change|relief|luck|success\\w*|considered|payable|entertained|in (?:our )?favou?r)|\\b${DENIAL} (?:\\w+ )?(?:upheld|stands?|stood|maintained|confirmed|sustained|retained|unchanged|continues|accepted)|\\b(?:upheld|maintained|stood by|accepted) (?:the |its |their )?${DENIAL}|in favou?r of (?:the )?(?:insurer|company|tpa)|(?:insurer|company|tpa)(?: s)? (?:favou?r|won)|नहीं|nahi`,
    ),
  ],
  [
    'overturned',
    new RegExp(
      `\\b${DENIAL} (?:\\w+ )?(?:${GAVE_WAY})|\\b(?:overturn\\w*|reversed|won|win|success(?:ful)?|favou?rable)\\b|in (?:our |hospital (?:s )?)?favou?r|appeal (?:upheld|allowed)|^[wy]$|^yes$|(?<!अ)(?:स्वीकृत|सफल)|जीत|मंज़?ूर|पूर्ण|पूरा|\\b(?:jeet|po?ora|pura)`,
    ),
  ],
  [
    'rejected',
    /\b(?:lost|loss|rej|reject\w*|denied|declined|repudiated|dismissed|disallowed|refused|fail\w*|unsuccessful|unfavou?rable|unpaid|turned down|regret\w*|negative|same decision|writ\w+ off|w off|against us|haa?r)\b|^[ln]$|^no$|^nil$|अस्वीकृत|असफल|खारिज|ख़ारिज|हार|निरस्त/,
  ],
  ['overturned', /\b(?:full|fully|100 ?%)/],
  [
    'paid',
    new RegExp(`\\b(?:${PAID}|honou?red|reali[sz]ed|payment (?:done|made)|got (?:money|payment)|mil gaya)\\b|भुगतान`),
  ],
  ['settled', /\bsettled\b/],
  ['upheld', /\bupheld\b/],
];

/** `Rejected, then paid on appeal` and `Paid after first rejection` are about what came last. */
const EARLIER_STAGE =
  /^.*\b(?:then|later|finally|subsequently)\b(?= \w)|(?<=\w) after (?!appeal).*\b(?:rej|den|repud)\w*.*/;

/** The money may be awaited, or the payer silent, after the decision. */
const DECIDED_ALL_THE_SAME = /^(?:won|overturned)\b|^approved payment|^lost no (?:reply|response)/;

/** Tax withheld is no cut, and a part payment that was not made is none. */
const NO_PART = /\d+ ?% (?:tds|tax)\b|\b(?:tds|tax) \d+ ?%|\bno part(?:ial)? \w+/g;

/** A "not" that no wording accounts for may turn a win into its opposite. */
const NEGATED = /\b(?:not|never) (?:\w+ )?(?:won|win|overturn|revers|succe|favou?r)/;

export function findResultWording(text: string): ResultWording | null {
  if (/\?|\b(?:won ?\/ ?lost|lost ?\/ ?won)\b/i.test(text)) return null;
  const words = text
    .toLowerCase()
    .replace(/\b(?:wo|ca)n['’]t|n['’]t\b/g, ' not')
    .replace(/[^\p{L}\p{M}\d%]+/gu, ' ')
    .replace(EARLIER_STAGE, '')
    .replace(NO_PART, '')
    .trim();
  const wordingOf = (part: string) => WORDINGS.find(([, pattern]) => pattern.test(part))?.[0] ?? null;
  const wording = wordingOf(words);
  if (wording === 'overturned' && NEGATED.test(words)) return null;
  return wording === 'undecided' && DECIDED_ALL_THE_SAME.test(words) ? wordingOf(words.split(' ')[0] ?? '') : wording;
}

/** A payer withholds a tenth as tax from a claim that it has paid in full. */
const PAID_IN_FULL_SHARE = 0.895;

/** The result that the wording and the amounts give together, or `null` if they leave it open. */
export function resultOf(wording: ResultWording, claimed: Paise | null, recovered: Paise | null): Result | null {
  if (wording === 'undecided') return null;
  if (wording !== 'paid' && wording !== 'settled' && wording !== 'upheld') return wording;
  if (recovered === 0) return wording === 'upheld' ? 'rejected' : null;
  if (claimed === null || recovered === null) return wording === 'paid' ? 'overturned' : null;
  if (recovered >= claimed * PAID_IN_FULL_SHARE) return 'overturned';
  return wording === 'upheld' ? null : 'partial';
}

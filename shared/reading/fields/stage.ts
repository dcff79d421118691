import { type Day, daysBetween } from '../../text/dates';
import { firstMet, wholeWords } from '../../text/phrases';
import { remembering } from '../../text/remembering';
import type { ClaimType, MessageStage, Status } from '../../vocabulary/claim-terms';
import type { Entry } from '../entries/entry';
import { type Found, factsIn, firstOf, isProse, under, unsure } from './finding';
import { recallsEarlier } from './mood';
import { isAuthorisationNumber } from './numbers';
import { isPaid, isTitle } from './status';
import type { Sums } from './sums';

/** The first that fits decides. */
const STAGE_WORDS: [MessageStage, RegExp][] = [
  [
    'payment',
    wholeWords([
      /(?:payment|remittance) (?:advice|intimation|done|released|made)|remitted|credited|utr (?:generated|updated|no)/,
    ]),
  ],
  [
    'discharge',
    wholeWords([
      /final(?:ly)?\W+(?:cashless |bill )?(?:approv\w+|authori[sz]\w+|sanction\w*|al|enhancement|discharge)/,
      /discharge\W+(?:approv\w+|authori[sz]\w+|request\w*|den\w+|reject\w+|quer\w+|stage)|^(?:final|discharge)$/,
      /(?:approval|authori[sz]ation|sanction|order|letter)\W+(?:final|(?:at|on|for) discharge)(?! bill)/,
    ]),
  ],
  [
    'enhancement',
    wholeWords([
      /enhance(?:ment|d)?|(?:additional|further) (?:approval|authori[sz]ation|sanction)/,
      /(?:increased?|top[ -]?up|extension) (?:\w+ ){0,2}(?:approval|authori[sz]ation|limit|guarantee)/,
    ]),
  ],
  [
    'preauth',
    wholeWords([
      /pre[ -]?auth(?:ori[sz]ation)?(?! (?:no|number|id|form))|^initial$/,
      /(?:initial|provisional|first|interim)(?:ly)? (?:cashless )?(?:approv\w+|authori[sz]\w+|sanction\w*|guarantee|al)/,
      /(?:approved|authori[sz]ed|sanctioned) (?:provisionally|initially)/,
    ]),
  ],
  [
    'claim',
    wholeWords([/repudiat\w+|reimbursement claim|settle(?:ment|d)|discharge voucher|claim (?:file|papers|documents)/]),
  ],
];
const IS_FIRST = /\b(?:initial|provisional)(?:ly)?\b(?! diagnos)(?!.*\b(?:final|total|enhance))/i;
const CASHLESS_STEP = /cashless|authori[sz]ation|\bal\b/i;
const FINAL_BANNER = /^final (?:approval|authori[sz]ation) (?:at|on|for) discharge/i;
const CLAIM_STEP = /\bclaim (?:den|reject|quer|approv|clos|assess)|reimbursement|reconsider/i;

const parseStage = remembering((text) => firstMet(STAGE_WORDS, text));

/** What the letter gives beside its words. */
interface Circumstances {
  sums: Sums;
  utr: Found<string>;
  claimType: Found<ClaimType>;
  admittedOn: Found<Day>;
  dischargedOn: Found<Day>;
  decidedOn: Found<Day>;
}

/** A cashless request is answered within this many days of the admission or discharge that it is made for. */
const PROMPT_DAYS = 2;
const OF_ESTIMATE = /estimat|expected|req/;

const daysAfter = (event: Found<Day>, written: Found<Day>) =>
  event && written ? daysBetween(event.value, written.value) : null;

/** Where the claim must stand, given when the letter was written and what it adds up. */
function stageByCircumstances(entries: Entry[], circumstances: Circumstances): MessageStage | null {
  const { claimType, admittedOn, dischargedOn, decidedOn } = circumstances;
  const claimedAs = circumstances.sums.claimedPaise?.entry.label ?? '';
  const sinceDischarge = daysAfter(dischargedOn, decidedOn);
  if (claimType?.value === 'reimbursement' || (sinceDischarge ?? 0) > PROMPT_DAYS) return 'claim';
  if (dischargedOn) return sinceDischarge !== null && sinceDischarge >= 0 && claimType ? 'discharge' : null;
  if (under(entries, 'increase').length > 0) return 'enhancement';
  const isEarly =
    (daysAfter(admittedOn, decidedOn) ?? Infinity) <= PROMPT_DAYS ||
    OF_ESTIMATE.test(claimedAs) ||
    under(entries, 'claimNumber').every(isAuthorisationNumber);
  return isEarly && claimType && !claimedAs.includes('bill') ? 'preauth' : null;
}

/** Which step of the claim a message is about: by its status, title and deciding sentence, and else by its circumstances. */
export function findStage(entries: Entry[], status: Found<Status>, circumstances: Circumstances): Found<MessageStage> {
  const { sums, utr } = circumstances;
  const { claimedPaise, approvedPaise, receivedPaise } = sums;
  const payment = utr ?? receivedPaise;
  if (payment && (!status || isPaid(status.value)))
    return { value: 'payment', entry: payment.entry, sure: utr !== null };
  const prose = entries.filter(isProse);
  const naming = [...under(entries, 'status'), ...prose.filter(isTitle), ...under(entries, 'claimType')];
  const deciding = status && !recallsEarlier(status.entry.text) ? [status.entry] : [];
  const named = firstOf([...naming, ...deciding], parseStage);
  const claimedAs = claimedPaise?.entry.label ?? '';
  const isBilled = claimedAs.includes('bill') && !/interim|estimat/.test(claimedAs);
  const isFinal = isBilled && under(entries, 'discharged').length > 0;
  const first = firstOf(deciding, (text) => (IS_FIRST.test(text) && !isFinal ? ('preauth' as const) : null));
  if (first && (!named || named.value === 'preauth')) return { ...first, sure: true };
  // One form serves every authorisation of a stay, and it may be titled "Pre-authorisation" to the last.
  if (named && named.value !== 'preauth') return { ...named, sure: true };

  const openings = under(entries, 'reason').map((entry) => ({ ...entry, text: entry.text.split(/[.;]/, 1)[0] ?? '' }));
  const remarked = isPaid(status?.value) ? firstOf(openings, parseStage) : null;
  if (remarked?.value === 'discharge') return unsure(remarked);
  // Once the patient has gone home, a banner of the final approval outweighs a menu's "Pre-auth".
  const banner =
    circumstances.dischargedOn &&
    named?.entry.field !== 'status' &&
    entries.find(({ text }) => FINAL_BANNER.test(text));
  if (banner) return { value: 'discharge', entry: banner, sure: false };
  const cashless =
    named?.entry ??
    [...naming.filter(({ field }) => field !== 'claimType'), ...deciding].find(({ text }) => CASHLESS_STEP.test(text));
  // A page shows every step at once, and its date may be today's.
  const { entry } = status ?? approvedPaise ?? {};
  const value = entry && !entry.element ? stageByCircumstances(entries, circumstances) : null;
  const implied = value && entry ? { value, entry, sure: false } : null;
  if (implied && value !== 'preauth' && !(named && value === 'claim')) return implied;
  if (cashless && isFinal) return { value: 'discharge', entry: cashless, sure: false };
  if (named) return { ...named, sure: true };

  const ofClaim = naming.find(({ text }) => CLAIM_STEP.test(text));
  if (ofClaim && !cashless && !implied) return { value: 'claim', entry: ofClaim, sure: false };
  // A letter looks ahead as well: "send the final bill for enhancement".
  const present = factsIn(prose).filter(
    ({ text }) => !recallsEarlier(text) && !/\b(?:will|further enh|send)/i.test(text),
  );
  const told =
    remarked ?? firstOf(present, (text) => (cashless && parseStage(text) === 'claim' ? null : parseStage(text)));
  return (
    unsure(told?.value === 'payment' ? null : told) ??
    (cashless ? { value: 'preauth', entry: cashless, sure: false } : implied)
  );
}

const OF_APPEAL = /\b(?:appeal|reconsider\w*|grievance|representation)\b/i;
/** A heading that tells the desk how to appeal, as over a portal's form, answers none. */
const INVITES = /^\W*(?:ask|submit|file|raise|lodge|send|make|request(?! for)|how to|right (?:to|of))\b|\?\s*$/i;

const OF_OWN_APPEAL =
  /\byour (?:\w+ ){0,3}(?:appeal|reconsideration|grievance|representation)\b|\bon (?:reconsideration|review)\b/i;
const UNDECIDED =
  /separate|being (?:examined|reviewed|considered)|not (?:yet )?been decided|pending|under (?:review|consideration|examination)|(?:is|still) with|not affected|without prejudice/i;

/** Whether this is the answer to an appeal: by its status or title, or by naming the desk's own appeal. */
export function findAppealAnswer(entries: Entry[]): Found<true> {
  const prose = entries.filter(isProse);
  const naming = factsIn(prose).filter(({ text }) => OF_OWN_APPEAL.test(text));
  if (naming.some(({ text }) => UNDECIDED.test(text))) return null;
  const titles = [...under(entries, 'status'), ...prose.filter((entry) => isTitle(entry) && !INVITES.test(entry.text))];
  return firstOf(titles, (text) => OF_APPEAL.test(text) || null) ?? firstOf<true>(naming, () => true);
}

import { findDays } from '../../text/parse-day';
import { parseRupees } from '../../text/parse-rupees';
import type { Status } from '../../vocabulary/claim-terms';
import { DECISION_PHRASES, LEAVES_REIMBURSEMENT, NOT_WANTED } from '../../vocabulary/decision-phrases';
import { findReasons, restsOnWeakWord } from '../../vocabulary/find-reasons';
import type { Reason } from '../../vocabulary/reasons';
import { statusIn, VAGUE_STATUS_WORDS } from '../../vocabulary/statuses';
import { type Entry, RANKS } from '../entries/entry';
import { parseStatus } from '../entries/values';
import { ACT_WEIGHTS, type Act, actsIn, OF_WHOLE } from './acts';
import { type Finding, type Found, factsIn, firstOf, isProse, under, unsure } from './finding';

const MAX_BADGE_WORDS = 5;
const MAX_BADGE_LENGTH = 200;
const MAX_TITLE_WORDS = 24;
/** Tabs, filters, counters and column headings use status words too. */
const NO_BADGE = [
  /\b(?:claims|cases|requests|amounts?|items|expenses|amt|by|date|reasons?|details|history|total|reply to|raise|view|copy)\b/i,
  /\b(?:irdai?|office|signatory|signature|officer|manager|team|department|person|documents? (?:received|submitted))\b/i,
  /\(\d+\)|\d{3}|:|^(?:approve|reject|deny|decline)$|please|kindly/i,
];
const NO_TITLE = /\b(?:claims(?! settled)|reasons?|details|amounts?|items|expenses|signatory)\b/i;
/** A reply keeps the subject of the letter that it answers, and an appeal's is the refusal. */
const ANSWERS = /^(?:re|fwd?)\b|reconsider|appeal|review|representation|grievance/i;
const REFUSES = /reject|repudiat|den(?:y|ied)|declin|regret|no[ -]claim|discrepan|fraud/i;
const CONTESTS = /\bagainst (?:the |our )?(?:claim )?(?:rejection|denial|repudiation)/i;
const REVIEWED = /(?:asked for|have|has been|after|on) (?:\w+ )?(?:reconsider|review\b)/i;

/** What the signs beside the letter's own sentences count for. */
const WEIGHTS = { title: 3, payment: 3, questions: 2.5, subject: 2.1, sum: 1.8, reimbursement: 1.7, ground: 1.1 };
/** A second sign of the same status adds this share of its weight. */
const SECOND_SIGN = 0.4;
const SURE_LEAD = 1;

type Sign = Finding<Status> & Act;

const wordCount = (text: string) => text.split(' ').length;

export const isPaid = (status?: Status | null): boolean => status === 'approved' || status === 'partly_paid';

function withoutDays(text: string): string {
  const [first] = findDays(text);
  return first
    ? `${text.slice(0, first.start)} ${text.slice(first.end).replace(/\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?:?/i, '')}`.trim()
    : text;
}

function parseBadge(text: string): Status | null {
  if (text.length > MAX_BADGE_LENGTH) return null;
  // A badge may follow its claim's number, and be followed by its remark: "Shortfall raised - blood culture missing".
  const parts = withoutDays(text).split(' - ');
  const words = /\d{4}/.test(parts.slice(0, -1).join()) ? parts.slice(-1) : parts;
  const badge = wordCount(words.join(' - ')) > MAX_BADGE_WORDS ? (words[0] ?? '') : words.join(' - ');
  return wordCount(badge) <= MAX_BADGE_WORDS && !NO_BADGE.some((words) => words.test(badge))
    ? parseStatus(badge)
    : null;
}

export const isTitle = ({ field, zone, text }: Entry): boolean =>
  (field === 'subject' || (!field && (zone === 'heading' || !/[a-z]/.test(text)))) &&
  wordCount(text) <= MAX_TITLE_WORDS;

function titleSign(entry: Entry): Sign[] {
  const value = NO_TITLE.test(entry.text) ? null : parseStatus(entry.text);
  const isWeak = entry.field === 'subject' || ANSWERS.test(entry.text) || value === 'pending';
  if (value === 'denied' && CONTESTS.test(entry.text)) return signOf(entry, value, ACT_WEIGHTS.recalled);
  return value ? signOf(entry, value, isWeak ? WEIGHTS.subject : WEIGHTS.title) : [];
}

const isFinalTitle = (entry: Entry) =>
  isTitle(entry) && parseStatus(entry.text) === 'approved' && !/closure|cancel/i.test(entry.text);

const signOf = (entry: Entry | undefined, value: Status, weight: number): Sign[] =>
  entry ? [{ value, entry, sure: false, weight }] : [];

const stockGrounds = ({ text }: Entry) => (restsOnWeakWord(text) ? [] : findReasons(text));

/** A cancellation is no refusal where the letter says that the approval went unused, and refuses nothing else. */
function closingSign(told: Sign[], facts: Entry[], titles: Entry[]): Sign[] {
  const unwanted = facts.filter(({ text }) => NOT_WANTED.test(text));
  const decides = ({ value, weight, entry }: Sign) =>
    weight >= ACT_WEIGHTS.approved && (isPaid(value) || REFUSES.test(entry.text));
  const isGround = (id: Reason) => id !== 'policy_not_in_force' && id !== 'sub_limit';
  const isTitled = titles.some(({ text }) => parseStatus(text) === 'closed' || NOT_WANTED.test(text));
  if (isTitled && unwanted[0]) return signOf(unwanted[0], 'closed', ACT_WEIGHTS.closed);
  if (unwanted.length === 0 || told.some(decides) || facts.flatMap(stockGrounds).some(isGround)) return [];
  const ending = facts.find(({ text }) =>
    /clos(?:e|ing)|cancel|withdr[ae]w|lapsed|expired|released|voided/i.test(text),
  );
  return signOf(ending, 'closed', ACT_WEIGHTS.closed);
}

/** What shows a letter's decision where its verb is not known: a payment, a sum, the way left open, or a ground. */
function hintsIn(entries: Entry[], facts: Entry[]): Sign[] {
  const ofLetter = entries.filter(({ element }) => !element);
  const sumUnder = (...fields: Entry['field'][]) =>
    ofLetter.find(({ field, text, rank }) => fields.includes(field) && rank < RANKS.sentence && parseRupees(text));
  const ground = facts.find((entry) => !entry.element && stockGrounds(entry).length > 0);
  const lacksPapers = ground && stockGrounds(ground).join() === 'missing_documents';
  const listsCuts = ofLetter.some(({ deduction }) => deduction);
  const offer = ofLetter.find((entry) => isProse(entry) && LEAVES_REIMBURSEMENT.test(entry.text));
  return [
    ...signOf(sumUnder('netPaid', 'tax'), 'approved', WEIGHTS.payment),
    ...signOf(sumUnder('approved', 'settled', 'increase'), 'approved', WEIGHTS.sum),
    ...signOf(offer, 'denied', WEIGHTS.reimbursement),
    ...signOf(listsCuts ? undefined : ground, lacksPapers ? 'query' : 'denied', WEIGHTS.ground),
  ];
}

/** The status with the strongest signs. Saying a thing twice adds nothing, so a copy changes no answer. */
function weigh(told: Sign[], headed: Sign[]): Found<Status> {
  const strongest = (signs: Sign[], status: Status) =>
    signs
      .filter(({ value }) => value === status || (isPaid(value) && isPaid(status)))
      .reduce<Sign | undefined>((best, sign) => (best && best.weight >= sign.weight ? best : sign), undefined);
  const [first, second] = (['closed', 'denied', 'approved', 'query', 'pending'] as const)
    .flatMap((status) => {
      const [sentence, title] = [strongest(told, status), strongest(headed, status)];
      const [less = 0, more = 0] = [sentence?.weight ?? 0, title?.weight ?? 0].sort();
      const isPart = ({ value, weight }: Sign) => value === 'partly_paid' && weight > ACT_WEIGHTS.recalled;
      const sign = (status === 'approved' && [...headed, ...told].find(isPart)) || (sentence ?? title);
      return sign ? { ...sign, weight: more + (more > ACT_WEIGHTS.recalled ? less * SECOND_SIGN : 0) } : [];
    })
    .sort((a, b) => b.weight - a.weight);
  if (!first) return null;
  const sure = first.weight >= WEIGHTS.questions && first.weight - (second?.weight ?? 0) >= SURE_LEAD;
  return { value: first.value, entry: first.entry, sure };
}

/** A sentence is read by its verb: "The authorisation issued earlier stands withdrawn" only sounds like an approval. */
function parseLabelled(text: string): Status | null {
  const worded = parseStatus(text);
  const [sentence = ''] = text.split(/\. (?=[A-Z])/);
  if (worded !== 'approved' || wordCount(sentence) <= MAX_BADGE_WORDS || NOT_WANTED.test(text)) return worded;
  return actsIn(sentence).find(({ weight }) => weight >= ACT_WEIGHTS.denied)?.value ?? worded;
}

export function labelledStatus(entries: Entry[]): Found<Status> {
  const labelled = under(entries, 'status').filter(({ rank }) => rank < RANKS.shape);
  const plain = firstOf(labelled, parseLabelled);
  if (plain) return plain;
  const vague = unsure(
    firstOf(labelled, (text) => statusIn(DECISION_PHRASES, text) ?? statusIn(VAGUE_STATUS_WORDS, text)),
  );
  // Paid and refused claims are "Closed" too.
  const told = vague?.value === 'closed' ? unlabelledStatus(entries) : null;
  const isDecided = told?.sure && (isPaid(told.value) || REFUSES.test(told.entry.text));
  return isDecided ? told : vague;
}

/** Of a page's badges, the one that stands alone after the claim's number. The others are steps of its history. */
function badgeOfNumber(entries: Entry[], badges: Finding<Status>[]): Found<Status> {
  const at = entries.findIndex(({ field }) => field === 'claimNumber');
  const [next, rival] = badges.filter(({ entry }) => entry === entries[at + 1] || entry === entries[at + 2]);
  return at >= 0 && next && !rival && next.entry.depth > (entries[at]?.depth ?? 0) ? next : null;
}

/** The status where no label gives it: from a badge, or from a letter's title, sentences and questions together. */
export function unlabelledStatus(entries: Entry[]): Found<Status> {
  const prose = entries.filter(isProse);
  const badges = prose.flatMap((entry) => (entry.field === null && firstOf([entry], parseBadge)) || []);
  const [badge] = badges;
  const agreed = badge && badges.every(({ value }) => value === badge.value) && !isTitle(badge.entry);
  if (agreed && badge.entry.element) return { ...badge, sure: true };
  const titled = !agreed && badge?.entry.element && badgeOfNumber(entries, badges);
  if (titled) return { ...titled, sure: false };
  const questions = under(entries, 'question').slice(0, 1);
  const facts = factsIn(prose.filter((entry) => entry.field !== 'subject'));
  const told = [
    ...facts.flatMap((entry) => actsIn(entry.text).map((act): Sign => ({ ...act, entry, sure: false }))),
    ...questions.map((entry): Sign => ({ value: 'query', entry, sure: false, weight: WEIGHTS.questions })),
  ];
  const hints = agreed && badge.value !== 'pending' ? [] : hintsIn(entries, facts);
  const showsPayment = hints.some(({ value }) => isPaid(value));
  // Beside a sum that is allowed, a refusal that does not name the claim is of some part of it.
  if (showsPayment)
    for (const sign of told.filter(({ value, entry }) => value === 'denied' && !OF_WHOLE.test(entry.text)))
      sign.weight = ACT_WEIGHTS.recalled;
  // After a review, the decision that is told last is the one that stands.
  const last = told.findLast(
    ({ value, weight }) => (value === 'denied' || isPaid(value)) && weight >= ACT_WEIGHTS.past,
  );
  if (last && prose.some(({ text }) => REVIEWED.test(text))) last.weight = ACT_WEIGHTS.reversal;
  const titles = prose.filter(isTitle);
  const closing = showsPayment && prose.some(isFinalTitle) ? [] : closingSign(told, facts, titles);
  const weighed = weigh([...told, ...closing, ...hints], titles.flatMap(titleSign));
  // A letter's subheading, such as "Bill assessment", can pass for a badge.
  const isDecided = badge?.value === 'pending' && told.some(({ weight }) => weight >= ACT_WEIGHTS.approved);
  if (agreed && !weighed?.sure && !isDecided) return { ...badge, sure: !weighed || weighed.value === badge.value };
  return weighed ?? badges.at(-1) ?? firstOf(under(entries, 'status'), parseStatus);
}

/** The status that a list gives all its claims in a heading, such as "Rejected claims", where they show none. */
export function groupStatus(heading: Entry | undefined, own: Entry[]): Found<Status> {
  const namesOne = heading && wordCount(heading.text) <= MAX_BADGE_WORDS && !/[,/&]|\b(?:and|or)\b/i.test(heading.text);
  return namesOne && under(own, 'status').length === 0 ? unsure(firstOf([heading], parseStatus)) : null;
}

import { hasNegation } from '../../text/negation';
import { firstMet } from '../../text/phrases';
import type { Paise } from '../../text/rupees';
import type { Result } from '../../vocabulary/claim-terms';
import { STATUS_WORDS } from '../../vocabulary/statuses';
import { findTpa } from '../../vocabulary/tpas';
import type { Standing } from './meanings';
import { payerInCell, reasonInCell } from './shorthand';
import { meets, REGISTER_WORDS, termReader, wordsIn } from './terms';

const KNOWN = new Set(Object.keys(REGISTER_WORDS).flatMap((terms) => terms.split(' ')));
const readTerms = termReader(REGISTER_WORDS);

/** Wording that only the amounts can settle, or that tells of no decided appeal. */
export type ResultWording = Result | 'paid' | 'settled' | 'upheld' | 'nil' | 'undecided' | 'not_appealed';
/** The last three are settled by the amounts. */
type StatusWording = Standing | 'appeal_paid' | 'appeal_accepted' | 'ended';

/**
 * What terms mean as a claim's status, and as an appeal's result. The first that is met decides, and `null` is a
 * question for the desk. `!paid` is "paid" after a "not".
 */
const MEANINGS: [rules: string, status: StatusWording | null, result: ResultWording | null][] = [
  ['ahead !approved -appeal', 'pending', 'undecided'],
  ['won lost, won failed, lost money -!money, lost file', null, null],
  ['appeal ahead, ahead refused, ahead part, !appeal, appeal !sent, appeal !done', 'not_appealed', 'not_appealed'],
  [
    'won part, won cut -undone, won !full, undone part, appeal part -waiting -sent -asked -short',
    'appeal_part_won',
    'partial',
  ],
  ['appeal paid cut -sent, appeal settled cut -sent', 'appeal_paid', 'partial'],
  ['appeal !full, reconsidered part', 'appeal_part_won', 'partial'],
  ['won, denial !kept, appeal success, appeal undone, =appeal kept', 'appeal_won', 'overturned'],
  ['denial undone, cut undone, refused undone, denial withdrawn -appeal', 'appeal_won', 'overturned'],
  ['lost, !won, !undone, denial kept, cut kept, refused kept, refused again, denial again', 'appeal_lost', 'rejected'],
  [
    'appeal refused -sent -waiting, appeal failed, appeal !success, appeal !relief, reconsidered refused',
    'appeal_lost',
    'rejected',
  ],
  ['appeal !approved, appeal !accepted, appeal !paid, appeal !kept', 'appeal_lost', 'rejected'],
  ['appeal full -waiting -sent, reconsidered full', 'appeal_won', 'overturned'],
  [
    'appeal paid -sent -short, appeal approved -sent -short, appeal accepted money, appeal after received -sent, appeal received back, appeal money received -sent, appeal money done, reconsidered paid, reconsidered approved',
    'appeal_paid',
    'paid',
  ],
  ['=appeal accepted', 'appeal_accepted', 'settled'],
  ['appeal settled -sent -short', 'appeal_paid', 'settled'],
  [
    'appeal sent -refused, appeal asked -refused, =appeal done, appeal waiting, appeal review, appeal !reply, =appeal',
    'appealed',
    'undecided',
  ],
  ['appeal, reconsidered, refused review', null, null],
  ['approval withdrawn -preauth -unused, approved withdrawn -unused, closed !money, closed !paid', null, null],
  ['review sent', null, 'undecided'],
  [
    'withdrawn -refused -part -cut -settled, !admitted, !utilised, !utilized, !used, !availed, !pursued',
    'closed',
    null,
  ],
  ['query replied, query reply sent -ahead, =reply sent, =replied', 'query_answered', 'undecided'],
  ['query received', 'query', null],
  [
    '=sent back, query -refused -closed -settled -paid -approved, =file waiting, file asked, info asked, info waiting, ours waiting',
    'query',
    'undecided',
  ],
  ['preauth refused, cashless refused, preauth !approved', 'preauth_denied', 'rejected'],
  [
    'preauth approved -final, preauth received -final, preauth done -final, =preauth paid, admitted approved, preauth final waiting -money',
    'preauth_approved',
    null,
  ],
  ['preauth sent, preauth asked, preauth waiting, =preauth, =admitted', 'admitted', null],
  // The final bill goes for approval before the patient leaves, and the claim's file only after that.
  ['finalbill sent approval waiting -approved -money', 'admitted', null],
  ['finalbill sent waiting -approved -money -paid -settled', null, null],
  [
    'part paid, part received, part settled, part approved, part money, part accepted, =part, =part short, part kept',
    'partly_paid',
    'partial',
  ],
  [
    'part refused, part relief, part success, !full, balance refused, paid cut, settled cut, approved cut, received cut, =cut, =cut accepted',
    'partly_paid',
    'partial',
  ],
  ['balance written', 'settled', 'partial'],
  ['written -refused', 'closed', 'rejected'],
  ['refused paid -patient, refused approved, refused settled -patient', null, null],
  ['refused, !approved, !accepted, denial accepted, =denial, =denial received, full denial', 'denied', 'rejected'],
  ['failed -money, !success, !relief', null, 'rejected'],
  [
    'approved money waiting, ahead money, ahead !paid, ahead !settled, ahead !received, settled money waiting, settled !paid, approved !money, approved waiting -file -final, finalised waiting -file, approved !paid, approved !received, approved !settled',
    'payment_awaited',
    'paid',
  ],
  ['money waiting -settled -paid -denial, money !received, money !done', 'payment_awaited', 'undecided'],
  ['!paid, !settled, !money, !received -file -reply', 'pending', 'rejected'],
  ['=!sent no', 'to_send', 'not_appealed'],
  ['ahead sent, ahead file, !sent, discharged -sent -paid -settled -approved', 'to_send', null],
  ['full approved', 'approved', 'overturned'],
  ['full paid, full settled, full received, =full, =full money', 'settled', 'overturned'],
  ['paid -waiting, money received, money done, =money kept, =money success', 'settled', 'paid'],
  ['settled -waiting, closed money', 'settled', 'settled'],
  ['approved -waiting, approval received, approval done', 'approved', 'paid'],
  ['=accepted', null, 'paid'],
  ['=accepted full', null, 'overturned'],
  ['sent -reply', 'file_sent', 'undecided'],
  ['waiting -paid -settled, review -paid -settled, !reply, !denial', 'pending', 'undecided'],
  ['=undone, =undone full, =relief full, =success, =yes', null, 'overturned'],
  ['=kept', null, 'upheld'],
  ['=no, !asked, !done', null, 'nil'],
  ['=closed, =done', 'ended', null],
  ['=received', 'ended', 'settled'],
];

const ANSWERS =
  'won, lost, refused, failed, success, kept, undone, approved, accepted, paid -short, settled -short, received part -short, received money -short, !approved, !accepted, !relief, !paid, !success, received back';
/** "Paid by patient" is not "Paid", nor is "Payment reversed". */
const DOUBTS = 'patient, returned, undone -denial -refused -cut -appeal -full -part';
const PAYMENTS = ['settled', 'partly_paid', 'approved', 'preauth_approved', 'payment_awaited', 'appeal_paid'];
const WINS = ['overturned', 'partial', 'paid', 'settled'];

/** Ends a meaning whose wording has words that are not understood. It holds only where the row's sums bear it out. */
export const LOOSE = '?';

const STATING = ['refused', 'paid', 'settled', 'approved', 'cut', 'query', 'waiting', 'withdrawn', 'patient'];
const DECIDED = 'appeal_won appeal_part_won appeal_paid appeal_lost';
const HINDI_NOT = ['नहीं', 'nahi', 'nahin'];
const CLAUSE_BREAK = /[,;:()&+>]|\b(?:and|but)\b|\s[-–/]|[-–/]\s|\.\s/;

/** A share that is not the tax withheld is a part, or the whole. */
function termOfFigure(word: string, words: string[]): string[] {
  if (!word.endsWith('%')) return Number.isNaN(Number(word)) ? [word] : [];
  if (Number.parseInt(word, 10) === 100) return ['full'];
  return words.includes('tds') || words.includes('tax') ? [] : ['part'];
}

const SENDING = ['dispatch', 'despatch', 'submission'];

const isKnown = (term: string) => KNOWN.has(term.replace('!', ''));

function termsOfClause(clause: string, at: number): string[] {
  const words = wordsIn(clause).flatMap((word, _, all) => termOfFigure(word, all));
  let terms = readTerms(words).flatMap((term) => (term === 'filler' ? [] : hasNegation(term) ? 'no' : term));
  // A ground or a company's name says why, or who, and not where the claim stands.
  const isAside = !terms.some((term) => STATING.includes(term)) || terms.includes('no');
  if (at > 0 && isAside && !terms.includes('appeal') && reasonInCell(clause)) return [];
  if (!terms.every(isKnown) && (payerInCell(clause) || findTpa(clause))) terms = terms.filter(isKnown);
  // In "Dispatch pending" it is the sending that waits, and in "Dispatched, pending" the payer's answer.
  if (words.some((word) => SENDING.includes(word)) && meets(terms, 'waiting -after')) terms.push('ahead');
  // An approval that is not awaited, refused or withdrawn has been given.
  if (meets(terms, 'approval -appeal -waiting -sent -no -refused -withdrawn -undone -ahead')) terms.push('approved');
  if (meets(terms, 'final approved -no')) terms.push('finalised');
  // Hindi puts its "not" after the thing.
  const from = terms.at(-1) === 'no' || words.some((word) => HINDI_NOT.includes(word)) ? -1 : terms.indexOf('no');
  return terms.map((term, at) => (terms.includes('no') && at > from && term !== 'no' ? `!${term}` : term));
}

function meaningOf(clauses: string[][]) {
  // In "Appeal sent, rejected" the sending is past, and it is the appeal that was rejected.
  const terms = clauses.flatMap((clause, at) =>
    meets(clause, 'appeal sent, appeal asked, appeal done') && meets(clauses.slice(at + 1).flat(), ANSWERS)
      ? ['appeal']
      : clause,
  );
  const [, status = null, result = null] = MEANINGS.find(([rules]) => meets(terms, rules)) ?? [];
  const isInDoubt = meets(terms, DOUBTS) && !meets(terms, '=undone');
  const isPlain =
    terms.every(isKnown) && !(isInDoubt && (PAYMENTS.includes(`${status}`) || WINS.includes(`${result}`)));
  // What follows an appeal's sending may be its answer, in words that are not known.
  const mayBeAnswered = status === 'appealed' && !meets(clauses.at(-1) ?? [], 'appeal, waiting, ahead, !reply');
  const isDoubtfulPayment = isInDoubt && status !== 'partly_paid' && PAYMENTS.includes(`${status}`);
  const mayBeLoose = !mayBeAnswered && status !== 'file_sent' && !isDoubtfulPayment;
  return {
    status: status && (isPlain || mayBeLoose) ? status + (isPlain ? '' : LOOSE) : null,
    result: isPlain || !WINS.includes(`${result}`) ? result : null,
  };
}
type Meaning = ReturnType<typeof meaningOf>;

const NOT_PLAIN: Meaning = { status: null, result: null };

const isAny = ({ status }: Meaning, starts: string) => starts.split(' ').some((start) => status?.startsWith(start));

/** An appeal's answer is in the first words that give one. What follows is of the money, or of another round. */
function meaningOfAppeal(clauses: string[][]): Meaning {
  const answerAt = clauses.findIndex((_, at) => isAny(meaningOf(clauses.slice(0, at + 1)), DECIDED));
  if (answerAt < 0) return meaningOf(clauses);
  const [answer, rest] = [meaningOf(clauses.slice(0, answerAt + 1)), clauses.slice(answerAt + 1)];
  const nextAt = rest.findIndex((terms) => terms.includes('appeal'));
  const next = nextAt >= 0 && meaningOfAppeal(rest.slice(nextAt));
  if (next && isAny(next, 'appeal')) return next;
  if (isAny(answer, 'appeal_lost')) return answer;
  const told = rest.filter((terms) => !meets(terms, 'waiting, !paid, !received, !money, !cut'));
  return meaningOf([
    ...clauses.slice(0, answerAt + 1),
    ...told.map((terms) => (meets(terms, 'refused, !approved, !accepted') ? ['part'] : terms)),
  ]);
}

/** "Rejected, then paid on appeal" and "Paid after first rejection" are about what came last. */
const EARLIER_STAGE =
  /^.*\b(?:then|later|finally|subsequently)\b(?= \w)|(?<=\w) after (?!appeal).*\b(?:rej|den|repud)\w*.*/;

function readWording(text: string): Meaning {
  if (text.includes('?')) return NOT_PLAIN;
  const latest = text.toLowerCase().replaceAll("n't", ' not').replace(EARLIER_STAGE, '');
  const clauses = latest
    .split(CLAUSE_BREAK)
    .map(termsOfClause)
    .filter(({ length }) => length > 0);
  // In "Short paid, appeal sent" the appeal came last, and in "Query replied, paid" the payment.
  const appealAt = clauses.findIndex((terms) => meets(terms, 'appeal, won'));
  const saysMore = appealAt === 0 || (appealAt > 0 && `${clauses.slice(appealAt).flat()}` !== 'appeal');
  // "Rejected - appeal" may be one to send, one sent or one lost.
  if (appealAt > 0 && !saysMore && meets(clauses.flat(), 'refused, part, cut')) return NOT_PLAIN;
  const hasGoneOn =
    clauses.length > 1 && isAny(meaningOf(clauses.slice(0, 1)), 'query_answered preauth_approved file_sent');
  const later = saysMore ? meaningOfAppeal(clauses.slice(appealAt)) : hasGoneOn && meaningOf(clauses.slice(1));
  return later && (saysMore ? later.status || later.result : isAny(later, 'denied settled partly_paid closed query'))
    ? later
    : meaningOf(clauses);
}

export const resultInCell = (text: string): ResultWording | null => readWording(text).result;

/** A `StatusWording`, which may be `LOOSE`. A portal's own words are taken where they say that the claim is still open. */
export function statusInCell(text: string): string | null {
  const { status, result } = readWording(text);
  if (status || result || text.includes('?') || says(text, `${OF_APPEAL}, patient, sent, refused, paid, approved`))
    return status;
  const portals = firstMet(STATUS_WORDS, text);
  return portals === 'query' || portals === 'pending' ? portals + LOOSE : null;
}

const OF_APPEAL = 'appeal, won';

/** Whether a text's terms meet some rules. */
export const says = (text: string, rules: string): boolean => meets(readTerms(wordsIn(text)), rules);

/** Whether a text, such as a title or a header, speaks of appeals. */
export const namesAppeal = (text: string): boolean => says(text, OF_APPEAL);

/** A remark may tell of an appeal by its end alone. */
export const tellsOfAppeal = (clause: string): boolean =>
  says(
    clause,
    `${OF_APPEAL}, denial undone, cut undone, refused undone, denial kept, cut kept, reconsidered, review sent`,
  );

/** A payer withholds a tenth as tax from a claim that it has paid in full. */
const PAID_IN_FULL_SHARE = 0.895;

/** The result that the wording and the amounts give together, or `null` if they leave it open. */
export function resultOf(
  wording: 'paid' | 'settled' | 'upheld',
  atStake: Paise | null,
  recovered: Paise | null,
): Result | null {
  if (recovered === 0) return wording === 'upheld' ? 'rejected' : null;
  if (atStake === null || recovered === null) return wording === 'paid' ? 'overturned' : null;
  if (recovered >= atStake * PAID_IN_FULL_SHARE) return 'overturned';
  return wording === 'upheld' ? null : 'partial';
}

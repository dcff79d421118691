import { hasNegation } from '../../text/negation';
import type { Paise } from '../../text/rupees';
import type { Result } from '../../vocabulary/claim-terms';
import { STATUS_WORDS } from '../../vocabulary/statuses';
import type { Standing } from './meanings';
import { meets, termReader, wordsIn } from './terms';

const SYNONYMS = {
  appeal: 'appeals reconsideration recon representation grievance ombudsman escalation re_appeal अपील',
  appealed: 'under_appeal under_reconsideration represented contested disputed in_dispute escalated',
  reconsidered: 'after_review on_review',
  denial: 'denials rejection repudiation decision disallowance refusal',
  cut: 'cuts deduct* dedn ded copay co_pay',
  won: 'win wins overturn* in_our_favour in_our_favor in_hospital_favour in_favour_of_hospital in_favour jeet* जीत जीता जीती जीते',
  success: 'successful succeeded favourable favorable positive सफल',
  lost: 'against_us haar har हार हारे same_decision in_favour_of_insurer in_favour_of_the_insurer in_favour_of_company',
  failed: 'fail failure unsuccessful unfavourable unfavorable dismissed negative loss असफल',
  undone: 'reversed reversal revoked set_aside waived quashed',
  withdrawn: 'cancelled canceled void dropped रद्द unused unutilised unutilized converted_to_cash',
  kept: 'upheld uphold* stand stands stood maintain* confirmed sustained retained unchanged continues reiterated',
  paid: 'pay recovered recovery released cleared credited honoured honored realised realized reimbursed disbursed remitted mil_gaya भुगतान',
  settled: 'निपटाया',
  approved:
    'allowed passed admissible agreed conceded reinstated sanctioned authorised authorized granted payable appd apprvd स्वीकृत मंजूर मंज़ूर',
  approval: 'final_al final_auth authorisation authorization sanction',
  accepted: 'considered entertained',
  received: 'recd rcvd recvd recieved got mila aaya aa_gaya प्राप्त',
  done: 'made issued given initiated',
  money: 'amount amt payment payments pymt pmt settlement credit neft utr cheque rtgs paisa राशि',
  refused:
    'rejected rej rejctd reject denied declined repudiated disallowed turned_down regret* अस्वीकृत खारिज ख़ारिज निरस्त',
  part: 'partial* partly half short underpaid under_paid kam reduced some split आंशिक aadha adha',
  full: 'fully पूर्ण पूरा poora pura',
  balance: 'bal rest remaining',
  written: 'written_off write_off w_off',
  waiting:
    'pending await* open wip ongoing process processing progress under_approval for_approval with_tpa at_tpa with_insurer with_payer with_company yet_to_hear receivable consideration scrutiny hold follow_up outstanding due baki लंबित विचाराधीन बाकी',
  sent: 'filed submitted dispatch* despatch* couriered lodged uploaded raised requested sought applied bheja भेजा',
  ahead: 'to_be will to_send yet_to to_appeal planned draft* prepar* ready',
  query: 'queries queried shortfall deficiency adr क्वेरी',
  review: '',
  reply: 'response',
  replied: 'responded answered',
  relief: 'change luck revision',
  preauth: 'pre_auth pre_authorisation pre_authorization initial al enhancement enhanced',
  admitted: 'in_house inhouse in_ward in_hospital under_treatment',
  discharged: '',
  file: 'files documents docs papers bill bills hard_copy',
  closed: 'close completed complete',
  tds: 'tax',
  after: 'upon following post',
  patient: 'pt cash self attendant relative insured member',
  returned: 'bounce* refund* recall* stopped wrong* mismatch* excess',
  final: '',
  cashless: '',
  again: 'twice',
  yes: 'y w',
  no: 'n l zero nahi nahin नहीं',
  /** These change nothing. */
  filler:
    'a an the of in is was be been has have by to for from on at as with and but further additional extra more less net under per our us s rs ₹ claim case status ' +
    'courier insurer insurance company co tpa payer hospital bank account online vide dt dated jan feb mar apr jun jul aug sep sept oct nov dec letter mail inr resolved decided level round entire total whole now already successfully first second st nd rd ok हो गया हुआ',
};
const readTerms = termReader(SYNONYMS);

/** Wording that only the amounts can settle, or that tells of no decided appeal. */
export type ResultWording = Result | 'paid' | 'settled' | 'upheld' | 'nil' | 'undecided' | 'not_appealed';
/** The last three are settled by the amounts. */
export type StatusWording = Standing | 'appeal_paid' | 'appeal_accepted' | 'ended';

/**
 * What terms mean as a claim's status, and as an appeal's result. The first that is met decides, and `null` is a
 * question for the desk. `!paid` is "paid" after a "not".
 */
const MEANINGS: [rules: string, status: StatusWording | null, result: ResultWording | null][] = [
  ['won lost, won failed, lost money -!money, lost file', null, null],
  ['appeal ahead, ahead refused, ahead part, !appeal, !appealed, appeal !sent', 'not_appealed', 'not_appealed'],
  ['won part, won cut, won !full, undone part, appeal part -waiting -sent', 'appeal_part_won', 'partial'],
  ['appeal paid cut -sent, appeal settled cut -sent, appeal !full, reconsidered part', 'appeal_part_won', 'partial'],
  ['won, denial !kept, appeal success, appeal undone, =appeal kept', 'appeal_won', 'overturned'],
  ['denial undone, cut undone, refused undone, denial withdrawn -appeal', 'appeal_won', 'overturned'],
  ['lost, !won, !undone, denial kept, cut kept, refused kept, refused again, denial again', 'appeal_lost', 'rejected'],
  ['appeal refused -sent -waiting, appeal failed, appeal !success, reconsidered refused', 'appeal_lost', 'rejected'],
  ['appeal !approved, appeal !accepted, appeal !paid, appeal !kept', 'appeal_lost', 'rejected'],
  ['appeal full -waiting -sent, reconsidered full', 'appeal_won', 'overturned'],
  [
    'appeal paid -sent, appeal approved -sent, appeal accepted money, appeal after received -sent, appeal money received -sent, appeal money done, reconsidered paid, reconsidered approved',
    'appeal_paid',
    'paid',
  ],
  ['=appeal accepted', 'appeal_accepted', 'settled'],
  ['appeal settled -sent', 'appeal_paid', 'settled'],
  [
    'appeal sent -refused, =appeal done, appeal waiting, appeal review, appeal !reply, =appealed, =appeal, appealed waiting',
    'appealed',
    'undecided',
  ],
  ['appeal, appealed, reconsidered', null, null],
  ['approval withdrawn, approved withdrawn, closed !money, closed !paid, closed unpaid', null, null],
  ['review sent', null, 'undecided'],
  ['withdrawn -refused, !claimed, !admitted, !utilised, !utilized, !used, !availed', 'closed', null],
  ['query replied, query reply sent -ahead, =reply sent', 'query_answered', 'undecided'],
  ['query received', 'query', null],
  ['query -refused -closed -settled -paid -approved, =file waiting', 'query', 'undecided'],
  ['preauth refused, cashless refused, preauth !approved', 'preauth_denied', 'rejected'],
  [
    'preauth approved -final, preauth received -final, preauth done -final, admitted approved',
    'preauth_approved',
    null,
  ],
  ['preauth sent, preauth waiting, =preauth, =admitted', 'admitted', null],
  ['part paid, part received, part settled, part approved, part money, part accepted, =part', 'partly_paid', 'partial'],
  [
    'part refused, part relief, part success, !full, balance refused, paid cut, settled cut, approved cut',
    'partly_paid',
    'partial',
  ],
  ['balance written', 'settled', 'partial'],
  ['written', 'closed', 'rejected'],
  ['refused paid -patient, refused approved, refused settled -patient', null, null],
  ['refused, !approved, !accepted, denial accepted, =denial, full denial', 'denied', 'rejected'],
  ['failed -money, !success, !relief', null, 'rejected'],
  [
    'approved money waiting, approved unpaid, ahead money, approved waiting -file -final, approved !paid, approved !received, approved !settled',
    'payment_awaited',
    'paid',
  ],
  ['money waiting -settled -paid, money !received, money !done', 'payment_awaited', 'undecided'],
  ['!paid, !settled, !money, !received -file, =unpaid', 'pending', 'rejected'],
  ['=!sent no', 'to_send', 'not_appealed'],
  ['ahead sent, ahead file, !sent, discharged -sent -paid -settled -approved', 'to_send', null],
  ['full approved', 'approved', 'overturned'],
  ['full paid, full settled, full received, =full, =full money', 'settled', 'overturned'],
  ['paid -waiting, money received, money done', 'settled', 'paid'],
  ['settled -waiting, closed money', 'settled', 'settled'],
  ['approved -waiting, approval received, approval done', 'approved', 'paid'],
  ['=accepted', null, 'paid'],
  ['=accepted full', null, 'overturned'],
  ['sent -reply', 'file_sent', 'undecided'],
  ['waiting -paid -settled, review -paid -settled, !reply, !denial', 'pending', 'undecided'],
  ['=undone, =undone full, =relief full, =success, =yes', null, 'overturned'],
  ['=kept', null, 'upheld'],
  ['=no, !required, !needed', null, 'nil'],
  ['=closed, =done', 'ended', null],
  ['=received', 'ended', 'settled'],
];

/** These hold only if every word is understood: "Paid by patient" is not "Paid". */
const STRICT = [
  'overturned',
  'partial',
  'paid',
  'settled',
  'appeal_won',
  'appeal_part_won',
  'appeal_paid',
  'file_sent',
];
const ANSWERS =
  'won, lost, refused, failed, success, kept, undone, approved, accepted, paid full, !approved, !accepted';
/** These fall to a word that casts doubt on them, such as "patient" or "bounced". */
const PAYMENTS = ['settled', 'partly_paid', 'approved', 'preauth_approved', 'payment_awaited'];

const CLAUSE_BREAK = /[,;:()&+>]|\s[-–/]|[-–/]\s|\.\s/;

/** A share that is not the tax withheld is a part, or the whole. */
function termOfFigure(word: string, words: string[]): string[] {
  if (!word.endsWith('%')) return Number.isNaN(Number(word)) ? [word] : [];
  if (Number.parseInt(word, 10) === 100) return ['full'];
  return words.includes('tds') || words.includes('tax') ? [] : ['part'];
}

function termsOfClause(clause: string): string[] {
  const words = wordsIn(clause).flatMap((word, _, all) => termOfFigure(word, all));
  const terms = readTerms(words).flatMap((term) => (term === 'filler' ? [] : hasNegation(term) ? 'no' : term));
  // An approval that is not awaited, refused or withdrawn has been given.
  if (meets(terms, 'approval -appeal -waiting -sent -no -refused -withdrawn -undone -ahead')) terms.push('approved');
  // Hindi puts its "not" after the thing.
  const from = terms.at(-1) === 'no' || clause.includes('नहीं') ? -1 : terms.indexOf('no');
  return terms.map((term, at) => (terms.includes('no') && at > from && term !== 'no' ? `!${term}` : term));
}

function meaningOf(clauses: string[][]) {
  // In "Appeal sent, rejected" the sending is past, and it is the appeal that was rejected.
  const terms = clauses.flatMap((clause, at) =>
    meets(clause, 'appeal sent, appealed') && meets(clauses.slice(at + 1).flat(), ANSWERS) ? ['appeal'] : clause,
  );
  const [, status = null, result = null] = MEANINGS.find(([rules]) => meets(terms, rules)) ?? [];
  const isInDoubt =
    meets(terms, 'patient, returned, undone -denial -refused -cut -appeal') &&
    !meets(terms, '=undone, =undone full, undone part');
  const isPlain = !isInDoubt && terms.every((term) => Object.hasOwn(SYNONYMS, term.replace('!', '')));
  const meaning = {
    status: (PAYMENTS.includes(`${status}`) ? !isInDoubt : isPlain || !STRICT.includes(`${status}`)) ? status : null,
    result: isPlain || !STRICT.includes(`${result}`) ? result : null,
  };
  return meaning.status || meaning.result ? meaning : null;
}

/** "Rejected, then paid on appeal" and "Paid after first rejection" are about what came last. */
const EARLIER_STAGE =
  /^.*\b(?:then|later|finally|subsequently)\b(?= \w)|(?<=\w) after (?!appeal).*\b(?:rej|den|repud)\w*.*/;

function readWording(text: string) {
  if (text.includes('?')) return null;
  const latest = text.toLowerCase().replaceAll("n't", ' not').replace(EARLIER_STAGE, '');
  const clauses = latest.split(CLAUSE_BREAK).map(termsOfClause);
  // In "Short paid, appeal sent" the appeal came last.
  const appealAt = clauses.findIndex((terms) => meets(terms, 'appeal, appealed'));
  const saysMore = appealAt > 0 && `${clauses.slice(appealAt).flat()}` !== 'appeal';
  return (saysMore && meaningOf(clauses.slice(appealAt))) || meaningOf(clauses);
}

export const resultInCell = (text: string): ResultWording | null => readWording(text)?.result ?? null;

/** A portal's own wording, which a desk may copy, is taken where it says that the claim is still open. */
export function statusInCell(text: string): StatusWording | null {
  const own = readWording(text);
  const [portals] = STATUS_WORDS.find(([, pattern]) => pattern.test(text)) ?? [];
  if (own?.status === 'pending' && portals === 'query') return portals;
  if (own || meets(readTerms(wordsIn(text)), 'appeal, appealed, patient, won, lost')) return own?.status ?? null;
  return portals === 'query' || portals === 'pending' ? portals : null;
}

/** Whether a text, such as a title or a header, speaks of appeals. */
export const namesAppeal = (text: string): boolean => meets(readTerms(wordsIn(text)), 'appeal, appealed, won');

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

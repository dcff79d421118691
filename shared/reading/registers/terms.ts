import { distance } from 'fastest-levenshtein';
import { groupBy } from '../../group-by';

/** Each term with the words that stand for it. `reject*` takes any ending, and `set_aside` is two words. Two terms may share their words. */
export type Synonyms = Record<string, string>;

const LONGEST_PHRASE = 5;
/** A shorter word is too near others for a slip of one letter to be told from another word. */
export const MIN_MISSPELT_LENGTH = 7;

export const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{M}]+|\d+ ?%|\d+|[#₹%]/gu) ?? [];

/** One letter is wrong, missing or extra, or two have changed places. */
function isSlipOf(word: string, known: string): boolean {
  const slips = Math.abs(word.length - known.length) > 1 ? Infinity : distance(word, known);
  return slips === 1 || (slips === 2 && `${[...word].sort()}` === `${[...known].sort()}`);
}

/** Reads words as terms, the longest phrase first. A word that stands for no term is kept as it is. */
export function termReader(synonyms: Synonyms): (words: string[]) => string[] {
  const entries = Object.entries(synonyms).flatMap(([term, words]) =>
    [term, ...words.normalize('NFKC').split(' ')].map((word) => [word, term] as const),
  );
  const whole = new Map(entries);
  const stems = entries.flatMap(([word, term]) => (word.endsWith('*') ? { stem: word.slice(0, -1), term } : []));
  const long = groupBy(
    entries.filter(([word]) => word.length >= MIN_MISSPELT_LENGTH),
    ([word]) => word[0],
  );
  const termOf = (word: string) =>
    whole.get(word) ??
    stems.find(({ stem }) => word.startsWith(stem))?.term ??
    long.get(word[0])?.find(([known]) => isSlipOf(word, known))?.[1];
  return (words) => {
    const terms: string[] = [];
    for (let at = 0; at < words.length; ) {
      let length = Math.min(LONGEST_PHRASE, words.length - at);
      while (length > 1 && !whole.has(words.slice(at, at + length).join('_'))) length--;
      const phrase = words.slice(at, at + length).join('_');
      terms.push(...(termOf(phrase) ?? phrase).split(' '));
      at += length;
    }
    return terms;
  };
}

/** Rules are written in the source, so there are only so many, and each is met by thousands of cells. */
const parsedRules = new Map<string, { wanted: string[]; unwanted: string[]; isWhole: boolean }[]>();

function parseRule(rule: string) {
  const terms = rule.replace('=', '').split(' ');
  return {
    wanted: terms.filter((term) => term[0] !== '-'),
    unwanted: terms.filter((term) => term[0] === '-').map((term) => term.slice(1)),
    isWhole: rule[0] === '=',
  };
}

/**
 * Whether terms meet any of some rules, which are parted by commas. A rule lists the terms that must be there, in any
 * order. `-term` must not be, and a rule that begins with `=` allows no others.
 */
export function meets(terms: string[], rules: string): boolean {
  const parsed = parsedRules.get(rules) ?? rules.split(', ').map(parseRule);
  parsedRules.set(rules, parsed);
  const has = (term: string) => terms.includes(term);
  return parsed.some(
    ({ wanted, unwanted, isWhole }) =>
      wanted.every(has) && !unwanted.some(has) && (!isWhole || terms.every((term) => wanted.includes(term))),
  );
}

/** The words in which desks write a status, by the terms that they stand for. `reject*` takes any ending. */
export const REGISTER_WORDS = {
  appeal:
    'appeals appealing apeal reconsideration recon representation rep grievance ombudsman escalation re_appeal dispute rebuttal protest gro अपील',
  'appeal sent':
    'appeal_for appealed under_appeal under_reconsideration represented contested challenged disputed in_dispute escalated for_review review_requested review_sought',
  reconsidered: 'after_review on_review',
  denial: 'denials rejection rejn repudiation decision disallowance refusal',
  cut: 'cuts deduct* dedn ded copay co_pay disallowances katoti kata कटौती',
  won: 'win wins overturn* in_our_favour in_our_favor in_hospital_favour in_favour_of_hospital in_favour jeet jeeta jeete jeeti जीत जीता जीती जीते',
  success: 'successful succeed succeeded favourable favorable positive सफल',
  lost: 'against_us haar har हार हारे in_vain no_use same_answer same_decision status_quo in_favour_of_insurer in_favour_of_the_insurer in_favour_of_company',
  failed: 'fail failure unsuccessful unfavourable unfavorable adverse dismissed negative loss असफल',
  undone: 'reversed reversal revoked set_aside waived quashed',
  withdrawn:
    'withdrawal canc*  cncl void dropped रद्द wapas abandoned aborted no_show not_claimed paid_cash went_cash self_pay converted_to_cash to_cash as_cash opted_cash turned_cash cash_conversion',
  'withdrawn unused':
    'unused unutilised unutilized non_utilised non_utilisation surrendered cancelled_by_hospital cancelled_by_us closed_by_hospital no_claim_made',
  kept: 'upheld uphold* stand stands stays stood maintain* confirmed sustained retained unchanged continues reiterated',
  paid: 'pay gave pd recovered recovery released clear cleared credited honoured honored realised realized reimbursed disbursed remitted transferred mil_gaya भुगतान',
  settled: 'settle stld reconciled knocked_off निपटाया',
  approved:
    'allowed pass passed ok admissible agree agreed restored conceded reinstated sanctioned sanctd authorised authorized granted payable app appr appd apprd aprvd apprvd स्वीकृत मंजूर मंज़ूर',
  approval: 'authorisation authorization sanction',
  'final approval': 'final_al final_auth fa',
  'final file finalbill': 'final_bill',
  accepted: 'considered entertained',
  received: 'recd rcvd recvd got mila aaya aayi aa_gaya प्राप्त',
  done: 'made issued given posted generated kiya ki_hai ho_gaya',
  money:
    'amount amt payment payments pymt pmt settlement credit neft eft funds transfer utr cheque chq rtgs remittance receipt paisa राशि',
  'money received': 'banked collected receipted in_bank',
  'money waiting': 'to_be_paid to_receive for_payment payment_initiated payment_processed',
  refused:
    'rejected rej rejctd reject denied declined repud repudiated disallowed disapproved ineligible inadmissible no_claim turned_down regret* mana अस्वीकृत खारिज ख़ारिज निरस्त',
  'appeal refused': 'review_rejected review_denied',
  'part money': 'shortfall_in_payment',
  'refused again': 're_rejected',
  part: 'partial partially partly half kam lesser reduced some split आंशिक aadha adha kuch thoda',
  'part short': 'less short shortpaid underpaid under_paid s_p',
  full: 'fully पूर्ण पूरा poora pura',
  balance: 'bal rest remaining',
  written: 'written_off write_off w_off',
  waiting:
    'pending pend pndg await* open wip ongoing process proc processing progress u_p under_approval for_approval to_be_approved ' +
    'yet_to_hear to_be_decided yet_to_be_decided not_processed following_up chased active not_yet_decided not_decided not_yet_approved undecided tbd no_update receivable consideration scrutiny hold follow_up reminder outstanding o_s due baki baaki chal_raha लंबित विचाराधीन बाकी',
  'waiting theirs': 'with_tpa at_tpa with_insurer with_payer with_company',
  sent: 'received_by_tpa claimed filed submitted submission dispatch* despatch* couriered lodged uploaded mailed emailed wrote raised applied billed bhej* daala भेजा',
  asked: 'requested sought reqd required needed wanted wants demanded called_for maange',
  'ahead no': 'to_be will yet_to',
  '!paid': 'unpaid unsettled',
  request: '',
  ahead: 'may need_to to_send planned possible considering karna draft* prepar* ready',
  'appeal ahead': 'to_appeal appeal_due time_barred',
  query: 'queries queried qry q querry quary shortfall deficiency deficient objection requirement adr ir rfi nmi क्वेरी',
  'query waiting': 'reply_due reply_pending to_reply reply_to_be',
  info: 'information clarification details',
  ours: 'from_hospital with_hospital our_side our_end our_reply',
  review: '',
  reply: 'response revert heard jawab',
  replied: 'responded answered',
  'query replied': 'query_resolved query_closed query_cleared query_complied',
  relief: 'change luck revision',
  preauth:
    'at_admission initially pre_auth pre_authorisation pre_authorization pa auth initial init interim provisional* al enh enhancement',
  'preauth approved':
    'enhanced ia gop pre_authorised pre_authorized preauthorised preauthorized pre_approved first_approval',
  admitted:
    'admission inpatient in_patient patient_in_ward in_house inhouse in_ward in_hospital under_treatment patient_admitted pt_admitted pt_in_ward patient_in_hospital',
  discharged: 'discharge',
  file: 'files documents docs papers kagaz bill bills hard_copy',
  closed: 'close completed complete',
  tds: 'less_tds less_tax tax tds_deducted tds_cut',
  after: 'upon following post baad',
  patient: 'pt cash self attendant relative insured member',
  returned: 'deduction_recovered bounce* refund* recall* stopped wrong* mismatch* excess',
  final: '',
  finalised: '',
  cashless: '',
  back: '',
  again: 'twice',
  yes: 'y w',
  no: 'n l non zero nahi nahin नहीं',
  /** These change nothing. */
  filler:
    'a an the of in is was be been has have by to for from on at as with further additional addl extra more net under per our us we they its s rs ₹ claim case status waiting_period against yet still even only cell ' +
    'courier insurer insurance company co tpa payer hospital bank account online portal vide dt dated jan feb mar apr jun jul aug sep sept oct nov dec letter mail email inr resolved decided level round entire total whole now already successfully first second st nd rd ' +
    'hai hain me mein pe ke ka ki ko se bhi gaya gaye gayi did diya kar हो गया हुआ',
};

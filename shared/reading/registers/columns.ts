import { remembering } from '../../text/remembering';
import { idsOf } from '../../vocabulary/catalogue';
import { COLUMNS, type Column } from './meanings';
import { meets, termReader, wordsIn } from './terms';

const readTerms = termReader({
  no: 'number num nos id nbr identifier # संख्या नंबर क्रमांक सं',
  amount: 'amt amnt value rs inr rupees sum ₹ राशि रकम',
  date: 'dt dated dtd day do दिनांक तिथि तारीख',
  ref: 'reference',
  claim: 'clm cl cliam दावा दावे क्लेम',
  preauth: 'pre_auth pre_authorisation pre_authorization al pa auth',
  first: 'initial* original* earlier before already estimat* enhanc* interim',
  appeal:
    'appeals appealed reconsideration recon representation represented grievance review dispute escalation ombudsman अपील',
  received:
    'recd rcvd recvd recieved realis* realiz* collect* banked credit* got released remitted remittance transferred jama mila cr net_of_tds receipt receipts प्राप्त',
  recovered: 'recov* got_back won_back reversed reinstated retrieved regained recouped salvaged awarded वसूल*',
  paid: 'payment pymt pmt भुगतान',
  settled: 'settlement',
  approved:
    'approval app appr appd apprd aprvd apprvd sanc sanction* pass passed accepted amount_admitted amt_admitted admitted_amount admitted_amt allowed authoris* authoriz* admissible payable स्वीकृत',
  denial:
    'rej reject* repud* deni* disallow* deduct* dedn ded declined refus* cut short short_paid short_payment shortfall अस्वीकृ* कटौती',
  disputed: 'stake contested involved in_dispute under_dispute',
  claimed: 'lodged demanded sought',
  asked: 'requested req',
  bill: 'billed credit_bill charges invoice invoiced gross बिल',
  sent: 'send dispatch* despatch* submitted submission filed couriered raised',
  decision: 'decided decn disposal disposed disposition resol* award order निर्णय फैसल* फ़ैसल*',
  closed: 'close closure closing',
  result: 'outcome verdict fate overturn* won what_happened परिणाम नतीजा',
  status: 'sts stat staus sthiti standing position stage state progress where_it_stands स्थिति',
  updated: 'upd update as_on',
  reply: 'replied response answer* heard',
  admission: 'adm admn admit admitted in_date date_in bharti भर्ती',
  discharge: 'disch dischg dis dc d_c out_date date_out chutti discharged छुट्टी',
  tds: 'tax_deducted withheld withholding wht it_deducted income_tax',
  utr: 'neft rtgs cheque chq transaction txn instrument',
  docket: 'pod awb courier tracking consignment',
  insurer: 'insurers insurance insur insr ins payer payor underwriter carrier ic बीमा',
  company: 'co party credit_party organisation organization debtor sponsor corporate panel scheme कंपनी',
  reason: 'reasons ground grounds why cause objection कारण',
  remarks: 'remark rmks टिप्पणी',
  argument: 'argu* justification contention what_we_said what_we_wrote our_reply our_stand our_case our_response तर्क',
  diagnosis: 'diag* dx disease ailment illness निदान बीमारी रोग',
  treatment: 'condition procedure surgery icd complaint admitted_for treated_for',
  documents: 'document doc docs enclosure* encl papers attachment* evidence',
  patient: 'pt insured beneficiary proposer policy_holder policyholder claimant member mareez मरीज मरीज़ रोगी',
  name: 'नाम',
  tpa: 'administrator',
  clerk: 'owner executive staff coordinator assignee handled_by done_by assigned_to dealt_by',
  notes: 'note comment comments narration observation* follow_up',
  extra: 'supplementary addl additional further gain*',
  ip: 'indoor inpatient ipd ipno',
  mr: 'reg emp* card',
  uhid: 'mrn',
  reimbursement: 'reimb*',
  effective: 'in_force wef',
  writeoff: 'write_off written_off w_off woff',
  copay: 'co_pay co_payment',
  balance: 'bal outstanding pending due',
  within: 'incl_in included_in part_of out_of',
  including: 'incl inclusive cumulative',
  '': 'flag before_tds of the s dd mm yy yyyy to_date till_date so_far',
});

/** `Claim No.`, `claimNumber` and `CLM #` all become `claim no`. */
export function termsOf(header: string): string[] {
  const words = wordsIn(
    header
      .normalize('NFKC')
      .replace(/([a-z])(?=[A-Z][a-z])/g, '$1 ')
      .replace(/(?<=\b[a-z])\.(?=[a-z]\b)/gi, ''),
  );
  const terms = readTerms(words).filter(Boolean);
  // What follows "included in" names another column.
  if (terms.includes('within')) return terms.slice(0, terms.indexOf('within'));
  return terms.at(-1) === 'on' ? terms.with(-1, 'date') : terms;
}

const NOT_A_SUM = 'date no type status reason remarks mode days balance not patient copay %';

/** How desks head each column, from the surest wording to the weakest. The first that fits a header takes it. */
const HEADERS: Partial<Record<Column, { ranks: string[]; unless?: string }>> = {
  type: { ranks: ['=type, =record type, =row type'] },
  effectiveOn: { ranks: ['effective'] },
  text: { ranks: ['=text, =bulletin text, =bulletin'] },
  terms: { ranks: ['=terms'] },
  measures: { ranks: ['=measures, =requires measures, =requires'] },
  desk: { ranks: ['=desk, =desk no'] },
  owner: { ranks: ['=clerk, =clerk name, =desk clerk'] },
  denialText: { ranks: ['=denial text, =denial wording, insurer words, insurer wording'] },
  utr: { ranks: ['utr', 'paid ref, paid no, bank ref, paid details'], unless: 'date amount claim' },
  claimNumber: {
    ranks: [
      'claim no -tpa -preauth, claim ref -tpa -preauth, =claim, ccn, claimno',
      'claim no, claim ref',
      'cir, urn, ref -preauth, case no, intimation no, tpa no',
      'preauth no, preauth ref, preauth code, approved no, approved ref, approved code, cashless no, cashless ref, file no',
    ],
    unless: 'date amount name patient doctor dr by',
  },
  docket: { ranks: ['docket no, =docket, docket details'], unless: 'date' },
  admittedOn: { ranks: ['doa, admission date, =admission'] },
  dischargedOn: { ranks: ['dod, discharge date, =discharge'] },
  decidedOn: {
    ranks: [
      'appeal decision date, appeal result date, appeal reply date, appeal closed date, appeal status date',
      'decision date, result date, closed date, final date -approved -bill',
      'reply date -query',
      '=date, when, =decision, =closed',
    ],
    unless: 'denial first balance expected bill days',
  },
  statusOn: { ranks: ['status date, updated date, last updated'] },
  paidOn: {
    ranks: ['paid date, settled date, recovered date, utr date', 'received date -file -query -documents -appeal'],
    unless: 'balance expected',
  },
  answeredOn: { ranks: ['denial date, approved date, query date'], unless: 'preauth first reply balance' },
  sentOn: { ranks: ['sent date, docket date, =file sent, =sent'], unless: 'appeal preauth query reply balance' },
  appealedOn: {
    ranks: ['appeal date, =sent date', '=appeal, =appeal sent, =appeal made, appeal y n, appeal yes no'],
    unless: 'balance last deadline limit by denial days amount received',
  },
  claimType: {
    ranks: ['cashless, reimbursement, =claim type, =claim mode, =mode, =claim ri'],
    unless: 'amount status',
  },
  ipNumber: { ranks: ['ip no, =ip'] },
  policyNumber: { ranks: ['policy no, patient no, mr no, =mr, uhid, =policy'] },
  writtenOffAmount: { ranks: ['writeoff'], unless: `${NOT_A_SUM} by` },
  taxWithheld: { ranks: ['tds -after -net -received -before, =tax'], unless: NOT_A_SUM },
  firstApprovedAmount: { ranks: ['first approved appeal, first paid appeal'], unless: NOT_A_SUM },
  preauthAmount: {
    ranks: ['preauth approved -final, =first preauth amount, =preauth amount', 'first approved'],
    unless: NOT_A_SUM,
  },
  recoveredAmount: {
    ranks: [
      'recovered, appeal received -total -final, appeal paid -total -final, appeal approved -total -final -revised, appeal settled, amount after appeal -before -total -final -revised, appeal which, amount result, appeal result which, extra approved, extra received, extra paid, extra appeal, =extra amount',
    ],
    unless: `${NOT_A_SUM} first documents including`,
  },
  receivedAmount: {
    ranks: ['received, utr amount, rec amount, bank amount, =net amount', 'paid -approved', 'settled'],
    unless: `${NOT_A_SUM} first documents file query denial advance deposit`,
  },
  approvedAmount: {
    ranks: [
      'final approved, revised approved, including approved, discharge approved, total approved',
      'approved',
      'settled, =final amount, final preauth',
    ],
    unless: `${NOT_A_SUM} first non`,
  },
  disputedAmount: { ranks: ['disputed, appeal amount -including', 'denial amount, =denial'], unless: NOT_A_SUM },
  claimedAmount: {
    ranks: [
      'claimed -first -preauth, claim amount -first -preauth, =gross claim, =net claim, =total claim',
      'final bill, net bill',
      'bill -preauth -first, sent amount -preauth, =amount, =total amount, =amount in, amount in lakhs',
      'asked, first bill',
    ],
    unless: NOT_A_SUM,
  },
  argument: {
    ranks: [
      'argument, appeal reason -denial, appeal basis, appeal text, appeal points, appeal summary, appeal remarks',
      '=remarks, =our remarks, =desk remarks',
    ],
    unless: 'date no',
  },
  remarks: { ranks: ['remarks -denial -tpa -insurer -reason, notes -denial -reason'], unless: 'date no status' },
  reason: {
    ranks: ['reason', 'denial, tpa remarks, insurer remarks, insurer said, issue, problem', 'query'],
    unless: 'date amount admission no status',
  },
  result: {
    ranks: [
      'appeal result, appeal status, appeal decision, appeal reply, =appeal to reply',
      'result',
      'decision, =appeal',
    ],
    unless: 'date amount by days first',
  },
  status: {
    ranks: [
      'claim status, current status, final status',
      'status -paid -file -preauth -discharge -query -approved -settled -documents -bill',
      '=final',
    ],
    unless: 'date amount by days first',
  },
  stepStatus: { ranks: ['status, =open closed, first result, first decision'], unless: 'date amount by days appeal' },
  payer: { ranks: ['insurer', 'company', 'tpa'], unless: 'date amount no remarks contact type' },
  tpa: { ranks: ['tpa'], unless: 'date amount no remarks contact type' },
  diagnosisGroup: { ranks: ['diagnosis', 'treatment, =case'], unless: 'date amount' },
  documents: { ranks: ['documents'], unless: 'date' },
  patientName: {
    ranks: ['patient, =name'],
    unless:
      'hospital tpa insurer company date amount age sex type share paid dept department ward plan product approved',
  },
};

const OTHER_FIGURES =
  'age tax gst tds interest discount deposit advance lost loss off si mob mobile phone pin year first preauth';
const hasAny = (terms: string[], listed = '') => listed.split(' ').some((term) => terms.includes(term));

/** Whether a header plainly names a figure that no column is for. */
export const namesOtherFigure = (header: string): boolean =>
  hasAny(termsOf(header), `${NOT_A_SUM} ${OTHER_FIGURES} non insured`);

/** Whether a header names a number by which the payer knows the claim, as the hospital's own file number is not. */
export const namesPayersNumber = (header: string): boolean =>
  hasAny(termsOf(header), 'claim ccn preauth approved cashless tpa cir urn intimation');

export interface Guess {
  column: Column;
  /** 0 is the surest. */
  rank: number;
}

const MAX_HEADER_LENGTH = 80;

/** What a header could stand for, the likeliest first. */
export const guessesOf = remembering((header): readonly Guess[] => {
  if (header.length > MAX_HEADER_LENGTH) return [];
  // A field's own name of two words, in any case: `DECIDEDON`.
  const own = idsOf(COLUMNS).find(
    (column) => column !== column.toLowerCase() && column.toLowerCase() === header.toLowerCase(),
  );
  if (own) return [{ column: own, rank: 0 }];
  const terms = termsOf(header);
  return Object.entries(HEADERS).flatMap(([column, { ranks, unless }]) => {
    const rank = hasAny(terms, unless) ? -1 : ranks.findIndex((rules) => meets(terms, rules));
    return rank < 0 ? [] : [{ column: column as Column, rank }];
  });
});

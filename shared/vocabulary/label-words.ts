import type { Field } from './labels';

const words = (list: string) => list.normalize('NFKC').trim().split(/\s+/);

/** What each word of a label can stand for. A label that is in no list is still known by the senses of its words. */
export const SENSES = {
  claim: words('claim clm case reimbursement request req file docket dossier दावा दावे क्लेम'),
  cashless: words('cashless preauth pre auth'),
  patient: words('patient pt मरीज मरीज़ रोगी'),
  number: words('no nos num number id ref reference identifier code uid urn serial key संख्या क्रमांक नंबर'),
  sum: words('amount amt value sum total tot cost expense charge figure राशि रकम खर्च'),
  asked:
    words(`claimed billed bill billing requested reqd applied asked ask sought lodged estimate estimated est incurred
    charged invoice invoiced demand demanded filed presented बिल मांगी`),
  granted:
    words(`approved app appd apvd sanctioned sanction authorised authorized cleared passed allowed granted admissible
    agreed accepted honoured assessed eligible payable covered awarded स्वीकृत मंजूर मंज़ूर`),
  paid: words('paid settled settlement released disbursed disbursal disbursement reimbursed payout भुगतान'),
  cut: words('deducted deduction ded dedn disallowed disallowance cut reduced reduction कटौती'),
  after: words('after net बाद'),
  before: words('before gross'),
  tax: words('tds tax टीडीएस'),
  day: words('date dt on day time तिथि तारीख दिनांक'),
  days: words('dates period window span range अवधि'),
  admission: words(`admission admitted admit admn adm hospitalised hospitalized hospitalisation hospitalization arrived
    arrival came entry भर्ती दाखिला`),
  discharge: words('discharge discharged dc left exit departure departed home छुट्टी डिस्चार्ज'),
  status: words('status decision outcome position stands standing verdict result स्थिति निर्णय परिणाम'),
  type: words('type kind mode route nature प्रकार स्वरूप'),
  illness: words(
    'diagnosis diagnoses diagnosed dx ailment illness disease sickness condition complaint निदान बीमारी रोग',
  ),
  refusal: words(`denial denied rejection rejected repudiation repudiated declined refused refusal not query queried
    अस्वीकार अस्वीकृति अस्वीकृत`),
  why: words('reason ground why rationale justification cause basis कारण आधार'),
  remark: words('remark comment finding says said note observation feedback objection explanation टिप्पणी'),
  details: words('detail description desc summary category विवरण'),
  start: words('start started began begin since'),
  end: words('end ended till until'),
  sent: words('submitted raised'),
  payer: words('insurer payer tpa'),
  hospital: words('hosp hospital stay inpatient confinement अस्पताल'),
  /** Words that make a sum, a date or a number another one than the claim's own. */
  another:
    words(`previous prior earlier old past linked related expected planned proposed average per copay co balance due
    outstanding pending advance deposit discount refund premium insured limit member policy room pharmacy non un
    unpaid share pocket`),
  filler:
    words(`the of for by to at in as is was were it we you our your us this where what so far now did pay from with
    s ma final current curr latest present presenting main actual overall medical name
    initiated went given primary
    का की के में से ने कुल वर्तमान होने करने गई गया किया नाम`),
};
export type Sense = keyof typeof SENSES;

/** Short forms that stand for two words. */
export const INITIALS = new Map([
  ['doa', ['admission', 'date']],
  ['dod', ['discharge', 'date']],
]);

/** Senses that any label may have beside its own. */
export const HARMLESS_SENSES: Sense[] = ['filler', 'sent', 'payer'];

/** The senses that make a label, and those that it may also have. The first that fits decides. */
export const LABEL_SENSES: [Field, needs: Sense[], allows: Sense[]][] = [
  ['claimNumber', ['claim', 'number'], ['cashless']],
  ['netPaid', ['after', 'tax'], ['paid', 'granted', 'sum', 'hospital', 'cut']],
  ['approved', ['before', 'tax'], ['paid', 'granted', 'sum']],
  ['approved', ['granted'], ['sum', 'claim', 'cashless', 'before', 'after']],
  ['approved', ['admission', 'sum'], []],
  ['settled', ['paid', 'sum'], ['claim']],
  ['claimed', ['asked'], ['sum', 'claim', 'cashless', 'hospital', 'before']],
  ['claimed', ['claim', 'sum'], ['hospital']],
  ['claimed', ['hospital', 'sum'], ['before']],
  ['claimed', ['sent', 'sum'], []],
  ['reason', ['why'], ['refusal', 'cut', 'claim', 'status', 'paid', 'granted', 'remark']],
  ['reason', ['remark'], ['refusal', 'cut', 'claim', 'status']],
  ['reason', ['cut', 'details'], []],
  ['reason', ['refusal', 'details'], ['claim']],
  ['deducted', ['cut'], ['sum']],
  ['stay', ['admission', 'days'], ['hospital']],
  ['stay', ['hospital', 'days'], []],
  ['admitted', ['admission', 'day'], ['hospital', 'patient']],
  ['discharged', ['discharge', 'day'], ['hospital', 'patient']],
  ['admitted', ['hospital', 'start'], ['day']],
  ['discharged', ['hospital', 'end'], ['day']],
  ['status', ['status'], ['claim', 'cashless']],
  ['claimType', ['claim', 'type'], []],
  ['diagnosis', ['illness'], ['admission', 'discharge', 'type', 'details', 'patient']],
];

/** Senses that are too little for a label, but enough for a guess that the value then bears out. */
export const GUESSED_SENSES: typeof LABEL_SENSES = [
  ['claimNumber', ['payer', 'number'], []],
  ['settled', ['paid'], ['claim', 'hospital']],
  ['admitted', ['admission'], ['hospital', 'patient']],
  ['discharged', ['discharge'], ['hospital', 'patient']],
  ['stay', ['hospital'], ['day']],
];

import type { Field } from './labels';

const anyOf = (words: string) => new RegExp(`^(?:${words.normalize('NFKC').trim().split(/\s+/).join('|')})$`);

/** What each word of a label can stand for. A label that is in no list is still known if all of its words are here. */
export const SENSES = {
  claim: anyOf('claims? clm case reimbursement request req दावा दावे क्लेम'),
  cashless: anyOf('cashless preauth pre auth'),
  patient: anyOf('patient s pt मरीज़? रोगी'),
  number: anyOf('no nos num number id ref reference identifier code uid urn serial संख्या क्रमांक नंबर'),
  sum: anyOf('amount amt value sum total tot costs? expenses? राशि रकम खर्च'),
  asked: anyOf(
    'claimed clmd billed bill requested reqd applied asked sought lodged estimated? est incurred charged invoiced? बिल मांगी',
  ),
  granted: anyOf(
    'approved app apprd appd aprvd apvd sanctioned sanc authori[sz]ed cleared passed allowed granted admissible स्वीकृत मंज़?ूर',
  ),
  paid: anyOf('paid settled settld released disbursed reimbursed payout भुगतान'),
  cut: anyOf('deducted deductions? dedn? disallowed disallowances? कटौती'),
  after: anyOf('after net बाद'),
  before: anyOf('before gross'),
  tax: anyOf('tds tax टीडीएस'),
  day: anyOf('date dt on day time तिथि तारीख दिनांक'),
  days: anyOf('dates period अवधि'),
  admission: anyOf('admission admitted admit admn adm hospitali[sz]ed hospitali[sz]ation भर्ती दाखिला'),
  discharge: anyOf('discharged? dischg? dc छुट्टी डिस्चार्ज'),
  status: anyOf('status decision outcome position stands स्थिति निर्णय परिणाम'),
  type: anyOf('type kind mode route प्रकार स्वरूप'),
  illness: anyOf('diagnosis diagnosed diag ailment illness disease sickness निदान बीमारी रोग'),
  refusal: anyOf('denial denied rejection rejected repudiation repudiated declined not अस्वीकार अस्वीकृति अस्वीकृत'),
  why: anyOf('reasons? grounds? why rationale justification कारण आधार'),
  remark: anyOf('remarks? comments? findings? says टिप्पणी'),
  details: anyOf('details? description desc summary category विवरण'),
  hospital: anyOf('hosp hospital stay अस्पताल'),
  filler: anyOf(`the of for by to at in as is was were it we you our your us this where what so far now did pay
    insurer payer tpa ma final current curr latest present presenting main actual overall medical name
    initiated submitted
    का की के में से ने कुल वर्तमान होने करने गई गया किया नाम`),
};
export type Sense = keyof typeof SENSES;

/** The senses that make a label, and those that it may also have. The first that fits decides. */
export const LABEL_SENSES: [Field, needs: Sense[], allows: Sense[]][] = [
  ['claimNumber', ['claim', 'number'], ['cashless']],
  ['netPaid', ['after', 'tax'], ['paid', 'granted', 'sum', 'hospital', 'cut']],
  ['approved', ['before', 'tax'], ['paid', 'granted', 'sum']],
  ['approved', ['granted'], ['sum', 'claim', 'cashless', 'before']],
  ['approved', ['admission', 'sum'], []],
  ['settled', ['paid', 'sum'], ['claim']],
  ['claimed', ['asked'], ['sum', 'claim', 'cashless', 'hospital', 'before']],
  ['claimed', ['claim', 'sum'], ['hospital']],
  ['reason', ['why'], ['refusal', 'cut', 'claim', 'status', 'paid', 'granted', 'remark']],
  ['reason', ['remark'], ['refusal', 'cut', 'claim', 'status']],
  ['reason', ['cut', 'details'], []],
  ['reason', ['refusal', 'details'], ['claim']],
  ['deducted', ['cut'], ['sum']],
  ['stay', ['admission', 'days'], ['hospital']],
  ['stay', ['hospital', 'days'], []],
  ['admitted', ['admission', 'day'], ['hospital', 'patient']],
  ['discharged', ['discharge', 'day'], ['hospital', 'patient']],
  ['status', ['status'], ['claim', 'cashless']],
  ['claimType', ['claim', 'type'], []],
  ['diagnosis', ['illness'], ['admission', 'discharge', 'type', 'details', 'patient']],
];

import { speller } from '../../text/plain-text';

/** What clerks, doctors and text messages shorten, by the word that each stands for. `_` is a space. */
const SHORTHAND: Record<string, string> = {
  and: '& aur',
  accident: 'rta mva acc accdnt',
  admission: 'admn adm admsn',
  admitted: 'admtd bharti',
  antibiotics: 'abx',
  approve: 'aprv apprv',
  are: 'r',
  attached: 'att attd atchd atch',
  because: 'bcoz bcz coz bcos kyunki kyonki',
  before: 'b4',
  certificate: 'cert certi certif',
  certificates: 'certs',
  conservative: 'consv conserv',
  consultation: 'consult',
  days: 'dys din dino',
  diabetes: 'dm t2dm',
  diagnosis: 'dx',
  discharge: 'disch',
  doctor: 'dr',
  documents: 'docs docus',
  emergency: 'emerg emgy emrg',
  enclosed: 'encl encls enc encld',
  fracture: 'fx',
  grade: 'gr gd',
  have: 'hav hv',
  history: 'h/o hx',
  hospital: 'hosp hsptl',
  hours: 'hrs hr ghante ghanta ghanton',
  hypertension: 'htn',
  'indoor case papers': 'icp icps',
  intimation: 'intmn intim',
  iv: 'i.v i/v intravenous intravenously',
  'iv fluids': 'ivf ivfs',
  'known case of': 'k/c/o kco',
  months: 'mths mth mnths mnth mahine mahina mahino',
  negative: '-ve neg',
  not: 'nt nahi nahin nhi',
  ns1: 'ns1 ns-1 ns_1',
  patient: 'pt pnt mareez marij',
  physiotherapy: 'physio phsyio fizio',
  platelet: 'plt plat',
  platelets: 'plts',
  please: 'pls plz plse kripya',
  positive: '+ve pos',
  report: 'rpt rprt',
  reports: 'rpts rprts',
  required: 'reqd rqd',
  'rule out': 'r/o',
  surgery: 'sx surg',
  treatment: 't/t tx trtmt ilaj ilaaj',
  weeks: 'wks wk hafte hafta hafton',
  without: 'w/o',
  xray: 'x-ray x_ray',
  xrays: 'x-rays x_rays',
  years: 'yrs yr saal',
  you: 'u',
  your: 'ur',
};

/**
 * Left as they are in a statement. On a paper the first five often mean something else (an account number, a procedure,
 * a name, a symptom, "wife of"), and the "not" of "cannot rule out alcohol" denies nothing.
 */
export const KEPT_IN_STATEMENTS = ['acc', 'mva', 'bharti', 'sx', 'w/o', 'cannot', "can't"];

/** Words that a verdict can turn on, and that are long enough to be told from a slip of the hand. */
const KEY_WORDS = `
  accident accidental admission admitted antibiotics appendicitis attached backdate category certificate certified
  charges comparative condoned conservative consultation consumables continuous continuously customary declared
  deduction dehydration diabetes diagnosed diagnosis diagnostics differential discharge disclosed documents emergency
  enclosed exclusion fluids fracture hospital hospitalisation hospitals hypertension implant inception infection
  instructions intimated intimation invoice itemised medicines monitoring moratorium necessary negative
  osteoarthritis outpatient package patient payable pharmacy physician physiotherapy platelet platelets policy
  portability positive premium prescription proportionate published reasonable receipt renewal renewed report
  summary surgeon surgery tariff treatment unavoidable unconscious unreasonable unrelated vomiting waiting`
  .trim()
  .split(/\s+/);

/** Real words that lie a slip away from a key word. */
const NOT_SLIPS = new Set(
  `changes charged charger charge discharged certifies certifier diagnose diagnoses diagnostic deducting reduction
  emergence encloses hospitality infections injection injections inspection infectious inspections intimate
  medicine police patent patience payables physicians position renewals resort repeat surgeons writing wanting
  wasting walking warning washing waiving warming treatments attacked attaches floods fields disclose
  discloses declares declined publisher receipts seasonable invoices packaged emitted omitted accidents condone
  condones exclusive inclusion repost deport import rapport reports renewer reviewed implants unrated terrify`.split(
    /\s+/,
  ),
);

/** Plain text, which the vocabulary of papers and drafts is written against. */
export const respell = speller({ shorthand: SHORTHAND, keyWords: KEY_WORDS, realWords: NOT_SLIPS });

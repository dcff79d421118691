import { idsOf } from './catalogue';

/** Kinds that share a look, and so one set of signs in shared/documents/classify. */
export type Family = 'laboratory' | 'radiology' | 'hospital_bill' | 'chart';

/** The guard loads this table in every frame, so how a paper looks on the page is kept with the classifier. */
interface Declared<Id> {
  name: string;
  /** Its name in a letter, where `name` would not read well. */
  inLetters?: string;
  /**
   * What portals, clerks and drafts call it, as comma-separated phrases in lower case. A space in a phrase is optional,
   * `*` stands for the rest of a word, and a plural is understood. The longest phrase wins, so `pharmacy bill` is not
   * also a `bill`. A phrase after `~` counts only when nothing else is named.
   */
  called: string;
  family?: Family;
  /** One of these, put in this kind's slot, counts as this kind too. */
  servedBy?: Id[];
  /** One of these answers a query for this kind, as it holds it or is what the payer's loose wording means. */
  answeredBy?: Id[];
  /** Kinds with the same word here are so alike that one in another's slot is no proof of a mistake. */
  alike?: string;
}

const declared = <Id extends string>(kinds: Record<Id, Declared<NoInfer<Id>>>) => kinds;

export const DOCUMENT_KINDS = declared({
  claim_form: {
    name: 'Claim form',
    called: 'claim form, reimbursement form, claim frm, ~part a, ~part b, ~cf, दावा प्रपत्र, दावा फॉर्म, क्लेम फॉर्म',
    alike: 'form',
  },
  preauth_form: {
    name: 'Pre-authorisation form',
    called:
      'pre auth* form, pre auth* request, ~pre auth*, pa form, cashless request, cashless form, request for cashless, ' +
      'part c, ral, पूर्व प्राधिकरण, प्री ऑथ',
    alike: 'form',
  },
  discharge_summary: {
    name: 'Discharge summary',
    called:
      'dis* summ*, discharge sumary, disch* card, discharge certificate, discharge note, discharge report, ' +
      'discharge slip, discharge ticket, discharge paper, day care summ*, death summ*, lama summ*, dama summ*, d summ*, ' +
      'd s, ~d c, ~discharge, ~disch, ~summary, डिस्चार्ज सारांश, डिस्चार्ज समरी, डिस्चार्ज कार्ड, छुट्टी सारांश, ' +
      'छुट्टी का सारांश, ~डिस्चार्ज, ~छुट्टी',
  },
  final_bill: {
    name: 'Final bill',
    called:
      'final bill, final hospital bill, final invoice, final hosp bill, hospital bill, hosp bill, hospital invoice, ' +
      'main bill, ip bill, ipd bill, in patient bill, discharge bill, consolidated bill, summary bill, bill summary, ' +
      'final detail* bill, f b, ~bill, अंतिम बिल, फाइनल बिल, अस्पताल बिल, अस्पताल का बिल, ~बिल',
    family: 'hospital_bill',
    servedBy: ['itemised_bill'],
    answeredBy: ['itemised_bill'],
  },
  itemised_bill: {
    name: 'Itemised bill',
    called:
      'itemi* bill, itemi* final bill, itemi* hospital bill, ~itemi*, item wise bill, item wise, detail* bill, bill detail, break up bill, ' +
      'bill break up, break up, bill break down, मदवार बिल, विस्तृत बिल',
    family: 'hospital_bill',
    servedBy: ['final_bill'],
  },
  payment_receipt: {
    name: 'Payment receipt',
    called:
      'receipt, reciept, recipt, rcpt, payment proof, proof of payment, bill payment receipt, bill receipt, ' +
      'deposit slip, रसीद',
  },
  pharmacy_bill: {
    name: 'Pharmacy bill',
    called:
      'pharma* bill, pharma* invoice, pharma* receipt, ~pharma*, medicine bill, med bill, meds bill, drug bill, ' +
      'chemist bill, chemist, cash memo, medical store, दवा बिल, दवा का बिल, दवाइयों के बिल, फार्मेसी बिल',
  },
  prescription: {
    name: 'Prescription',
    called: 'prescription, presc, rx, पर्चा, पर्ची, नुस्खा',
    servedBy: ['first_consultation'],
    alike: 'doctor',
  },
  indoor_case_papers: {
    name: 'Indoor case papers',
    called:
      'indoor*, icp, ipd paper, ip paper, ipd record, ipd note, ipd file, in patient record, case sheet, case paper, ' +
      'case record, bht, bed head ticket, progress note, progress sheet, nurs* note, admission note, केस शीट, केस पेपर',
    alike: 'ward',
  },
  iv_fluid_chart: {
    name: 'IV fluid chart',
    called:
      'i v fluid, iv chart, ivf chart, fluid chart, fluid balance, intake output, input output, i o, infusion chart',
    family: 'chart',
    answeredBy: ['indoor_case_papers'],
    alike: 'ward',
  },
  vitals_chart: {
    name: 'Vitals chart',
    called: 'vital, t p r, temp* chart, fever chart, bp chart, observation chart',
    family: 'chart',
    answeredBy: ['indoor_case_papers'],
    alike: 'ward',
  },
  doctor_certificate: {
    name: "Treating doctor's certificate",
    called:
      'doctor* cert*, dr cert*, doc cert*, doctor* letter, dr letter, treating doctor*, treating dr, physician* cert*, ' +
      'surgeon* cert*, medical cert*, medical necessity, justification, t d c, चिकित्सक प्रमाण*, चिकित्सक का प्रमाण*, ' +
      'डॉक्टर का प्रमाण*, चिकित्सा प्रमाण*',
    servedBy: ['emergency_certificate'],
    alike: 'doctor',
  },
  first_consultation: {
    name: 'First consultation paper',
    called:
      'first consult*, 1 st consult*, initial consult*, first prescription, first opd, first visit, consult* paper, ' +
      'consult* note, opd paper, opd card, opd slip, opd note, opd case paper, ~consultation, परामर्श',
    servedBy: ['prescription'],
    alike: 'doctor',
  },
  emergency_certificate: {
    name: 'Emergency certificate',
    called: 'emerg* cert*, emerg* admission cert*, emergency letter, casualty cert*, er cert*, आपातकालीन प्रमाण*',
    servedBy: ['doctor_certificate'],
    alike: 'doctor',
  },
  intimation_proof: { name: 'Proof of intimation', called: 'intimation, intim, सूचना' },
  ns1_report: {
    name: 'NS1 antigen report',
    called: 'n s 1, nsi, dengue antigen, dengue ag, ~dengue test, ~dengue report, ~dengue serology, एनएस 1',
    family: 'laboratory',
  },
  platelet_report: {
    name: 'Platelet report',
    called: 'platelet, plt, c b c, cbp, fbc, haemogram, hemogram, blood count, blood picture, प्लेटलेट*, सीबीसी',
    family: 'laboratory',
  },
  lab_report: {
    name: 'Lab report',
    called:
      '~lab, ~laboratory, ~investigation, ~pathology, ~blood report, ~blood test, ~test report, ~diagnostic report, ' +
      'lft, rft, kft, widal, typhidot, culture, urine, hpe, hpr, histopath*, biopsy, hba 1 c, lipid, thyroid, crp, ' +
      'electrolyte, troponin, biochem*, ~जांच, ~जाँच, ~लैब',
    family: 'laboratory',
    servedBy: ['ns1_report', 'platelet_report'],
    answeredBy: ['ns1_report', 'platelet_report'],
  },
  xray_report: { name: 'X-ray report', called: 'x ray, cxr, xr, radiograph, skiagram, एक्स रे', family: 'radiology' },
  imaging_report: {
    name: 'Imaging report',
    called:
      'usg, ultra sound, ultra sono*, sonography, mri, ct, hrct, cect, ncct, echo, doppler, angiogra*, cag, mammogra*, ' +
      '~imaging, ~radiology, अल्ट्रासाउंड, सोनोग्राफी, एमआरआई, सीटी',
    family: 'radiology',
    answeredBy: ['xray_report'],
  },
  physiotherapy_record: { name: 'Physiotherapy record', called: 'physio*, physical therapy, rehab*, फिजियो*' },
  operative_notes: {
    name: 'Operative notes',
    called:
      'o t note, ot record, op note, operati* note, operati* record, operati* report, theatre note, surg* note, ' +
      'procedure note, ऑपरेशन नोट*',
    alike: 'ward',
  },
  implant_invoice: {
    name: 'Implant invoice',
    called:
      'implant bill, stent bill, lens bill, iol bill, mesh bill, stent invoice, lens invoice, iol invoice, ' +
      'mesh invoice, implant, sticker, इम्प्लांट',
  },
  mlc_fir: {
    name: 'MLC or FIR',
    called: 'm l c, mlr, f i r, medico legal, police, first information report, एफआईआर, एमएलसी, प्राथमिकी',
    inLetters: 'medico-legal record',
  },
  id_proof: {
    name: 'ID proof',
    called:
      'id proof, photo id, govt id, id card, identity, kyc, ckyc, aadhaar, aadhar, adhar, adhaar, pan, passport, voter, ' +
      'driving licen*, ~id, आधार, पहचान, पैन',
  },
  policy_copy: {
    name: 'Policy copy',
    called:
      'policy copy, policy schedule, policy doc*, policy cert*, certificate of insurance, e card, health card, ' +
      'insurance card, tpa card, tpa id card, health id card, insurance id card, ~policy, पॉलिसी',
  },
  cancelled_cheque: { name: 'Cancelled cheque', called: 'cheque, chq, cancel* check, चेक' },
  tariff_card: {
    name: 'Tariff card',
    called: 'tariff, tarrif, rate card, rate list, schedule of charges, soc, टैरिफ, दर सूची',
  },
  denial_letter: { name: 'Denial letter', called: 'denial, rejection, repudiation, अस्वीकृति' },
});
export type DocumentKind = keyof typeof DOCUMENT_KINDS;

export const namesOfKinds = (kinds: DocumentKind[]): string =>
  kinds.map((kind) => DOCUMENT_KINDS[kind].name).join(', ');

/** A kind's names that need no other beside them, with `*` still in them. */
export const plainNamesOf = (kind: DocumentKind): string[] =>
  DOCUMENT_KINDS[kind].called.split(', ').filter((name) => !name.startsWith('~'));

export const kindsOfFamily = (family: Family): DocumentKind[] =>
  idsOf(DOCUMENT_KINDS).filter((kind) => DOCUMENT_KINDS[kind].family === family);

/** Whether a paper of the kind that was found will do where another is asked for. */
export function willDo(found: DocumentKind, asked: DocumentKind): boolean {
  const { servedBy = [], answeredBy = [] } = DOCUMENT_KINDS[asked];
  return [asked, ...servedBy, ...answeredBy].includes(found);
}

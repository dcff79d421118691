import { DOCUMENT_KINDS, type DocumentKind } from './document-kinds';

/** What a kind goes by until more names are listed for it. */
export const nameAsPhrase = (kind: DocumentKind): string =>
  DOCUMENT_KINDS[kind].name
    .toLowerCase()
    .replace(/'s\b/g, '')
    .replace(/[^a-z\d]+/g, ' ')
    .trim();

/**
 * What portals and clerks call each kind, as comma-separated phrases in lower case. A space in a phrase is optional,
 * `*` stands for the rest of a word, and a plural is understood. The longest phrase wins, so `pharmacy bill` is not
 * also a `bill`. A phrase after `~` counts only when nothing else is named.
 */
export const KIND_NAMES: Partial<Record<DocumentKind, string>> = {
  claim_form: 'claim form, reimbursement form, claim frm, ~part a, ~part b, ~cf, दावा प्रपत्र, दावा फॉर्म, क्लेम फॉर्म',
  preauth_form:
    'pre auth* form, pre auth* request, ~pre auth*, pa form, cashless request, cashless form, request for cashless, ' +
    'part c, ral, पूर्व प्राधिकरण, प्री ऑथ',
  discharge_summary:
    'dis* summ*, discharge sumary, disch* card, discharge certificate, discharge note, discharge report, ' +
    'discharge slip, discharge ticket, discharge paper, day care summ*, death summ*, lama summ*, dama summ*, d summ*, ' +
    'd s, ~d c, ~discharge, ~disch, ~summary, डिस्चार्ज सारांश, डिस्चार्ज समरी, डिस्चार्ज कार्ड, छुट्टी सारांश, ' +
    'छुट्टी का सारांश, ~डिस्चार्ज, ~छुट्टी',
  final_bill:
    'final bill, final hospital bill, final invoice, final hosp bill, hospital bill, hosp bill, hospital invoice, ' +
    'main bill, ip bill, ipd bill, in patient bill, discharge bill, consolidated bill, summary bill, bill summary, ' +
    'final detail* bill, f b, ~bill, अंतिम बिल, फाइनल बिल, अस्पताल बिल, अस्पताल का बिल, ~बिल',
  itemised_bill:
    'itemi* bill, itemi* final bill, itemi* hospital bill, ~itemi*, item wise bill, item wise, detail* bill, bill detail, break up bill, ' +
    'bill break up, break up, bill break down, मदवार बिल, विस्तृत बिल',
  payment_receipt:
    'receipt, reciept, recipt, rcpt, payment proof, proof of payment, bill payment receipt, bill receipt, ' +
    'deposit slip, रसीद',
  pharmacy_bill:
    'pharma* bill, pharma* invoice, pharma* receipt, ~pharma*, medicine bill, med bill, meds bill, drug bill, ' +
    'chemist bill, chemist, cash memo, medical store, दवा बिल, दवा का बिल, दवाइयों के बिल, फार्मेसी बिल',
  prescription: 'prescription, presc, rx, पर्चा, पर्ची, नुस्खा',
  indoor_case_papers:
    'indoor*, icp, ipd paper, ip paper, ipd record, ipd note, ipd file, in patient record, case sheet, case paper, ' +
    'case record, bht, bed head ticket, progress note, progress sheet, nurs* note, admission note, केस शीट, केस पेपर',
  iv_fluid_chart:
    'i v fluid, iv chart, ivf chart, fluid chart, fluid balance, intake output, input output, i o, infusion chart',
  vitals_chart: 'vital, t p r, temp* chart, fever chart, bp chart, observation chart',
  doctor_certificate:
    'doctor* cert*, dr cert*, doc cert*, doctor* letter, dr letter, treating doctor*, treating dr, physician* cert*, ' +
    'surgeon* cert*, medical cert*, medical necessity, justification, t d c, चिकित्सक प्रमाण*, चिकित्सक का प्रमाण*, ' +
    'डॉक्टर का प्रमाण*, चिकित्सा प्रमाण*',
  first_consultation:
    'first consult*, 1 st consult*, initial consult*, first prescription, first opd, first visit, consult* paper, ' +
    'consult* note, opd paper, opd card, opd slip, opd note, opd case paper, ~consultation, परामर्श',
  emergency_certificate:
    'emerg* cert*, emerg* admission cert*, emergency letter, casualty cert*, er cert*, आपातकालीन प्रमाण*',
  intimation_proof: 'intimation, intim, सूचना',
  ns1_report: 'n s 1, nsi, dengue antigen, dengue ag, ~dengue test, ~dengue report, ~dengue serology, एनएस 1',
  platelet_report: 'platelet, plt, c b c, cbp, fbc, haemogram, hemogram, blood count, blood picture, प्लेटलेट*, सीबीसी',
  lab_report:
    '~lab, ~laboratory, ~investigation, ~pathology, ~blood report, ~blood test, ~test report, ~diagnostic report, ' +
    'lft, rft, kft, widal, typhidot, culture, urine, hpe, hpr, histopath*, biopsy, hba 1 c, lipid, thyroid, crp, ' +
    'electrolyte, troponin, biochem*, ~जांच, ~जाँच, ~लैब',
  xray_report: 'x ray, cxr, xr, radiograph, skiagram, एक्स रे',
  imaging_report:
    'usg, ultra sound, ultra sono*, sonography, mri, ct, hrct, cect, ncct, echo, doppler, angiogra*, cag, mammogra*, ' +
    '~imaging, ~radiology, अल्ट्रासाउंड, सोनोग्राफी, एमआरआई, सीटी',
  physiotherapy_record: 'physio*, physical therapy, rehab*, फिजियो*',
  operative_notes:
    'o t note, ot record, op note, operati* note, operati* record, operati* report, theatre note, surg* note, ' +
    'procedure note, ऑपरेशन नोट*',
  implant_invoice:
    'implant bill, stent bill, lens bill, iol bill, mesh bill, stent invoice, lens invoice, iol invoice, ' +
    'mesh invoice, implant, sticker, इम्प्लांट',
  mlc_fir: 'm l c, mlr, f i r, medico legal, police, first information report, एफआईआर, एमएलसी, प्राथमिकी',
  id_proof:
    'id proof, photo id, govt id, id card, identity, kyc, ckyc, aadhaar, aadhar, adhar, adhaar, pan, passport, voter, ' +
    'driving licen*, ~id, आधार, पहचान, पैन',
  policy_copy:
    'policy copy, policy schedule, policy doc*, policy cert*, certificate of insurance, e card, health card, ' +
    'insurance card, tpa card, tpa id card, health id card, insurance id card, ~policy, पॉलिसी',
  cancelled_cheque: 'cheque, chq, cancel* check, चेक',
  tariff_card: 'tariff, tarrif, rate card, rate list, schedule of charges, soc, टैरिफ, दर सूची',
  denial_letter: 'denial, rejection, repudiation, अस्वीकृति',
};

/** Phrases that hold a kind's name without being that kind. */
export const OTHER_NAMES =
  'interim bill, provisional bill, running bill, estimate* bill, lab bill, investigation bill, discharge voucher, ' +
  'claim summary, case summary, bill no, bill number, bill date, bill amount, policy no, policy number, claim id, ' +
  'member id, passport size, passport photo, pre auth* approval, pre auth* letter, courier receipt, discharge date, ' +
  'ambulance bill, opd bill, canteen bill, electricity bill, discharge consent, discharge checklist, at discharge, ' +
  'date of discharge, अंतरिम बिल';

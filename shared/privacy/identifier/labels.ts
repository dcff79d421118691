/** How far before a value its label is looked for. A fixed reach keeps redaction linear. */
const LABEL_REACH = 80;

/** A pattern for any of these comma-separated words, whole. A space in one stands for any separator, or none. */
export const anyWordOf = (words: string, ending = ''): string =>
  `(?<![a-z])(?:${words.split(/,\s+/).join('|').replaceAll(' ', '[\\s._/-]{0,2}')})${ending}(?![a-z])`;

export const textBefore = (text: string, index: number): string => text.slice(Math.max(0, index - LABEL_REACH), index);

const NUMBER_WORD =
  anyWordOf(`nos?, num, numbers?, ids?, ref, reference, code, संख्या, नंबर, नम्बर, क्रमांक, सं, नं, क्र, নম্বর, নং, નંબર,
  ਨੰਬਰ, ନମ୍ବର, எண், నంబర్, సంఖ్య, ಸಂಖ್ಯೆ, നമ്പർ, نمبر`);
const LINKING_WORD = anyWordOf(`is, was, are, as, reads, being, bearing, with, vide, at, on, new, old, registered, card,
  details?, है`);
/** What may stand between a label and its value: `No. :`, `number is`, `":"`. */
const TO_VALUE = `(?:[\\s.:=#'"’()|_*>/-]|${NUMBER_WORD}|${LINKING_WORD}){0,24}$`;
/** `MobileNo`, `claimNumber`. `Mono` is a blood count. */
const JOINED_NUMBER_WORD = '(?:(?<!mo)no|number)?';

/** Tests the text before a value for one of these labels, right beside it. */
export const labelBeside = (words: string): RegExp => new RegExp(anyWordOf(words, JOINED_NUMBER_WORD) + TO_VALUE, 'i');

/** Tests the text before a value for one of these labels anywhere in its reach. */
export const labelNear = (words: string): RegExp => new RegExp(anyWordOf(words, JOINED_NUMBER_WORD), 'i');

/** Numbers that a desk works by, many of which look like a phone number or an Aadhaar. */
const REFERENCES = `claims?, clm, ccn, cl, polic(?:y|ies), pol, utrs?, rrn, neft, rtgs, imps, txn, transactions?, ref,
  reference, pre auth, preauthori[sz]ation, authori[sz]ation, approval, al, intimation, file, case, bill, invoice, receipt,
  cheque, chq, dd, uhid, mrn, mr no, ip, ipd, op no, member (?:id|no|number), member ship, enroll?ment, certificate,
  endorsement, proposal, ticket, token, complaint, grievance, docket, awb, consignment, tracking, batch, lot, serial,
  barcode, sample, accession, lab, order, rohini, gstin, uin, cin, irn, micr, ifsc, hsn, licen[cs]e, registration, reg,
  (?:tpa|health|e) card, दावा, दावे, क्लेम, पॉलिसी, पालिसी, यूटीआर, बिल, रसीद, संदर्भ, ক্লেম, পলিসি, ક્લેમ, પોલિસી,
  ਕਲੇਮ, ਪਾਲਿਸੀ, கிளைம், பாலிசி, క్లెయిమ్, పాలసీ, ಕ್ಲೈಮ್, ಪಾಲಿಸಿ, ക്ലെയിം, പോളിസി`;
export const HELPLINES = `help ?lines?, toll free, customer (?:care|service|support), call cent(?:re|er), hot line, हेल्पलाइन,
  टोल फ्री`;
const MEASURED = `rs, inr, rupees, amounts?, amt, sum insured, total, platelets?, plt, counts?, trend, tlc, wbc, pulse, bp,
  spo2, temp, temperature, sugars?, grbs, readings?, hct, pcv, रु, रुपये, राशि, प्लेटलेट`;

/** Papers are as often named after the patient's phone as numbered: `final bill 9848022338.pdf`. */
const PAPER_BESIDE = labelBeside(
  'file, case, bill, receipt, cheque, chq, certificate, lab, sample, order, card, approval, बिल, रसीद',
);
const REFERENCE_BESIDE = labelBeside(REFERENCES);
const OTHER_BESIDE = labelBeside(`${HELPLINES}, ${MEASURED}, ₹`);
const REFERENCE_NEAR = labelNear(`${REFERENCES}, ${HELPLINES}, ${MEASURED}`);
const CALLED_A_NUMBER = new RegExp(`(?:${NUMBER_WORD}|#)[^a-z]*$`, 'i');
/** The start of a reference such as `CIR/2026/` or `HDFCN`, when the value is only its tail. */
const REFERENCE_HEAD = /(?<![A-Za-z\d/-])[A-Z\d][A-Z\d/-]*$/;
/** The earlier entries of a list under a plural label: `claims 123456, 234567 and`. */
const EARLIER_ENTRIES = /(?<=s\b[\s.:]{1,3})(?:[A-Z\d/-]{6,30}(?:, and |, ?| and | & | or ))+$/;
/** `… is the claim number`, `… (UTR)`. */
const REFERENCE_AFTER = new RegExp(
  `^ ?(?:\\(${anyWordOf(REFERENCES)}[ a-z.]{0,8}\\)|(?:is|as) (?:the|our|your|his|her) ${anyWordOf(REFERENCES)} ${NUMBER_WORD})`,
  'i',
);

/** `firm`: `Claim No. 123`. `bare`: `claim 123`. `near`: such a word is only somewhere before it. */
export type Keeping = 'firm' | 'bare' | 'near' | 'none';

/** It is plainly a reference, a helpline or a quantity. */
export const isKept = (keeping: Keeping): boolean => keeping === 'firm' || keeping === 'bare';

/** How clearly the words round a value say that it is a reference, a helpline or a quantity, and so must stay. */
export function keepingOf(text: string, start: number, end: number): Keeping {
  const before = textBefore(text, start);
  if (OTHER_BESIDE.test(before) || REFERENCE_AFTER.test(text.slice(end, end + LABEL_REACH))) return 'firm';
  const label = [before, before.replace(REFERENCE_HEAD, ''), before.replace(EARLIER_ENTRIES, '')].find((words) =>
    REFERENCE_BESIDE.test(words),
  );
  if (label !== undefined && CALLED_A_NUMBER.test(label)) return 'firm';
  if (label !== undefined) return PAPER_BESIDE.test(label) ? 'near' : 'bare';
  return REFERENCE_NEAR.test(before) || /[A-Z][\d/-]*$/.test(before) ? 'near' : 'none';
}

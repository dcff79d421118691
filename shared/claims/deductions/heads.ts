import { idsOf } from '../../vocabulary/catalogue';

/** The heads of a hospital bill, and of what a payer takes off it. The first whose words fit a line names it. */
export const HEADS = {
  tax: {
    name: 'Tax withheld',
    words: /\btds\b|tax (?:deducted|withheld)|(?:withholding|income) tax|\bi\.t\b|194\s?j/i,
  },
  co_pay: {
    name: 'Co-pay',
    words:
      /\bco[- ]?pay(?:ment)?\b|\bco[- ]?insurance\b|(?:insured|member|patient)(?:'s)? (?:share|contribution)\W+(?:at |of )?\d+ ?%/i,
  },
  deductible: { name: 'Deductible', words: /\bdeductible\b|policy excess/i },
  discount: { name: 'Agreed discount', words: /\bdiscount|\brebate|\bconcession/i },
  non_medical: {
    name: 'Non-medical items',
    words:
      /non[- ]?(?:medical|payable|admissible)|\bnmes?\b|\blist[- ](?:i|1)\b|\b(?:attendant|attender|companion|relative|bystander|visitor|guest)s?\b|\b(?:meals?|food|snacks?|tea|beverages?|canteen|parking|newspapers?|wi-?fi)\b/i,
  },
  implant: {
    name: 'Implants and devices',
    words:
      /implant|\bstents?\b|\bmesh\b|\blens\b|\biol\b|prosthe|pacemaker|\bdevices?\b|\bscrews?\b|\bplates?\b|\bnails?\b|\banchors?\b|\bvalve|\bgraft/i,
  },
  pharmacy: {
    name: 'Pharmacy',
    words:
      /pharmac|medicines?\b|medication|\bdrugs?\b|\binj\b|\btab\b|antibiotic|albumin|\biv\b|saline|\d ?(?:mg|mcg|iu)\b/i,
  },
  consumables: { name: 'Consumables', words: /consumable|disposable|suture|surgicals\b/i },
  diagnostics: {
    name: 'Diagnostics',
    words:
      /diagnostic|investigation|\blab(?:oratory)?\b|patholog|radiolog|imaging|x[- ]?ray|\b(?:ct|mri|usg|ecg|echo|cbc|scans?|tests?)\b|ultrasound|culture|\bcount\b|profile|serolog|antigen|troponin|\b[lrkt]ft\b|serum|creatinine|electrolyte|smear|\bcrp\b|hba1c|\bns1\b|widal|urin(?:e routine|alysis)|doppler|biometry|blood (?:sugar|gas)|[a-z]{4}gra(?:m|phy)\b/i,
  },
  icu: { name: 'Intensive care', words: /\b(?:[mnps]?icu|i?ccu|hdu)\b|intensive care|critical care/i },
  theatre: {
    name: 'Theatre',
    words: /theat(?:re|er)|\bo\.?t\b|operati(?:ng|on) (?:room|suite|charges)|labou?r room|cath ?lab/i,
  },
  doctors: {
    name: "Doctors' fees",
    words:
      /doctor|surgeon|consult|an(?:a)?esthe|physician|professional|\bvisits?\b|\brmo\b|specialist|(?:surgical|medical) (?:team|fees?)|[a-z]{3}(?:logist|trician)|intensivist/i,
  },
  room: { name: 'Room and nursing', words: /\broom\b|\bward\b|\bbed\b|boarding|accommodation|\bsuite\b/i },
  nursing: { name: 'Nursing', words: /nursing/i },
  treatment: {
    name: 'Other treatment',
    words:
      /therap|\bblood\b|transfusion|platelet|oxygen|ventilat|dialysis|catheter|cannula|syringe|stapler|trocar|tacker|\bclips?\b|sealant|guide ?wire|balloon|\bdrains?\b|dressing|endoscopy|biopsy/i,
  },
  other: { name: 'Other', words: /(?:)/ },
};
export type Head = keyof typeof HEADS;

/** "Proportionate deduction (room rent)" is a cut across the whole bill, not a charge for the room. */
const WHOLE_BILL_CUT =
  /^\W*(?:room[- ](?:linked|based) )?(?:proportion|pro[- ]?rata)\w*(?: (?:deduction|charges?|cut))?\s*(?:$|[(,:-]|due|as per|for|on account)/i;
const THEATRE_DESPITE_LAB = /cath ?lab/i;

export function headOf(item: string): Head {
  if (WHOLE_BILL_CUT.test(item)) return 'other';
  if (THEATRE_DESPITE_LAB.test(item)) return 'theatre';
  return idsOf(HEADS).find((head) => HEADS[head].words.test(item)) ?? 'other';
}

/** The things that a line names together: "Gloves, masks and registration". */
export const partsOf = (words: string): string[] => words.split(/[,;+] ?(?!\d)| (?:and|&|\/) /i).filter(Boolean);

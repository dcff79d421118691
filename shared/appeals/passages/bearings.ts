import type { DocumentKind } from '../../vocabulary/document-kinds';
import type { Reason } from '../../vocabulary/reasons';

/** Which papers bear on a denial, whatever words they use. */
export interface Bearing {
  /** A desk encloses one of these to answer the denial, so its words can carry a letter that no known argument fits. */
  provenBy: DocumentKind[];
  /** These are quoted as readily, but prove nothing alone. */
  supportedBy: DocumentKind[];
  /** What a telling sentence is about. It picks among a long paper's sentences, and from the other papers. */
  subject: RegExp;
  /** What the letter asks the payer to conclude from quotations alone. It states no fact. */
  conclusion: string;
}

const CERTIFICATES: DocumentKind[] = ['doctor_certificate', 'emergency_certificate'];
const REPORTS: DocumentKind[] = ['lab_report', 'xray_report', 'imaging_report'];
const INJURY = /accident|injur|\bf[ae]ll|slipp|struck|\bhit\b|knock|collid|\brta\b|burn|\bbit(?:e|ten)\b/.source;

const ANY_GROUND: Bearing = {
  provenBy: [...CERTIFICATES, 'policy_copy', 'payment_receipt', 'tariff_card', 'intimation_proof'],
  supportedBy: ['discharge_summary', 'final_bill', 'operative_notes', 'mlc_fir', 'preauth_form'],
  subject: /day.?care|separate|sitting|session/i,
  conclusion: 'On this record the reason given does not hold, and the claim is payable.',
};

export const BEARINGS: Record<Reason, Bearing> = {
  hospitalization_not_justified: {
    provenBy: CERTIFICATES,
    supportedBy: ['discharge_summary', 'physiotherapy_record', 'indoor_case_papers', ...REPORTS],
    subject: /\biv\b|\binj|oxygen|oral|fail|despite|worse|monitor|\bicu\b|unsafe|risk|day.?care/i,
    conclusion: 'On this record the admission was medically necessary.',
  },
  pre_existing_disease: {
    provenBy: ['doctor_certificate', 'first_consultation'],
    supportedBy: ['policy_copy', 'mlc_fir', ...REPORTS],
    subject: /first|newly|never|declared|moratorium|continu|incep|commenc|propos|waive|pre-?existing/i,
    conclusion: 'On this record the claim cannot be refused for a pre-existing or undisclosed disease.',
  },
  room_rent_cap: {
    provenBy: ['policy_copy', 'tariff_card', 'doctor_certificate'],
    supportedBy: [],
    subject: /room|\bi?[ct]?cu\b|\bhdu\b|intensive|isolat|proportion|pro.?rata|associated|actuals/i,
    conclusion: 'These terms do not support the deduction as it was made.',
  },
  delayed_intimation: {
    provenBy: CERTIFICATES,
    supportedBy: ['intimation_proof', 'policy_copy', 'mlc_fir'],
    subject: /delay|condon|intimat|notif|emergency|casualty|unconscious|ventilat/i,
    conclusion: 'In these circumstances any delay should be condoned, and the claim decided on its merits.',
  },
  non_payable_items: {
    provenBy: ['policy_copy', 'doctor_certificate', 'implant_invoice', 'operative_notes', 'prescription'],
    supportedBy: [],
    subject: /add-?on|rider|consumable|non-?medical|implant/i,
    conclusion: 'On this record the items contested are payable.',
  },
  waiting_period: {
    provenBy: ['policy_copy', 'doctor_certificate', 'mlc_fir'],
    supportedBy: ['emergency_certificate', 'payment_receipt', ...REPORTS],
    subject: new RegExp(`wait|waive|\\bport|migrat|credit|continu|incep|since|${INJURY}`, 'i'),
    conclusion: 'On this record the waiting period does not bar the claim.',
  },
  missing_documents: {
    provenBy: [],
    supportedBy: [
      ...CERTIFICATES,
      ...REPORTS,
      ...(['first_consultation', 'operative_notes', 'implant_invoice', 'mlc_fir', 'payment_receipt'] as const),
      ...(['physiotherapy_record', 'prescription', 'intimation_proof'] as const),
    ],
    subject: /sticker/i,
    conclusion: 'These papers answer the query.',
  },
  sub_limit: {
    provenBy: ['policy_copy', 'doctor_certificate'],
    supportedBy: ['operative_notes', 'payment_receipt'],
    subject: /limit|\bcap|co-?pay|sum insured|bonus|restor|birth|\b(?:left|right|eye)\b/i,
    conclusion: 'On these terms the limit was wrongly applied to this claim.',
  },
  tariff: {
    provenBy: ['tariff_card', 'doctor_certificate'],
    supportedBy: ['operative_notes', 'implant_invoice'],
    subject: /agree|signed|valid|effect|\bmou\b|\bppn\b|package|extra|separate/i,
    conclusion: 'On this record the charges are payable as billed.',
  },
  policy_exclusion: {
    provenBy: ['doctor_certificate', 'mlc_fir', 'policy_copy'],
    supportedBy: ['discharge_summary', 'operative_notes', 'emergency_certificate', ...REPORTS],
    subject: new RegExp(`except|unless|caused|due to|${INJURY}`, 'i'),
    conclusion: 'On this record the exclusion does not apply to this treatment.',
  },
  policy_not_in_force: {
    provenBy: ['policy_copy', 'payment_receipt'],
    supportedBy: [],
    subject: /renew|period|premium|grace|endors|added|member|effect/i,
    conclusion: 'On these documents the patient was covered on the date of admission.',
  },
  discrepancy: {
    provenBy: CERTIFICATES,
    supportedBy: ['preauth_form', 'first_consultation', 'operative_notes', ...REPORTS],
    subject: /error|mistake|wrongly|correct|same/i,
    conclusion: 'The difference is thus explained, and it is not a misrepresentation.',
  },
  treatment_not_justified: ANY_GROUND,
  hospital_not_eligible: ANY_GROUND,
  outside_claim_window: ANY_GROUND,
  duplicate_claim: ANY_GROUND,
  cashless_declined: ANY_GROUND,
  other: ANY_GROUND,
};

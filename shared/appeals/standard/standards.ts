import { phrases } from '../../text/phrases';
import type { Reason } from '../../vocabulary/reasons';
import { ADMISSION, LENGTH_OF_STAY, TREATMENT, UNDECIDED } from './clinical';
import { NOT_IN_FORCE, PRE_EXISTING, WAITING } from './cover';
import { EXCLUSION, EXCLUSIONS } from './exclusions';
import type { Standard } from './standard';
import { DELAY } from './timing';

const OF_NEED = phrases('indicat*|justif*|not (?:required|needed|necessary)');
const OF_DAYS = phrases('[mn]?icu|hdu|intensive|stay|days|prolonged|extension|discharged');
const AUTHORISED = 'Cashless is finally authorised for this sum, and the item was approved in advance.';
const OLD_HISTORY = ['Known case of diabetes and hypertension for ten years.', 'Smoker, occasional alcohol use.'];

/** With no examples of its own, a ground is answered by what the papers say on the payer's very words. */
const ANY_GROUND: Standard = {
  helps: ['I certify that this was medically necessary, for the following reason.', AUTHORISED],
  hurts: OLD_HISTORY,
  topics: ['clarification'],
  conclusion: 'On this record the reason given does not hold.',
  need: { what: 'the record, or the term of the policy or agreement, that answers this', from: 'desk' },
};

const STANDARDS: Partial<Record<Reason, Partial<Standard>>> = {
  hospitalization_not_justified: ADMISSION,
  treatment_not_justified: TREATMENT,
  cashless_declined: UNDECIDED,
  pre_existing_disease: PRE_EXISTING,
  waiting_period: WAITING,
  policy_not_in_force: NOT_IN_FORCE,
  policy_exclusion: EXCLUSION,
  delayed_intimation: DELAY,
  room_rent_cap: {
    helps: [
      'No room of the eligible category was vacant, so a higher room was allotted.',
      'A single room was medically needed for isolation.',
      'The hospital charges the same rates in every room category, and has no differential billing.',
    ],
    topics: [
      'room_unavailable',
      'same_price_in_every_room',
      'scaling_clause',
      'scaling_waived',
      'room_limit',
      'room_limit_percent',
      'no_room_limit',
      'room_class_allowed',
    ],
    isOfTheStay: true,
    terms: [
      'Proportionate deduction applies to associated medical expenses, and not to pharmacy, consumables, implants, diagnostics or ICU.',
      'Room rent limit per day, or the eligible room category.',
    ],
    conclusion: 'These terms do not support the deduction as it was made.',
    need: { what: "the policy's room limit and its clause on proportionate deduction", from: 'family' },
  },
  sub_limit: {
    helps: [
      'The condition was life threatening, with a serious complication that needed intensive care.',
      'She had a massive haemorrhage and needed transfusion.',
    ],
    topics: ['life_threatening', 'complication'],
    isPriced: true,
    isOfTheStay: true,
    terms: ['The limit shall not apply, or is waived or raised by this endorsement.'],
    conclusion: 'On these terms the limit was wrongly applied to this claim.',
    need: { what: 'the clause which shows that this limit does not apply, or is higher', from: 'family' },
  },
  tariff: {
    helps: [
      AUTHORISED,
      'A separate additional procedure was needed, because of dense adhesions or a complication found at surgery.',
    ],
    topics: ['complication', 'billed_at_tariff', 'outside_package'],
    isPriced: true,
    terms: [
      'Where more than one procedure is done at one sitting, each further procedure is paid at 50%.',
      'Implants, high-cost drugs and the treatment of complications are payable over and above the package.',
    ],
    conclusion: 'On this record it is payable as billed.',
    need: { what: 'the agreed tariff for this item, showing that the bill keeps to it', from: 'billing' },
  },
  non_payable_items: {
    helps: ['It was implanted or used in the surgery, and was essential to the treatment.'],
    topics: ['consumables_clause'],
    terms: ['Consumables cover add-on: opted. Non-medical items of List I are payable.'],
    conclusion: 'On this record it is payable.',
    need: { what: 'a signed statement of why this was a separate and necessary part of the treatment', from: 'doctor' },
  },
  discrepancy: {
    helps: [
      'The entry was a clerical error, and the correct one is as follows.',
      'Both names belong to one and the same person.',
      'The records made at the time all agree.',
      'The patient had been taken to radiology for a scan at the time of the visit.',
    ],
    topics: ['clarification', 'impression'],
    conclusion: 'The difference is thus explained, and it is not a misrepresentation.',
    need: { what: 'a signed explanation of the difference, with the record left as it is', from: 'doctor' },
  },
  duplicate_claim: {
    helps: [
      'The earlier claim was for a separate admission, on other dates, for the other eye or an earlier cycle.',
      'Settlement by the other insurer: sum insured exhausted, amount paid, and balance paid by the patient.',
      'The other insurer paid only a part of the bill, and only the unpaid balance is claimed.',
    ],
    terms: ['Multiple policies: the insured may claim the balance disallowed under another policy from this one.'],
    looksBack: true,
    conclusion: 'The present claim is therefore not a duplicate.',
    need: {
      what: 'the bill and the settlement of the other claim, to show that it is for something else',
      from: 'billing',
    },
  },
  hospital_not_eligible: {
    helps: [
      'The hospital is registered under the Clinical Establishments Act, and the registration is valid.',
      'It has 30 in-patient beds, an operation theatre, and nurses and doctors round the clock.',
      'Brought to the nearest hospital in a life-threatening emergency.',
    ],
    terms: [
      'Hospital means an institution for in-patient care that is registered with the local authorities, or has the minimum beds.',
    ],
    need: { what: "the hospital's registration certificate, with its number of beds", from: 'records' },
  },
  outside_claim_window: {
    isOfTheStay: true,
    helps: ['These consultations, tests and medicines were advised for the same illness as the admission.'],
    terms: ['Pre-hospitalisation: 60 days', 'Post-hospitalisation: 90 days', 'Plan and sum insured of this policy'],
    need: { what: 'the clause on expenses before and after the stay, and the dated bills', from: 'family' },
  },
};

/** How a ground is answered, given the payer's words for it. */
export function standardOf(reason: Reason, words: string): Standard {
  if (reason === 'other' && OF_NEED.test(words.toLowerCase())) return TREATMENT;
  const named = EXCLUSIONS.find(({ invoked }) => invoked.test(words.toLowerCase()));
  const mayBeExclusion = ['policy_exclusion', 'other', 'hospital_not_eligible', 'non_payable_items'].includes(reason);
  if (reason === 'treatment_not_justified' && OF_DAYS.test(words.toLowerCase())) return LENGTH_OF_STAY;
  return (mayBeExclusion && named?.standard) || { ...ANY_GROUND, ...STANDARDS[reason] };
}

import { dayOf, endOfDay, MS_PER_DAY, MS_PER_HOUR } from '../../text/dates';
import { idsOf } from '../../vocabulary/catalogue';

export const PARTIES = ['desk', 'patient', 'payer', 'ombudsman'] as const;
export type Party = (typeof PARTIES)[number];

/** The parties whose deadlines the desk must see to. */
export const OUR_SIDE: Party[] = ['desk', 'patient'];

interface ClockSpec {
  name: string;
  /** Who must act before it runs out. */
  on: Party;
  unit: 'hours' | 'days';
  usual: number;
  /** Where the usual length comes from. `null` when no rule sets one: it is then only the desk's own target. */
  source: string | null;
  /** What to do once the other side is late. */
  remedy?: string;
}

const HEALTH_CIRCULAR = "IRDAI's health master circular, 2024";
const POLICYHOLDER_CIRCULAR = "IRDAI's policyholder master circular, 2024";
const OMBUDSMAN_RULES = 'Insurance Ombudsman Rules, 2017';

const SPECS = {
  preauth_request: { name: 'Send the pre-authorisation request', on: 'desk', unit: 'hours', usual: 4, source: null },
  stay_query: { name: 'Reply while the patient waits', on: 'desk', unit: 'hours', usual: 1, source: null },
  stay_refusal: { name: 'Contest the refusal, or tell the family', on: 'desk', unit: 'hours', usual: 2, source: null },
  preauth: { name: 'Pre-authorisation', on: 'payer', unit: 'hours', usual: 1, source: HEALTH_CIRCULAR },
  enhancement: { name: 'Enhancement', on: 'payer', unit: 'hours', usual: 3, source: null },
  final_authorisation: {
    name: 'Final authorisation',
    on: 'payer',
    unit: 'hours',
    usual: 3,
    source: HEALTH_CIRCULAR,
    remedy: 'Extra hospital charges from the delay fall on the insurer.',
  },
  stay: { name: 'Ask for the final authorisation', on: 'desk', unit: 'days', usual: 15, source: null },
  query_reply: { name: 'Reply to the query', on: 'desk', unit: 'days', usual: 7, source: null },
  query_answer: { name: 'Answer to our reply', on: 'payer', unit: 'days', usual: 7, source: null },
  submission: { name: 'Send the claim file', on: 'desk', unit: 'days', usual: 7, source: 'the cashless request form' },
  reimbursement_filing: {
    name: 'File for reimbursement',
    on: 'patient',
    unit: 'days',
    usual: 30,
    source: 'the standard policy; some allow 15',
  },
  settlement: {
    name: 'Settlement',
    on: 'payer',
    unit: 'days',
    usual: 15,
    source: POLICYHOLDER_CIRCULAR,
    remedy: 'The insured can claim interest at the bank rate plus 2%.',
  },
  cashless_payment: { name: 'Cashless payment', on: 'payer', unit: 'days', usual: 30, source: null },
  appeal: { name: 'Appeal', on: 'desk', unit: 'days', usual: 30, source: null },
  reconsideration: {
    name: 'Answer to the appeal',
    on: 'payer',
    unit: 'days',
    usual: 15,
    source: null,
    remedy: "The patient can write to the insurer's grievance officer.",
  },
  escalation: { name: 'Raise a grievance, or close', on: 'desk', unit: 'days', usual: 30, source: null },
  grievance: {
    name: 'Answer to the grievance',
    on: 'payer',
    unit: 'days',
    usual: 14,
    source: POLICYHOLDER_CIRCULAR,
    remedy: 'The patient can go to Bima Bharosa now, and to the Ombudsman after a month of silence.',
  },
  ombudsman_filing: { name: 'Go to the Ombudsman', on: 'patient', unit: 'days', usual: 365, source: OMBUDSMAN_RULES },
  ombudsman_award: { name: "Ombudsman's award", on: 'ombudsman', unit: 'days', usual: 90, source: OMBUDSMAN_RULES },
  consumer_commission: {
    name: 'Go to the consumer commission',
    on: 'patient',
    unit: 'days',
    usual: 730,
    source: 'consumer law',
  },
} satisfies Record<string, ClockSpec>;

export type ClockId = keyof typeof SPECS;
export const CLOCKS: Record<ClockId, ClockSpec> = SPECS;

/** These run while a patient waits. */
export const HOUR_CLOCKS = idsOf(CLOCKS).filter((id) => CLOCKS[id].unit === 'hours');

/** How long each clock runs at a desk, in its own unit. */
export type ClockLengths = Record<ClockId, number>;

export const USUAL_LENGTHS = Object.fromEntries(idsOf(CLOCKS).map((id) => [id, CLOCKS[id].usual])) as ClockLengths;

export const UNIT_MS = { hours: MS_PER_HOUR, days: MS_PER_DAY };

/** A clock of days starts when its first day ends, so that its last day counts in full. `from` is a day or a moment. */
export const startOf = (clock: ClockId, from: string): number =>
  CLOCKS[clock].unit === 'days' ? endOfDay(dayOf(from)) : Date.parse(from);

export const spanOf = (clock: ClockId, lengths: ClockLengths): number => lengths[clock] * UNIT_MS[CLOCKS[clock].unit];

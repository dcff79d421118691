import { measureOf } from '../documents/facts/measure-of';
import { type Day, daysBetween, HOURS_A_DAY } from '../text/dates';
import { type Measure, meets } from '../vocabulary/measures';
import type { Packet } from './packet';
import { CASHLESS_STAGES, type Rule } from './rule';

/** What a rule can depend on and a packet may not say. */
export type Unknown = 'payer' | 'diagnosisGroup' | 'claimType' | 'claimedPaise' | 'admittedOn' | 'reasons' | Measure;

const factsOf = ({ enclosures }: Packet) => enclosures.flatMap(({ facts }) => facts);

/** The form's times come first, then the papers, then the form's bare dates. */
export function measured(packet: Packet, measure: Measure): number | null {
  const { stayHours, admittedOn, dischargedOn, intimatedOn } = packet;
  if (measure === 'stay_hours' && stayHours !== undefined) return stayHours;
  const ends: Partial<Record<Measure, Day>> = { stay_hours: dischargedOn, intimation_delay_hours: intimatedOn };
  const end = ends[measure];
  return measureOf(factsOf(packet), measure) ?? (admittedOn && end ? daysBetween(admittedOn, end) * HOURS_A_DAY : null);
}

const admissionOf = (packet: Packet) =>
  packet.admittedOn ?? (factsOf(packet).find(({ topic }) => topic === 'admitted_on')?.value as Day | undefined);

/**
 * Whether a rule covers a packet on that day. Where that cannot be told, the detail that the packet lacks.
 * The rulebook has already matched stage, payer and diagnosis. A packet that names no TPA has none.
 */
export function covers({ scope, effectiveFrom, effectiveUntil }: Rule, packet: Packet, on: Day): boolean | Unknown {
  const { tpa, exceptDiagnoses, claimType, minPaise, maxPaise, reason, measures, datedBy } = scope;
  if (tpa && tpa !== packet.tpa) return false;
  let unknown: Unknown | undefined;
  if (exceptDiagnoses) {
    if (!packet.diagnosisGroup) unknown = 'diagnosisGroup';
    else if (exceptDiagnoses.includes(packet.diagnosisGroup)) return false;
  }
  if (claimType) {
    const type = CASHLESS_STAGES.includes(packet.stage) ? 'cashless' : packet.claimType;
    if (!type) unknown = 'claimType';
    else if (claimType !== type) return false;
  }
  if (minPaise !== undefined || maxPaise !== undefined) {
    if (packet.claimedPaise === null) unknown = 'claimedPaise';
    else if (!meetsSums(packet.claimedPaise, minPaise, maxPaise)) return false;
  }
  if (reason) {
    if (!packet.reasons?.length) unknown = 'reasons';
    else if (!packet.reasons.includes(reason)) return false;
  }
  for (const bound of measures ?? []) {
    const value = measured(packet, bound.measure);
    if (value === null) unknown = bound.measure;
    else if (!meets(value, bound)) return false;
  }
  const day = datedBy ? admissionOf(packet) : on;
  if (effectiveFrom && (day ?? on) < effectiveFrom) return false;
  if (!day) return 'admittedOn';
  return effectiveUntil && day > effectiveUntil ? false : (unknown ?? true);
}

const meetsSums = (paise: number, least = 0, most = Infinity) => paise >= least && paise <= most;

export const UNKNOWN_NAMES: Record<Unknown, string> = {
  payer: 'insurer',
  diagnosisGroup: 'diagnosis',
  claimType: 'claim type',
  claimedPaise: 'amount claimed',
  admittedOn: 'date of admission',
  reasons: 'ground of denial',
  conservative_trial_days: 'length of the conservative trial',
  platelet_count: 'platelet count',
  stay_hours: 'length of stay',
  intimation_delay_hours: 'time of intimation',
};

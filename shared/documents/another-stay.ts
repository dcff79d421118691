import type { Claim } from '../claims/claim';
import { daysBetween } from '../text/dates';
import type { DocumentKind } from '../vocabulary/document-kinds';
import type { Enclosure } from './enclosure';
import { factsOn } from './facts/fact';
import { isAnyOf } from './facts/paper-kinds';

export const OF_ONE_STAY: DocumentKind[] = [
  'discharge_summary',
  'indoor_case_papers',
  'operative_notes',
  'vitals_chart',
  'iv_fluid_chart',
];
/** A slip of a day or two in one date is a discrepancy in this stay's papers. */
const SLACK_DAYS = 3;

/** Whether a stay's paper tells of a discharge before this admission, or has all its dates well outside this stay. */
export function isOfAnotherStay(
  { kinds, facts }: Pick<Enclosure, 'kinds' | 'facts'>,
  { admittedOn, dischargedOn }: Partial<Pick<Claim, 'admittedOn' | 'dischargedOn'>>,
): boolean {
  if (!admittedOn || !isAnyOf(kinds, [...OF_ONE_STAY, 'final_bill'])) return false;
  const days = [...factsOn(facts, 'admitted_on'), ...factsOn(facts, 'discharged_on')].map(({ value }) => value);
  const hadLeft = factsOn(facts, 'discharged_on').length > 0 && days.every((day) => daysBetween(day, admittedOn) > 1);
  const isOutside = (day: string) =>
    daysBetween(day, admittedOn) > SLACK_DAYS || daysBetween(dischargedOn ?? day, day) > SLACK_DAYS;
  return hadLeft || (days.length > 0 && days.every(isOutside));
}

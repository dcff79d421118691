import type { Claim } from '../claims/claim';
import { daysBetween } from '../text/dates';
import type { DocumentKind } from '../vocabulary/document-kinds';
import type { Enclosure } from './enclosure';
import { factsOn } from './facts/fact';
import { isAnyOf } from './paper-kinds';

const OF_ONE_STAY: DocumentKind[] = ['discharge_summary', 'indoor_case_papers', 'operative_notes', 'final_bill'];
/** A slip of a day or two in a date is a discrepancy in this stay's papers. */
const SLACK_DAYS = 3;

/** Whether every day of admission or discharge that a stay's paper gives lies well outside this claim's stay. */
export function isOfAnotherStay({ kinds, facts }: Enclosure, { admittedOn, dischargedOn }: Claim): boolean {
  if (!admittedOn || !isAnyOf(kinds, OF_ONE_STAY)) return false;
  const days = [...factsOn(facts, 'admitted_on'), ...factsOn(facts, 'discharged_on')];
  const isOutside = (day: string) =>
    daysBetween(day, admittedOn) > SLACK_DAYS || daysBetween(dischargedOn ?? day, day) > SLACK_DAYS;
  return days.length > 0 && days.every(({ value }) => isOutside(value));
}

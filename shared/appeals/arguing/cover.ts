import type { Day } from '../../text/dates';
import { phrases } from '../../text/phrases';
import { type AppealFile, DOCTORS_PAPERS, type Found } from '../letter/appeal-file';
import { dayIn, type Point, quoted, said, shown } from '../letter/points';
import { type Argument, concluding } from './ground';

export function monthsBetween(from: Day, to: Day): number {
  const months = (day: Day) => Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7));
  return months(to) - months(from) - (to.slice(8) < from.slice(8) ? 1 : 0);
}

/** The first day of cover ever. The start of the current policy year is not that. */
export const inceptionOf = (file: AppealFile): Found | undefined =>
  file.least('policy_inception') ?? file.least('covered_since');

/** A day by which cover had certainly begun. */
export const coveredBy = (file: AppealFile): Found | undefined =>
  inceptionOf(file) ?? file.least('policy_from', ['policy_copy']);

/** How long unbroken cover had run at admission, and the sentence that says so. */
export function coverAtAdmission(file: AppealFile): { months: number; points: Point[] } | null {
  const start = coveredBy(file);
  if (!start || !file.admittedOn || file.denied('continuous_cover')) return null;
  const months = monthsBetween(String(start.value), file.admittedOn);
  const continuity = file.first('continuous_cover');
  const began = `Cover has run ${continuity ? 'continuously ' : ''}since ${dayIn(start)}`;
  return {
    months,
    points: [shown(`${began}, which is ${months} completed months before this admission`, start, continuity)],
  };
}

const MAX_PROVISOS = 2;

/** The enclosed policy's own words on where a term ends. */
export const provisosOn = (file: AppealFile, subject: RegExp): Point[] =>
  quoted(
    ...file
      .all('proviso', ['policy_copy'])
      .filter(({ quote }) => subject.test(quote))
      .slice(0, MAX_PROVISOS),
  );

export const WAIVED: Argument = {
  name: 'that the policy waives the waiting period',
  hints: phrases('group|corporate|employer|office|company|waive*|day one|joining|no waiting|retail|lifted'),
  says: phrases(
    '(?:group|corporate|employer*|company|gmc|employee) ~~ (?:waive*|day (?:one|1)|first day|no waiting|removes?|deleted)',
    '(?:waive[ds]|waiver|bought (?:out|back)|reduc*) ~~ (?:waiting|wait|group|corporate)',
    'waiting ~~ (?:waived|waiver)',
  ),
  make: (file) =>
    concluding(
      quoted(file.first('waiting_waived')),
      said('The waiting period therefore does not apply to this claim.'),
    ),
};

export const DAY_CARE: Argument = {
  name: 'that day care needs no stay of 24 hours',
  echo: /day[- ]?care/i,
  make(file) {
    const [term, given] = [file.first('day_care_clause', ['policy_copy']), file.first('day_care', DOCTORS_PAPERS)];
    if (!term || !given || !/\b24[- ]?h/i.test(file.denial)) return [];
    const treatment = file.first('procedure', DOCTORS_PAPERS);
    const listed = file.first('annexure_entry', ['policy_copy']);
    return [
      shown('The treatment was given as day care', given),
      ...quoted(treatment, term, listed),
      said('Day-care treatment needs no stay of 24 hours, so the length of the stay is no ground to reject the claim.'),
    ];
  },
};

export const INJURY = /accident|injur|\bf[ae]ll|slipp|struck|\bhit\b|knock|collid|\brta\b|burn|\bbit(?:e|ten)\b/.source;
const TITLE = /^(?:\S+ ){0,3}(?:register|extract|certificate|report)\W*$/i;

/** The documents' account of an accident, the police or medico-legal record first. */
export function accidentOf(file: AppealFile): Point[] {
  const accounts = file
    .undisputed('accident_account', [
      'mlc_fir',
      'doctor_certificate',
      'emergency_certificate',
      'discharge_summary',
      'first_consultation',
      'indoor_case_papers',
    ])
    .filter(({ quote }) => !TITLE.test(quote));
  const [first] = accounts;
  const second = accounts.find(({ enclosure }) => enclosure !== first?.enclosure);
  return concluding(
    quoted(first, second?.enclosure.kinds.includes('doctor_certificate') ? undefined : second),
    ...quoted(file.first('impression', ['xray_report', 'imaging_report'])),
  );
}

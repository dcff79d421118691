import type { Day } from '../../claims/dates';
import { type DiagnosisGroup, findDiagnosisGroup } from '../../claims/diagnoses';
import { findDays, parseDay } from '../../claims/parse-day';
import type { Entry } from '../entries/entry';
import { isBlank } from '../entries/values';
import { type Found, firstOf, under, unsure } from './finding';

const NOT_YET = /expected|proposed|planned|tentative|probable|\best\b/i;
/** "3 to 5 May 2026" and "28 Apr - 2 May 2026" give the month or year only once. */
const SHORT_START = /(\d{1,2})(?:st|nd|rd|th)?(?: ([a-z]{3,9}))? ?(?:to|and|-|→) ?$/i;

function parseStay(text: string): [Day, Day | null] | null {
  const [first, second] = findDays(text);
  if (!first) return null;
  const [, day, month] = (!second && SHORT_START.exec(text.slice(0, first.start))) || [];
  if (!day) return [first.day, second && !NOT_YET.test(text.slice(first.end)) ? second.day : null];
  const start = parseDay(`${day}-${month ?? first.day.slice(5, 7)}-${first.day.slice(0, 4)}`);
  return start && start <= first.day ? [start, first.day] : null;
}

export function findStay(entries: Entry[]): { admittedOn: Found<Day>; dischargedOn: Found<Day> } {
  const stays = [...under(entries, 'stay'), ...under(entries, 'admitted')].sort((a, b) => a.rank - b.rank);
  const admittedOn = firstOf(stays, (text) => parseStay(text)?.[0] ?? null);
  const stated = firstOf(under(entries, 'discharged'), (text) => (NOT_YET.test(text) ? null : parseDay(text)));
  const dischargedOn = stated?.sure ? stated : (firstOf(stays, (text) => parseStay(text)?.[1] ?? null) ?? stated);
  const backwards = admittedOn && dischargedOn && dischargedOn.value < admittedOn.value;
  return backwards
    ? { admittedOn: unsure(admittedOn), dischargedOn: unsure(dischargedOn) }
    : { admittedOn, dischargedOn };
}

const TREATED_FOR =
  /\b(?:diagnos(?:ed (?:with|as)|is of)|(?:treatment|management) (?:of|for)|(?:admitted|hospitali[sz]ed|hospitali[sz]ation|treated)\b[^.]{0,90}? (?:for|with)|underwent) (?!rs|₹|inr|\d|evaluation|investigation|observation|the |a |your |which|only)[a-z].*/i;

/** A labelled diagnosis outside the groups is `other`. Without a label, the sentences about the stay are searched. */
export function findDiagnosis(entries: Entry[], sentences: Entry[]): Found<DiagnosisGroup> {
  const labelled = under(entries, 'diagnosis').filter(
    ({ text }) => !isBlank(text) && !/^(?:medical|surgical|conservative)(?: management)?$/i.test(text),
  );
  const [stated] = labelled;
  if (stated) return firstOf(labelled, findDiagnosisGroup) ?? { value: 'other', entry: stated, sure: true };
  const ofStay = (text: string) => TREATED_FOR.exec(text)?.[0] ?? '';
  return unsure(
    firstOf(sentences, (text) => findDiagnosisGroup(ofStay(text))) ??
      firstOf(sentences, findDiagnosisGroup) ??
      firstOf<DiagnosisGroup>(sentences, (text) => (ofStay(text) ? 'other' : null)),
  );
}

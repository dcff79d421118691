import { findDiagnosisGroup } from '@shared/vocabulary/diagnoses';

const BETWEEN_ILLNESSES = /[|,;+&/()]| (?:with|and|due to|secondary to) /i;
/** A word's first letters, which "hernia" and "hernioplasty" share. Short forms and codes have none. */
const STEM = /\b(?!acute|chron|sever|right|disea)[a-z]{5}/g;

const groupsIn = (text: string) =>
  [text, ...text.split(BETWEEN_ILLNESSES)].flatMap((part) => findDiagnosisGroup(part) ?? []);
const stemsIn = (text: string): string[] => text.toLowerCase().match(STEM) ?? [];

/** `differs`: each names an illness that is known, and not the same. `unmatched`: they only have no word in common. */
export function compareDiagnoses(onForm: string, inSummary: string[]): 'differs' | 'unmatched' | null {
  const [ours, theirs] = [groupsIn(onForm), inSummary.flatMap(groupsIn)];
  if (ours.length > 0 && theirs.length > 0) return ours.some((group) => theirs.includes(group)) ? null : 'differs';
  const [ourStems, theirStems] = [stemsIn(onForm), inSummary.flatMap(stemsIn)];
  const areComparable = ourStems.length > 0 && theirStems.length > 0;
  return areComparable && !ourStems.some((stem) => theirStems.includes(stem)) ? 'unmatched' : null;
}

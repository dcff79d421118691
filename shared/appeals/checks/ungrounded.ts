import { DIAGNOSIS_GROUPS, findDiagnosisGroup } from '../../claims/diagnoses';
import { findAll, phrases, type Span } from '../../documents/facts/phrases';
import { spanOf } from '../../documents/facts/sentences';
import { ANSWERS } from '../arguments/answers';
import type { Assertions } from '../assertions';
import { matchingWins } from '../matching-wins';
import { isPlea } from '../reading/pleas';
import { stemsOf } from '../reading/stems';
import type { Brief, Finding } from '../review';

/** Verbs and joining words: what a sentence has and a list has not. */
const GRAMMAR = phrases(
  'is|are|was|were|has|have|had|been|be|did|does|do|can|could|should|must|will|so|hence|therefore|because|since|but|as|which|that|we|you|he|she|it|his|her|our|your|the|after|despite|due|only|then|till',
  'fell|shows?|gave|given|took|taken|kept|ran|went|came|got|sent|done|needs?|hai|hain|tha|thi|gaya|kiya|hua|mein|ka|ki|ke',
);
const MIN_LIST_WORDS = 5;
const WORDS_TO_A_VERB = 16;
/** An argument that no pattern knows must bring at least this many telling words of its own. */
const MIN_FRESH_WORDS = 7;
const MIN_FRESH_WORDS_OF_A_WIN = 4;

function isKeywordList({ ownCase, values }: Assertions): boolean {
  const text = ownCase.map((sentence) => sentence.text).join(' ');
  const words = text.match(/[a-z][a-z0-9]+/g)?.length ?? 0;
  const hasFigures =
    values.some(({ value }) => typeof value === 'number') ||
    /\d{2}/.test(text.replace(/\b(?:24|30|36|60)\b|excl ?\d+/g, ''));
  const links = findAll(GRAMMAR, text).length + (/\b(?:enclosed|attached)\b/.test(text) && ownCase.length > 1 ? 1 : 0);
  return words >= MIN_LIST_WORDS && !hasFigures && links * WORDS_TO_A_VERB < words - MIN_LIST_WORDS + 1;
}

/** Whether the draft argues the need to admit for an illness that this patient does not have. */
function otherIllness({ ownCase }: Assertions, { diagnosisGroup, reason }: Brief): string | null {
  if (reason !== 'hospitalization_not_justified' || !diagnosisGroup || diagnosisGroup === 'other') return null;
  const named = ownCase
    .flatMap(({ text }) => text.split(/[,;]/))
    .map((clause) => findDiagnosisGroup(clause) ?? (/\bns1 (?:\w+ ){0,2}positive/.test(clause) ? 'dengue' : null));
  const other = named.find((group) => group && !COMPANIONS.includes(group));
  return other && !named.includes(diagnosisGroup) ? DIAGNOSIS_GROUPS[other].name : null;
}
/** These are named in the course of many illnesses. */
const COMPANIONS = ['other', 'viral_fever', 'gastroenteritis', 'urinary_infection', 'maternity', 'dialysis'];

/** Whether there is an argument here that the catalogue does not know: on the subject, and more than a plea or an echo. */
function arguesAfresh(assertions: Assertions, brief: Brief): boolean {
  const { ownCase, denial, points } = assertions;
  const reasoning = ownCase.filter(({ text }) => !isPlea(text));
  const theirs = stemsOf(denial);
  const fresh = [...stemsOf(reasoning)].filter((stem) => !theirs.has(stem));
  const isOnSubject =
    reasoning.some(({ text }) => ANSWERS[brief.reason].subject.test(text)) || points.some(({ isAbsent }) => !isAbsent);
  if (isOnSubject && fresh.length >= MIN_FRESH_WORDS) return true;
  return (
    fresh.length >= MIN_FRESH_WORDS_OF_A_WIN && matchingWins({ ...assertions, ownCase: reasoning }, brief).length > 0
  );
}

function faultOf(assertions: Assertions, brief: Brief): [message: string, span: Span | null] | null {
  const { points, otherCases, ownCase, written } = assertions;
  if (isKeywordList(assertions)) return ['This is a list of keywords, not an argument.', spanOf(ownCase)];
  const illness = otherIllness(assertions, brief);
  if (illness) return [`This argues a case of another illness: ${illness}.`, spanOf(ownCase)];
  if (points.some(({ isAbsent, argument }) => !isAbsent && !argument.isSupporting)) return null;
  const absent = points.find(({ isAbsent }) => isAbsent);
  if (absent) return ['The draft names evidence only to say that it is absent.', absent.span];
  if (otherCases.length > 0) return ["Another claim is no evidence for this patient's.", spanOf(otherCases)];
  return arguesAfresh(assertions, brief) ? null : ['Nothing here answers the denial.', spanOf(written)];
}

export function checkUngrounded(assertions: Assertions, brief: Brief): Finding[] {
  const [message, span = null] = faultOf(assertions, brief) ?? [];
  return message ? [{ code: 'ungrounded', message, cure: ANSWERS[brief.reason].advice, span, missing: [] }] : [];
}

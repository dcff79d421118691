import { rowsOf } from '../documents/facts/rows';
import type { Day } from '../text/dates';
import { findDays } from '../text/parse-day';
import { before } from '../text/spans';
import { type DiagnosisGroup, findDiagnosisGroup } from '../vocabulary/diagnoses';
import { findReasons } from '../vocabulary/find-reasons';
import { kindsOfLabel } from '../vocabulary/kinds-of-label';
import { findPayer, type Payer } from '../vocabulary/payers';
import type { Reason } from '../vocabulary/reasons';
import type { Requirements } from './bulletin';
import { boundsIn } from './bulletin-bounds';

/** What a bulletin seems to say, for a supervisor to confirm. What it does not say is `null`. */
export interface BulletinReading {
  payer: Payer | null;
  reason: Reason | null;
  diagnosisGroup: DiagnosisGroup | null;
  effectiveOn: Day | null;
  requires: Requirements;
}

/** A bulletin is a page or two. What lies beyond is not read. */
const MAX_CHARACTERS = 20_000;
const TAKES_EFFECT =
  /(?:effect(?:ive)?|w\.?e\.?f\.?|from|on or after|starting|beginning|commencing|in force|appl(?:y|ies|icable))\b[^.\d]{0,25}$/i;
const SUPERSEDED = /supersed|replac|earlier|previous|withdraw/i;

/** "Six weeks instead of four weeks": the old figure trails the new one, up to the next comma. */
const OLD_FIGURE_AFTER =
  /\b(?:instead of|in place of|in lieu of|rather than|as against|replac(?:es|ing)|(?:up|down) from)\b(?:[^,;)]|,(?=\d))*|\((?:earlier|previously|formerly|was)\b[^)]*\)/gi;
/** "Raised from four weeks to six": the old figure leads. */
const OLD_FIGURE_BEFORE =
  /\b(?:raised|increased|extended|revised|reduced|lowered|changed|cut)\b([^.;]{0,60}?) from [^;]{1,30}? to\b/gi;
const CLAUSE_BREAK =
  /;|\b(?:but|however|whereas|henceforth|instead)\b|,? and (?=(?:\w+ ){1,4}(?:must|shall|is now|are now)\b)/i;
const RETIRES =
  /no longer|not (?:be )?(?:required|needed|necessary|mandatory|sufficient|enough)|need not|withdrawn|discontinued|dispensed with|optional|\b(?:previously|earlier|formerly|hitherto|until now|till now|so far)\b/i;
/** "No longer accepted without an X-ray" retires nothing: it demands the X-ray. */
const CONDITION = /\b(?:without|unless)\b/i;
const DEMANDS =
  /\b(?:must|shall|should|required?|requires|mandatory|compulsory|only (?:if|where|when|with|on)|enclos|attach|accompan|submit|furnish|provide|needs?|without|unless|at least|minimum)/i;
const LIST_ITEM = /^(?:[-•*]|\(?(?:\d{1,2}|[a-z]|[ivx]+)[.)])/i;

/** The clauses that state what holds from now on. */
function clausesInForce(sentence: string): string[] {
  return sentence
    .replace(OLD_FIGURE_AFTER, '')
    .replace(OLD_FIGURE_BEFORE, 'required $1')
    .split(CLAUSE_BREAK)
    .filter((clause) => !RETIRES.test(clause) || CONDITION.test(clause));
}

/** The day that is said to take effect, or else the only one. An earlier bulletin's date is neither. */
function effectiveDay(sentences: string[]): Day | null {
  const days = sentences
    .flatMap((sentence) => findDays(sentence).map((found) => ({ day: found.day, lead: before(sentence, found) })))
    .filter(({ lead }) => !SUPERSEDED.test(lead));
  return (days.find(({ lead }) => TAKES_EFFECT.test(lead)) ?? (days.length === 1 ? days[0] : undefined))?.day ?? null;
}

/** Reads a payer's bulletin. A requirement that it retires is not the new one. */
export function readBulletin(whole: string): BulletinReading {
  const text = whole.slice(0, MAX_CHARACTERS);
  const sentences = rowsOf(text).map(({ words }) => words);
  const clauses = sentences.flatMap(clausesInForce);
  const demands = clauses.filter(
    (clause, index) => DEMANDS.test(clause) || LIST_ITEM.test(clause) || /^\w{1,4}[.)]$/.test(clauses[index - 1] ?? ''),
  );
  const measures = clauses.flatMap((clause) => boundsIn(clause, text));
  const documents = demands.flatMap(kindsOfLabel).filter((kind) => kind !== 'denial_letter');
  const named = sentences.flatMap(findReasons).filter((reason) => reason !== 'missing_documents' && reason !== 'other');
  return {
    payer: findPayer(text),
    reason:
      named[0] ??
      (/\b(?:need|necessity) (?:for|of) (?:admission|hospital)/i.test(text) ? 'hospitalization_not_justified' : null),
    diagnosisGroup: sentences.map(findDiagnosisGroup).find((group) => group !== null) ?? null,
    effectiveOn: effectiveDay(sentences),
    requires: {
      documents: [...new Set(documents)],
      measures: [...new Map(measures.map((bound) => [bound.measure, bound])).values()],
    },
  };
}

import { diagnosesOf, type Scope } from '../../claims/scope';
import { phrases } from '../../text/phrases';
import { idsOf } from '../../vocabulary/catalogue';
import { CLAIM_TYPES } from '../../vocabulary/claim-terms';
import { findPayers } from '../../vocabulary/payers';
import { findTpas } from '../../vocabulary/tpas';
import { stagesOf } from '../rule';
import type { Period } from './figures';
import { marksIn } from './marks';
import type { Read } from './read-statement';

const SUBJECT = /^(?:sub(?:ject)?|re)\b ?[:.-]/;
const ANY_DIAGNOSIS = phrases(
  '(?:all|any|every|whatever the|irrespective of(?: the)?|regardless of(?: the)?) (?:other )?(?:diagnos*|ailment*|illness*)',
);
const REFERS_BACK = phrases(
  '(?:such|these|those) (?:\\w+ )?(?:claims|cases|admissions|patients|requests|files|categories|conditions)|appeals must|STAGE=APPEAL must',
);
const AT_ONCE = phrases(
  'immediate(?:ly)? effect|effective immediately|forthwith|henceforth|at once|date of (?:this|issue)|from today',
);
const BY_ADMISSION = phrases(
  '(?<!not )(?:go(?:es)? by|reckoned (?:by|from)|(?:decided|determined|governed) by) the (?:date|day) of admission|date of admission (?:\\w+ ){0,2}(?:decid*|determin*|govern*|counts)',
);
const ENDS = phrases(
  'laps*|expir*|ceas*|ends?|runs?|lasts?|^(?:it|this|the (?:requirement|rule|arrangement|concession|relief|waiver))',
);
const SPARES_SOME = phrases('not appl\\w+ to(?! them| other| any other)|(?:is|are) exempt*');

/** The subject line, or else the headings above the first term. */
export function titlesOf(reads: Read[], first: Read): Read[] {
  const above = reads.slice(0, reads.indexOf(first));
  return [...above.filter(({ words }) => SUBJECT.test(words)), ...above.filter(({ quote }) => !/[.?!"]$/.test(quote))];
}

const covering = (reads: Read[]) => reads.filter(({ force, words }) => force === 'covers' && !SUBJECT.test(words));

/** What the rest of a circular says of the claims that its first term is about. Its title counts last. */
export function scopeAround(reads: Read[], first: Read): Scope {
  const covers = covering(reads);
  const referred = REFERS_BACK.test(first.words) ? reads.slice(0, reads.indexOf(first)).reverse() : [];
  const named = [...titlesOf(reads, first), ...referred].map(({ scope: { diagnosisGroup, stages, claimType } }) => ({
    diagnosisGroup,
    stages,
    claimType,
  }));
  const given = [...covers.map(({ scope }) => scope), ...named].flatMap(Object.entries).filter(([, value]) => value);
  const scope: Scope = Object.fromEntries(given.reverse());
  const said = [first, ...covers].map(({ words }) => words);
  if (said.some((words) => ANY_DIAGNOSIS.test(words)) || first.scope.exceptDiagnoses || scope.exceptDiagnoses)
    delete scope.diagnosisGroup;
  if (said.some((words) => marksIn('TYPE', words).length > 1 && !/\bnot\b|\bmay\b/.test(words))) delete scope.claimType;
  return scope;
}

/** The period that a term gives, completed from the rest. Days before the circular's own are its background. */
export function periodAround(reads: Read[], first: Read): Period {
  const dated = reads.find(({ words }) => words.includes('DAY='));
  const [issuedOn] = dated && Object.keys(dated.period).length === 0 ? marksIn('DAY', dated.words) : [];
  const others = reads.filter(
    ({ force, period: { effectiveFrom, effectiveUntil } }) =>
      force !== 'recounts' && (effectiveUntil ?? effectiveFrom ?? '') >= (issuedOn ?? '0'),
  );
  const starts = [first, ...covering(others), ...others].find(({ period }) => period.effectiveFrom)?.period;
  const ends = [first, ...covering(others), ...others.filter(({ words }) => ENDS.test(words))].find(
    ({ period: { effectiveUntil = '' } }) => effectiveUntil > (starts?.effectiveFrom ?? ''),
  )?.period;
  const says = (pattern: RegExp) => reads.some(({ words }) => pattern.test(words));
  const alike = others.find(({ period }) => period.datedBy && period.effectiveFrom === starts?.effectiveFrom)?.period;
  return {
    effectiveFrom: starts?.effectiveFrom ?? (says(AT_ONCE) ? issuedOn : undefined),
    effectiveUntil: ends?.effectiveUntil,
    datedBy: starts?.datedBy ?? ends?.datedBy ?? alike?.datedBy ?? (says(BY_ADMISSION) ? 'admission' : undefined),
  };
}

/** Takes the claims that a sentence spares out of a scope. `false` when that cannot be said as a scope. */
export function spare(scope: Scope, spared: Read): boolean {
  const { claimType, stages, diagnosisGroup, minPaise, maxPaise } = spared.scope;
  if (stages?.every((stage) => !stagesOf(scope).includes(stage))) return true;
  if (diagnosisGroup && scope.diagnosisGroup) return true;
  if (claimType && scope.claimType && claimType !== scope.claimType) return true;
  if ((minPaise ?? maxPaise) && (scope.minPaise ?? scope.maxPaise)) return true;
  if (diagnosisGroup && claimType && claimType !== scope.claimType) return false;
  if (diagnosisGroup)
    scope.exceptDiagnoses = [...new Set([...(scope.exceptDiagnoses ?? []), ...diagnosesOf(spared.scope)])];
  else if (claimType) scope.claimType ??= idsOf(CLAIM_TYPES).find((other) => other !== claimType);
  else if (maxPaise) scope.minPaise = maxPaise + 1;
  else if (minPaise) scope.maxPaise = minPaise - 1;
  else return !SPARES_SOME.test(spared.words) || /FIRM|DAY|SUM|before|earlier|already/.test(spared.words);
  return true;
}

/** The issuer, and an insurer or a TPA beside it only if a term, the title or the circular's reach names it. */
export function firmsOf(reads: Read[], terms: Read[]): Scope[] {
  const issuer = reads.find(({ words }) => words.includes('FIRM'))?.quote ?? '';
  const narrowing = terms[0] ? [...terms, ...covering(reads), ...titlesOf(reads, terms[0])] : [];
  const named = [issuer, ...narrowing.map(({ quote }) => quote)].join('\n');
  const [[tpa], payers] = [findTpas(named), [...new Set(findPayers(named))]];
  const isForAll = narrowing.some(({ words }) => /\b(?:all|every|any) (?:\w+ ){0,2}insur/.test(words));
  if (findTpas(issuer).length === 0) return [{ payer: payers[0], tpa }];
  return payers.length === 0 || isForAll ? [{ tpa }] : payers.map((payer) => ({ payer, tpa }));
}

import { diagnosesOf, type Scope } from '../../claims/scope';
import type { Day } from '../../text/dates';
import { phrases } from '../../text/phrases';
import { findPayers } from '../../vocabulary/payers';
import { findTpas } from '../../vocabulary/tpas';
import { stagesOf } from '../rule';
import { marksIn } from './marks';
import type { Period } from './period';
import { otherType } from './read-clause';
import { type Read, sharePaper } from './read-statement';

const SUBJECT = /^(?:sub(?:ject)?|re)\b ?[:.-]/;
const EVERY =
  '(?:all|any|every|each|whatever|whichever|irrespective|regardless|no (?:limit|difference|matter)|not depend)';
const FOR_EVERY = {
  diagnosis: phrases(
    `${EVERY} … (?:diagnos*|ailment*|illness*|diseases?|specialit*)|(?:diagnos*|ailments?)\\W+(?:all|any)`,
  ),
  stage: phrases(`${EVERY} ~ stages?`),
  type: phrases(`${EVERY} ~ (?:types?|modes?)|TYPE=\\w+ (?:and|or|as well as)(?: \\w+)? TYPE=\\w+`),
  sum: phrases(`${EVERY} … (?:amounts?|value|size|sum)|(?:amount|value)\\W+any`),
  payer: phrases(`${EVERY} … insur*`),
};
const REFERS_BACK = phrases(
  '(?:such|these|those|either|specified|said|aforesaid) (?:\\w+ )?(?:claims?|cases?|admissions?|patients?|requests?|files?|appeals?|categor*|conditions?|ailments?|fevers?|surger*|procedures?)',
  'for (?:these|them)|appeals must|of (?:that|this) (?:size|value|kind)|both documents',
);
const AT_ONCE = phrases(
  'immediate(?:ly)? effect|effective immediately|forthwith|henceforth|at once|date of (?:this|issue)|from today',
);
const BY_ADMISSION = /\b(?:date|day)s? of (?:admission|hospitali[sz]ation)|admission dates?|admissions? (?:of|on) DAY/;
export const REGARDLESS = phrases(
  'not|irrespective|regardless|whatever|whichever|no (?:difference|matter)|immaterial|irrelevant|HOURS=\\d+',
);
const SPEAKS_OF_END = phrases(
  'laps*|expir*|ceas*|ends?|runs?|lasts?|^(?:it|this|the (?:requirement|rule|arrangement|concession|relief|waiver))',
);
const SPARES_SOME = phrases('not appl\\w+ to(?! them| other| any other)|(?:is|are) exempt*');

export const isSubject = ({ words }: Read): boolean => SUBJECT.test(words);

/** The subject line, or else the headings above the first provision. */
export function titlesOf(reads: Read[], first: Read): Read[] {
  const above = reads.slice(0, reads.indexOf(first));
  return [...above.filter(isSubject), ...above.filter(({ quote }) => !/[.?!"]$/.test(quote))];
}

const covering = (reads: Read[]) => reads.filter(({ force, words }) => force === 'covers' && !SUBJECT.test(words));

/** Whether the circular says outright that this makes no difference. */
export const isForEvery = (part: keyof typeof FOR_EVERY, reads: Read[]): boolean =>
  reads.some(({ force, words }) => !['recounts', 'spares', 'none'].includes(force) && FOR_EVERY[part].test(words));

export function issuedOn(reads: Read[]): Day | undefined {
  const dated = reads.find(({ words }) => words.includes('DAY='));
  return dated && Object.keys(dated.period).length === 0 ? marksIn('DAY', dated.words)[0] : undefined;
}

/**
 * What the rest of a circular says of the claims that its first provision is about: first where it says the provision again,
 * says what is covered or gives the first day, and then in its title.
 */
export function scopeAround(reads: Read[], first: Read): Scope {
  const from = periodAround(reads, first).effectiveFrom;
  const above = reads.slice(0, reads.indexOf(first));
  const refersBack = REFERS_BACK.test(first.quote.toLowerCase());
  const announces = ({ force, words }: Read) =>
    force === 'unclear' && /\b(?:will|shall)\b/.test(words) && words.includes('STAGE=');
  const binding = [
    ...reads.filter((read) => read.force === first.force && read.quote !== first.quote && sharePaper(read, first)),
    ...covering(reads).filter(({ isLabel }) => !isLabel),
    ...reads.filter(({ force, period }) => force === 'unclear' && from && period.effectiveFrom === from),
    ...covering(reads).filter(({ isLabel }) => isLabel),
    ...above.slice(-1).filter(announces),
    ...(refersBack ? above.slice(-1).filter(({ force }) => force === 'unclear') : []),
    ...(first.papers.length + first.choice.length === 0 ? reads.filter(({ force }) => force === 'asks') : []),
  ];
  const referred = above
    .filter(({ force }) => force !== 'spares')
    .filter((read) => refersBack || (first.force !== 'asks' && sharePaper(read, first)));
  const named = [...titlesOf(reads, first), ...referred.reverse()].map(
    ({ scope: { diagnosisGroup, stages, claimType } }) => ({
      diagnosisGroup,
      stages,
      claimType,
    }),
  );
  const given = [...binding.map(({ scope }) => scope), ...named].flatMap(Object.entries).filter(([, value]) => value);
  // Reversed, so that the first to give a condition wins.
  const scope: Scope = Object.fromEntries(given.reverse());
  const said = [first, ...binding];
  if (isForEvery('diagnosis', said) || first.scope.exceptDiagnoses || scope.exceptDiagnoses)
    delete scope.diagnosisGroup;
  if (isForEvery('type', said)) delete scope.claimType;
  return scope;
}

/** The period that a provision gives, completed from the rest. Days before the circular's own are its background. */
export function periodAround(reads: Read[], first: Read): Period {
  const issued = issuedOn(reads);
  const others = reads.filter(
    ({ force, period: { effectiveFrom, effectiveUntil } }) =>
      force !== 'recounts' && (effectiveUntil ?? effectiveFrom ?? '') >= (issued ?? '0'),
  );
  const starts = [first, ...covering(others), ...others].find(({ period }) => period.effectiveFrom)?.period;
  const ends = [
    first,
    ...covering(others),
    ...others.filter(({ words, period }) => period === starts || SPEAKS_OF_END.test(words)),
  ].find(({ period: { effectiveUntil = '' } }) => effectiveUntil > (starts?.effectiveFrom ?? ''))?.period;
  const live = reads.filter(({ force }) => force !== 'recounts');
  const [onlyDay, another] = marksIn(
    'DAY',
    [first, ...covering(reads), ...reads.filter(({ force }) => force === first.force)]
      .map(({ words }) => words)
      .join(' '),
  ).filter((day) => issued && day > issued);
  const unstated = live.some(({ words }) => AT_ONCE.test(words)) ? issued : undefined;
  const isByAdmission = live.some(({ words }) => BY_ADMISSION.test(words) && !REGARDLESS.test(words));
  const alike = others.find(({ period }) => period.datedBy && period.effectiveFrom === starts?.effectiveFrom)?.period;
  return {
    effectiveFrom:
      starts?.effectiveFrom ?? (onlyDay && !another && !ends && !/\bby DAY/.test(first.words) ? onlyDay : unstated),
    effectiveUntil: ends?.effectiveUntil,
    datedBy: starts?.datedBy ?? ends?.datedBy ?? alike?.datedBy ?? (isByAdmission ? 'admission' : undefined),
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
  else if (claimType) scope.claimType ??= otherType(claimType);
  else if (maxPaise) scope.minPaise = maxPaise + 1;
  else if (minPaise) scope.maxPaise = minPaise - 1;
  else return !SPARES_SOME.test(spared.words) || /FIRM|DAY|SUM|before|earlier|already/.test(spared.words);
  return true;
}

/** The issuer, and an insurer or a TPA beside it only if a provision, the title or the circular's reach names it. */
export function firmsOf(reads: Read[], provisions: Read[]): Scope[] {
  const issuer = reads.find(({ words }) => words.includes('FIRM'))?.quote ?? '';
  const narrowing = provisions[0] ? [...provisions, ...covering(reads), ...titlesOf(reads, provisions[0])] : [];
  const named = [issuer, ...narrowing.map(({ quote }) => quote)].join('\n');
  const [[tpa], payers] = [findTpas(named), [...new Set(findPayers(named))]];
  const isForAll = isForEvery('payer', narrowing);
  if (findTpas(issuer).length === 0) return [{ payer: payers[0], tpa }];
  return payers.length === 0 || isForAll ? [{ tpa }] : payers.map((payer) => ({ payer, tpa }));
}

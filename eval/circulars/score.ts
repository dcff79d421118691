import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { diagnosesOf } from '@shared/claims/scope';
import { type Part, readCircular } from '@shared/rules/circular/read-circular';
import { CASHLESS_STAGES, FINAL_STAGES, saysNothing, stagesOf } from '@shared/rules/rule';
import type { Bound } from '@shared/vocabulary/measures';

/** A line of `expected.jsonl`. eval/cases/circulars/README.md describes it. */
interface Expected {
  file: string;
  effect: 'require' | 'relax' | 'withdraw' | 'none';
  payer: string | null;
  tpa: string | null;
  stages: string[] | null;
  claimType: string | null;
  diagnoses: string[] | null;
  exceptDiagnoses: string[];
  claimedAbove: number | null;
  claimedBelow: number | null;
  from: string | null;
  until: string | null;
  datedBy: string | null;
  allOf: string[];
  anyOf: string[][];
  measures: Bound[];
}

export interface Scored {
  file: string;
  grade: 'as written' | 'left blank' | 'wrong';
  differences: string[];
}

const listed = (items?: readonly string[] | null) => (items ?? []).toSorted().join(' ');
const boundText = ({ measure, atLeast, atMost }: Bound) => `${measure} ${atLeast ?? ''}..${atMost ?? ''}`;

/** A reimbursement claim has no discharge stage, so naming that stage or not changes nothing. */
const stagesText = (stages: readonly string[], claimType?: string | null) =>
  listed(stages.filter((stage) => claimType !== 'reimbursement' || stage !== 'discharge'));

const typeAt = (stages: readonly string[], claimType?: string | null) =>
  claimType ?? (stages.every((stage) => CASHLESS_STAGES.some((other) => other === stage)) ? 'cashless' : null);

function conditionsOf({ scope, effectiveFrom, effectiveUntil }: Part, wanted: Expected): Record<string, unknown[]> {
  const issuer = { payer: [scope.payer, wanted.payer], tpa: [scope.tpa, wanted.tpa] };
  if (wanted.effect === 'none') return issuer;
  const which = {
    ...issuer,
    diagnoses: [listed(diagnosesOf(scope)), listed(wanted.diagnoses)],
    from: [effectiveFrom, wanted.from],
  };
  if (wanted.effect === 'withdraw') return which;
  return {
    ...which,
    stages: [stagesText(stagesOf(scope), scope.claimType), stagesText(wanted.stages ?? FINAL_STAGES, wanted.claimType)],
    claimType: [typeAt(stagesOf(scope), scope.claimType), typeAt(wanted.stages ?? FINAL_STAGES, wanted.claimType)],
    except: [listed(scope.exceptDiagnoses), listed(wanted.exceptDiagnoses)],
    above: [scope.minPaise && Math.ceil(scope.minPaise / 100) - 1, wanted.claimedAbove],
    below: [scope.maxPaise && Math.floor(scope.maxPaise / 100) + 1, wanted.claimedBelow],
    until: [effectiveUntil, wanted.until],
    datedBy: [scope.datedBy ?? 'sending', wanted.datedBy ?? 'sending'],
    other: [scope.reason ?? scope.measures?.map(boundText), null],
  };
}

const termsOf = ({ requires, lifts = [], withdraws }: Part) => [
  ...requires.allOf,
  ...(requires.anyOf.length > 0 ? [`one of ${listed(requires.anyOf)}`] : []),
  ...requires.measures.map(boundText),
  ...lifts.map((item) => `no ${item}`),
  ...(withdraws ? ['withdrawal'] : []),
];

const wantedTerms = ({ effect, allOf, anyOf, measures }: Expected) => [
  ...allOf.map((kind) => (effect === 'relax' ? `no ${kind}` : kind)),
  ...anyOf.map((kinds) => `one of ${listed(kinds)}`),
  ...measures.map(boundText),
  ...(effect === 'withdraw' ? ['withdrawal'] : []),
];

/**
 * A rule that drops a condition is wrong, as it would stop valid claims; so is one that drops a paper without saying so.
 * An empty issuer or first day is blank, because the form cannot be confirmed without them.
 */
function score(parts: Part[], wanted: Expected): Scored {
  const [wrong, blank]: [string[], string[]] = [[], []];
  for (const part of parts) {
    for (const [name, [got, right]] of Object.entries(conditionsOf(part, wanted))) {
      if ((got || null) === (right || null)) continue;
      const isEmpty = !got || (name === 'stages' && !part.scope.stages) || got === 'sending';
      const isAskedFor =
        name === 'from' || ((name === 'payer' || name === 'tpa') && !part.scope.payer && !part.scope.tpa);
      (isEmpty && (isAskedFor || saysNothing(part)) ? blank : wrong).push(`${name}: ${got}, not ${right}`);
    }
  }
  const [got, right] = [parts.flatMap(termsOf), wantedTerms(wanted)];
  const isOwnedUp = got.length === 0 || parts.some(({ unread }) => unread.length > 0);
  wrong.push(...got.filter((term) => !right.includes(term)).map((term) => `extra: ${term}`));
  (isOwnedUp ? blank : wrong).push(...right.filter((term) => !got.includes(term)).map((term) => `lacks: ${term}`));
  const grade = wrong.length > 0 ? 'wrong' : blank.length > 0 ? 'left blank' : 'as written';
  return { file: wanted.file, grade, differences: [...wrong, ...blank] };
}

export const scoreSet = (folder: string): Scored[] =>
  readFileSync(join(folder, 'expected.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line): Expected => JSON.parse(line))
    .map((wanted) => score(readCircular(readFileSync(join(folder, wanted.file), 'utf8')), wanted));

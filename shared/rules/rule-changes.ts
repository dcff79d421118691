import { diagnosesOf } from '../claims/scope';
import { lessonsOf, type PortalProfile } from '../reading/profile';
import { formatDay } from '../text/dates';
import { formatRupees } from '../text/rupees';
import { CLAIM_TYPES, STAGES } from '../vocabulary/claim-terms';
import { DIAGNOSIS_GROUPS } from '../vocabulary/diagnoses';
import { describeBound } from '../vocabulary/measures';
import { nameOfPayer } from '../vocabulary/payers';
import { REASONS } from '../vocabulary/reasons';
import { TPAS } from '../vocabulary/tpas';
import { describeRule } from './describe-rule';
import { nameOfItem } from './item';
import type { RuleSet } from './patch';
import type { Rule } from './rule';

/** A rule or a portal profile as a person reads it: in one sentence, and a line for each of its parts. */
export interface Entry {
  subject: string;
  title: string;
  says: string;
  lines: string[];
  /** Where a profile points. It is compared, but means nothing to a reader. */
  places?: string[];
}

function entryOfRule(rule: Rule): Entry {
  const { payer, tpa, exceptDiagnoses = [], claimType, stages, reason, minPaise, maxPaise, datedBy } = rule.scope;
  const { allOf, anyOf, measures } = rule.requires;
  const lines = [
    `Name: ${rule.title}`,
    `Action: ${rule.severity}`,
    payer && `Insurer: ${nameOfPayer(payer)}`,
    tpa && `TPA: ${TPAS[tpa].name}`,
    ...diagnosesOf(rule.scope).map((group) => `Diagnosis: ${DIAGNOSIS_GROUPS[group].name}`),
    ...exceptDiagnoses.map((group) => `Except: ${DIAGNOSIS_GROUPS[group].name}`),
    reason && `Denied for: ${REASONS[reason].name}`,
    claimType && `Claim type: ${CLAIM_TYPES[claimType].name}`,
    stages && `Stages: ${stages.map((stage) => STAGES[stage].name).join(', ')}`,
    minPaise !== undefined && `From: ${formatRupees(minPaise)}`,
    maxPaise !== undefined && `Up to: ${formatRupees(maxPaise)}`,
    ...(rule.scope.measures ?? []).map((bound) => `Only with: ${describeBound(bound)}`),
    ...allOf.map((kind) => `Needs: ${nameOfItem(kind)}`),
    anyOf.length > 0 && `Needs one of: ${anyOf.map(nameOfItem).join(', ')}`,
    ...measures.map((bound) => `Needs: ${describeBound(bound)}`),
    ...(rule.lifts ?? []).map((item) => `No longer needs: ${nameOfItem(item)}`),
    datedBy && 'Dates are of admission',
    rule.effectiveFrom && `Starts: ${formatDay(rule.effectiveFrom)}`,
    rule.effectiveUntil && `Ends: ${formatDay(rule.effectiveUntil)}`,
    rule.why && `Why: ${rule.why}`,
  ].flatMap((line) => line || []);
  return { subject: `rule:${rule.id}`, title: rule.title, says: describeRule(rule), lines };
}

function entryOfProfile(profile: PortalProfile): Entry {
  const { origin, layout } = profile;
  const taught = lessonsOf(profile);
  return {
    subject: `profile:${origin} ${layout}`,
    title: origin,
    says: `Read a page of ${origin} as it was taught: ${taught.map(({ name }) => name).join(', ')}.`,
    lines: taught.map(
      ({ name, label, sample }) =>
        `${name}: ${label ? `at “${label}”` : 'with no label'}${sample ? `, such as ${sample}` : ''}`,
    ),
    places: taught.map(({ selector, taughtAt }) => `${selector} ${taughtAt}`),
  };
}

export const entriesOf = ({ rules, profiles }: RuleSet): Entry[] => [
  ...rules.map(entryOfRule),
  ...profiles.map(entryOfProfile),
];

/** One entry that was added (no `before`), removed (no `after`) or altered. */
export interface RuleChange {
  subject: string;
  before?: Entry;
  after?: Entry;
}

export function changesBetween(earlier: RuleSet, later: RuleSet): RuleChange[] {
  const bySubject = (set: RuleSet) => new Map(entriesOf(set).map((entry) => [entry.subject, entry]));
  const [was, now] = [bySubject(earlier), bySubject(later)];
  return [...new Set([...was.keys(), ...now.keys()])]
    .map((subject) => ({ subject, before: was.get(subject), after: now.get(subject) }))
    .filter(({ before, after }) => `${before?.lines} ${before?.places}` !== `${after?.lines} ${after?.places}`);
}

export const describeChange = ({ before, after }: RuleChange): string =>
  after ? after.says : `No longer: ${before?.says}`;

import { diagnosesOf, type Scope } from '../claims/scope';
import { formatDay } from '../text/dates';
import { formatRupees } from '../text/rupees';
import { midSentence } from '../text/sentences';
import { CLAIM_TYPES, STAGES } from '../vocabulary/claim-terms';
import { DIAGNOSIS_GROUPS, type DiagnosisGroup } from '../vocabulary/diagnoses';
import { describeBound } from '../vocabulary/measures';
import { nameOfPayer } from '../vocabulary/payers';
import { REASONS } from '../vocabulary/reasons';
import { TPAS } from '../vocabulary/tpas';
import { type Item, nameOfItem } from './item';
import { type Requires, type Rule, saysNothing, type Terms } from './rule';

const ALL = new Intl.ListFormat('en-IN', { type: 'conjunction' });
const ANY = new Intl.ListFormat('en-IN', { type: 'disjunction' });

/** A name as it reads inside a sentence: "final bill", but "NS1 antigen report" and "X-ray report". */

const the = (item: Item) => `the ${midSentence(nameOfItem(item))}`;

const phrase = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(' ');

const illnesses = (groups: DiagnosisGroup[]) =>
  ANY.format(groups.map((group) => midSentence(DIAGNOSIS_GROUPS[group].name)));

function describePackets(scope: Scope): string {
  const { payer, tpa, exceptDiagnoses, claimType, stages, reason, minPaise, maxPaise, measures } = scope;
  return phrase(
    payer ? nameOfPayer(payer) : 'all',
    illnesses(diagnosesOf(scope)),
    claimType && midSentence(CLAIM_TYPES[claimType].name),
    stages ? `${ALL.format(stages.map((stage) => midSentence(STAGES[stage].name)))} packets` : 'claims',
    exceptDiagnoses && `other than ${illnesses(exceptDiagnoses)}`,
    tpa && `through ${TPAS[tpa].name}`,
    reason && `denied for “${REASONS[reason].name}”`,
    minPaise !== undefined &&
      (minPaise % 100 === 1 ? `above ${formatRupees(minPaise - 1)}` : `from ${formatRupees(minPaise)}`),
    maxPaise !== undefined &&
      (maxPaise % 100 === 99 ? `below ${formatRupees(maxPaise + 1)}` : `up to ${formatRupees(maxPaise)}`),
    measures && `with ${ALL.format(measures.map((bound) => `a ${describeBound(bound)}`))}`,
  );
}

const describeNeeds = ({ allOf, anyOf, measures }: Requires) =>
  ALL.format([
    ...allOf.map(the),
    ...(anyOf.length > 0 ? [phrase(anyOf.length > 1 && 'either', ANY.format(anyOf.map(the)))] : []),
    ...measures.map((bound) => `a ${describeBound(bound)}`),
  ]);

/** `Block Star Health dengue claims unless they have the NS1 antigen report.` */
export function describeRule(rule: Terms & Pick<Rule, 'severity'>): string {
  const { severity, scope, requires, lifts, effectiveFrom, effectiveUntil } = rule;
  if (saysNothing(rule)) return 'It asks for nothing that can be checked.';
  const [packets, needs] = [describePackets(scope), describeNeeds(requires)];
  const dates = phrase(
    effectiveFrom && `from ${formatDay(effectiveFrom)}`,
    effectiveUntil && `until ${formatDay(effectiveUntil)}`,
  );
  return phrase(
    needs && `${severity === 'block' ? 'Block' : 'Warn on'} ${packets} unless they have ${needs}.`,
    lifts && `Stop asking ${needs ? 'them' : packets} for ${ALL.format(lifts.map(the))}.`,
    dates && `${scope.datedBy ? 'For admissions' : 'In force'} ${dates}.`,
  );
}

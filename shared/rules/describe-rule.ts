import { formatDay } from '../text/dates';
import { formatRupees } from '../text/rupees';
import { CLAIM_TYPES, STAGES } from '../vocabulary/claim-terms';
import { DIAGNOSIS_GROUPS } from '../vocabulary/diagnoses';
import { DOCUMENT_KINDS, type DocumentKind } from '../vocabulary/document-kinds';
import { describeBound } from '../vocabulary/measures';
import { PAYERS } from '../vocabulary/payers';
import { TPAS } from '../vocabulary/tpas';
import type { Requires, Rule, Scope } from './rule';

const ALL = new Intl.ListFormat('en-IN', { type: 'conjunction' });
const ANY = new Intl.ListFormat('en-IN', { type: 'disjunction' });

/** A name as it reads inside a sentence: "final bill", but "NS1 antigen report" and "X-ray report". */
const inSentence = (name: string) => name.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase());

const the = (kind: DocumentKind) => `the ${inSentence(DOCUMENT_KINDS[kind].name)}`;

const phrase = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(' ');

function describePackets({ payer, tpa, diagnosisGroup, claimType, stages, minPaise, maxPaise }: Scope): string {
  return phrase(
    payer ? PAYERS[payer].name : 'all',
    diagnosisGroup && inSentence(DIAGNOSIS_GROUPS[diagnosisGroup].name),
    claimType && inSentence(CLAIM_TYPES[claimType].name),
    stages ? `${ALL.format(stages.map((stage) => inSentence(STAGES[stage].name)))} packets` : 'claims',
    tpa && `through ${TPAS[tpa].name}`,
    minPaise !== undefined && `from ${formatRupees(minPaise)}`,
    maxPaise !== undefined && `up to ${formatRupees(maxPaise)}`,
  );
}

const describeNeeds = ({ allOf, anyOf, measures }: Requires) =>
  ALL.format([
    ...allOf.map(the),
    ...(anyOf.length > 0 ? [phrase(anyOf.length > 1 && 'either', ANY.format(anyOf.map(the)))] : []),
    ...measures.map((bound) => `a ${describeBound(bound)}`),
  ]);

/** `Block Star Health dengue claims unless they have the NS1 antigen report.` */
export function describeRule({ severity, scope, requires, effectiveFrom, effectiveUntil }: Rule): string {
  const sentence = `${severity === 'block' ? 'Block' : 'Warn on'} ${describePackets(scope)} unless they have ${describeNeeds(requires)}.`;
  const dates = phrase(
    effectiveFrom && `from ${formatDay(effectiveFrom)}`,
    effectiveUntil && `until ${formatDay(effectiveUntil)}`,
  );
  return dates ? `${sentence} In force ${dates}.` : sentence;
}

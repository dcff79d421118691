import { diagnosesOf, type Scope } from '@shared/claims/scope';
import type { Item } from '@shared/rules/item';
import { FINAL_STAGES, stagesOf, type Terms } from '@shared/rules/rule';
import { formatRupees, type Paise } from '@shared/text/rupees';
import { CLAIM_TYPES, type ClaimType, STAGES, type Stage } from '@shared/vocabulary/claim-terms';
import { DIAGNOSIS_GROUPS, type DiagnosisGroup } from '@shared/vocabulary/diagnoses';
import { DOCUMENT_KINDS } from '@shared/vocabulary/document-kinds';
import { MEASURES } from '@shared/vocabulary/measures';
import { PAYERS, type Payer } from '@shared/vocabulary/payers';
import { REASONS, type Reason } from '@shared/vocabulary/reasons';
import { TPAS, type Tpa } from '@shared/vocabulary/tpas';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { DayField, readDay } from '../parts/DayField';
import { Choices, SelectField, TextField } from '../parts/Field';
import type { Answers } from '../parts/Form';
import { readRupees } from '../parts/read-rupees';
import { Chosen, MeasuresField, measuresOf } from './ChosenFields';

const DATED_BY = { admission: { name: 'Admission' } };

const typed = (paise: Paise | undefined) => (paise === undefined ? '' : formatRupees(paise));
const some = <Item,>(items: Item[]) => (items.length > 0 ? items : undefined);

interface Props {
  terms: Partial<Terms>;
  needsStart?: boolean;
  children?: ReactNode;
}

/** What a rule or a bulletin says. The usual fields, and any other that is filled in, are on show. */
export function TermsFields({ terms, needsStart, children }: Props) {
  const { scope = {}, requires, lifts, effectiveFrom, effectiveUntil } = terms;
  const fields: [isShown: unknown, field: ReactNode][] = [
    [
      true,
      <SelectField key="payer" label="Insurer" name="payer" options={PAYERS} blank="Any" defaultValue={scope.payer} />,
    ],
    [scope.tpa, <SelectField key="tpa" label="TPA" name="tpa" options={TPAS} blank="Any" defaultValue={scope.tpa} />],
    [
      true,
      <Chosen
        key="only"
        label="Only these diagnoses"
        name="diagnoses"
        catalogue={DIAGNOSIS_GROUPS}
        start={diagnosesOf(scope)}
      />,
    ],
    [
      scope.exceptDiagnoses,
      <Chosen
        key="except"
        label="Except these diagnoses"
        name="except"
        catalogue={DIAGNOSIS_GROUPS}
        start={scope.exceptDiagnoses}
      />,
    ],
    [
      scope.claimType,
      <SelectField
        key="type"
        label="Claim type"
        name="claimType"
        options={CLAIM_TYPES}
        blank="Any"
        defaultValue={scope.claimType}
      />,
    ],
    [
      scope.stages,
      <Choices
        key="stages"
        label="Stages"
        name="stages"
        type="checkbox"
        options={STAGES}
        chosen={[...stagesOf(scope)]}
      />,
    ],
    [
      scope.reason,
      <SelectField
        key="reason"
        label="Denial reason"
        name="reason"
        options={REASONS}
        blank="Any"
        defaultValue={scope.reason}
      />,
    ],
    [
      scope.minPaise ?? scope.maxPaise,
      <div key="sums" className="row">
        <TextField label="Claims from (₹)" name="min" defaultValue={typed(scope.minPaise)} />
        <TextField label="Up to (₹)" name="max" defaultValue={typed(scope.maxPaise)} />
      </div>,
    ],
    [scope.measures, <MeasuresField key="when" label="Only claims with" name="when" start={scope.measures ?? []} />],
    [true, <Chosen key="allOf" label="Needs all of" name="allOf" catalogue={DOCUMENT_KINDS} start={requires?.allOf} />],
    [
      requires?.anyOf.length,
      <Chosen
        key="anyOf"
        label="Needs at least one of"
        name="anyOf"
        catalogue={DOCUMENT_KINDS}
        start={requires?.anyOf}
      />,
    ],
    [
      requires?.measures.length,
      <MeasuresField key="measures" label="Measures required" name="measures" start={requires?.measures ?? []} />,
    ],
    [
      lifts,
      <Chosen
        key="lifts"
        label="No longer needs"
        name="lifts"
        catalogue={{ ...DOCUMENT_KINDS, ...MEASURES }}
        start={lifts}
      />,
    ],
    [
      needsStart || effectiveFrom || effectiveUntil,
      <div key="period" className="row">
        <DayField label="Starts on" name="from" day={effectiveFrom} required={needsStart} />
        <DayField label="Ends on" name="until" day={effectiveUntil} />
      </div>,
    ],
    [
      scope.datedBy,
      <SelectField
        key="datedBy"
        label="Those are dates of"
        name="datedBy"
        options={DATED_BY}
        blank="Sending"
        defaultValue={scope.datedBy}
      />,
    ],
  ];
  return (
    <>
      {fields.map(([isShown, field]) => (isShown ? field : null))}
      {children}
      {/* Not a Fold: these must be in the form even while they are out of sight. */}
      <details className="fold">
        <summary>
          <ChevronRight />
          More conditions
        </summary>
        <div className="stack">{fields.map(([isShown, field]) => (isShown ? null : field))}</div>
      </details>
    </>
  );
}

export function termsOf(answers: Answers): Terms {
  const { list, optional } = answers;
  const [stages, diagnoses] = [list<Stage>('stages'), list<DiagnosisGroup>('diagnoses')];
  if (stages.length === 0) throw new Error('Choose at least one stage.');
  const scope: Scope = {
    payer: optional<Payer>('payer') ?? undefined,
    tpa: optional<Tpa>('tpa') ?? undefined,
    diagnosisGroup: diagnoses.length > 1 ? diagnoses : diagnoses[0],
    exceptDiagnoses: some(list<DiagnosisGroup>('except')),
    claimType: optional<ClaimType>('claimType') ?? undefined,
    stages: `${stages}` === `${FINAL_STAGES}` ? undefined : stages,
    reason: optional<Reason>('reason') ?? undefined,
    minPaise: readRupees(optional('min')) ?? undefined,
    maxPaise: readRupees(optional('max')) ?? undefined,
    measures: some(measuresOf(answers, 'when')),
    datedBy: optional<'admission'>('datedBy') ?? undefined,
  };
  if (scope.reason && !stages.includes('appeal')) throw new Error('A denial reason goes with the Appeal stage.');
  return {
    scope,
    requires: { allOf: list('allOf'), anyOf: list('anyOf'), measures: measuresOf(answers, 'measures') },
    lifts: some(list<Item>('lifts')),
    effectiveFrom: readDay(optional('from')) ?? undefined,
    effectiveUntil: readDay(optional('until')) ?? undefined,
  };
}

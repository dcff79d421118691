import { newRule } from '@shared/rules/new-rule';
import { FINAL_STAGES, type Rule, type Scope, type Severity, stagesOf } from '@shared/rules/rule';
import { formatRupees, type Paise } from '@shared/text/rupees';
import { CLAIM_TYPES, STAGES } from '@shared/vocabulary/claim-terms';
import { DIAGNOSIS_GROUPS } from '@shared/vocabulary/diagnoses';
import type { DocumentKind } from '@shared/vocabulary/document-kinds';
import { PAYERS } from '@shared/vocabulary/payers';
import { TPAS } from '@shared/vocabulary/tpas';
import { ChevronRight } from 'lucide-react';
import { DayField, readDay } from '../parts/DayField';
import { Choices, SelectField, TextField } from '../parts/Field';
import type { Answers } from '../parts/Form';
import { readRupees } from '../parts/read-rupees';
import { DocumentsField, MeasuresField, measuresOf } from './RequirementFields';

const SEVERITIES = { block: { name: 'Block the packet' }, warn: { name: 'Only warn' } };

const typed = (paise: Paise | undefined) => (paise === undefined ? '' : formatRupees(paise));

export function RuleFields({ rule }: { rule: Partial<Rule> }) {
  const { scope = {}, requires, severity = 'block', why } = rule;
  return (
    <>
      <SelectField label="Insurer" name="payer" options={PAYERS} blank="Any" defaultValue={scope.payer} />
      <SelectField
        label="Diagnosis"
        name="diagnosisGroup"
        options={DIAGNOSIS_GROUPS}
        blank="Any"
        defaultValue={`${scope.diagnosisGroup ?? ''}`}
      />
      <DocumentsField label="Needs all of" name="allOf" start={requires?.allOf ?? []} />
      <Choices label="Without them" name="severity" type="radio" options={SEVERITIES} chosen={[severity]} />
      <TextField
        label="Why it is needed"
        name="why"
        defaultValue={why}
        hint="A clerk who is stopped reads this."
        required
      />
      {/* Not a Fold: these must be in the form even while they are out of sight. */}
      <details className="fold">
        <summary>
          <ChevronRight />
          More conditions
        </summary>
        <div className="stack">
          <DocumentsField label="Needs at least one of" name="anyOf" start={requires?.anyOf ?? []} />
          <MeasuresField start={requires?.measures ?? []} />
          <SelectField label="TPA" name="tpa" options={TPAS} blank="Any" defaultValue={scope.tpa} />
          <SelectField
            label="Claim type"
            name="claimType"
            options={CLAIM_TYPES}
            blank="Any"
            defaultValue={scope.claimType}
          />
          <Choices label="Stages" name="stages" type="checkbox" options={STAGES} chosen={[...stagesOf(scope)]} />
          <div className="row">
            <TextField label="Claims from (₹)" name="min" defaultValue={typed(scope.minPaise)} />
            <TextField label="Up to (₹)" name="max" defaultValue={typed(scope.maxPaise)} />
          </div>
          <div className="row">
            <DayField label="Starts on" name="from" day={rule.effectiveFrom} />
            <DayField label="Ends on" name="until" day={rule.effectiveUntil} />
          </div>
        </div>
      </details>
    </>
  );
}

/** The rule that the fields describe. An edited rule keeps its id, and its name while it still asks for the same. */
export function ruleOf(answers: Answers, edited?: Rule): Rule {
  const chosen = <Part extends 'payer' | 'tpa' | 'diagnosisGroup' | 'claimType'>(part: Part) =>
    answers.optional<Extract<Scope[Part], string>>(part) ?? undefined;
  const stages = answers.list<keyof typeof STAGES>('stages');
  const scope: Scope = {
    payer: chosen('payer'),
    tpa: chosen('tpa'),
    diagnosisGroup: chosen('diagnosisGroup'),
    claimType: chosen('claimType'),
    stages: `${stages}` === `${FINAL_STAGES}` ? undefined : stages,
    minPaise: readRupees(answers.optional('min')) ?? undefined,
    maxPaise: readRupees(answers.optional('max')) ?? undefined,
  };
  const [allOf, anyOf] = [answers.list<DocumentKind>('allOf'), answers.list<DocumentKind>('anyOf')];
  const measures = measuresOf(answers);
  if (allOf.length + anyOf.length + measures.length === 0) throw new Error('Choose a paper that the packet needs.');
  if (stages.length === 0) throw new Error('Under "More conditions", choose at least one stage.');
  const made = newRule(scope, { allOf, anyOf, measures }, answers.text('why'));
  const keepsName = edited && newRule(edited.scope, edited.requires, '').title === made.title;
  return {
    ...made,
    id: edited?.id ?? made.id,
    title: keepsName ? edited.title : made.title,
    severity: answers.text<Severity>('severity'),
    effectiveFrom: readDay(answers.optional('from')) ?? undefined,
    effectiveUntil: readDay(answers.optional('until')) ?? undefined,
  };
}

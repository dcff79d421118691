import { newRule } from '@shared/rules/new-rule';
import { type Rule, type Severity, saysNothing } from '@shared/rules/rule';
import { Choices, TextField } from '../parts/Field';
import type { Answers } from '../parts/Form';
import { TermsFields, termsOf } from './TermsFields';

const SEVERITIES = { block: { name: 'Block the packet' }, warn: { name: 'Only warn' } };

export const RuleFields = ({ rule }: { rule: Partial<Rule> }) => (
  <TermsFields terms={rule}>
    <Choices
      label="Without them"
      name="severity"
      type="radio"
      options={SEVERITIES}
      chosen={[rule.severity ?? 'block']}
    />
    <TextField
      label="Why it is needed"
      name="why"
      defaultValue={rule.why}
      hint="A clerk who is stopped reads this."
      required
    />
  </TermsFields>
);

/** The rule that the fields describe. An edited rule keeps its id, and its name while it still asks for the same. */
export function ruleOf(answers: Answers, edited?: Rule): Rule {
  const terms = termsOf(answers);
  if (saysNothing(terms)) throw new Error('Choose a paper that the packet needs.');
  const made = newRule(terms.scope, terms.requires, answers.text('why'), terms.lifts);
  const keepsName = edited && newRule(edited.scope, edited.requires, '', edited.lifts).title === made.title;
  return {
    ...made,
    ...terms,
    id: edited?.id ?? made.id,
    bulletin: edited?.bulletin,
    title: keepsName ? edited.title : made.title,
    severity: answers.text<Severity>('severity'),
  };
}

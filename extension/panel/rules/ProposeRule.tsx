import type { Scope } from '@shared/claims/scope';
import type { Rule } from '@shared/rules/rule';
import { send } from '../desk/service';
import { toast } from '../desk/toasts';
import { FormSheet } from '../parts/Sheet';
import { RuleFields, ruleOf } from './RuleFields';

interface Props {
  /** The rule in force that this would change. */
  rule?: Rule;
  /** The claim that prompts a new rule, which must then catch its packet. */
  claim?: { claimNumber?: string; scope: Scope };
  onClose(): void;
}

export const ProposeRule = ({ rule, claim, onClose }: Props) => (
  <FormSheet
    title={rule ? 'Propose a change' : 'Propose a rule'}
    action="Propose it"
    onClose={onClose}
    onSubmit={async (answers) => {
      const patch = { action: 'put_rule', rule: ruleOf(answers, rule) } as const;
      await send('propose', { patch, why: patch.rule.why, claimNumber: claim?.claimNumber });
      toast('Proposed. Nothing changes until a supervisor approves it.');
    }}
  >
    <RuleFields rule={rule ?? { scope: claim?.scope }} />
  </FormSheet>
);

import { SPEAKERS } from '@shared/api/events';
import { PROPOSAL_SOURCES, type Proposal } from '@shared/api/rules';
import { applyPatch, type RuleSet, titleOf } from '@shared/rules/patch';
import { itemsOf } from '@shared/rules/rule';
import { changesBetween, describeChange } from '@shared/rules/rule-changes';
import { send, useAction } from '../desk/service';
import { toast } from '../desk/toasts';
import { Button } from '../parts/Button';
import { Fold } from '../parts/Card';
import { TextArea } from '../parts/Field';
import { Moment } from '../parts/Moment';
import { FormSheet, SheetButton } from '../parts/Sheet';
import { BacktestView, ClaimNumbers } from './BacktestView';
import { Diff } from './Diff';
import { RuleFields, ruleOf } from './RuleFields';

interface Props {
  proposal: Proposal;
  inForce: RuleSet & { version: number };
}

export function ProposalReview({ proposal, inForce }: Props) {
  const { id, revision, patch, source, why, claimNumbers, proposedBy, proposedAt } = proposal;
  const [change] = changesBetween(inForce, applyPatch(inForce, patch));
  const rule = patch.action === 'put_rule' ? patch.rule : null;
  async function approve(asWarning: boolean) {
    const { version } = await send('approveProposal', { id, revision, from: inForce.version, asWarning });
    toast(`Approved. Version ${version} is on its way to every PC.`);
  }
  const [approval, warning] = [useAction(() => approve(false)), useAction(() => approve(true))];
  return (
    <li className="stack">
      <strong>{change ? describeChange(change) : `${titleOf(patch)}: the rules already say this.`}</strong>
      <div>
        <p>{why}</p>
        <p className="muted">
          {PROPOSAL_SOURCES[source].name} · {proposedBy === SPEAKERS.coder ? 'ClaimShield' : proposedBy},{' '}
          <Moment at={proposedAt} />
        </p>
      </div>
      {(rule || patch.action === 'remove_rule') && <BacktestView proposal={proposal} />}
      {claimNumbers.length > 0 && (
        <Fold title="The claims behind it" aside={<span className="muted">{claimNumbers.length}</span>}>
          <ClaimNumbers numbers={claimNumbers} />
        </Fold>
      )}
      {change && (
        <Fold title="The change, line by line" startOpen={Boolean(change.before) || !rule}>
          <Diff change={change} />
        </Fold>
      )}
      {change && (
        <Button look="primary" {...approval}>
          {rule ? 'Approve rule' : 'Approve'}
        </Button>
      )}
      <div className="row wrap">
        {rule?.severity === 'block' && itemsOf(rule.requires).length > 0 && !change?.before && (
          <Button {...warning}>Start as a warning</Button>
        )}
        {rule && (
          <SheetButton label="Edit">
            {(close) => (
              <FormSheet
                title="Edit this proposal"
                action="Save, and try it again"
                onClose={close}
                onSubmit={(answers) => send('editProposal', { id, revision, rule: ruleOf(answers, rule) })}
              >
                <RuleFields rule={rule} />
              </FormSheet>
            )}
          </SheetButton>
        )}
        <SheetButton label="Reject">
          {(close) => (
            <FormSheet
              title="Reject this proposal"
              action="Reject it"
              onClose={close}
              onSubmit={({ text }) => send('rejectProposal', { id, revision, why: text('why') })}
            >
              <TextArea label="Why?" name="why" hint="It comes back only with new evidence." autoFocus required />
            </FormSheet>
          )}
        </SheetButton>
      </div>
    </li>
  );
}

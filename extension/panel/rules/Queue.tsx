import type { Proposal } from '@shared/api/rules';
import { describeRule } from '@shared/rules/describe-rule';
import { useGo } from '../desk/navigation';
import { send, useAction, useRead } from '../desk/service';
import { toast } from '../desk/toasts';
import { Button } from '../parts/Button';
import { Card } from '../parts/Card';
import { TextArea } from '../parts/Field';
import { Loaded } from '../parts/Loaded';
import { Moment } from '../parts/Moment';
import { FormSheet, SheetButton } from '../parts/Sheet';

function describe({ patch }: Proposal): string {
  if (patch.action === 'put_profile') return `Read ${patch.profile.origin} as it was taught.`;
  return patch.action === 'put_rule' ? describeRule(patch.rule) : `Remove the rule ${patch.ruleId}.`;
}

function ProposalRow({ proposal, from }: { proposal: Proposal; from: number }) {
  const { id, why, proposedBy, proposedAt } = proposal;
  const approve = useAction(async () =>
    toast(`Approved. Version ${(await send('approveProposal', { id, from })).version} is on its way to every PC.`),
  );
  return (
    <li className="stack">
      <strong>{describe(proposal)}</strong>
      <p className="muted">
        {why} {proposedBy}, <Moment at={proposedAt} />
      </p>
      <div className="row">
        <Button look="primary" className="grow" {...approve}>
          Approve rule
        </Button>
        <SheetButton label="Reject">
          {(close) => (
            <FormSheet
              title="Reject this proposal"
              action="Reject it"
              onClose={close}
              onSubmit={({ text }) => send('rejectProposal', { id, why: text('why') })}
            >
              <TextArea label="Why?" name="why" autoFocus required />
            </FormSheet>
          )}
        </SheetButton>
      </div>
    </li>
  );
}

export function Queue() {
  const go = useGo();
  const proposals = useRead('proposals', {}, ['queue', 'rules']).data;
  return (
    <Card title="Waiting for you">
      <Loaded query={useRead('queue', {}, ['queue'])}>
        {({ total, drafts, overrides }) =>
          total === 0 ? (
            <p className="muted">Nothing. Proposed rules, drafts to review and overrides come here.</p>
          ) : (
            <ul className="list">
              {proposals?.proposals.map((proposal) => (
                <ProposalRow key={proposal.id} proposal={proposal} from={proposals.version} />
              ))}
              {[...drafts, ...overrides].map((waiting) => (
                <li key={waiting.id} className="stack tight">
                  <strong>{drafts.includes(waiting) ? 'Draft to review' : 'Override'}</strong>
                  <p>{waiting.text}</p>
                  <p className="muted">
                    {waiting.by}, <Moment at={waiting.at} />
                  </p>
                  <div className="row">
                    {waiting.caseId && (
                      <Button onClick={() => go({ caseId: waiting.caseId ?? undefined })}>Open the case</Button>
                    )}
                    {!drafts.includes(waiting) && (
                      <Button onClick={() => send('acknowledgeOverride', { id: waiting.id })}>Seen</Button>
                    )}
                  </div>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Card>
  );
}

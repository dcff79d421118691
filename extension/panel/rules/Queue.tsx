import { Search } from 'lucide-react';
import { useGo } from '../desk/navigation';
import { ask, send, useAction, useRead } from '../desk/service';
import { toast } from '../desk/toasts';
import { Button } from '../parts/Button';
import { Card } from '../parts/Card';
import { Loaded } from '../parts/Loaded';
import { Moment } from '../parts/Moment';
import { ProposalReview } from './ProposalReview';

const Seen = ({ id }: { id: string }) => (
  <Button {...useAction(() => send('acknowledgeOverride', { id }))}>Seen</Button>
);

export function Queue() {
  const go = useGo();
  const search = useAction(async () => {
    const before = (await ask('queue', {})).proposals;
    await send('searchForRules', {});
    if ((await ask('queue', {})).proposals <= before) toast('The history suggests no new rule.', 'info');
  });
  const proposals = useRead('proposals', {}, ['queue']).data?.proposals;
  const inForce = useRead('ruleSet', {}, ['rules']).data;
  return (
    <Card title="Waiting for you">
      <Loaded query={useRead('queue', {}, ['queue'])}>
        {({ total, drafts, overrides }) =>
          total === 0 ? (
            <p className="muted">Nothing. Proposed rules, drafts to review and overrides come here.</p>
          ) : (
            <ul className="list">
              {inForce && proposals?.map((proposal) => <ProposalReview key={proposal.id} {...{ proposal, inForce }} />)}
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
                    {!drafts.includes(waiting) && <Seen id={waiting.id} />}
                  </div>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      <Button look="quiet" icon={Search} {...search}>
        Look for rules in the history
      </Button>
    </Card>
  );
}

import { send, useAction, useRead } from '../desk/service';
import { Card } from '../parts/Card';
import { TickBox } from '../parts/Field';
import { Loaded } from '../parts/Loaded';

export function Approvers() {
  const query = useRead('approvers', {}, ['people']);
  const { onClick } = useAction(() =>
    send('setApprovers', { clerksApproveVerified: !query.data?.clerksApproveVerified }),
  );
  return (
    <Card title="Who approves letters">
      <Loaded query={query}>
        {({ clerksApproveVerified }) => (
          <TickBox checked={clerksApproveVerified} onTick={onClick}>
            Let clerks approve verified letters
          </TickBox>
        )}
      </Loaded>
      <p className="muted">
        A letter is verified when the papers bear out all that it says. Unticked, a clerk can approve a verified letter
        only if its argument has won here before, or it replies to a query.
      </p>
    </Card>
  );
}

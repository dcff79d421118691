import { send, useAction, useRead } from '../desk/service';
import { Card } from '../parts/Card';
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
          <label className="choice row">
            <input type="checkbox" checked={clerksApproveVerified} onChange={onClick} />
            Let clerks approve verified letters
          </label>
        )}
      </Loaded>
      <p className="muted">
        The papers bear out every statement of a verified letter. Without this, one whose argument has not won here yet
        waits for a supervisor. A clerk can always approve a verified reply to a query.
      </p>
    </Card>
  );
}

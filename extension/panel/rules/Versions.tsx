import { Undo2 } from 'lucide-react';
import { send, useAction, useRead } from '../desk/service';
import { toast } from '../desk/toasts';
import { Button } from '../parts/Button';
import { Card } from '../parts/Card';
import { Loaded } from '../parts/Loaded';
import { Moment } from '../parts/Moment';
import { Pill } from '../parts/Pill';

function RollBack({ to, from }: { to: number; from: number }) {
  const rollBack = useAction(() =>
    send('rollBack', { to, from }).then(() => toast(`The rules are as they were in version ${to}.`)),
  );
  return (
    <Button look="quiet" icon={Undo2} aria-label={`Roll back to version ${to}`} {...rollBack}>
      Roll back to this
    </Button>
  );
}

export const Versions = () => (
  <Card title="Versions">
    <Loaded query={useRead('ruleVersions', {}, ['rules'])}>
      {(versions) => (
        <ol className="list">
          {versions.map(({ version, by, at, why }) => (
            <li key={version} className="stack tight">
              <div className="row">
                <strong className="grow">Version {version}</strong>
                {version === versions.length ? (
                  <Pill tone="good">In force</Pill>
                ) : (
                  <RollBack to={version} from={versions.length} />
                )}
              </div>
              <p>{why}</p>
              <p className="muted">
                {by}, <Moment at={at} />
              </p>
            </li>
          ))}
        </ol>
      )}
    </Loaded>
  </Card>
);

import { Undo2 } from 'lucide-react';
import { useState } from 'react';
import { send, useAction, useRead } from '../desk/service';
import { toast } from '../desk/toasts';
import { Button } from '../parts/Button';
import { Card } from '../parts/Card';
import { TextField } from '../parts/Field';
import { Loaded } from '../parts/Loaded';
import { Moment } from '../parts/Moment';
import { Pill } from '../parts/Pill';
import { SheetButton } from '../parts/Sheet';
import { VersionSheet } from './VersionSheet';

const SHOWN = 5;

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

export function Versions() {
  const [search, setSearch] = useState('');
  const [showsAll, setShowsAll] = useState(false);
  return (
    <Card title="Versions">
      <Loaded query={useRead('ruleVersions', {}, ['rules'])}>
        {(versions) => {
          const latest = versions.length;
          const found = versions.filter(({ by, why }) => `${by} ${why}`.toLowerCase().includes(search.toLowerCase()));
          return (
            <>
              {latest > SHOWN && (
                <TextField
                  label="Search by who or why"
                  type="search"
                  onChange={({ target }) => setSearch(target.value)}
                />
              )}
              <ol className="list">
                {found.slice(0, showsAll ? undefined : SHOWN).map(({ version, by, at, why }) => (
                  <li key={version} className="stack tight">
                    <div className="row">
                      <span className="grow">
                        <SheetButton look="quiet" label={`Version ${version}`}>
                          {(close) => <VersionSheet {...{ version, latest }} onClose={close} />}
                        </SheetButton>
                      </span>
                      {version === latest ? <Pill tone="good">In force</Pill> : <RollBack to={version} from={latest} />}
                    </div>
                    <p>{why}</p>
                    <p className="muted">
                      {by}, <Moment at={at} />
                    </p>
                  </li>
                ))}
              </ol>
              {!showsAll && found.length > SHOWN && (
                <Button look="quiet" onClick={() => setShowsAll(true)}>
                  Show all {found.length}
                </Button>
              )}
            </>
          );
        }}
      </Loaded>
    </Card>
  );
}

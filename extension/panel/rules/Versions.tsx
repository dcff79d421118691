import type { Rule } from '@shared/rules/rule';
import { changesBetween } from '@shared/rules/rule-changes';
import { counted } from '@shared/text/counted';
import { Undo2 } from 'lucide-react';
import { useState } from 'react';
import { send, useRead } from '../desk/service';
import { toast } from '../desk/toasts';
import { Button } from '../parts/Button';
import { Card } from '../parts/Card';
import { TextField } from '../parts/Field';
import { Loaded } from '../parts/Loaded';
import { Moment } from '../parts/Moment';
import { Pill } from '../parts/Pill';
import { FormSheet, SheetButton } from '../parts/Sheet';
import { Diff } from './Diff';
import { VersionSheet } from './VersionSheet';

const SHOWN = 5;

function WhatRollsBack({ to, from }: { to: number; from: number }) {
  const current = useRead('ruleSet', { version: from }, []);
  const bulletins = useRead('bulletins', {}, ['history']).data;
  const isWithdrawn = ({ bulletin }: Rule) => bulletin && bulletins?.every(({ id }) => id !== bulletin);
  return (
    <Loaded query={useRead('ruleSet', { version: to }, [])}>
      {(earlier) => (
        <Loaded query={current}>
          {(now) => {
            const changes = changesBetween(now, earlier);
            const withdrawn = earlier.rules.filter(isWithdrawn).map(({ id }) => `rule:${id}`);
            return (
              <>
                <p>This makes {counted(changes.length, 'change')}, on every PC.</p>
                <ul className="bullets">
                  {changes.map(({ subject, before, after }) => (
                    <li key={subject}>
                      <strong>{after ? (before ? 'Changes back to' : 'Brings back') : 'Removes'}:</strong>{' '}
                      {(after ?? before)?.says}
                      {withdrawn.includes(subject) && <strong> Its bulletin is no longer in force.</strong>}
                      {before && after && <Diff change={{ subject, before, after }} />}
                    </li>
                  ))}
                </ul>
              </>
            );
          }}
        </Loaded>
      )}
    </Loaded>
  );
}

const RollBack = ({ to, from }: { to: number; from: number }) => (
  <SheetButton look="quiet" icon={Undo2} aria-label={`Roll back to version ${to}`} label="Roll back to this">
    {(close) => (
      <FormSheet
        title={`Roll back to version ${to}?`}
        action="Roll back"
        onClose={close}
        onSubmit={() =>
          send('rollBack', { to, from }).then(() => toast(`The rules are as they were in version ${to}.`))
        }
      >
        <WhatRollsBack to={to} from={from} />
      </FormSheet>
    )}
  </SheetButton>
);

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

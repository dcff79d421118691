import { changesBetween, describeChange } from '@shared/rules/rule-changes';
import { useState } from 'react';
import { useRead } from '../desk/service';
import { Button } from '../parts/Button';
import { Fold } from '../parts/Card';
import { SelectField } from '../parts/Field';
import { Loaded } from '../parts/Loaded';
import { Sheet } from '../parts/Sheet';
import { Diff } from './Diff';
import { RuleList } from './RuleList';
import { ExportRules } from './RulesInForce';

/** One version: how it differs from any other, and all that it holds. */
export function VersionSheet({ version, latest, onClose }: { version: number; latest: number; onClose(): void }) {
  const [other, setOther] = useState(version > 1 ? version - 1 : latest);
  const others = Array.from({ length: latest }, (_, index) => index + 1).filter((number) => number !== version);
  const base = useRead('ruleSet', { version: other }, []);
  return (
    <Sheet title={`Version ${version}`} onClose={onClose}>
      <Loaded query={useRead('ruleSet', { version }, [])}>
        {(set) => (
          <>
            {others.length > 0 && (
              <SelectField
                label="What it changes, compared with"
                options={Object.fromEntries(others.map((number) => [number, { name: `Version ${number}` }]))}
                value={other}
                onChange={({ target }) => setOther(Number(target.value))}
              />
            )}
            <Loaded query={base}>
              {(earlier) => {
                const changes = changesBetween(earlier, set);
                if (changes.length === 0)
                  return others.length > 0 && <p className="muted">They hold the same rules.</p>;
                return changes.map((change) => (
                  <div key={change.subject} className="stack tight">
                    <strong>{describeChange(change)}</strong>
                    <Diff change={change} />
                  </div>
                ));
              }}
            </Loaded>
            <Fold title="All its rules" aside={<span className="muted">{set.rules.length}</span>}>
              <RuleList set={set} />
            </Fold>
            <ExportRules set={set} />
          </>
        )}
      </Loaded>
      <div className="stack form-foot">
        <Button onClick={onClose}>Close</Button>
      </div>
    </Sheet>
  );
}

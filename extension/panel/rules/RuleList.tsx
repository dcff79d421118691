import type { RuleRecord } from '@shared/api/rules';
import type { Patch, RuleSet } from '@shared/rules/patch';
import type { Rule } from '@shared/rules/rule';
import { entriesOf } from '@shared/rules/rule-changes';
import { useState } from 'react';
import { send } from '../desk/service';
import { toast } from '../desk/toasts';
import { Button } from '../parts/Button';
import { Fold } from '../parts/Card';
import { TextArea, TextField } from '../parts/Field';
import { Pill } from '../parts/Pill';
import { FormSheet, SheetButton } from '../parts/Sheet';
import { ProposeRule } from './ProposeRule';

const FIRST_SHOWN = 6;
const PAGE = 50;

interface Props {
  set: RuleSet;
  /** Given for the version in force, whose rules can also be changed. */
  records?: Record<string, RuleRecord>;
}

/** Searchable. Blocks come first, the newest on top. */
export function RuleList({ set, records }: Props) {
  const [search, setSearch] = useState('');
  const [shown, setShown] = useState(FIRST_SHOWN);
  const words = search.toLowerCase().split(/\s+/);
  const found = entriesOf(set)
    .map((entry, index) => ({ ...entry, rule: set.rules[index], profile: set.profiles[index - set.rules.length] }))
    .filter(({ says, lines }) => words.every((word) => `${says} ${lines}`.toLowerCase().includes(word)))
    .reverse()
    .sort((a, b) => Number(b.rule?.severity === 'block') - Number(a.rule?.severity === 'block'));
  return (
    <>
      <TextField label="Search the rules" type="search" onChange={({ target }) => setSearch(target.value)} />
      {found.length === 0 && <p className="muted">No rule has all of those words.</p>}
      <ul className="list">
        {found.slice(0, shown).map(({ subject, title, says, rule, profile }) => (
          <li key={subject}>
            <Fold title={title} aside={<Action rule={rule} />}>
              <p>{says}</p>
              {rule?.why && <p className="muted">Why: {rule.why}</p>}
              {rule && records && <InForce rule={rule} record={records[rule.id]} />}
              {profile && records && (
                <Remove
                  what="teaching"
                  patch={{ action: 'remove_profile', origin: profile.origin, layout: profile.layout }}
                />
              )}
            </Fold>
          </li>
        ))}
      </ul>
      {found.length > shown && (
        <Button look="quiet" onClick={() => setShown(shown + PAGE)}>
          Show {Math.min(PAGE, found.length - shown)} more
        </Button>
      )}
    </>
  );
}

function Action({ rule }: { rule?: Rule }) {
  if (!rule) return <Pill tone="info">Portal</Pill>;
  return rule.severity === 'block' ? <Pill tone="bad">Blocks</Pill> : <Pill tone="warn">Warns</Pill>;
}

const InForce = ({ rule, record }: { rule: Rule; record?: RuleRecord }) => (
  <>
    {(record || rule.severity === 'block') && (
      <p>
        Packets blocked: {record?.blocks ?? 0}. Overridden: {record?.overrides ?? 0}.
      </p>
    )}
    <div className="row">
      <SheetButton label="Change">{(close) => <ProposeRule rule={rule} onClose={close} />}</SheetButton>
      <Remove what="rule" patch={{ action: 'remove_rule', ruleId: rule.id }} />
    </div>
  </>
);

const Remove = ({ what, patch }: { what: string; patch: Patch }) => (
  <SheetButton label="Remove">
    {(close) => (
      <FormSheet
        title={`Propose to remove this ${what}`}
        action="Propose it"
        onClose={close}
        onSubmit={async ({ text }) => {
          await send('propose', { patch, why: text('why') });
          toast('Proposed. It waits above, for a supervisor to approve.');
        }}
      >
        <TextArea label="Why?" name="why" autoFocus required />
      </FormSheet>
    )}
  </SheetButton>
);

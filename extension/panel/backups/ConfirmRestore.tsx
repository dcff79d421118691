import type { Restored } from '@shared/api/backups';
import { ROLES } from '@shared/api/endpoint';
import { counted } from '@shared/text/counted';
import { send } from '../desk/service';
import { useSession } from '../desk/session';
import { Choices } from '../parts/Field';
import type { Answers } from '../parts/Form';
import { Moment } from '../parts/Moment';
import { Notice } from '../parts/Notice';
import { FormSheet, SheetButton } from '../parts/Sheet';

interface Ticked {
  id: string;
  name: string;
  wasRemoved?: boolean;
}

const Ticks = ({ label, name, items }: { label: string; name: string; items: Ticked[] }) =>
  items.length > 0 && (
    <Choices
      {...{ label, name }}
      type="checkbox"
      options={Object.fromEntries(items.map((item) => [item.id, item]))}
      chosen={items.flatMap(({ id, wasRemoved }) => (wasRemoved ? [] : id))}
    />
  );

const confirm = ({ list }: Answers) =>
  send('confirmRestore', { people: list('people'), senders: list('senders'), pcs: list('pcs') });

export function ConfirmRestore({ madeAt, erasuresKnown, erasedAgain, people, senders, pcs }: Restored) {
  const self = useSession().person.id;
  const others = people
    .filter(({ id }) => id !== self)
    .map(({ id, name, roles, wasRemoved }) => {
      const held = roles.map((role) => ROLES[role].name).join(', ');
      return { id, wasRemoved, name: `${name} (${held}${wasRemoved ? '; removed since' : ''})` };
    });
  const erasures = !erasuresKnown && (
    <p>
      <strong>Any patient who was erased since then is back.</strong> This computer does not know who they are. Erase
      them again, under Administration.
    </p>
  );
  return (
    <Notice tone="warn" title="Restored from a backup">
      <p>
        Records are as they were on <Moment at={madeAt} />. Staff and hospital systems are kept out until you confirm
        them.
      </p>
      {erasures}
      {erasedAgain > 0 && (
        <p>Erased after this backup was made, and now erased again: {counted(erasedAgain, 'claim')}.</p>
      )}
      <SheetButton look="primary" label="Confirm who gets in">
        {(close) => (
          <FormSheet title="Who still gets in?" action="Confirm" onSubmit={confirm} onClose={close}>
            <p>
              Untick whoever has left since <Moment at={madeAt} />, any system whose secret was changed, and any PC that
              was unpaired. Those are shut out.
            </p>
            <Ticks label="People" name="people" items={others} />
            <Ticks label="Hospital systems" name="senders" items={senders} />
            <Ticks label="Paired PCs" name="pcs" items={pcs} />
            <p className="muted">Passwords and roles are those of that day. Change any under People.</p>
          </FormSheet>
        )}
      </SheetButton>
    </Notice>
  );
}

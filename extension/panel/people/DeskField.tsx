import { useRead } from '../desk/service';
import { useSession } from '../desk/session';
import { SelectField } from '../parts/Field';

export const useDesks = () => useRead('desks', {}, ['people']);

/** A desk's name, for a row in a list; nothing while there is only one desk. */
export function AtDesk({ id }: { id: string }) {
  const desks = useDesks().data ?? [];
  return desks.length > 1 && ` · ${desks.find((desk) => desk.id === id)?.name}`;
}

/** Asks which desk, when there is a choice. */
export function DeskField({ desk }: { desk?: string }) {
  const { person } = useSession();
  const desks = useDesks().data ?? [];
  const chosen = desk ?? person.desk;
  if (desks.length < 2) return <input type="hidden" name="desk" value={chosen} />;
  const options = Object.fromEntries(desks.map((each) => [each.id, each]));
  return <SelectField label="Desk" name="desk" options={options} defaultValue={chosen} />;
}

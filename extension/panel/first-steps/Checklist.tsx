import browser from 'webextension-polyfill';
import { SaveRecoveryKey } from '../backups/SaveRecoveryKey';
import { useUpkeep } from '../backups/use-upkeep';
import { type Place, useGo } from '../desk/navigation';
import { useRead } from '../desk/service';
import { useHasRole, useSession } from '../desk/session';
import { useStored } from '../desk/use-stored';
import { Button } from '../parts/Button';
import { Card } from '../parts/Card';
import { Pill } from '../parts/Pill';
import { EditDesk } from '../people/Desks';
import { AddPortal } from '../settings/Portals';

/** What a new desk has still to do, for its supervisor. Each step is ticked by what is true, not by a click. */
export function Checklist() {
  const go = useGo();
  const { person } = useSession();
  const isAdmin = useHasRole('admin');
  const portals = useStored<string[]>('portals');
  const history = useRead('whatWins', {}, ['history']).data;
  const people = useRead('people', {}, ['people'], { enabled: isAdmin }).data;
  const desk = useRead('desks', {}, ['people'], { enabled: isAdmin }).data?.find(({ id }) => id === person.desk);
  const upkeep = useUpkeep().data;
  if (portals === undefined || !history || (isAdmin && !people)) return null;

  const inSettings = (settings: Place['settings'], name: string) => (
    <Button look="quiet" onClick={() => go({ settings })}>
      {name}
    </Button>
  );
  const steps = [
    ...(desk
      ? [
          {
            done: "Letters carry the hospital's address",
            isDone: desk.address !== '',
            todo: <EditDesk label="Add the address for letters" {...desk} />,
          },
        ]
      : []),
    ...(upkeep ? [{ done: 'The recovery key is saved', isDone: upkeep.isKeySaved, todo: <SaveRecoveryKey /> }] : []),
    { done: 'A portal is switched on', isDone: Boolean(portals?.length), todo: <AddPortal /> },
    {
      done: 'Past appeals are on record',
      isDone: history.length > 0,
      todo: inSettings('register', 'Import your register'),
    },
    ...(people
      ? [{ done: 'People are added', isDone: people.length > 1, todo: inSettings('people', 'Add people') }]
      : []),
  ];
  if (steps.every(({ isDone }) => isDone)) return null;
  const hide = (
    <Button look="quiet" onClick={() => browser.storage.local.set({ checklistHidden: true })}>
      Hide
    </Button>
  );
  return (
    <Card title="Set up your desk" aside={hide}>
      <ol className="list">
        {steps.map(({ done, isDone, todo }) => (
          <li key={done} className="row">
            <Pill tone={isDone ? 'good' : 'plain'}>{isDone ? 'Done' : 'To do'}</Pill>
            {isDone ? done : todo}
          </li>
        ))}
      </ol>
    </Card>
  );
}

import { ROLES } from '@shared/api/endpoint';
import { LogOut } from 'lucide-react';
import { askWorker } from '../../messages/ask-worker';
import type { Place } from '../desk/navigation';
import { useAction } from '../desk/service';
import { useSession } from '../desk/session';
import { useHealth } from '../desk/use-health';
import { Button } from '../parts/Button';
import { Card } from '../parts/Card';
import { Notice } from '../parts/Notice';
import { Administration } from '../people/Administration';
import { OwnSignIn } from '../people/OwnSignIn';
import { People } from '../people/People';
import { Register } from '../register/Register';
import { Approvers } from './Approvers';
import { Payers } from './Payers';
import { Portals } from './Portals';
import { ServiceStatus } from './ServiceStatus';

export function SettingsView({ part }: { part: Place['settings'] }) {
  const { person, desk } = useSession();
  const worksOnPortals = person.roles.some((role) => role !== 'admin');
  const isAway = useHealth().isError;
  const signOut = useAction(() => askWorker('signOut', null));
  if (part === 'register') return <Register />;
  if (part === 'people') {
    return (
      <Card title="People">
        <People />
      </Card>
    );
  }
  return (
    <>
      <Card
        title={person.name}
        aside={
          <Button icon={LogOut} {...signOut}>
            Sign out
          </Button>
        }
      >
        <p className="muted">
          {person.roles.map((role) => ROLES[role].name).join(', ')} · {desk.name}, {desk.hospital}
        </p>
        {isAway && <Notice tone="warn">If you sign out now, nobody can sign in until the service is back.</Notice>}
        <OwnSignIn />
      </Card>
      {worksOnPortals && <Portals />}
      {person.roles.includes('supervisor') && <Approvers />}
      <Register />
      {person.roles.includes('supervisor') && <Payers />}
      <Administration />
      <ServiceStatus />
    </>
  );
}

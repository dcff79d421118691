import { Plus } from 'lucide-react';
import { askWorker } from '../../messages/ask-worker';
import { useAction } from '../desk/service';
import { useStored } from '../desk/use-stored';
import { Button } from '../parts/Button';
import { Card } from '../parts/Card';
import { TextField } from '../parts/Field';
import { FormSheet, SheetButton } from '../parts/Sheet';
import { PresetPortals } from './PresetPortals';
import { switchOn } from './switch-on';

export const AddPortal = () => (
  <SheetButton look="quiet" icon={Plus} label="Switch on a portal">
    {(close) => (
      <FormSheet
        title="Switch on a portal"
        action="Switch on"
        onClose={close}
        onSubmit={({ text }) => switchOn(text('address'))}
      >
        <TextField
          label="The portal's address"
          name="address"
          hint="Copy it from the browser's address bar."
          autoFocus
          required
        />
      </FormSheet>
    )}
  </SheetButton>
);

function Portal({ origin }: { origin: string }) {
  const switchOff = useAction(() => askWorker('switchOffPortal', origin));
  return (
    <li className="row">
      <span className="grow">{new URL(origin).host}</span>
      <Button look="quiet" aria-label={`Switch off ${origin}`} {...switchOff}>
        Switch off
      </Button>
    </li>
  );
}

export function Portals() {
  const portals = useStored<string[]>('portals') ?? [];
  return (
    <Card title="Portals on this PC">
      <p className="muted">ClaimShield runs on these sites and on no others.</p>
      {portals.length > 0 && (
        <ul className="list">
          {portals.map((origin) => (
            <Portal key={origin} origin={origin} />
          ))}
        </ul>
      )}
      <PresetPortals />
      <AddPortal />
    </Card>
  );
}

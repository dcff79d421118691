import { useAction } from '../desk/service';
import { usePolicy } from '../desk/use-policy';
import { useStored } from '../desk/use-stored';
import { Button } from '../parts/Button';
import { switchOn } from './switch-on';

/** A browser lets no policy grant an optional permission, so the portals that IT has listed still take one click. */
export function PresetPortals() {
  const enrolled = useStored<string[]>('portals') ?? [];
  const waiting = usePolicy()?.portals.filter((origin) => !enrolled.includes(origin)) ?? [];
  const action = useAction(() => switchOn(...waiting));
  return (
    waiting.length > 0 && (
      <Button {...action} title={waiting.join(', ')}>
        Switch on your hospital's portals ({waiting.length})
      </Button>
    )
  );
}

import { useQuery } from '@tanstack/react-query';
import { managedPolicy } from '../../managed-policy';
import { useAction } from '../desk/service';
import { useStored } from '../desk/use-stored';
import { Button } from '../parts/Button';
import { switchOn } from './switch-on';

export const usePolicy = () => useQuery({ queryKey: ['policy'], queryFn: managedPolicy }).data;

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

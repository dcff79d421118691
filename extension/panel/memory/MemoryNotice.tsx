import { useHealth } from '../desk/use-health';
import { Notice } from '../parts/Notice';

/** Says when Hindsight is not answering, why, and what to do about it. */
export function MemoryNotice() {
  const { data: health, error } = useHealth();
  if (!health || error || health.memory === 'hindsight') return null;
  const { detail, cure, progress } = health.hindsight;
  return (
    <Notice tone="plain" title="The ledger answers alone, with no search by meaning">
      <p>
        {detail} {cure}
      </p>
      {progress && <progress aria-label="Installing Hindsight" value={progress.step} max={progress.of} />}
    </Notice>
  );
}

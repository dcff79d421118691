import { useHasRole } from '../desk/session';
import { useHealth } from '../desk/use-health';
import { Fold } from '../parts/Card';
import { Notice } from '../parts/Notice';

/** Says when Hindsight is not answering, why, and what to do about it. */
export function MemoryNotice() {
  const { data: health, error } = useHealth();
  const isSupervisor = useHasRole('supervisor');
  if (!health || error || health.memory === 'hindsight') return null;
  const { state, detail, cure, progress } = health.hindsight;
  return (
    <Notice tone="plain" title={state === 'off' ? 'Search by meaning is off' : 'Search by meaning is off for now'}>
      <p>Counts, drafts and packet checks still work from the desk's own records.</p>
      {progress && <progress aria-label="Setting up search by meaning" value={progress.step} max={progress.of} />}
      <Fold title="For whoever runs ClaimShield" startOpen={isSupervisor}>
        <p>
          {detail} {cure}
        </p>
      </Fold>
    </Notice>
  );
}

import { CLOCKS } from '@shared/claims/work/clocks';
import { alerts } from '@shared/claims/work/describe-deadline';
import { counted } from '@shared/text/counted';
import { useGo } from '../desk/navigation';
import { useSession } from '../desk/session';
import { Button } from '../parts/Button';
import { Notice } from '../parts/Notice';
import { useNow } from './use-now';
import { useWaiting } from './use-worklist';

/** Shown over every other view. It names no patient, as another's page may be open beside it. */
export function WaitAlerts() {
  const go = useGo();
  const { person } = useSession();
  const now = useNow();
  const pressing = useWaiting()?.items.filter((item) => alerts(item, person.id, now)) ?? [];
  const [first, second] = pressing;
  if (!first?.deadline) return null;
  const { clock, dueAt } = first.deadline;
  const one = `${CLOCKS[clock].name}: the time is ${Date.parse(dueAt) < now ? 'up' : 'nearly up'}`;
  return (
    <Notice tone="bad" role="alert" title={second ? `${counted(pressing.length, 'patient')} cannot wait` : one}>
      <Button onClick={() => go({ tab: 'work', caseId: second ? undefined : first.caseId })}>
        {second ? 'See who is waiting' : "Open that patient's case"}
      </Button>
    </Notice>
  );
}

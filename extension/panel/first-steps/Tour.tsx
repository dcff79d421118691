import './first-steps.css';
import { DEMO_PASSWORD } from '@shared/api/demo';
import { idsOf } from '@shared/vocabulary/catalogue';
import { useMutation } from '@tanstack/react-query';
import { Play } from 'lucide-react';
import { useEffect, useState } from 'react';
import browser from 'webextension-polyfill';
import { askWorker } from '../../messages/ask-worker';
import { useGo } from '../desk/navigation';
import { useSession } from '../desk/session';
import { useActiveTab } from '../desk/use-active-tab';
import { Button } from '../parts/Button';
import { scrollUnderTour } from './tour-actions';
import { type Shown, TOURS } from './tours';

const ROLES = idsOf(TOURS);

interface Progress extends Shown {
  done: number;
  /** Known once the tour has begun. It then stays, whatever page is in front. */
  origin?: string;
}

const START: Progress = { done: 0, says: 'Each step runs the real product, on invented claims.' };

/** Offered beside a practice page whose address says `?tour`. */
export function Tour() {
  const [go, tab, { person }] = [useGo(), useActiveTab(), useSession()];
  const [{ done, says, at, origin: begunAt }, setProgress] = useState(START);
  const step = useMutation({ mutationFn: (work: () => Promise<unknown>) => work(), meta: { showsOwnError: true } });
  // After drawing, since the tour's new words change its height.
  useEffect(() => {
    if (at && step.isSuccess) scrollUnderTour(at);
  }, [at, step.isSuccess]);

  const role = ROLES.find((one) => person.roles.includes(one));
  const origin = begunAt ?? (tab?.visit.includes('?tour') && tab.origin);
  if (!role || !tab || !origin) return null;

  const steps = TOURS[role];
  const [next, nextRole] = [steps[done], ROLES[ROLES.indexOf(role) + 1]];
  const open = (path: string) => browser.tabs.update(tab.id, { url: origin + path });
  const leaveFor = (path: string) => {
    setProgress(START);
    step.reset();
    return open(path);
  };
  const runStep = async ({ run }: (typeof steps)[number]) => {
    setProgress({ done, says, origin });
    setProgress({ done: done + 1, origin, ...(await run({ tabId: tab.id, origin, go })) });
  };
  // The panel is built anew for each person, which starts their tour from its beginning.
  const signInAs = (username: string) =>
    open('/?tour').then(() => askWorker('signIn', { username, password: DEMO_PASSWORD }));
  const goOn = next ? () => runStep(next) : nextRole && (() => signInAs(nextRole));
  return (
    <section className="tour stack tight" aria-label="Guided tour">
      <strong>
        The {role}'s tour{done > 0 && `: ${done} of ${steps.length}`}
      </strong>
      <p role="status">{step.isPending ? 'Watch the page and the panel…' : (step.error?.message ?? says)}</p>
      {goOn && (
        <Button icon={Play} busy={step.isPending} onClick={() => step.mutate(goOn)}>
          {next?.action ?? `Go on as the ${nextRole}`}
        </Button>
      )}
      <div className="row">
        <Button look="quiet" disabled={step.isPending} onClick={() => leaveFor('/')}>
          Leave the tour
        </Button>
        <Button look="quiet" disabled={step.isPending} onClick={() => leaveFor('/reset.html')}>
          Start again
        </Button>
      </div>
    </section>
  );
}

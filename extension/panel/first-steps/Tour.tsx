import './first-steps.css';
import { Play } from 'lucide-react';
import browser from 'webextension-polyfill';
import { useGo } from '../desk/navigation';
import { useSession } from '../desk/session';
import { useActiveTab } from '../desk/use-active-tab';
import { Button } from '../parts/Button';
import { BEATS } from './beats';
import { forgetFailure, runNextBeat, useProgress } from './tour-progress';

/** Shown beside the practice pages whose address says `?tour`. */
export function Tour() {
  const go = useGo();
  const tab = useActiveTab();
  const progress = useProgress(useSession().ledgerId);
  const { done, running, failed, says } = progress;
  const origin = tab?.origin;
  if (!origin || !(running || failed || /[?&]tour\b/.test(tab.visit))) return null;

  const next = BEATS[done];
  const shown = running ? done : done - 1;
  const open = (path: string) => {
    forgetFailure();
    return browser.tabs.update(tab.id, { url: origin + path });
  };
  return (
    <section className="tour stack tight" aria-label="Guided tour">
      <strong>{BEATS[shown] ? `${shown + 1} of ${BEATS.length}: ${BEATS[shown].title}` : 'Guided tour'}</strong>
      <p role="status">{says}</p>
      {next && (
        <Button
          icon={Play}
          busy={running}
          onClick={() => {
            go({ tab: 'claim' });
            void runNextBeat(progress, { tabId: tab.id, origin });
          }}
        >
          {next.action}
        </Button>
      )}
      {!running && (
        <div className="row">
          <Button look="quiet" onClick={() => open('/')}>
            Leave the tour
          </Button>
          <Button look="quiet" onClick={() => open('/reset.html')}>
            Start again
          </Button>
        </div>
      )}
    </section>
  );
}

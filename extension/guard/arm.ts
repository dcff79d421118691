import browser from 'webextension-polyfill';
import { type Handover, leaveForNextPage, takeFromLastPage } from './decision/carry';
import { followSettings } from './decision/stored-rules';
import { Sentry } from './sentry';

/** After an update the old copy lives on in a world of its own, so the two can only talk through the page. */
const RELIEVE = 'claimshield:relieve';
const RELIEVED = 'claimshield:relieved';

function isOrphaned(): boolean {
  try {
    return !browser.runtime.id;
  } catch {
    return true;
  }
}

/** Takes an orphaned copy's place, and what it knows. */
function relieveOlderCopy(): Handover | null {
  let handover: Handover | null = null;
  const takeOver = (event: Event) => {
    handover = JSON.parse((event as CustomEvent).detail);
  };
  addEventListener(RELIEVED, takeOver);
  dispatchEvent(new Event(RELIEVE));
  removeEventListener(RELIEVED, takeOver);
  return handover;
}

/** Starts this frame's guard, unless it has one: a frame can get the script both at its start and by hand. */
export function arm(): void {
  const running = window.claimShieldSentry;
  if (running && !running.signal.aborted && !running.isOrphaned()) return;

  const duty = new AbortController();
  const { signal } = duty;
  const sentry = new Sentry(signal, isOrphaned);
  sentry.inherited = relieveOlderCopy() ?? takeFromLastPage();
  window.claimShieldSentry = sentry;

  const handover = () => sentry.guard?.handover() ?? sentry.inherited;
  const standDown = () => {
    if (!isOrphaned()) return;
    const detail = JSON.stringify(handover());
    duty.abort();
    dispatchEvent(new CustomEvent(RELIEVED, { detail }));
  };
  addEventListener(RELIEVE, standDown, { signal });
  addEventListener('pagehide', () => leaveForNextPage(handover()), { signal });

  let wasOn = false;
  followSettings((settings) => {
    const isOn = settings.portals.includes(origin);
    if (wasOn && !isOn) return duty.abort();
    wasOn = isOn;
    sentry.use(settings);
  }, signal);
}

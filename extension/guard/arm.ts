import { browser } from 'wxt/browser';
import { type Handover, leaveForNextPage, takeFromLastPage } from './carry';
import { Guard } from './guard';
import type { Entry } from './logbook';
import { followSettings } from './stored-rules';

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

/** Takes what an orphaned copy knows, and its place. */
function relieveOlderCopy(guard: Guard): void {
  const listening = new AbortController();
  const takeOver = (event: Event) => {
    const { handover, unsent }: { handover: Handover; unsent: Entry[] } = JSON.parse((event as CustomEvent).detail);
    guard.form.takeOver(handover);
    for (const entry of unsent) guard.logbook.send(entry);
  };
  addEventListener(RELIEVED, takeOver, { signal: listening.signal });
  dispatchEvent(new Event(RELIEVE));
  listening.abort();
}

/** Starts this frame's guard, unless it has one: a frame can get the script both at its start and by hand. */
export function arm(): void {
  const running = window.claimShieldGuard;
  if (running && !running.signal.aborted && !running.isOrphaned()) return;

  const duty = new AbortController();
  const { signal } = duty;
  const guard = new Guard(signal, isOrphaned);
  const earlier = takeFromLastPage();
  if (earlier) guard.form.takeOver(earlier);
  relieveOlderCopy(guard);
  window.claimShieldGuard = guard;

  const standDown = () => {
    if (!isOrphaned()) return;
    const detail = JSON.stringify({ handover: guard.form.handover(), unsent: guard.logbook.unsent });
    duty.abort();
    dispatchEvent(new CustomEvent(RELIEVED, { detail }));
  };
  addEventListener(RELIEVE, standDown, { signal });
  addEventListener('pagehide', () => leaveForNextPage(guard.form.handover()), { signal });

  let wasOn = false;
  followSettings((settings) => {
    const isOn = settings.portals.includes(origin);
    if (wasOn && !isOn) return duty.abort();
    wasOn = isOn;
    guard.use(settings);
  }, signal);
}

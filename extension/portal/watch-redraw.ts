import { allRoots } from './live-page';

/** A redraw comes in a burst of changes; it is over after this much quiet. */
const QUIET_MS = 250;
/** A page with a ticking clock is never quiet. */
const MAX_WAIT_MS = 1500;

/** Calls back once, after the page next changes. Until it is asked again the page pays nothing. */
export function onNextRedraw(callback: () => void): AbortController {
  const watching = new AbortController();
  let quiet: number | undefined;
  let overdue: number | undefined;
  const finish = () => {
    watching.abort();
    callback();
  };
  const changed = () => {
    clearTimeout(quiet);
    quiet = window.setTimeout(finish, QUIET_MS);
    overdue ??= window.setTimeout(finish, MAX_WAIT_MS);
  };

  const observer = new MutationObserver(changed);
  for (const root of allRoots()) {
    observer.observe(root, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ['class', 'style', 'hidden', 'open', 'value'],
    });
    for (const event of ['change', 'load'])
      root.addEventListener(event, changed, { capture: true, signal: watching.signal });
  }
  watching.signal.addEventListener('abort', () => {
    observer.disconnect();
    clearTimeout(quiet);
    clearTimeout(overdue);
  });
  return watching;
}

import { type Control, shownValue } from '@shared/reading/dom/controls';
import { allRoots } from './live-page';

/** A redraw comes in a burst of changes; it is over after this much quiet. */
const QUIET_MS = 250;
/** A page with a ticking clock is never quiet. */
const MAX_WAIT_MS = 1500;
const LOOK_AT_BOXES_MS = 500;
const MAX_BOXES = 200;

/** A script can fill a form's boxes with the next patient, and no observer or event tells of that. */
function watchBoxes(roots: ParentNode[], changed: () => void): number | undefined {
  const boxes = roots
    .flatMap((root) => [...root.querySelectorAll<Control>('input, select, textarea')])
    .slice(0, MAX_BOXES)
    .filter((box) => shownValue(box) !== null);
  const values = boxes.map(({ value }) => value);
  const look = () =>
    boxes.some((box, at) => box.value !== values[at] && !box.matches(':focus:read-write')) && changed();
  return boxes.length > 0 ? window.setInterval(look, LOOK_AT_BOXES_MS) : undefined;
}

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
  const roots = allRoots();
  const looking = watchBoxes(roots, changed);
  for (const root of roots) {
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
    clearInterval(looking);
  });
  return watching;
}

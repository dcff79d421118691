const SHOWN_MS = 4000;
const MARK = { outline: '3px solid #d97706', outlineOffset: '2px', backgroundColor: '#fef3c7', color: '#1c1917' };

let shown: Animation | undefined;

/** Marks one element at a time. An animation changes nothing in the portal's own markup or styles. */
export function mark(element: Element | null, duration = Number.POSITIVE_INFINITY): void {
  shown?.cancel();
  shown = element?.animate([MARK, MARK], duration);
}

/** Brings an element into view and marks it for a moment. `false` if it is gone or in a tab that is not showing. */
export function highlight(element: Element | undefined): boolean {
  if (!element?.isConnected) return false;
  element.scrollIntoView({ block: 'center', inline: 'nearest' });
  mark(element, SHOWN_MS);
  return element.checkVisibility();
}

import browser from 'webextension-polyfill';

/** Chromium offers closed roots to an extension through `browser.dom`, Firefox through a property. */
type FirefoxElement = Element & { openOrClosedShadowRoot?: ShadowRoot | null };

export function shadowRootOf(element: FirefoxElement): ShadowRoot | null {
  try {
    return element.shadowRoot ?? element.openOrClosedShadowRoot ?? browser.dom?.openOrClosedShadowRoot(element) ?? null;
  } catch {
    // After an update this copy's extension calls throw, and it must go on guarding until it is relieved.
    return null;
  }
}

/** What the clerk really pressed. Seen from the window, an event inside a closed root names only the host. */
export function innermostTarget(event: Event, rootOf: (host: Element) => ShadowRoot | null): Element | null {
  const [first] = event.composedPath();
  let target = first instanceof Element ? first : null;
  // A click made with the keyboard has no place on the screen.
  const point = event instanceof MouseEvent && (event.type !== 'click' || event.detail > 0) ? event : null;
  for (let root = target && rootOf(target); root; root = target && rootOf(target)) {
    const inner = point ? root.elementFromPoint(point.clientX, point.clientY) : root.activeElement;
    if (!inner || !root.contains(inner)) break;
    target = inner;
  }
  return target;
}

const MARGIN = 16;
const STEP = 24;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-STEP, 0],
  ArrowRight: [STEP, 0],
  ArrowUp: [0, -STEP],
  ArrowDown: [0, STEP],
};
/** Asking what lies under a point is slow on a large page, and the badge settles at every scroll and change. */
const PROBE_LASTS_MS = 1000;
const PINNED = /^(?:fixed|sticky)$/;

const overlaps = (one: DOMRect, other: DOMRect) =>
  one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;

/** Keeps the badge off the portal's buttons, until the clerk puts it somewhere by hand. */
export class Placing {
  /** Distances from the right and bottom edges, so that the card opens upwards. */
  private chosen: [number, number] | null = null;
  private readonly probes = new Map<string, boolean>();

  constructor(
    private readonly badge: HTMLElement,
    grip: HTMLElement,
  ) {
    grip.addEventListener('pointerdown', (event) => grip.setPointerCapture(event.pointerId));
    grip.addEventListener(
      'pointermove',
      (event) => grip.hasPointerCapture(event.pointerId) && this.move(event.movementX, event.movementY),
    );
    grip.addEventListener('keydown', (event) => {
      const arrow = ARROWS[event.key];
      if (!arrow) return;
      event.preventDefault();
      this.move(...arrow);
    });
  }

  settle(senders: Element[]): void {
    const far = Number.MAX_SAFE_INTEGER;
    const corners: [number, number][] = [
      [MARGIN, MARGIN],
      [far, MARGIN],
      [MARGIN, far],
      [far, far],
    ];
    const avoided = senders.map((sender) => sender.getBoundingClientRect());
    for (const place of this.chosen ? [this.chosen] : corners) {
      const box = this.put(...place);
      if (this.chosen || (!avoided.some((other) => overlaps(box, other)) && !this.coveredLately(box))) return;
    }
    this.put(MARGIN, MARGIN);
  }

  private coveredLately(box: DOMRect): boolean {
    const place = `${box.left} ${box.top}`;
    if (!this.probes.has(place)) {
      this.probes.set(place, this.coversPinnedControl(box));
      setTimeout(() => this.probes.delete(place), PROBE_LASTS_MS);
    }
    return this.probes.get(place) === true;
  }

  /** A control that scrolls can be scrolled out from under the badge. One in a fixed bar or a chat bubble cannot. */
  private coversPinnedControl({ left, width, top, bottom }: DOMRect): boolean {
    const points = [0.1, 0.3, 0.5, 0.7, 0.9].flatMap((part) =>
      [top + MARGIN, bottom - MARGIN].map((y) => [left + part * width, y] as const),
    );
    return points.some((point) =>
      document
        .elementsFromPoint(...point)
        .some(
          (under) =>
            !under.shadowRoot &&
            under.matches('div, footer, nav, aside, button, a, form, section') &&
            PINNED.test(getComputedStyle(under).position) &&
            under.clientHeight < innerHeight,
        ),
    );
  }

  private move(x: number, y: number): void {
    const { right, bottom } = this.badge.getBoundingClientRect();
    const { clientWidth } = document.documentElement;
    this.chosen = [clientWidth - right - x, innerHeight - bottom - y];
    this.put(...this.chosen);
  }

  private put(right: number, bottom: number): DOMRect {
    const { offsetWidth, offsetHeight, style } = this.badge;
    const within = (wanted: number, room: number) => `${Math.max(0, Math.min(wanted, room - MARGIN))}px`;
    style.right = within(right, document.documentElement.clientWidth - offsetWidth);
    style.bottom = within(bottom, innerHeight - offsetHeight);
    return this.badge.getBoundingClientRect();
  }
}

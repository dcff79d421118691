import { finder } from '@medv/finder';
import { isControl, isSecret, shownValue } from '@shared/reading/dom/controls';
import { mayBeName } from '@shared/reading/page/name-as-label';
import { INTO_SHADOW, labelOf } from '@shared/reading/page/pointers';
import type { Pointer, PointerTarget } from '@shared/reading/profile';
import { DIAGNOSIS_GROUPS, findDiagnosisGroup } from '@shared/vocabulary/diagnoses';
import { findPayer, PAYERS } from '@shared/vocabulary/payers';
import { findTpa, TPAS } from '@shared/vocabulary/tpas';
import { mark } from './highlight';
import { shadowRootOf } from './live-page';

const PRESSES = [
  'pointerdown',
  'mousedown',
  'pointerup',
  'mouseup',
  'click',
  'dblclick',
  'auxclick',
  'touchstart',
  'touchend',
];
/** Long enough for the second half of a double click. */
const CLICK_FOLLOWS_MS = 300;
const MAX_SAMPLE_LENGTH = 40;
/** What the clerk means when pointing inside one of these. */
const WHOLE: Partial<Record<PointerTarget, string>> = {
  sendButton: 'button, a, input, [role=button]',
  uploadList: 'table, ul, ol, [role=table], [role=grid], [role=list]',
  deductions: 'table, ul, ol, [role=table], [role=grid], [role=list]',
};

/** Names that change with the claim, its state or the portal's next release would not find the element again. */
const isLasting = (name: string) =>
  /^[a-z][a-z_-]{2,}\d{0,2}$|^ctl\d\d_\w+$/i.test(name) &&
  !/^(?:css|sc|jss|ng|mat-input)-|active|select|hover|focus|success|danger|warning|error|red|green|approved|denied|rejected|pending|odd|even/i.test(
    name,
  );

function selectorOf(element: Element): string {
  const root = element.getRootNode();
  if (!(root instanceof ShadowRoot))
    return finder(element, {
      idName: isLasting,
      className: isLasting,
      attr: (name, value) => name === 'name' && isLasting(value),
    });
  const steps: string[] = [];
  for (let step: Element | null = element; step; step = step.parentElement) {
    steps.unshift(
      `${CSS.escape(step.localName)}:nth-child(${[...(step.parentNode?.children ?? [])].indexOf(step) + 1})`,
    );
  }
  return `${selectorOf(root.host)}${INTO_SHADOW}${steps.join(' > ')}`;
}

/** An insurer, a TPA or an illness by name. Anything else shows only its shape, as it may tell who the patient is. */
function sampleOf(element: Element): string {
  const text = ((isControl(element) ? shownValue(element) : element.textContent) ?? '')
    .trim()
    .slice(0, MAX_SAMPLE_LENGTH);
  const [payer, tpa, illness] = [findPayer(text), findTpa(text), findDiagnosisGroup(text)];
  const known = (payer && PAYERS[payer]) ?? (tpa && TPAS[tpa]) ?? (illness && DIAGNOSIS_GROUPS[illness]);
  return known?.name ?? text.replace(/[\p{L}\p{M}]/gu, 'x').replace(/\p{N}/gu, '9');
}

function elementUnder({ clientX, clientY }: MouseEvent, target: PointerTarget): Element | null {
  let element = document.elementFromPoint(clientX, clientY);
  for (let inner = element; inner; inner = inner === element ? null : inner) {
    element = inner;
    inner = shadowRootOf(element)?.elementFromPoint(clientX, clientY) ?? null;
  }
  if (!element || (isControl(element) && isSecret(element))) return null;
  const whole = WHOLE[target];
  return (whole && element.closest(whole)) || element;
}

/** Lets the clerk point at one element of this frame. Esc or `cancel` gives `null`. The portal sees no click. */
export function pointAt(target: PointerTarget, cancel: AbortSignal): Promise<Pointer | null> {
  const pointing = new AbortController();
  const listening = { capture: true, passive: false, signal: pointing.signal };
  const swallow = (event: Event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  return new Promise<Pointer | null>((resolve) => {
    const choose = (event: MouseEvent) => {
      const element = event.isTrusted && elementUnder(event, target);
      if (!element) return;
      const label = labelOf(element, target);
      const pointer = {
        selector: selectorOf(element),
        label: !WHOLE[target] && mayBeName(label, element) ? '' : label,
        sample: sampleOf(element),
        taughtAt: new Date().toISOString(),
      };
      // A disabled button gets no click, so the choice is made on release, and the click that follows is still swallowed.
      setTimeout(() => resolve(pointer), CLICK_FOLLOWS_MS);
    };
    window.addEventListener('pointerup', choose, listening);
    for (const press of PRESSES) window.addEventListener(press, swallow, listening);
    window.addEventListener('pointermove', (event) => mark(elementUnder(event, target)), listening);
    document.documentElement.addEventListener(
      'pointerleave',
      (event) => event.target === event.currentTarget && mark(null),
      listening,
    );
    window.addEventListener(
      'keydown',
      (event) => {
        if (event.key !== 'Escape') return;
        swallow(event);
        resolve(null);
      },
      listening,
    );
    cancel.addEventListener('abort', () => resolve(null));
  }).finally(() => {
    pointing.abort();
    mark(null);
  });
}

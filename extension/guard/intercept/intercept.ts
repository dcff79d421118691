import { BADGE_TAG } from '../../messages/badge-tag';
import type { Layout } from '../form/layout';
import { keyIn, type Press, pressOn } from '../form/press';
import { chosenAction } from '../form/way-out';
import { controlAround } from '../page/controls';
import { isElement } from '../page/page-text';
import { innermostTarget } from '../page/shadow-roots';
import { ANSWER_EVENT, type Answer, describeRequest, type Outgoing, REQUEST_EVENT } from './request';
import { kindOfRequest } from './request-kind';
import { fieldsOf } from './watch-network';

/** How long after a press a request is taken to follow from it. */
const PRESS_LASTS_MS = 8000;
/** A portal may send on any of these, so all are stopped. */
const POINTER_EVENTS = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click', 'dblclick'];
const TYPING =
  'input:not([type=submit], [type=button], [type=image], [type=reset]), select, textarea, [contenteditable]';

/** A request that was let go. */
export interface Leaving extends Outgoing {
  /** It was judged as the packet's. */
  judged: boolean;
  /** It follows a press of the send button. */
  afterSend: boolean;
  /** A form's own event, which the page may yet cancel. */
  submit?: Event;
}

/** The guard, as the events see it. */
export interface Door {
  layout(): Layout;
  rootOf(host: Element): ShadowRoot | null;
  /** A press has begun, and the page has not yet seen it. */
  pressed(press: Press): void;
  edited(event: Event): void;
  /** Decides at once. `sure` is false when the request may be something other than the claim. */
  maySend(press: Press | null, sure: boolean, request?: Outgoing): boolean;
  left(leaving: Leaving): void;
  /** True when the guard follows this request, and so wants the answer's body. */
  answered(answer: Answer): boolean;
}

function stop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Stands before the page's own handlers. An event that may pass is left untouched, never cancelled and replayed,
 * which is why a complete packet arrives once and unchanged.
 */
export class Interceptor {
  private last: (Press & { at: number }) | null = null;
  private readonly judged = new WeakSet<Event>();

  constructor(
    private readonly door: Door,
    private readonly signal: AbortSignal,
  ) {
    for (const type of POINTER_EVENTS) this.listen(window, type, this.onPointer);
    for (const type of ['keydown', 'keyup']) this.listen(window, type, this.onKey);
    this.listen(window, REQUEST_EVENT, this.onRequest);
    this.listen(window, ANSWER_EVENT, this.onAnswer);
    this.watch(window);
  }

  /** `submit` and `change` do not leave a shadow root, so each root is watched like the window. */
  watch(root: EventTarget): void {
    this.listen(root, 'submit', this.onSubmit);
    for (const type of ['input', 'change', 'drop']) this.listen(root, type, this.onEdit);
  }

  get lastPress(): Press | null {
    return this.last && performance.now() - this.last.at < PRESS_LASTS_MS ? this.last : null;
  }

  private listen(target: EventTarget, type: string, listener: (event: Event) => void): void {
    const outsideBadge = (event: Event) => {
      if (!event.composedPath().some((node) => isElement(node) && node.localName === BADGE_TAG)) listener(event);
    };
    target.addEventListener(type, outsideBadge, { capture: true, signal: this.signal });
  }

  private onEdit = (event: Event) => {
    // A field fires `change` as it loses focus, which may be to the very button that is being pressed.
    const editsNow =
      event.type !== 'change' || !(event.target instanceof Element && event.target.matches(':read-write'));
    if (editsNow && isElement(event.target)) {
      const layout = event.target.matches('select') ? this.door.layout() : null;
      const sends = layout?.actions.includes(event.target) && chosenAction(layout) === 'sends the packet';
      this.last = { intent: sends ? 'maybe' : 'edit', control: event.target, words: '', at: performance.now() };
    }
    this.door.edited(event);
  };

  private onPointer = (event: Event) => {
    const target = innermostTarget(event, this.door.rootOf);
    if (!target || (event instanceof MouseEvent && event.button > 0)) return;
    const press = pressOn(target, this.door.layout);
    // "Save draft" or an upload may work by clicking a hidden submit button, and a send by clicking an unnamed one.
    const cause = event.isTrusted ? null : this.lastPress;
    const hidden = !press.control.checkVisibility();
    if (cause && (press.intent !== 'send' || (hidden && cause.intent !== 'maybe' && cause.intent !== 'send'))) return;
    this.handle(event, press, event.type === 'pointerdown' || event.type === 'click');
  };

  private onKey = (event: Event) => {
    if (!(event instanceof KeyboardEvent)) return;
    const shortcut = (event.ctrlKey || event.altKey || event.metaKey) && event.key === 's';
    const isFunctionKey = /^F\d/.test(event.key);
    const enters = event.key === 'Enter' || isFunctionKey;
    const target = (enters || event.key === ' ' || shortcut) && innermostTarget(event, this.door.rootOf);
    if (!target) return;
    const begins = event.type === 'keydown';
    if (shortcut) this.handle(event, { intent: 'harmless', control: target, words: '' }, begins);
    else if (!isFunctionKey && !target.matches(TYPING) && controlAround(target))
      this.handle(event, pressOn(target, this.door.layout), begins);
    else if (enters && begins) this.handle(event, keyIn(target, this.door.layout), true);
  };

  private handle(event: Event, press: Press, begins: boolean): void {
    if (begins) {
      this.last = { ...press, at: performance.now() };
      this.door.pressed(press);
    }
    if (press.intent === 'send' && !this.door.maySend(press, true)) stop(event);
  }

  private onSubmit = (event: Event) => {
    const form = event.target;
    if (!(form instanceof HTMLFormElement) || form.getAttribute('method') === 'dialog' || this.judged.has(event))
      return;
    this.judged.add(event);
    const submitter = event instanceof SubmitEvent ? event.submitter : null;
    if (submitter && !this.lastPress) this.last = { ...pressOn(submitter, this.door.layout), at: performance.now() };
    const action = submitter?.getAttribute('formaction') ?? form.getAttribute('action') ?? '';
    if (!this.mayLeave(describeRequest(action, fieldsOf(form)), event)) stop(event);
  };

  private onRequest = (event: Event) => {
    if (event instanceof CustomEvent && !this.mayLeave(JSON.parse(event.detail))) event.preventDefault();
  };

  private onAnswer = (event: Event) => {
    if (event instanceof CustomEvent && this.door.answered(JSON.parse(event.detail))) event.preventDefault();
  };

  private mayLeave(request: Outgoing, submit?: Event): boolean {
    const press = this.lastPress;
    const kind = kindOfRequest(request);
    const afterSend = press?.intent === 'send';
    const judged = afterSend || press?.intent === 'maybe' ? kind !== 'other' : !press && kind === 'sends';
    if (judged && !this.door.maySend(press, afterSend || kind === 'sends', request)) return false;
    this.door.left({ ...request, judged, afterSend, submit });
    return true;
  }
}

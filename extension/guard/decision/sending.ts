import type { Layout } from '../form/layout';
import { pressOn } from '../form/press';
import type { Leaving } from '../intercept/intercept';
import type { Answer } from '../intercept/request';
import { kindOfRequest } from '../intercept/request-kind';
import { wordsOn } from '../page/controls';
import { isShown } from '../page/page-text';
import { isRefusal } from '../page/refusal';
import { ACCEPTED } from '../page/words';
import { STARTS_ANOTHER } from './claim-form';
import type { Entry } from './logbook';

/** A send that shows no request by now went by a Web Worker, or the page turned it down. */
const REQUEST_DUE_MS = 1500;
/** After an answer, the page has this long to make another request or to ask for a confirmation. */
const SETTLE_MS = 500;
const MAX_BUTTONS = 80;
const FURNITURE = 'nav, [role=navigation], footer, a, label';
const ASKS_TO_CONFIRM = /confirm(?!ation (?:n|id))|are you sure|\breview|\botp\b|पुष्टि/i;

/** A packet that the guard let through. */
export interface Send {
  entry: Entry;
  /** The id under which its waivers are logged, once however often it is sent. */
  waiverId: string;
  /** False when the press or the request may have been something other than the send. */
  sure: boolean;
}

/** `unseen`: there is no telling. */
export type Fate = 'accepted' | 'refused' | 'unseen';

interface Followed extends Send {
  /** Each with whether it says itself that it submits. */
  unanswered: Map<number, boolean>;
  /** Such a request was refused. Only another like it can undo that, and a refreshed list cannot. */
  submitRefused?: boolean;
  /** The browser found a field wrongly filled in. */
  wasInvalid?: boolean;
  /** The last answer, or the page that it led to. */
  answer?: 'accepted' | 'refused';
  /** A form was posted, so its answer will be a page. */
  posted?: Leaving;
  buttonsBefore: Element[];
}

// biome-ignore lint/performance/useDomNodeTextContent: only the words that are showing count
const linesOf = (part?: HTMLElement) => part?.innerText?.split('\n') ?? [];
const pageText = () => linesOf(document.body).join('\n');

/** What a page says of the send. "Submitted claims" in a menu, or "Rejected" in a row of other claims, is no answer. */
function messageOn(page: Document | null = document): string {
  const furniture = new Set([...(page?.querySelectorAll<HTMLElement>(FURNITURE) ?? [])].flatMap(linesOf));
  return linesOf(page?.body)
    .filter((line) => !furniture.has(line) && !line.includes('\t'))
    .join('\n');
}

const asksToSignIn = () => [...document.querySelectorAll('[type=password]')].some(isShown);
const isPosted = ({ posted }: Followed) => posted !== undefined && !posted.submit?.defaultPrevented;

/** Follows a send until the portal accepts or refuses it. One that only leads to a confirm step has no fate. */
export class Sending {
  private send: Followed | null = null;
  private timer = 0;

  constructor(
    private readonly layout: () => Layout,
    private readonly onFate: (fate: Fate, send: Send) => void,
    signal: AbortSignal,
  ) {
    const frameLoaded = ({ target }: Event) => {
      const form = this.send?.posted?.submit?.target;
      if (target instanceof HTMLIFrameElement && form instanceof HTMLFormElement && form.target === target.name)
        this.heard(isRefusal(200, messageOn(target.contentDocument)));
    };
    document.addEventListener('load', frameLoaded, { capture: true, signal });
    const fieldInvalid = () => {
      if (this.send) this.send.wasInvalid = true;
    };
    document.addEventListener('invalid', fieldInvalid, { capture: true, signal });
  }

  get isUnderWay(): boolean {
    return this.send !== null && (this.send.unanswered.size > 0 || this.send.answer !== undefined);
  }

  cleared(send: Send): void {
    const buttonsBefore = this.layout().buttons().slice(-MAX_BUTTONS).filter(isShown);
    if (this.send && this.isUnderWay) this.send.sure ||= send.sure;
    else this.send = { ...send, unanswered: new Map(), buttonsBefore };
    this.settleIn(REQUEST_DUE_MS);
  }

  left(request: Leaving): void {
    if (!this.send) return;
    if (request.id === undefined) this.send.posted = request;
    else this.send.unanswered.set(request.id, kindOfRequest(request) === 'sends');
  }

  /** True when the request was the send's. */
  answered({ id, status, body, redirectedTo }: Answer): boolean {
    if (!this.send?.unanswered.has(id)) return false;
    if (body === undefined) return true;
    const isRefused = isRefusal(status, body, redirectedTo);
    if (this.send.unanswered.get(id)) this.send.submitRefused = isRefused;
    this.send.unanswered.delete(id);
    this.heard(isRefused || this.send.submitRefused === true);
    return true;
  }

  drop(): void {
    this.send = null;
  }

  /** The page is closing, and the next must tell what came of the send. */
  handover(): Send | undefined {
    const { send } = this;
    if (!send || !(isPosted(send) || send.answer === 'accepted')) return undefined;
    return { entry: send.entry, waiverId: send.waiverId, sure: send.sure };
  }

  /** `showsItAgain`: this page is the same claim's form, as after a refusal by the server. */
  takeOver(send: Send, showsItAgain: () => boolean): void {
    const judgePage = () => {
      const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
      const text = messageOn();
      this.send = { ...send, unanswered: new Map(), buttonsBefore: [] };
      const isTurnedBack = (showsItAgain() || asksToSignIn()) && !ACCEPTED.test(text);
      this.heard(isRefusal(navigation?.responseStatus || 200, text) || isTurnedBack, 0);
    };
    if (document.readyState === 'loading') addEventListener('DOMContentLoaded', judgePage);
    else judgePage();
  }

  private heard(isRefused: boolean, settleMs = SETTLE_MS): void {
    if (this.send) this.send.answer = isRefused ? 'refused' : 'accepted';
    this.settleIn(settleMs);
  }

  private settleIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.settle(), ms);
  }

  private settle(): void {
    const { send } = this;
    if (!send || send.unanswered.size > 0) return;
    // A slow server's page may still come.
    if (send.answer || !isPosted(send)) this.send = null;
    if (send.answer === 'refused') this.onFate('refused', send);
    else if (!this.asksToConfirm(send)) this.onFate(this.fateOf(send), send);
  }

  private fateOf(send: Followed): Fate {
    if (send.answer) return send.sure || this.layout().senders.length === 0 ? 'accepted' : 'unseen';
    const wasCancelled = send.posted ? !isPosted(send) : send.wasInvalid;
    return wasCancelled && !ACCEPTED.test(messageOn()) ? 'refused' : 'unseen';
  }

  private asksToConfirm({ buttonsBefore }: Followed): boolean {
    const { buttons, slots } = this.layout();
    const isNewForm = buttonsBefore.length === 0 && slots.length > 0;
    const sendsAgain = (button: Element) =>
      !buttonsBefore.includes(button) &&
      isShown(button) &&
      !STARTS_ANOTHER.test(wordsOn(button)) &&
      pressOn(button, this.layout).intent === 'send';
    return !isNewForm && buttons().slice(-MAX_BUTTONS).some(sendsAgain) && ASKS_TO_CONFIRM.test(pageText());
  }
}

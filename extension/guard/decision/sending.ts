import type { Layout } from '../form/layout';
import { pressOn } from '../form/press';
import type { Leaving } from '../intercept/intercept';
import type { Answer } from '../intercept/request';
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
  unanswered: Set<number>;
  /** The last answer, or the page that it led to. */
  answer?: 'accepted' | 'refused';
  /** A form was posted, so its answer will be a page. */
  posted?: Leaving;
  buttonsBefore: Element[];
}

// biome-ignore lint/performance/useDomNodeTextContent: only the words that are showing count
const pageText = (page: Document | null = document) => page?.body?.innerText ?? '';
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
        this.heard(isRefusal(200, pageText(target.contentDocument)));
    };
    document.addEventListener('load', frameLoaded, { capture: true, signal });
  }

  get isUnderWay(): boolean {
    return this.send !== null && (this.send.unanswered.size > 0 || this.send.answer !== undefined);
  }

  cleared(send: Send): void {
    const buttonsBefore = this.layout().buttons().slice(-MAX_BUTTONS).filter(isShown);
    if (this.send && this.isUnderWay) this.send.sure ||= send.sure;
    else this.send = { ...send, unanswered: new Set(), buttonsBefore };
    this.settleIn(REQUEST_DUE_MS);
  }

  left(request: Leaving): void {
    if (!this.send) return;
    if (request.id === undefined) this.send.posted = request;
    else this.send.unanswered.add(request.id);
  }

  /** True when the request was the send's. */
  answered({ id, status, body }: Answer): boolean {
    if (!this.send?.unanswered.has(id)) return false;
    if (body === undefined) return true;
    this.send.unanswered.delete(id);
    this.heard(isRefusal(status, body));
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
      const text = pageText();
      this.send = { ...send, unanswered: new Set(), buttonsBefore: [] };
      this.heard(isRefusal(navigation?.responseStatus || 200, text) || (showsItAgain() && !ACCEPTED.test(text)), 0);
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
    const wasCancelled = send.posted && !isPosted(send);
    return wasCancelled && !ACCEPTED.test(pageText()) ? 'refused' : 'unseen';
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

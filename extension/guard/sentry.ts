import browser from 'webextension-polyfill';
import { askWorker } from '../messages/ask-worker';
import type { Handover } from './decision/carry';
import type { Settings } from './decision/stored-rules';
import { type Layout, survey } from './form/layout';
import type { Press } from './form/press';
import { gathersDocuments, mayBeClaimForm } from './form/signs';
import type { Guard } from './guard';
import { type Door, Interceptor, type Leaving } from './intercept/intercept';
import type { Answer, Outgoing } from './intercept/request';
import { editOf, pageAround } from './page/edit';
import { PageIndex } from './page/page-index';

const SETTLE_MS = 120;
const MAX_WAITING = 200;

declare global {
  interface Window {
    claimShieldSentry?: Sentry;
  }
}

/**
 * The part of the guard that starts with every frame. It watches the page and stands before its handlers, and calls
 * for the rest, the scrubber script, once the page has a form. Until that arrives, a claim's send is held.
 */
export class Sentry implements Door {
  readonly index: PageIndex;
  settings: Settings = { rulebook: undefined, profiles: [], portals: [] };
  guard: Guard | null = null;
  /** From the page before, or from the copy that an update replaced. */
  inherited: Handover | null = null;
  /** What happened before the guard arrived. */
  private waiting: ((guard: Guard) => void)[] = [];
  /** The requests with a file in them that left before then, whose answers it must have whole. */
  private readonly earlyUploads = new Set<number | undefined>();
  private surveyed: { revision: number; layout: Layout } | null = null;
  private called = false;
  private unreachable = false;
  private settling = 0;

  constructor(
    readonly signal: AbortSignal,
    readonly isOrphaned: () => boolean,
  ) {
    const interceptor = new Interceptor(this, signal);
    this.index = new PageIndex((root) => interceptor.watch(root), this.changed, signal);
    addEventListener('DOMContentLoaded', () => this.look(), { signal });
    this.changed();
  }

  use(settings: Settings): void {
    this.settings = settings;
    this.surveyed = null;
    this.changed();
  }

  /** Called by the scrubber script. */
  post(guard: Guard): void {
    this.guard = guard;
    this.surveyed = null;
    if (this.inherited) guard.takeOver(this.inherited);
    for (const tell of this.waiting.splice(0)) tell(guard);
    guard.clerk.refresh();
  }

  layout = (): Layout => {
    this.index.catchUp();
    const { revision } = this.index;
    if (this.surveyed?.revision !== revision) {
      this.surveyed = { revision, layout: survey(this.index, this.settings.profiles, this.guard?.readContents) };
    }
    return this.surveyed.layout;
  };

  rootOf = (host: Element) => this.index.rootOf(host);

  changed = (): void => {
    this.settling ||= window.setTimeout(() => {
      this.settling = 0;
      this.look();
    }, SETTLE_MS);
  };

  pressed(press: Press): void {
    this.tell((guard) => guard.pressed(press));
  }

  edited(event: Event): void {
    const edit = editOf(event, this.rootOf);
    if (!edit) return;
    if (!this.guard && edit.files.length > 0) edit.pageBefore = pageAround(edit.target);
    this.tell((guard) => guard.edited(edit));
    if (edit.files.length > 0 || edit.target.matches('textarea')) this.callScrubber();
  }

  maySend(press: Press | null, sure: boolean, request?: Outgoing): boolean {
    if (this.guard) return this.guard.maySend(press, sure, request);
    if (this.unreachable || !(this.inherited?.carry || gathersDocuments(this.layout(), this.index))) {
      this.tell((guard) => guard.form.letGo());
      return true;
    }
    this.tell((guard) => guard.noteStop());
    this.callScrubber();
    return false;
  }

  left(leaving: Leaving): void {
    if (!this.guard && leaving.parts?.length) this.earlyUploads.add(leaving.id);
    this.tell((guard) => guard.left(leaving));
  }

  answered(answer: Answer): boolean {
    if (this.guard) return this.guard.answered(answer);
    const isUpload = this.earlyUploads.has(answer.id);
    this.tell((guard) => guard.answered(isUpload ? answer : { ...answer, body: '' }));
    return isUpload;
  }

  private tell(news: (guard: Guard) => void): void {
    if (this.guard) news(this.guard);
    else this.waiting = [...this.waiting.slice(-MAX_WAITING), news];
    this.changed();
  }

  private look(): void {
    if (this.signal.aborted) return;
    if (this.inherited || mayBeClaimForm(this.layout(), this.index)) this.callScrubber();
    this.guard?.clerk.refresh();
  }

  private async callScrubber(): Promise<void> {
    if (this.called) return;
    this.called = true;
    try {
      // An import needs no worker, so it is quick even when that is asleep. A module runs only once in a frame, though.
      await import(/* @vite-ignore */ browser.runtime.getURL('/scrubber.js')).catch(() => {});
      if (!this.guard) await askWorker('loadScript', 'scrubber');
    } catch {
      // The extension has been removed from under this page, which must not be left unable to send.
      this.unreachable = true;
    }
  }
}

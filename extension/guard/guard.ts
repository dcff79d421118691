import { dayOf } from '@shared/claims/dates';
import type { Item } from '@shared/rules/check-packet';
import type { Outcome } from '@shared/rules/logged-check';
import type { Waiver } from '@shared/rules/waiver';
import { askWorker } from '../messages/ask-worker';
import { ClaimForm, type Filled } from './claim-form';
import { Consent } from './consent';
import { type Decision, decide } from './decide';
import { unarmedOrigins, withNeighbours } from './frames';
import { type Door, Interceptor } from './intercept';
import { isClaimForm, sendsUnseenClaim, showsClaim } from './is-claim-form';
import { Logbook } from './logbook';
import { PageIndex } from './page-index';
import type { Press } from './press';
import { readFile } from './read-file';
import { SentBefore } from './sent-before';
import { innermostTarget } from './shadow-roots';
import type { Settings } from './stored-rules';
import { isAppealBox, TypedAppeal } from './typed-appeal';
import { type BadgeLink, itemsOf, type View } from './view';

const SETTLE_MS = 120;
/** A send that was let through but showed no request by now went by a Web Worker, or the portal refused it. */
const REQUEST_DUE_MS = 1500;
const NO_BADGE = 'ClaimShield stopped this send. To send it anyway, give the reason, then press the button again.';

/** One frame's guard. It decides from memory, at once, and never sends anything itself. */
export class Guard implements Door, BadgeLink {
  readonly form: ClaimForm;
  readonly logbook = new Logbook();
  private readonly index: PageIndex;
  private readonly consent = new Consent();
  private readonly appeal = new TypedAppeal(() => this.changed());
  private readonly sentBefore = new SentBefore(() => this.changed());
  private readonly loaded = new Set<string>();
  private settings: Settings = { rulebook: null, checkedAt: null, pointers: {}, portals: [] };
  private redraw: (() => void) | null = null;
  private stops = 0;
  /** The last send was stopped, so the badge is wanted even on a page that shows no documents. */
  private stoppedHere = false;
  private cleared: { decision: Decision; filled: Filled; sure: boolean } | null = null;
  private timers = { settle: 0, request: 0 };

  constructor(
    readonly signal: AbortSignal,
    readonly isOrphaned: () => boolean,
  ) {
    const watchRoot = (root: EventTarget) => {
      for (const type of ['input', 'change', 'drop'])
        root.addEventListener(type, this.onEdit, { capture: true, signal });
    };
    const interceptor = new Interceptor(this, signal);
    const onRoot = (root: ShadowRoot) => {
      interceptor.watch(root);
      watchRoot(root);
    };
    this.index = new PageIndex(onRoot, () => this.changed(), signal);
    this.form = new ClaimForm(this.index, readFile, () => this.changed());
    watchRoot(window);
    this.changed();
  }

  use(settings: Settings): void {
    this.settings = settings;
    this.form.pointers = settings.pointers;
    this.changed();
  }

  layout = () => this.form.layout();
  rootOf = (host: Element) => this.index.rootOf(host);
  senders = () => this.layout().senders;

  pressed(press: Press): void {
    this.consent.pressed();
    this.form.pressed(press);
    this.changed();
  }

  maySend(press: Press | null, sure: boolean): boolean {
    const filled = withNeighbours(this.form.filled());
    const layout = this.layout();
    const fabricates = this.appeal.objections.some(({ holds }) => holds);
    this.cleared = null;
    if (!fabricates && !isClaimForm(layout, filled) && !sendsUnseenClaim(layout, filled, press)) return true;
    const decision = this.decide(filled);
    const held = fabricates || (decision.verdict === 'hold' && !this.consent.confirms(decision));
    if (held || decision.verdict === 'block') {
      this.log(decision.verdict === 'block' ? 'blocked' : 'held', decision, filled);
      this.announceStop(decision);
      return false;
    }
    this.cleared = { decision, filled, sure };
    clearTimeout(this.timers.request);
    this.timers.request = window.setTimeout(() => this.log('cleared', decision, filled), REQUEST_DUE_MS);
    return true;
  }

  sent(): void {
    if (!this.cleared) return;
    const { decision, filled, sure } = this.cleared;
    clearTimeout(this.timers.request);
    this.log('sent', decision, filled);
    this.consent.spend();
    this.stoppedHere = false;
    if (sure) this.form.sent();
  }

  view(): View {
    const { rulebook, checkedAt, portals } = this.settings;
    const filled = withNeighbours(this.form.filled());
    const layout = this.layout();
    const { objections } = this.appeal;
    // Of two frames that share one form, the one with the send button shows the badge.
    const sendsHere = layout.senders.length > 0 || (layout.slots.length > 0 && window === top);
    const shown =
      this.stoppedHere || objections.length > 0 || (isClaimForm(layout, filled) && (sendsHere || filled.followsOn));
    const decision = shown ? this.decide(filled) : null;
    return {
      decision,
      objections,
      waivers: this.consent.waivers,
      confirmed: decision !== null && this.consent.confirms(decision),
      stops: this.stops,
      sent: !this.stoppedHere,
      rules: rulebook && { version: rulebook.version, checkedAt },
      unarmed: unarmedOrigins(this.index, portals),
    };
  }

  get hasBadge(): boolean {
    return this.redraw !== null;
  }

  watch(redraw: () => void): void {
    this.redraw = redraw;
  }

  waive(waiver: Waiver): void {
    const filled = withNeighbours(this.form.filled());
    this.consent.waive(waiver, filled.stated);
    this.logbook.write('waived', this.decide(filled), filled, [waiver], this.settings.rulebook?.version ?? null);
    this.redraw?.();
  }

  withdraw(waiver: Waiver): void {
    this.consent.withdraw(waiver);
    this.redraw?.();
  }

  confirm(): void {
    const filled = withNeighbours(this.form.filled());
    const decision = this.decide(filled);
    this.consent.confirm(decision, filled.stated);
    this.log('confirmed', decision, filled);
    this.redraw?.();
  }

  slotFor(item: Item): Element | null {
    const { slots } = this.layout();
    const own = slots.find(({ kinds }) => kinds.some((kind) => kind === item));
    return (own ?? slots.find(({ kinds }) => kinds.length === 0))?.element ?? null;
  }

  private decide(filled: Filled): Decision {
    this.consent.keepFor(filled.stated);
    const { rulebook } = this.settings;
    const { waivers } = this.consent;
    const alreadySentOn = this.sentBefore.on(filled);
    return decide({ filled, slots: this.layout().slots, rulebook, waivers, alreadySentOn, on: dayOf(new Date()) });
  }

  private log(outcome: Outcome, decision: Decision, filled: Filled): void {
    this.logbook.write(outcome, decision, filled, this.consent.waivers, this.settings.rulebook?.version ?? null);
  }

  private announceStop(decision: Decision): void {
    this.stops++;
    this.stoppedHere = true;
    // Drawing waits until the event is over, so that the verdict costs only the decision.
    setTimeout(() => (this.redraw ? this.redraw() : this.load('badge', () => this.askWithoutBadge(decision))));
  }

  /** The extension was switched off or removed under this page. A clerk must still be able to get out. */
  private askWithoutBadge({ blocks }: Decision): void {
    const reason = prompt([...blocks.map(({ message }) => `${message}.`), NO_BADGE].join('\n'))?.trim();
    if (reason && blocks.length > 0) this.waive({ kind: 'override', items: itemsOf(blocks), reason });
    else if (reason) this.confirm();
  }

  private onEdit = (event: Event) => {
    const target = innermostTarget(event, event.type === 'drop' ? this.rootOf : () => null);
    if (!target) return;
    this.form.noteFiles(event, target);
    if (isAppealBox(target, () => this.layout().stage)) {
      const typing =
        event instanceof InputEvent && (event.data?.length ?? 1) === 1 && event.inputType !== 'insertFromPaste';
      this.appeal.typed(target, () => this.aboutClaim(), !typing);
    }
    this.changed();
  };

  private aboutClaim() {
    const filled = withNeighbours(this.form.filled());
    return { packet: this.decide(filled).packet, denialText: filled.stated.denial ?? '' };
  }

  private changed(): void {
    this.timers.settle ||= window.setTimeout(() => {
      this.timers.settle = 0;
      if (this.signal.aborted) return;
      if (showsClaim(this.layout(), this.index)) this.load('reader');
      if (this.redraw) return this.redraw();
      const { decision, unarmed } = this.view();
      if (decision || unarmed.length > 0) this.load('badge');
    }, SETTLE_MS);
  }

  private load(script: 'reader' | 'badge', otherwise?: () => void): void {
    if (this.loaded.has(script) && !otherwise) return;
    this.loaded.add(script);
    askWorker('loadScript', script).catch(() => otherwise?.());
  }
}

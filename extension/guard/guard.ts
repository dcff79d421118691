import type { Item } from '@shared/rules/check-packet';
import type { Outcome } from '@shared/rules/logged-check';
import { Rulebook } from '@shared/rules/rulebook';
import type { Waiver } from '@shared/rules/waiver';
import { dayOf } from '@shared/text/dates';
import { askWorker } from '../messages/ask-worker';
import { readFile } from './attachments/read-file';
import type { Handover } from './decision/carry';
import { ClaimForm, type Filled } from './decision/claim-form';
import { Consent } from './decision/consent';
import { type Decision, decide } from './decision/decide';
import { isClaimForm, sendsUnseenClaim } from './decision/is-claim-form';
import { Logbook } from './decision/logbook';
import { SentBefore } from './decision/sent-before';
import type { StoredRulebook } from './decision/stored-rules';
import { isAppealBox, TypedAppeal } from './decision/typed-appeal';
import { type BadgeLink, itemsOf, type View } from './decision/view';
import { readContents } from './form/form-contents';
import type { Press } from './form/press';
import { unarmedOrigins, withNeighbours } from './frames';
import type { Edit } from './page/edit';
import type { Sentry } from './sentry';

/** A send that was let through but showed no request by now went by a Web Worker, or the portal refused it. */
const REQUEST_DUE_MS = 1500;
const WAKE_MS = 4000;
const NO_BADGE = 'ClaimShield stopped this send. To send it anyway, give the reason, then press the button again.';

/** One frame's guard. It decides from memory, at once, and never sends anything itself. */
export class Guard implements BadgeLink {
  readonly signal: AbortSignal;
  readonly form: ClaimForm;
  readonly readContents = readContents;
  private readonly logbook = new Logbook();
  private readonly consent = new Consent();
  private readonly appeal: TypedAppeal;
  private readonly sentBefore: SentBefore;
  private indexed: { stored: StoredRulebook; rulebook: Rulebook } | null = null;
  private redraw: (() => void) | null = null;
  private badgeCalled = false;
  private stops = 0;
  /** The last send was stopped, so the badge is wanted even on a page that shows no documents. */
  private stoppedHere = false;
  private cleared: { decision: Decision; filled: Filled; sure: boolean } | null = null;
  private requestDue = 0;
  private wakeTimer = 0;

  constructor(private readonly sentry: Sentry) {
    this.signal = sentry.signal;
    this.form = new ClaimForm(sentry.layout, readFile, sentry.changed);
    this.appeal = new TypedAppeal(sentry.changed);
    this.sentBefore = new SentBefore(sentry.changed);
  }

  senders = () => this.sentry.layout().senders;
  handover = (): Handover => ({ ...this.form.handover(), unsent: this.logbook.unsent });

  takeOver(handover: Handover): void {
    this.form.takeOver(handover);
    for (const entry of handover.unsent ?? []) this.logbook.send(entry);
  }

  pressed(press: Press): void {
    this.consent.pressed();
    this.form.pressed(press);
  }

  edited(edit: Edit): void {
    this.form.edited(edit);
    if (isAppealBox(edit.target, () => this.sentry.layout().stage)) {
      this.appeal.typed(edit.target, () => this.aboutClaim(), edit.how === 'pasted');
    }
  }

  noteStop(): void {
    this.stops++;
    this.stoppedHere = true;
  }

  refresh(): void {
    if (this.redraw) this.redraw();
    else if (!this.badgeCalled) {
      const { decision, unarmed } = this.view();
      if (decision || unarmed.length > 0) this.callBadge().catch(() => {});
    }
  }

  maySend(press: Press | null, sure: boolean): boolean {
    const filled = this.filled();
    const layout = this.sentry.layout();
    this.appeal.catchUp();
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
    clearTimeout(this.requestDue);
    this.requestDue = window.setTimeout(() => this.log('cleared', decision, filled), REQUEST_DUE_MS);
    return true;
  }

  sent(): void {
    if (!this.cleared) return;
    const { decision, filled, sure } = this.cleared;
    clearTimeout(this.requestDue);
    this.log('sent', decision, filled);
    this.consent.spend();
    this.stoppedHere = false;
    if (sure) this.form.sent();
  }

  view(): View {
    const { rulebook, portals } = this.sentry.settings;
    const filled = this.filled();
    const layout = this.sentry.layout();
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
      rules: rulebook ? { version: rulebook.version, checkedAt: rulebook.checkedAt } : null,
      unarmed: unarmedOrigins(this.sentry.index, portals),
    };
  }

  get hasBadge(): boolean {
    return this.redraw !== null;
  }

  watch(redraw: () => void): void {
    this.redraw = redraw;
  }

  waive(waiver: Waiver): void {
    const filled = this.filled();
    this.consent.waive(waiver, filled.stated);
    this.logbook.write('waived', this.decide(filled), filled, [waiver], this.rulebook?.version ?? null);
    this.redraw?.();
  }

  withdraw(waiver: Waiver): void {
    this.consent.withdraw(waiver);
    this.redraw?.();
  }

  confirm(): void {
    const filled = this.filled();
    const decision = this.decide(filled);
    this.consent.confirm(decision, filled.stated);
    this.log('confirmed', decision, filled);
    this.redraw?.();
  }

  slotFor(item: Item): Element | null {
    const { slots } = this.sentry.layout();
    const own = slots.find(({ kinds }) => kinds.some((kind) => kind === item));
    return (own ?? slots.find(({ kinds }) => kinds.length === 0))?.element ?? null;
  }

  private filled(): Filled {
    return withNeighbours(this.form.filled());
  }

  private decide(filled: Filled): Decision {
    this.consent.keepFor(filled.stated);
    const { rulebook } = this;
    const { waivers } = this.consent;
    const alreadySentOn = this.sentBefore.on(filled);
    return decide({
      filled,
      slots: this.sentry.layout().slots,
      rulebook,
      waivers,
      alreadySentOn,
      on: dayOf(new Date()),
    });
  }

  private log(outcome: Outcome, decision: Decision, filled: Filled): void {
    this.logbook.write(outcome, decision, filled, this.consent.waivers, this.rulebook?.version ?? null);
  }

  private announceStop(decision: Decision): void {
    this.noteStop();
    // Drawing waits until the event is over, so that the verdict costs only the decision.
    setTimeout(() => (this.redraw ? this.redraw() : this.callBadge().catch(() => this.askWithoutBadge(decision))));
  }

  /** The extension was switched off or removed under this page. A clerk must still be able to get out. */
  private askWithoutBadge({ blocks }: Decision): void {
    const reason = prompt([...blocks.map(({ message }) => `${message}.`), NO_BADGE].join('\n'))?.trim();
    if (reason && blocks.length > 0) this.waive({ kind: 'override', items: itemsOf(blocks), reason });
    else if (reason) this.confirm();
  }

  private aboutClaim() {
    const filled = this.filled();
    const { denial = '', patientName = null, policyNumber = null } = filled.stated;
    return { packet: this.decide(filled).packet, denialText: denial, patient: { patientName, policyNumber } };
  }

  private callBadge(): Promise<void> {
    this.badgeCalled = true;
    // A stopped worker hears of no new rule, and any message starts it again.
    this.wakeTimer ||= window.setInterval(() => {
      if (this.signal.aborted) clearInterval(this.wakeTimer);
      else if (!document.hidden) askWorker('stayInTouch', null).catch(() => {});
    }, WAKE_MS);
    return askWorker('loadScript', 'badge');
  }

  private get rulebook(): Rulebook | null {
    const stored = this.sentry.settings.rulebook;
    if (!stored) return null;
    if (this.indexed?.stored !== stored)
      this.indexed = { stored, rulebook: new Rulebook(stored.version, stored.rules) };
    return this.indexed.rulebook;
  }
}

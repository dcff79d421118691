import { type Item, itemsMissing } from '@shared/rules/item';
import type { Waiver } from '@shared/rules/waiver';
import { PURPOSES } from '@shared/vocabulary/claim-terms';
import { askWorker } from '../messages/ask-worker';
import type { Checker } from './checker';
import type { Given } from './decision/consent';
import type { Decision, Told } from './decision/decide';
import type { Logbook } from './decision/logbook';
import { teachPurpose } from './decision/taught-forms';
import type { BadgeLink, View } from './decision/view';
import type { Sentry } from './sentry';

const WAKE_MS = 4000;
const NO_BADGE = 'ClaimShield stopped this send. To send it anyway, give the reason, then press the button again.';

/** The guard's dealings with the clerk: it calls for the badge, and takes the answers that are given on it. */
export class ClerkLink implements BadgeLink {
  readonly signal: AbortSignal;
  private redraw: (() => void) | null = null;
  private wakeTimer = 0;

  constructor(
    private readonly sentry: Sentry,
    private readonly checker: Checker,
    private readonly logbook: Logbook,
    readonly view: () => View,
  ) {
    this.signal = sentry.signal;
  }

  senders = () => this.sentry.layout().senders;

  refresh(): void {
    if (this.redraw) this.redraw();
    else if (!this.wakeTimer) {
      const { decision, unarmed } = this.view();
      if (decision || unarmed.length > 0) this.callBadge().catch(() => {});
    }
  }

  announceStop(decision: Decision): void {
    // Drawing waits until the event is over, so that the verdict costs only the decision.
    setTimeout(() => (this.redraw ? this.redraw() : this.callBadge().catch(() => this.askWithoutBadge(decision))));
  }

  get hasBadge(): boolean {
    return this.redraw !== null;
  }

  watch(redraw: () => void): void {
    this.redraw = redraw;
  }

  waive(waiver: Waiver): void {
    this.give({ waivers: [...this.given.waivers, waiver] });
  }

  withdraw(waiver: Waiver): void {
    this.give({ waivers: this.given.waivers.filter((other) => other !== waiver) });
  }

  confirm(): void {
    const filled = this.checker.filled();
    const decision = this.checker.decide(filled);
    this.logbook.write(this.checker.entry('confirmed', decision, filled));
    this.give({ vouched: [...this.given.vouched, ...decision.questions.map(({ message }) => message)] });
  }

  tell(told: Told): void {
    const filled = this.checker.filled();
    const before = this.checker.decide(filled);
    this.give({ told: { ...this.given.told, ...told } });
    if (told.purpose) teachPurpose(told.purpose, this.sentry.layout(), filled).catch(() => {});
    // The supervisor hears of a correction that lifts a block.
    if (before.blocks.length === 0 || this.checker.decide(filled).blocks.length > 0) return;
    const reason = told.purpose
      ? `The clerk corrected what this form is for: ${PURPOSES[told.purpose].name}`
      : `The clerk corrected the ${told.payer ? 'insurer' : 'diagnosis'}`;
    const waivers: Waiver[] = [{ kind: 'not_applicable', items: itemsMissing(before.blocks), reason }];
    this.logbook.send({ ...this.checker.entry('waived', before, filled), waivers });
  }

  slotFor(item: Item): Element | null {
    const { slots } = this.sentry.layout();
    const own = slots.find(({ kinds }) => kinds.some((kind) => kind === item));
    return (own ?? slots.find(({ kinds }) => kinds.length === 0))?.element ?? null;
  }

  private get given(): Given {
    return this.checker.consent.given;
  }

  private give(more: Partial<Given>): void {
    this.checker.consent.give(more, this.checker.filled());
    this.redraw?.();
  }

  /** The extension was switched off or removed under this page. A clerk must still be able to get out. */
  private askWithoutBadge({ blocks, questions }: Decision): void {
    const reason = prompt(
      [...[...questions, ...blocks].map(({ message }) => `${message}.`), NO_BADGE].join('\n'),
    )?.trim();
    if (reason && blocks.length > 0) this.waive({ kind: 'override', items: itemsMissing(blocks), reason });
    if (reason && questions.length > 0) this.confirm();
  }

  private callBadge(): Promise<void> {
    // A stopped worker hears of no new rule, and any message starts it again.
    this.wakeTimer ||= window.setInterval(() => {
      if (this.signal.aborted) clearInterval(this.wakeTimer);
      else if (!document.hidden) askWorker('stayInTouch', null).catch(() => {});
    }, WAKE_MS);
    return askWorker('loadScript', 'badge');
  }
}

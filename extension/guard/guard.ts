import { type Item, itemsMissing } from '@shared/rules/item';
import type { Outcome } from '@shared/rules/logged-check';
import { Rulebook } from '@shared/rules/rulebook';
import type { Waiver } from '@shared/rules/waiver';
import { dayOf } from '@shared/text/dates';
import { PURPOSES } from '@shared/vocabulary/purposes';
import { askWorker } from '../messages/ask-worker';
import { readFile } from './attachments/read-file';
import type { Handover } from './decision/carry';
import { ClaimForm, type Filled } from './decision/claim-form';
import { Consent, type Given } from './decision/consent';
import { type Decision, decide, type Told } from './decision/decide';
import { DeskRecords } from './decision/desk-records';
import { isClaimForm, sendsUnseenClaim } from './decision/is-claim-form';
import { entryOf, Logbook, newId } from './decision/logbook';
import { type Fate, type Send, Sending } from './decision/sending';
import type { StoredRulebook } from './decision/stored-rules';
import { taughtPurpose, teachPurpose } from './decision/taught-forms';
import { isAppealBox, TypedAppeal } from './decision/typed-appeal';
import type { BadgeLink, View } from './decision/view';
import { readContents } from './form/form-contents';
import { weigh } from './form/page-stage';
import type { Press } from './form/press';
import { unarmedOrigins, withNeighbours } from './frames';
import type { Leaving } from './intercept/intercept';
import type { Answer, Outgoing } from './intercept/request';
import type { Edit } from './page/edit';
import type { Sentry } from './sentry';

const WAKE_MS = 4000;
/** A page that closes this soon after a press was left by it. */
const PRESS_LEAVES_MS = 20_000;
const NO_BADGE = 'ClaimShield stopped this send. To send it anyway, give the reason, then press the button again.';

/** One frame's guard. It decides from memory, at once, and never sends anything itself. */
export class Guard implements BadgeLink {
  readonly signal: AbortSignal;
  readonly form: ClaimForm;
  readonly readContents = readContents;
  private readonly logbook = new Logbook();
  private readonly consent = new Consent();
  private readonly appeal: TypedAppeal;
  private readonly records: DeskRecords;
  private readonly sending: Sending;
  private indexed: { stored: StoredRulebook; rulebook: Rulebook } | null = null;
  private redraw: (() => void) | null = null;
  private badgeCalled = false;
  private stops = 0;
  private lastSend: View['lastSend'] = null;
  private movedOnAt = -Infinity;
  private wakeTimer = 0;

  constructor(private readonly sentry: Sentry) {
    this.signal = sentry.signal;
    this.form = new ClaimForm(sentry.layout, readFile, sentry.changed);
    this.appeal = new TypedAppeal(sentry.changed);
    this.records = new DeskRecords(sentry.changed);
    this.sending = new Sending(sentry.layout, this.settled, this.signal);
  }

  senders = () => this.sentry.layout().senders;
  handover = (): Handover => ({
    ...this.form.handover(),
    given: this.consent.given,
    send: this.sending.handover(),
    byButton: performance.now() - this.movedOnAt < PRESS_LEAVES_MS,
    unsent: this.logbook.unsent,
  });

  takeOver(handover: Handover): void {
    const { carry, given, send, unsent = [] } = handover;
    this.form.takeOver(handover);
    if (carry && given) this.consent.given = given;
    if (send) this.sending.takeOver(send, () => this.form.shows(carry?.stated ?? {}));
    for (const entry of unsent) this.logbook.send(entry);
  }

  pressed(press: Press): void {
    if (this.lastSend !== 'stopped') this.lastSend = null;
    if (!this.sending.isUnderWay) this.sending.drop();
    if (this.form.pressed(press)) this.consent.end();
    this.movedOnAt = ['send', 'maybe', 'step'].includes(press.intent) ? performance.now() : -Infinity;
  }

  edited(edit: Edit): void {
    if (this.lastSend !== 'stopped') this.lastSend = null;
    this.form.edited(edit);
    if (isAppealBox(edit.target, () => weigh(this.sentry.layout().clues).purpose)) {
      this.appeal.typed(edit.target, () => this.aboutClaim(), edit.how === 'pasted');
    }
  }

  noteStop(): void {
    this.stops++;
    this.movedOnAt = -Infinity;
    this.lastSend = 'stopped';
  }

  refresh(): void {
    if (this.redraw) this.redraw();
    else if (!this.badgeCalled) {
      const { decision, unarmed } = this.view();
      if (decision || unarmed.length > 0) this.callBadge().catch(() => {});
    }
  }

  maySend(press: Press | null, sure: boolean, request?: Outgoing): boolean {
    const may = this.judge(press, sure, request);
    if (may) this.form.letGo();
    return may;
  }

  private judge(press: Press | null, sure: boolean, request?: Outgoing): boolean {
    // The page goes on making requests after a send, over a form that it may have emptied.
    if (this.lastSend === 'accepted') return true;
    const filled = this.filled();
    const layout = this.sentry.layout();
    this.appeal.catchUp();
    const fabricates = this.appeal.objections.some(({ holds }) => holds);
    if (!fabricates && !isClaimForm(layout, filled) && !sendsUnseenClaim(layout, filled, press)) return true;
    const decision = this.decide(filled);
    // Some forms upload their files one beside another once the send button is pressed.
    const uploadsOnly = request?.files && decision.questions.every(({ about }) => about === 'waiting');
    const isHeld = decision.verdict === 'hold' && !(uploadsOnly && press?.intent === 'send');
    if (fabricates || isHeld || decision.verdict === 'block') {
      if (request && this.sending.isUnderWay && filled.attachments.length === 0) return true;
      this.sending.drop();
      this.logbook.write(this.entry(decision.verdict === 'block' ? 'blocked' : 'held', decision, filled));
      this.announceStop(decision);
      return false;
    }
    // An upload that goes after a stopped send must not take away the word to press again.
    if (!request?.files || this.lastSend !== 'stopped') this.lastSend = null;
    const { id, waivers } = this.consent.given;
    if (decision.purpose !== 'other')
      this.sending.cleared({ entry: this.entry('sent', decision, filled), waiverId: `${id}-${waivers.length}`, sure });
    return true;
  }

  left(request: Leaving): void {
    const { id, parts = [], afterSend, judged } = request;
    if (id !== undefined) this.form.files.uploading(id, parts, afterSend);
    if (judged || (afterSend && id === undefined)) this.sending.left(request);
  }

  answered(answer: Answer): boolean {
    const wasUpload = this.form.files.answered(answer.id, answer.status, answer.body);
    if (wasUpload) this.sentry.changed();
    return this.sending.answered(answer) || wasUpload;
  }

  /** A refused send leaves no record, and an override is reported only with a packet that may have gone. */
  private settled = (fate: Fate, { entry, waiverId }: Send): void => {
    this.lastSend = fate;
    if (fate !== 'unseen') this.movedOnAt = -Infinity;
    this.sentry.changed();
    if (fate === 'refused') return;
    const bare = { ...entry, enclosures: [] };
    if (entry.waivers.length > 0) this.logbook.send({ ...bare, outcome: 'waived', id: waiverId });
    this.logbook.send(fate === 'accepted' ? entry : { ...bare, outcome: 'cleared', id: newId() });
    if (fate !== 'accepted') return;
    this.consent.end();
    this.form.sent();
  };

  view(): View {
    const { rulebook, portals } = this.sentry.settings;
    const filled = this.filled();
    const layout = this.sentry.layout();
    const { objections } = this.appeal;
    // Of two frames that share one form, the one with the send button shows the badge.
    const sendsHere = layout.senders.length > 0 || (layout.slots.length > 0 && window === top);
    const shown =
      this.lastSend === 'stopped' ||
      objections.length > 0 ||
      (isClaimForm(layout, filled) && (sendsHere || filled.followsOn));
    const decision = shown ? this.decide(filled) : null;
    return {
      decision,
      objections,
      waivers: this.consent.given.waivers,
      confirmed: this.consent.given.vouched.length > 0,
      stops: this.stops,
      lastSend: this.lastSend,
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
    this.give({ waivers: [...this.consent.given.waivers, waiver] });
  }

  withdraw(waiver: Waiver): void {
    this.give({ waivers: this.consent.given.waivers.filter((other) => other !== waiver) });
  }

  confirm(): void {
    const filled = this.filled();
    const decision = this.decide(filled);
    this.logbook.write(this.entry('confirmed', decision, filled));
    this.give({ vouched: [...this.consent.given.vouched, ...decision.questions.map(({ message }) => message)] });
  }

  tell(told: Told): void {
    const filled = this.filled();
    const before = this.decide(filled);
    this.give({ told: { ...this.consent.given.told, ...told } });
    if (told.purpose) teachPurpose(told.purpose, this.sentry.layout(), filled).catch(() => {});
    // The supervisor hears of a correction that lifts a block.
    if (before.blocks.length === 0 || this.decide(filled).blocks.length > 0) return;
    const reason = told.purpose
      ? `The clerk corrected what this form is for: ${PURPOSES[told.purpose].name}`
      : `The clerk corrected the ${told.payer ? 'insurer' : 'diagnosis'}`;
    const waivers: Waiver[] = [{ kind: 'not_applicable', items: itemsMissing(before.blocks), reason }];
    this.logbook.send({ ...this.entry('waived', before, filled), waivers });
  }

  slotFor(item: Item): Element | null {
    const { slots } = this.sentry.layout();
    const own = slots.find(({ kinds }) => kinds.some((kind) => kind === item));
    return (own ?? slots.find(({ kinds }) => kinds.length === 0))?.element ?? null;
  }

  private filled(): Filled {
    return withNeighbours(this.form.filled());
  }

  private give(more: Partial<Given>): void {
    this.consent.give(more, this.filled());
    this.redraw?.();
  }

  private decide(filled: Filled): Decision {
    const { profiles, shift } = this.sentry.settings;
    this.consent.keepFor(filled, shift);
    const layout = this.sentry.layout();
    const { told, waivers, vouched } = this.consent.given;
    return decide({
      ...{ filled, waivers, vouched, slots: layout.slots, rulebook: this.rulebook },
      told: { purpose: taughtPurpose(profiles, layout, filled), ...told },
      sentOn: (stage) => this.records.sentOn(filled.stated, stage),
      known: this.records.caseOf(filled.stated),
      on: dayOf(new Date()),
    });
  }

  private entry(outcome: Outcome, decision: Decision, filled: Filled) {
    return entryOf(outcome, decision, filled, this.consent.given, this.rulebook?.version ?? null);
  }

  private announceStop(decision: Decision): void {
    this.noteStop();
    // Drawing waits until the event is over, so that the verdict costs only the decision.
    setTimeout(() => (this.redraw ? this.redraw() : this.callBadge().catch(() => this.askWithoutBadge(decision))));
  }

  /** The extension was switched off or removed under this page. A clerk must still be able to get out. */
  private askWithoutBadge({ blocks, questions }: Decision): void {
    const reason = prompt(
      [...[...questions, ...blocks].map(({ message }) => `${message}.`), NO_BADGE].join('\n'),
    )?.trim();
    if (reason && blocks.length > 0) this.waive({ kind: 'override', items: itemsMissing(blocks), reason });
    if (reason && questions.length > 0) this.confirm();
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

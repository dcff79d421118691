import { learnPayers } from '@shared/vocabulary/payers';
import { recallPapers } from './attachments/read-file';
import { Checker } from './checker';
import { ClerkLink } from './clerk-link';
import type { Handover } from './decision/carry';
import type { ClaimForm } from './decision/claim-form';
import type { Consent } from './decision/consent';
import { isClaimForm, sendsUnseenClaim } from './decision/is-claim-form';
import { Logbook, newId } from './decision/logbook';
import { type Fate, type Send, Sending } from './decision/sending';
import { isAppealBox, TypedAppeal } from './decision/typed-appeal';
import type { View } from './decision/view';
import { readContents } from './form/form-contents';
import { weigh } from './form/page-stage';
import type { Press } from './form/press';
import { unarmedOrigins } from './frames';
import type { Leaving } from './intercept/intercept';
import type { Answer, Outgoing } from './intercept/request';
import type { Edit } from './page/edit';
import type { Sentry } from './sentry';

/** A page that closes this soon after a press was left by it. */
const PRESS_LEAVES_MS = 20_000;

/** One frame's guard. It decides from memory, at once, and never sends anything itself. */
export class Guard {
  readonly form: ClaimForm;
  readonly clerk: ClerkLink;
  readonly readContents: typeof readContents = (...page) => {
    learnPayers(this.sentry.settings.payers ?? [], 'copy');
    return readContents(...page);
  };
  private readonly checker: Checker;
  private readonly consent: Consent;
  private readonly logbook = new Logbook();
  private readonly appeal: TypedAppeal;
  private readonly sending: Sending;
  private stops = 0;
  private lastSend: View['lastSend'] = null;
  private movedOnAt = -Infinity;

  constructor(private readonly sentry: Sentry) {
    this.checker = new Checker(sentry);
    this.form = this.checker.form;
    this.consent = this.checker.consent;
    this.clerk = new ClerkLink(sentry, this.checker, this.logbook, () => this.view());
    this.appeal = new TypedAppeal(sentry.changed);
    this.sending = new Sending(sentry.layout, this.settled, sentry.signal);
  }

  handover = (): Handover => ({
    ...this.form.handover(),
    given: this.consent.given,
    send: this.sending.handover(),
    byButton: performance.now() - this.movedOnAt < PRESS_LEAVES_MS,
    unsent: this.logbook.unsent,
  });

  takeOver(handover: Handover): void {
    const { carry, given, send, unsent = [] } = handover;
    recallPapers(this.form.takeOver(handover)).then(this.sentry.changed);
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

  maySend(press: Press | null, sure: boolean, request?: Outgoing): boolean {
    const may = this.judge(press, sure, request);
    if (may) this.form.letGo();
    return may;
  }

  private judge(press: Press | null, sure: boolean, request?: Outgoing): boolean {
    // The page goes on making requests after a send, over a form that it may have emptied.
    if (this.lastSend === 'accepted') return true;
    const filled = this.checker.filled();
    const layout = this.sentry.layout();
    this.appeal.catchUp();
    const fabricates = this.appeal.objections.some(({ holds }) => holds);
    if (!fabricates && !isClaimForm(layout, filled) && !sendsUnseenClaim(layout, filled, press)) return true;
    const decision = this.checker.decide(filled);
    // Some forms upload their files one beside another once the send button is pressed.
    const uploadsOnly = request?.files && decision.questions.every(({ about }) => about === 'waiting');
    const isOneOfSeveral = request !== undefined && request.files === 1 && filled.attachments.length > 1 && !sure;
    const isHeld = decision.verdict === 'hold' && !(uploadsOnly && (press?.intent === 'send' || isOneOfSeveral));
    if (fabricates || isHeld || decision.verdict === 'block') {
      if (request && this.sending.isUnderWay && filled.attachments.length === 0) return true;
      this.sending.drop();
      this.logbook.write(this.checker.entry(decision.verdict === 'block' ? 'blocked' : 'held', decision, filled));
      this.noteStop();
      this.clerk.announceStop(decision);
      return false;
    }
    // An upload that goes after a stopped send must not take away the word to press again.
    if (!request?.files || this.lastSend !== 'stopped') this.lastSend = null;
    const { id, waivers } = this.consent.given;
    if (decision.purpose !== 'other')
      this.sending.cleared({
        entry: this.checker.entry('sent', decision, filled),
        waiverId: `${id}-${waivers.length}`,
        sure,
      });
    return true;
  }

  left(request: Leaving): void {
    const { id, parts = [], afterSend, judged } = request;
    if (id !== undefined) this.form.files.uploading(id, parts, afterSend);
    if (judged || (afterSend && id === undefined)) this.sending.left(request);
  }

  answered(answer: Answer): boolean {
    const wasUpload = this.form.files.answered(answer.id, answer.status, answer.body, answer.redirectedTo);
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

  private view(): View {
    const { rulebook, portals } = this.sentry.settings;
    const filled = this.checker.filled();
    const layout = this.sentry.layout();
    const { objections } = this.appeal;
    // Of two frames that share one form, the one with the send button shows the badge.
    const sendsHere = layout.senders.length > 0 || (layout.slots.length > 0 && window === top);
    const shown =
      this.lastSend === 'stopped' ||
      objections.length > 0 ||
      (isClaimForm(layout, filled) && (sendsHere || filled.followsOn));
    const decision = shown ? this.checker.decide(filled) : null;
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

  private aboutClaim() {
    const filled = this.checker.filled();
    const { denial = '', patientName = null, policyNumber = null } = filled.stated;
    return { packet: this.checker.decide(filled).packet, denialText: denial, patient: { patientName, policyNumber } };
  }
}

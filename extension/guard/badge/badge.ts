import type { BadgeLink } from '../decision/view';
import styles from './badge.css?inline';
import { type Asking, card } from './card';
import { button, element, icon, ownHost } from './elements';
import { Placing } from './placing';
import { statusOf } from './status';

const HIGHLIGHT_MS = 2400;
const OVERLAYS = 'dialog:modal, [aria-modal=true]';

function pointAt(slot: Element): void {
  let shown = slot;
  while (!shown.checkVisibility() && shown.parentElement) shown = shown.parentElement;
  shown.scrollIntoView({ block: 'center' });
  if (slot instanceof HTMLElement) slot.focus({ preventScroll: true });
  const ring = { outline: '3px solid #e8590c', outlineOffset: '4px' };
  shown.animate([ring, ring], HIGHLIGHT_MS);
}

/** Says whether the guard is armed and what is missing, and takes the clerk's word when a send is stopped. */
export class Badge {
  private readonly host = ownHost();
  private readonly root = this.host.attachShadow({ mode: 'open' });
  private readonly grip = element(
    'button',
    { type: 'button', class: 'icon grip', 'aria-label': 'Move with the arrow keys, or drag' },
    icon('grip'),
  );
  private readonly toggle = button(null, () => this.setOpen(!this.open), {
    class: 'icon',
    'aria-label': 'Guard details',
  });
  private readonly status = element('div', { class: 'status', role: 'status' });
  private readonly bar = element('div', { class: 'bar' }, this.grip, icon('none'), this.status, this.toggle);
  private readonly card = element('div', { class: 'card', tabindex: '-1' });
  private readonly box = element(
    'section',
    { class: 'badge', popover: 'manual', 'aria-label': 'ClaimShield guard' },
    this.bar,
    this.card,
  );
  private readonly placing = new Placing(this.box, this.grip);
  private open = false;
  private wasStopping = false;
  private stops = 0;
  private asking: Asking | null = null;
  private drawn = '';

  constructor(private readonly link: BadgeLink) {
    const { signal } = link;
    this.root.append(element('style', {}, styles), this.box);
    this.box.addEventListener('keydown', (event) => {
      if (event.key !== 'Escape') return;
      event.preventDefault();
      this.setOpen(false);
      this.toggle.focus();
    });
    for (const type of ['resize', 'scroll'])
      addEventListener(type, () => this.placing.settle(link.senders()), { signal, passive: true });
    signal.addEventListener('abort', () => this.host.remove());
    link.watch(() => this.draw());
    this.draw();
  }

  private setOpen(open: boolean): void {
    this.open = open;
    this.asking = null;
    this.draw();
  }

  private takeFocus(): void {
    (this.root.getElementById('reason') ?? (this.open ? this.card : this.toggle)).focus();
  }

  private ask = (asking: Asking | null) => {
    this.asking = asking;
    this.draw();
    this.takeFocus();
  };

  /** A modal dialog makes the rest of the page inert, so the badge has to be inside it to be pressed. */
  private mount(): void {
    const overlay = this.open && [...document.querySelectorAll(OVERLAYS)].findLast((one) => one.checkVisibility());
    const home = overlay || (document.body?.tagName === 'BODY' ? document.body : document.documentElement);
    if (this.host.parentNode !== home) home.append(this.host);
    if (!this.box.matches(':popover-open')) this.box.showPopover();
  }

  private draw(): void {
    const view = this.link.view();
    const justStopped = view.stops > this.stops;
    const stopping = view.objections.some(({ holds }) => holds) || (view.decision?.verdict ?? 'pass') !== 'pass';
    this.stops = view.stops;
    if (justStopped) this.open = true;
    // Once the way is clear, the card gets out of it.
    if (view.lastSend === 'stopped' && this.wasStopping && !stopping && !this.asking) this.open = false;
    this.wasStopping = stopping || this.asking !== null;

    const { tone, headline, detail } = statusOf(view);
    const { decision, objections, waivers, rules, unarmed } = view;
    const { payer, diagnosisGroup } = decision?.packet ?? {};
    const said = { ...decision, check: null, packet: [payer, diagnosisGroup] };
    const shown = [tone, headline, detail, this.open, this.asking?.kind, said];
    const gist = JSON.stringify([shown, objections, waivers, rules, unarmed]);
    this.mount();
    if (gist !== this.drawn) {
      this.drawn = gist;
      const hadFocus = this.card.contains(this.root.activeElement);
      Object.assign(this.box.dataset, { tone, open: this.open });
      this.bar.children[1]?.replaceWith(icon(tone, 22));
      this.status.replaceChildren(
        element('strong', {}, headline),
        element('small', {}, ' · ClaimShield'),
        element('span', {}, detail),
      );
      this.toggle.replaceChildren(icon(this.open ? 'close' : 'open'));
      this.toggle.ariaExpanded = `${this.open}`;
      this.card.hidden = !this.open;
      this.card.replaceChildren(
        ...(this.open ? card(view, { link: this.link, asking: this.asking, ask: this.ask, show: pointAt }) : []),
      );
      if (hadFocus) this.takeFocus();
    }
    this.placing.settle(this.link.senders());
    if (justStopped && !this.asking) this.card.focus();
  }
}

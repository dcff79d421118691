import { counted } from '@shared/text/counted';
import type { Slot } from '../attachments/slots';
import badgeStyles from '../badge/badge.css?inline';
import { button, element, ownHost } from '../badge/elements';
import styles from './fixer.css?inline';
import { Plan } from './plan';
import { filesOf, preview, quiet, warning } from './preview';

const TITLE = 'Fit papers to this form';

/** The window in which the clerk chooses scans, sees which page goes to which slot, and has them put there. */
export class Fixer {
  private readonly host = ownHost();
  /** Closed, or the portal's scripts could read the scans, even the pages that the clerk leaves out. */
  private readonly root = this.host.attachShadow({ mode: 'closed' });
  private readonly status = element('p', { role: 'status' });
  private readonly card = element('div', { class: 'card' });
  private readonly actions = element('div', { class: 'actions' });
  private readonly dialog = element(
    'dialog',
    { class: 'badge fixer', 'aria-label': TITLE },
    element('div', { class: 'head' }, element('h2', {}, TITLE), this.status),
    this.card,
    this.actions,
  );
  private readonly plan: Plan;
  private isCarriedOut = false;

  constructor(slots: () => Slot[]) {
    this.plan = new Plan(slots, () => this.draw());
    this.root.append(element('style', {}, badgeStyles, styles), this.dialog);
    this.dialog.addEventListener('close', () => {
      this.plan.close();
      this.host.remove();
    });
    this.draw();
    document.documentElement.append(this.host);
    this.dialog.showModal();
  }

  get isOpen(): boolean {
    return this.dialog.open;
  }

  private show(status: string, parts: (Node | false)[], buttons: (Node | false)[]): void {
    const focused = this.root.activeElement?.id;
    this.status.textContent = status;
    this.card.replaceChildren(...parts.filter((part) => part !== false));
    this.actions.replaceChildren(...buttons.filter((part) => part !== false));
    if (focused)
      (this.root.getElementById(focused) ?? this.root.getElementById('close'))?.focus({ preventScroll: true });
  }

  private closer = (face: string) => button(face, () => this.dialog.close(), { id: 'close' });

  private chooser(): HTMLElement {
    const { plan } = this;
    const input = element('input', { type: 'file', multiple: '', accept: '.pdf,.tif,.tiff,image/*', hidden: '' });
    input.addEventListener('change', () => plan.add([...(input.files ?? [])]));
    const isFirst = plan.pages.length === 0;
    const onForm = plan.piles.flatMap((pile) => plan.othersIn(pile));
    return element(
      'div',
      { class: 'actions' },
      input,
      button(isFirst ? 'Choose scans' : 'Add more scans', () => input.click(), {
        id: 'choose',
        class: isFirst ? 'primary' : '',
      }),
      onForm.length > 0 &&
        button(`Use the ${counted(onForm.length, 'file')} on the form`, () => plan.add(onForm), { id: 'on-form' }),
    );
  }

  private draw(): void {
    const { plan } = this;
    if (this.isCarriedOut) return;
    const troubles = plan.troubles.map(warning);
    const cancel = this.closer('Cancel');
    const count = plan.piles.flatMap(({ files }) => files ?? []).length;
    if (plan.piles.length === 0) {
      this.show('No slot for a PDF or a JPG is on show.', [quiet("Open the form's step for documents.")], [cancel]);
    } else if (plan.reading) {
      this.show(`Reading ${plan.reading}…`, [quiet('A scan takes a few seconds a page.'), ...troubles], [cancel]);
    } else if (plan.pages.length === 0) {
      const about = quiet('It is all done on this PC, and your own files are not changed.');
      const status = 'Splits scans by kind of paper, and shrinks each to what its slot takes.';
      this.show(status, [about, ...troubles, this.chooser()], [cancel]);
    } else {
      const face = plan.isBusy ? 'Fitting…' : `Attach ${counted(count, 'file')}`;
      const attach = button(face, () => this.carryOut(), { class: 'primary', id: 'attach' });
      attach.disabled = plan.isBusy || count === 0;
      const status = `Check where ${counted(plan.pages.length, 'page')} will go. Nothing is attached yet.`;
      this.show(status, [...troubles, ...preview(plan), this.chooser()], [attach, cancel]);
    }
  }

  private async carryOut(): Promise<void> {
    if (this.isCarriedOut) return;
    this.isCarriedOut = true;
    const { plan } = this;
    const lines = (await plan.carryOut()).map(({ pile, wasPut }) =>
      element(
        'li',
        {},
        element('strong', {}, pile.place.name),
        wasPut
          ? quiet(filesOf(pile) || 'Its file was taken out. If the portal still lists it, remove it there.')
          : warning(`Saved to your downloads. Attach it yourself: ${filesOf(pile)}`),
      ),
    );
    const unplaced = plan.pages.filter(
      (page) => !plan.piles.some(({ pages, trouble }) => !trouble && pages.includes(page)),
    );
    this.show(
      'Check on the form that the portal took each file. The claim has not been sent.',
      [
        unplaced.length > 0 && warning(`Not attached: ${counted(unplaced.length, 'page')}.`),
        element('ul', {}, ...lines),
      ],
      [this.closer('Back to the form')],
    );
  }
}

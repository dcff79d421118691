import { formatSize, MEGABYTE } from '@shared/documents/packing/format-size';
import { strangerOn } from '@shared/documents/packing/stranger';
import { counted } from '@shared/text/counted';
import { namesOfKinds } from '@shared/vocabulary/document-kinds';
import { button, element } from '../badge/elements';
import type { Page, Pile, Plan } from './plan';

export const quiet = (text: string) => element('p', { class: 'quiet' }, text);
export const warning = (text: string) => element('p', { class: 'warning' }, text);
export const filesOf = ({ files }: Pile) => files?.map(({ name, size }) => `${name} (${formatSize(size)})`).join(', ');

function thumbnail({ picture }: Page, name: string): HTMLElement {
  const canvas = element('canvas', { width: `${picture.width}`, height: `${picture.height}` });
  canvas.getContext('2d')?.drawImage(picture, 0, 0);
  const enlarge = button(
    canvas,
    () => {
      enlarge.ariaPressed = `${enlarge.ariaPressed !== 'true'}`;
    },
    { class: 'thumbnail', 'aria-label': `Enlarge ${name}`, 'aria-pressed': 'false' },
  );
  return enlarge;
}

function pageRow(page: Page, pile: Pile | undefined, plan: Plan): HTMLElement {
  const { number, original, kinds, guessed } = page;
  const name = `Page ${number} of ${original.name}`;
  const choices = [...plan.piles, undefined];
  const choice = element(
    'select',
    { id: `${page.file}-${number}`, 'aria-label': `Slot for ${name}` },
    ...choices.map((one) => new Option(one?.place.name ?? 'Leave out', undefined, false, one === pile)),
  );
  choice.addEventListener('change', () => plan.move(page, pile, choices[choice.selectedIndex]));
  const what = namesOfKinds(kinds);
  const doubt = what ? guessed && `Perhaps: ${what}. Check it.` : 'Could not tell what this is. Check it.';
  const stranger = strangerOn(page, plan.pages);
  const about = element(
    'div',
    {},
    element('p', {}, name),
    stranger !== null && warning(`It ${stranger}.`),
    doubt ? warning(doubt) : quiet(what),
    choice,
  );
  return element('li', { class: 'page' }, thumbnail(page, name), about);
}

const group = (name: string, ...parts: (Node | false)[]) =>
  element('div', { role: 'group', 'aria-label': name, class: 'pile' }, element('h3', {}, name), ...parts);

function pileGroup(pile: Pile, plan: Plan): HTMLElement {
  const { place, pages, files, trouble } = pile;
  const maxBytes = plan.maxBytes ?? place.maxBytes;
  const [replaced] = place.inParts ? [] : plan.othersIn(pile);
  return group(
    place.name,
    quiet(`Takes ${place.type.toUpperCase()}, ${maxBytes ? `up to ${formatSize(maxBytes)}` : 'and states no size'}.`),
    trouble
      ? warning(`${trouble} This slot is left as it is.`)
      : element('p', {}, files ? `${counted(pages.length, 'page')}: ${filesOf(pile)}` : 'Fitting…'),
    !trouble && replaced !== undefined && warning(`This replaces ${replaced.name}.`),
    place.byHand && warning('This slot takes its files one at a time. They will be saved for you to attach.'),
    element('ul', {}, ...pages.map((page) => pageRow(page, pile, plan))),
  );
}

function ownLimit(plan: Plan): HTMLElement {
  const input = element('input', { id: 'limit', type: 'number', min: '0.05', step: 'any' });
  input.value = plan.maxBytes ? `${plan.maxBytes / MEGABYTE}` : '';
  input.addEventListener('change', () => {
    if (input.reportValidity()) plan.limitTo(Math.floor(input.valueAsNumber * MEGABYTE) || null);
  });
  return element('label', { class: 'note' }, 'Largest file, in MB, if the form states none or was misread', input);
}

/** Every page under the slot that it will go to. Those that go nowhere come first, so that none is lost unseen. */
export function preview(plan: Plan): (Node | false)[] {
  const { leftOut } = plan;
  const used = plan.piles.filter(({ pages }) => pages.length > 0);
  const emptied = plan.piles.flatMap((pile) =>
    plan.takenFrom(pile).map(({ name }) => warning(`${name} will be taken out of the slot “${pile.place.name}”.`)),
  );
  return [
    ...emptied,
    leftOut.length > 0 &&
      group(
        'Left out',
        warning(`${counted(leftOut.length, 'page')} will not be attached, unless you choose a slot.`),
        element('ul', {}, ...leftOut.map((page) => pageRow(page, undefined, plan))),
      ),
    ...used.map((pile) => pileGroup(pile, plan)),
    used.length > 0 && ownLimit(plan),
  ];
}

import { BADGE_TAG } from '../../messages/badge-tag';

type Child = Node | string | false | null | undefined;

/** Builds an element. Strings become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.filter((child): child is Node | string => Boolean(child)));
  return made;
}

/** A button that only a person can press: a script's click is not trusted, and does nothing. */
export function button(face: Child, onPress: () => void, attributes: Record<string, string> = {}): HTMLButtonElement {
  const made = element('button', { type: 'button', ...attributes }, face);
  made.addEventListener('click', (event) => event.isTrusted && onPress());
  return made;
}

/** The portal's own handlers, such as "Enter sends the form", must not take these for presses or picks on its page. */
const KEPT_INSIDE = 'keydown keyup keypress click pointerdown mousedown input change focusin drop'.split(' ');

/** Under the badge's tag, so that the guard and the reader take nothing in it for a part of the portal. */
export function ownHost(): HTMLElement {
  const host = document.createElement(BADGE_TAG);
  host.style.setProperty('display', 'contents', 'important');
  for (const type of KEPT_INSIDE) host.addEventListener(type, (event) => event.stopPropagation());
  return host;
}

const SHIELD = 'M12 3 4.5 6v6c0 4.5 3.2 7.6 7.5 9 4.3-1.4 7.5-4.5 7.5-9V6Z';
const ICONS = {
  ready: `${SHIELD}M8.5 12l2.5 2.5 4.5-5`,
  warn: `${SHIELD}M12 8v5m0 3v.01`,
  stop: `${SHIELD}M9.5 9.5l5 5m0-5-5 5`,
  quiet: SHIELD,
  none: SHIELD,
  grip: 'M9 6v.01M9 12v.01M9 18v.01M15 6v.01M15 12v.01M15 18v.01',
  open: 'm6 15 6-6 6 6',
  close: 'm6 9 6 6 6-6',
};

export function icon(name: keyof typeof ICONS, size = 18): SVGElement {
  const make = (tag: string) => document.createElementNS('http://www.w3.org/2000/svg', tag);
  const [svg, path] = [make('svg'), make('path')];
  const look = {
    viewBox: '0 0 24 24',
    width: size,
    height: size,
    fill: 'none',
    stroke: 'currentColor',
    'aria-hidden': true,
  };
  const line = { 'stroke-width': name === 'grip' ? 3 : 2, 'stroke-linecap': 'round', 'stroke-linejoin': 'round' };
  for (const [key, value] of Object.entries({ ...look, ...line })) svg.setAttribute(key, String(value));
  path.setAttribute('d', ICONS[name]);
  svg.append(path);
  return svg;
}

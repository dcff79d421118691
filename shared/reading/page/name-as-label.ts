import { findLabel } from '../../vocabulary/find-label';

const CAPTIONS = 'label, th, dt, legend, caption, td:first-child:nth-last-child(2)';
const LIKE_A_NAME = /^(?:\p{Lu}[\p{L}.']{0,20}(?: |$)){2,5}$/u;

/** Whether the words nearest to an element may be a person's name, as neither they nor the page show them a caption. */
export function mayBeName(label: string, element: Element): boolean {
  if (!LIKE_A_NAME.test(label) || findLabel(label) || element.hasAttribute('aria-label')) return false;
  const captions = [...(element.getRootNode() as ParentNode).querySelectorAll(CAPTIONS)];
  const around = element.parentElement?.textContent?.replaceAll(' :', ':') ?? '';
  return !around.includes(`${label}:`) && !captions.some(({ textContent }) => textContent?.trim().startsWith(label));
}

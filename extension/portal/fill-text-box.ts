import { isControl, isSecret } from '@shared/reading/dom/controls';
import { labelOf } from '@shared/reading/page/pointers';
import { highlight } from './highlight';
import { allRoots } from './live-page';

const BOXES = 'textarea:not([readonly], :disabled), [contenteditable=""], [contenteditable=true]';
/** What portals call the box, the likeliest first. */
const BOX_NAMES = [
  /appeal|reconsider|justif|grievance|अपील/i,
  /reply|response|clarif|उत्तर/i,
  /remark|comment|message|note|टिप्पणी/i,
];
const OTHER_BOX = /address|diagnos|search|chat|feedback|history/i;

/** How well a box suits a draft; 0 for not at all. */
function fitOf(box: HTMLElement): number {
  const names = [labelOf(box, 'denialText'), box.id, box.getAttribute('name'), box.getAttribute('placeholder')].join(
    ' ',
  );
  const at = BOX_NAMES.findIndex((name) => name.test(names));
  if (!box.checkVisibility() || (isControl(box) && isSecret(box))) return 0;
  return at >= 0 ? 1 + BOX_NAMES.length - at : Number(!OTHER_BOX.test(names));
}

export function bestTextBox(): { box: HTMLElement; fit: number } | undefined {
  const boxes = allRoots().flatMap((root) => [...root.querySelectorAll<HTMLElement>(BOXES)]);
  return boxes
    .map((box) => ({ box, fit: fitOf(box) }))
    .filter(({ fit }) => fit > 0)
    .sort((a, b) => b.fit - a.fit)[0];
}

/** Puts a draft in the appeal or remarks box, in place of what is there. `false` if there is none, or the draft does not fit. */
export function fillTextBox(text: string): boolean {
  const box = bestTextBox()?.box;
  const maxLength = Number(box?.getAttribute('maxlength') ?? Number.POSITIVE_INFINITY);
  if (!box || text.length > maxLength) return false;
  box.focus();
  if (isControl(box)) (box as HTMLTextAreaElement).select();
  else box.ownerDocument.getSelection()?.selectAllChildren(box);
  // Typed this way, React, Angular and rich editors all notice it, and Ctrl+Z brings back what was there.
  if (!box.ownerDocument.execCommand('insertText', false, text)) {
    if (isControl(box)) box.value = text;
    else box.textContent = text;
    box.dispatchEvent(new InputEvent('input', { bubbles: true, composed: true }));
  }
  box.dispatchEvent(new Event('change', { bubbles: true }));
  highlight(box);
  // A portal's own script may cut the text short, or drop the characters that it does not allow.
  const bare = (words: string) => words.replace(/\s/g, '');
  return bare(isControl(box) ? box.value : (box.textContent ?? '')) === bare(text);
}

import { element } from '../badge/elements';
import { isFileInput } from '../page/fields';

const BUBBLES = { bubbles: true, cancelable: true, composed: true };
/** Long enough for the browser to begin saving. */
const SAVE_MS = 60_000;

export const filesIn = (slot: Element): File[] => (isFileInput(slot) ? [...(slot.files ?? [])] : []);

/** Gives a slot its files with the events of a pick, or of a drop. `false` if nothing on the page took the drop. */
export function put(slot: Element, files: File[]): boolean {
  const dataTransfer = new DataTransfer();
  for (const file of files) dataTransfer.items.add(file);
  if (isFileInput(slot)) {
    slot.files = dataTransfer.files;
    for (const type of ['input', 'change']) slot.dispatchEvent(new Event(type, BUBBLES));
    return true;
  }
  const drag = (type: string) => slot.dispatchEvent(new DragEvent(type, { ...BUBBLES, dataTransfer }));
  drag('dragenter');
  drag('dragover');
  return !drag('drop');
}

export function save(file: File): void {
  const href = URL.createObjectURL(file);
  element('a', { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVE_MS);
}

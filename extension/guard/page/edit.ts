import { isFileInput } from './fields';
import { innermostTarget } from './shadow-roots';

/** A change that the clerk made to the form, noted before the page's own handler can empty the input. */
export interface Edit {
  how: 'chosen' | 'dropped' | 'typed' | 'pasted';
  target: Element;
  files: File[];
  /** What the page said till then. A guard that was still loading hears of the edit only after the page has answered it. */
  pageBefore?: string;
}

export function editOf(event: Event, rootOf: (host: Element) => ShadowRoot | null): Edit | null {
  const target = innermostTarget(event, event instanceof DragEvent ? rootOf : () => null);
  if (!target) return null;
  if (event instanceof DragEvent) return { how: 'dropped', target, files: [...(event.dataTransfer?.files ?? [])] };
  if (isFileInput(target)) return { how: 'chosen', target, files: [...(target.files ?? [])] };
  const oneKey =
    event instanceof InputEvent && (event.data?.length ?? 1) === 1 && event.inputType !== 'insertFromPaste';
  return { how: oneKey ? 'typed' : 'pasted', target, files: [] };
}

const squeezed = (text: string) => text.replace(/\s/g, '');

export function pageAround(target: Element): string {
  const root = target.getRootNode();
  return squeezed((root === document ? document.body : root).textContent ?? '');
}

export const wasShownBefore = (words: string, pageBefore?: string): boolean =>
  pageBefore?.includes(squeezed(words)) ?? true;

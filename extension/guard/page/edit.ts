import { isFileInput } from './fields';
import { innermostTarget } from './shadow-roots';

/** A change that the clerk made to the form, noted before the page's own handler can empty the input. */
export interface Edit {
  how: 'chosen' | 'dropped' | 'typed' | 'pasted';
  target: Element;
  files: File[];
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

/** A file that was picked before the guard had loaded. The page cannot see what an extension's script adds to it. */
type EarlyFile = File & { pageBefore?: string };

const squeezed = (text: string) => text.replace(/\s/g, '');

/** The guard hears of such a file only after the page has answered it, so what the page said till then is kept. */
export function notePageBefore({ target, files }: Edit): void {
  const root = target.getRootNode();
  for (const file of files as EarlyFile[])
    file.pageBefore ??= squeezed((root === document ? document.body : root).textContent ?? '');
}

export const wasShownBefore = (file: EarlyFile | undefined, words: string): boolean =>
  file?.pageBefore?.includes(squeezed(words)) ?? true;

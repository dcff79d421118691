import type { DocumentKind } from '../../vocabulary/document-kinds';
import { kindsOfFileName } from '../../vocabulary/kinds-of-label';
import { classify } from '../classify/classify';
import { papersOf } from '../classify/papers';
import { kindsOfSort } from '../classify/refine';
import { sortOfKind } from '../classify/sorts';
import type { PrintedPage } from '../files/printed-page';

export interface Sorted {
  /** None for a page that could not be told, or that is of no kind that portals ask for. */
  kinds: DocumentKind[];
  /** The page itself did not show its kinds: they are its neighbour's, or those of the file's name. */
  guessed: boolean;
}

/** The kinds on each page of one file. */
export function kindsOfPages(name: string, pages: PrintedPage[]): Sorted[] {
  const texts = pages.map(({ text }) => text);
  const papers = papersOf(texts, kindsOfFileName(name).map(sortOfKind));
  if (!papers.some(({ sort }) => sort)) {
    const { kinds } = classify({ name, pages: texts });
    return pages.map(() => ({ kinds, guessed: kinds.length > 0 }));
  }
  const papersOn = pages.map((_, at) => papers.filter(({ sheet }) => sheet.page === at + 1));
  const shown = papersOn.map((own) =>
    own.some(({ sort }) => sort)
      ? [...new Set(own.flatMap((paper) => (paper.sort ? kindsOfSort(paper.sort, paper) : [])))]
      : null,
  );
  const sorted: Sorted[] = [];
  for (const [at, own] of shown.entries()) {
    const before = sorted.at(-1)?.kinds ?? [];
    const after = shown.slice(at).find((kinds) => kinds !== null);
    // A scanned page with no words may be handwriting or a film, and not the back of a sheet.
    const isBlank = !texts[at]?.trim() && !pages[at]?.scanned;
    const carriesOn = isBlank || papersOn[at]?.[0]?.sheet.follows || before.some((kind) => after?.includes(kind));
    sorted.push({ kinds: own ?? (carriesOn ? before : []), guessed: !own && Boolean(carriesOn) && before.length > 0 });
  }
  return sorted;
}

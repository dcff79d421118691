import type { DocumentKind } from '../../vocabulary/document-kinds';
import { kindsOfFileName } from '../../vocabulary/kinds-of-label';
import { classify } from '../classify/classify';
import { papersOf } from '../classify/papers';
import { kindsOfSort } from '../classify/refine';
import { sortOfKind } from '../classify/sorts';
import type { PrintedPage } from '../files/printed-page';

/** Portals refuse long file names. */
const MAX_NAMED_KINDS = 3;

export interface Sorted {
  /** None for a page that could not be told, or that is of no kind that portals ask for. */
  kinds: DocumentKind[];
  /** The page itself did not show its kinds: they are its neighbour's, or those of the file's name. */
  guessed: boolean;
}

/** The kinds on each page of one file. */
export function sortPages(name: string, pages: PrintedPage[]): Sorted[] {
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

export interface Bundle<Page> {
  /** For its file, without an ending. */
  name: string;
  kinds: DocumentKind[];
  pages: Page[];
}

/** Each page and each kind is in exactly one bundle, so kinds that share a page share a bundle. */
export function bundleByKind<Page extends Sorted>(pages: Page[]): Bundle<Page>[] {
  const joined = new Map<DocumentKind | undefined, DocumentKind[]>([[undefined, []]]);
  for (const { kinds } of pages) {
    const together = [...new Set(kinds.flatMap((kind) => joined.get(kind) ?? kind))];
    for (const kind of together) joined.set(kind, together);
  }
  const bundleOf = ({ kinds }: Page) => joined.get(kinds[0]) ?? [];
  return [...new Set(pages.map(bundleOf))].map((kinds) => ({
    name: kinds.slice(0, MAX_NAMED_KINDS).join('_and_') || 'unsorted',
    kinds,
    pages: pages.filter((page) => bundleOf(page) === kinds),
  }));
}

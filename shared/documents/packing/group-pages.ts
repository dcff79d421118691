import type { DocumentKind } from '../../vocabulary/document-kinds';
import type { Sorted } from './sort-pages';

/** Portals refuse long file names. */
const MAX_NAMED_KINDS = 3;

export interface PageGroup<Page> {
  /** For its file, without an ending. */
  name: string;
  kinds: DocumentKind[];
  pages: Page[];
}

/** Each page and each kind is in exactly one group, so kinds that share a page share a group. */
export function groupByKind<Page extends Sorted>(pages: Page[]): PageGroup<Page>[] {
  const joined = new Map<DocumentKind | undefined, DocumentKind[]>([[undefined, []]]);
  for (const { kinds } of pages) {
    const together = [...new Set(kinds.flatMap((kind) => joined.get(kind) ?? kind))];
    for (const kind of together) joined.set(kind, together);
  }
  const groupOf = ({ kinds }: Page) => joined.get(kinds[0]) ?? [];
  return [...new Set(pages.map(groupOf))].map((kinds) => ({
    name: kinds.slice(0, MAX_NAMED_KINDS).join('_and_') || 'unsorted',
    kinds,
    pages: pages.filter((page) => groupOf(page) === kinds),
  }));
}

import { basename } from 'node:path';
import { classify } from '@shared/documents/classify/classify';
import { skimForKinds } from '@shared/documents/classify/skim-for-kinds';
import { type Contents, pagesOf } from '@shared/documents/files/contents';
import type { DocumentKind } from '@shared/vocabulary/document-kinds';
import { withContents } from './read-pages';

/** The kinds of paper in a file, and the attachments that could not be read. No fact is wanted, so a long scan is skimmed. */
export function kindsInFile(path: string): Promise<{ kinds: DocumentKind[]; unread: string[] }> {
  const kindsOf = async (contents: Contents) => {
    const pages = (await pagesOf(contents)).map(({ text }) => text);
    return { kinds: classify({ name: basename(path), pages }).kinds, unread: contents.unread };
  };
  return withContents(path, kindsOf, { skim: skimForKinds() });
}

import type { Contents } from '@shared/documents/files/contents';
import { readFiles } from '@shared/reading/files/read-files';
import type { Reading } from '@shared/reading/reading';
import { withContents } from './read-pages';

/** jsdom takes a third of a second to load, and a letter does not need it. */
const loadParser = async () => (await import('./saved-page')).parsePage;

/** The claims in a file of any format, told apart by content. */
export const readClaims = (path: string, opened?: Contents): Promise<Reading> =>
  withContents(path, (contents) => readFiles([contents], loadParser), undefined, opened);

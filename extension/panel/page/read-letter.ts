import type { Contents } from '@shared/documents/files/contents';
import type { OnProgress } from '@shared/documents/files/scan/engines';
import type { Reading } from '@shared/reading/reading';
import { openDropped } from '../desk/text-of-file';

/** A parsed document runs no script and fetches nothing. */
const parseHtml = (html: string) => new DOMParser().parseFromString(html, 'text/html');

async function claimsIn(files: Contents[]): Promise<Reading> {
  const { readFiles } = await import('@shared/reading/files/read-files');
  return readFiles(files, async () => parseHtml);
}

/** The claims in a letter's text. */
export const claimsInText = (text: string): Promise<Reading> =>
  claimsIn([{ parts: [{ form: 'letter', pages: [{ text }] }], unread: [] }]);

/** The claims in dropped files, read inside the browser. Several files may be one letter's pages. */
export async function claimsInFiles(files: File[], onProgress: OnProgress): Promise<Reading> {
  const contents = [];
  for (const file of files) contents.push(await openDropped(file, onProgress));
  return claimsIn(contents);
}

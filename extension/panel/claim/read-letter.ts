import type { OnProgress } from '@shared/files/engines';
import type { PrintedPage } from '@shared/files/printed-page';
import type { Reading } from '@shared/reading/reading';
import { pagesOfFile } from './text-of-file';

const readLetter = async (pages: PrintedPage[]) => (await import('@shared/reading/read-letter')).readLetter(pages);

/** The claims in a letter's text. */
export const claimsInText = (text: string): Promise<Reading> => readLetter([{ text }]);

/** The claims in PDFs, scans, photos or text files, read inside the browser. Several files may be one letter's pages. */
export async function claimsInFiles(files: File[], onProgress: OnProgress): Promise<Reading> {
  const pages = [];
  for (const file of files) pages.push(...(await pagesOfFile(file, onProgress)));
  return readLetter(pages);
}

import type { OnProgress } from '@shared/files/engines';
import type { PrintedPage } from '@shared/files/printed-page';
import { TROUBLES } from './file-troubles';

/** The text of a PDF, scan, photo or text file, read inside the browser, and whether that took OCR. */
export async function pagesOfFile(file: File, onProgress?: OnProgress): Promise<PrintedPage[]> {
  const { readFile } = await import('../../files/read-file');
  const { enclosure, pages } = await readFile(file, { source: 'dropped', onProgress });
  if (enclosure.state === 'read') return pages;
  const cure = TROUBLES[enclosure.state]?.cure ?? 'Save it as a PDF or a picture, or paste its text.';
  throw new Error(`${file.name} could not be read. ${cure}`);
}

export const textOfFile = async (file: File): Promise<string> =>
  (await pagesOfFile(file)).map(({ text }) => text).join('\n\n');

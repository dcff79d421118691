import type { OnProgress } from '@shared/files/engines';
import { TROUBLES } from './file-troubles';

/** The text of a PDF, scan, photo or text file, read inside the browser, and whether that took OCR. */
export async function wordsOfFile(file: File, onProgress?: OnProgress): Promise<{ text: string; scanned?: boolean }> {
  const { readFile } = await import('../../files/read-file');
  const { enclosure, pages, scanned } = await readFile(file, { source: 'dropped', onProgress });
  if (enclosure.state === 'read') return { text: pages.join('\n\n'), scanned };
  const cure = TROUBLES[enclosure.state]?.cure ?? 'Save it as a PDF or a picture, or paste its text.';
  throw new Error(`${file.name} could not be read. ${cure}`);
}

export const textOfFile = async (file: File): Promise<string> => (await wordsOfFile(file)).text;

import type { OnProgress } from '@shared/files/engines';
import { TROUBLES } from './file-troubles';

/** The text of a PDF, scan, photo or text file, read inside the browser. */
export async function textOfFile(file: File, onProgress?: OnProgress): Promise<string> {
  const { readFile } = await import('../../files/read-file');
  const { enclosure, pages } = await readFile(file, { source: 'dropped', onProgress });
  if (enclosure.state === 'read') return pages.join('\n\n');
  const cure = TROUBLES[enclosure.state]?.cure ?? 'Save it as a PDF or a picture, or paste its text.';
  throw new Error(`${file.name} could not be read. ${cure}`);
}

import { basename } from 'node:path';
import { type Contents, pagesOf } from '@shared/files/contents';
import { MAX_FILE_BYTES } from '@shared/files/limits';
import type { PrintedPage } from '@shared/files/printed-page';
import { readDocument } from '@shared/files/read-document';
import type { ScanOptions } from '@shared/files/scan/scanner';
import { InputError } from '@shared/input-error';
import { nodeEngines } from './node-engines';
import { readInput } from './read-input';

/** Opens a file of any format and works on what it holds. A fault in the file is reported under the file's name. */
export async function withContents<Value>(
  path: string,
  work: (contents: Contents) => Promise<Value>,
  options?: ScanOptions,
): Promise<Value> {
  const bytes = await readInput(path, MAX_FILE_BYTES);
  try {
    return await work(await readDocument({ name: basename(path), bytes }, nodeEngines, options));
  } catch (error) {
    if (error instanceof InputError) error.message = `${path}: ${error.message}`;
    throw error;
  }
}

/** Each page of a file and of its attachments. Scans are read by offline OCR. */
export const readPages = (path: string): Promise<PrintedPage[]> => withContents(path, pagesOf);

import { basename } from 'node:path';
import { type Contents, pagesOf } from '@shared/documents/files/contents';
import { MAX_FILE_BYTES } from '@shared/documents/files/limits';
import type { PrintedPage } from '@shared/documents/files/printed-page';
import type { ScanOptions } from '@shared/documents/files/scan/scanner';
import { readDocument } from '@shared/documents/read-document';
import { InputError } from '@shared/input-error';
import { readInput } from '../../platform/read-input';
import { nodeEngines } from './node-engines';

/** Opens a file of any format and works on what it holds. A fault in the file is reported under the file's name. */
export async function withContents<Value>(
  path: string,
  work: (contents: Contents) => Promise<Value>,
  options?: ScanOptions,
  opened?: Contents,
): Promise<Value> {
  const bytes = await readInput(path, MAX_FILE_BYTES);
  try {
    return await work(opened ?? (await readDocument({ name: basename(path), bytes }, nodeEngines, options)));
  } catch (error) {
    if (error instanceof InputError) error.message = `${path}: ${error.message}`;
    throw error;
  }
}

/** Each page of a file and of its attachments. Scans are read by offline OCR. */
export const readPages = (path: string): Promise<PrintedPage[]> => withContents(path, pagesOf);

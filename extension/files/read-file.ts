import type { Enclosure } from '@shared/documents/enclosure';
import { enclosureOf } from '@shared/documents/enclosure-of';
import { type Contents, pagesOf } from '@shared/documents/files/contents';
import { MAX_FILE_BYTES } from '@shared/documents/files/limits';
import type { PrintedPage } from '@shared/documents/files/printed-page';
import type { OnProgress } from '@shared/documents/files/scan/engines';
import { tooLong, UnreadableFile } from '@shared/documents/files/unreadable-file';
import { readDocument } from '@shared/documents/read-document';
import QuickLRU from 'quick-lru';
import { browserEngines } from './browser-engines';
import { fileId } from './file-id';

export interface ReadOptions {
  /** The label of the upload slot that the file was put in. */
  label?: string | null;
  source: Enclosure['source'];
  onProgress?: OnProgress;
}

/** Enough for a packet's files to be moved between slots without being read again. */
const MAX_REMEMBERED_FILES = 50;
const remembered = new QuickLRU<string, Promise<Contents>>({ maxSize: MAX_REMEMBERED_FILES });

async function bytesOf(file: File): Promise<Uint8Array<ArrayBuffer>> {
  if (file.size > MAX_FILE_BYTES) throw tooLong(`${MAX_FILE_BYTES / 2 ** 20} MB`);
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch (error) {
    throw new UnreadableFile('corrupt', 'it was moved or deleted after it was chosen.', error);
  }
}

function readOnce(id: string, name: string, bytes: Uint8Array, onProgress?: OnProgress): Promise<Contents> {
  const reading = remembered.get(id) ?? readDocument({ name, bytes }, browserEngines, { onProgress });
  remembered.set(id, reading);
  reading.catch(() => remembered.delete(id));
  return reading;
}

/** All that a file holds, read inside the browser. One that cannot be read throws `UnreadableFile`. */
export async function contentsOf(file: File, onProgress?: OnProgress): Promise<Contents> {
  const bytes = await bytesOf(file);
  return readOnce(await fileId(bytes), file.name, bytes, onProgress);
}

/** A file as an enclosure. A bad file never throws: its enclosure's `state` says what is wrong with it. */
export async function readFile(
  file: File,
  options: ReadOptions,
): Promise<{ enclosure: Enclosure; pages: PrintedPage[] }> {
  const { name, size } = file;
  const { label, source, onProgress } = options;
  let id = await fileId(`${name} ${size}`);
  let pages: PrintedPage[] = [];
  let state: Enclosure['state'];
  try {
    const bytes = await bytesOf(file);
    id = await fileId(bytes);
    const contents = await readOnce(id, name, bytes, onProgress);
    pages = await pagesOf(contents);
    state = contents.unread.length > 0 ? 'unread' : 'read';
  } catch (error) {
    state = error instanceof UnreadableFile ? error.state : 'unread';
  }
  return { enclosure: enclosureOf({ id, name, label, source, state, pages: pages.map(({ text }) => text) }), pages };
}

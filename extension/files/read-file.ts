import type { Enclosure } from '@shared/documents/enclosure';
import { enclosureOf } from '@shared/documents/enclosure-of';
import type { OnProgress } from '@shared/files/engines';
import { MAX_FILE_BYTES } from '@shared/files/limits';
import type { PrintedPage } from '@shared/files/printed-page';
import { readDocument } from '@shared/files/read-document';
import { UnreadableFile } from '@shared/files/unreadable-file';
import { browserEngines } from './browser-engines';
import { fileId } from './file-id';

export interface ReadOptions {
  /** The label of the upload slot that the file was put in. */
  label?: string | null;
  source: Enclosure['source'];
  onProgress?: OnProgress;
}

type Contents = Pick<Enclosure, 'state'> & { pages: PrintedPage[] };

/** Enough for a packet's files to be moved between slots without being read again. */
const MAX_REMEMBERED_FILES = 50;
/** In memory only: a page's text is never stored. */
const remembered = new Map<string, Promise<Contents>>();

/** Reads a file inside the browser. A bad file never throws: its enclosure's `state` says what is wrong with it. */
export async function readFile(
  file: File,
  options: ReadOptions,
): Promise<{ enclosure: Enclosure } & Omit<Contents, 'state'>> {
  const { id, state, pages } = await contentsOf(file, options.onProgress);
  const { label, source } = options;
  return {
    enclosure: enclosureOf({ id, name: file.name, label, source, state, pages: pages.map(({ text }) => text) }),
    pages,
  };
}

async function contentsOf(file: File, onProgress?: OnProgress): Promise<Contents & { id: string }> {
  const isOversized = file.size > MAX_FILE_BYTES;
  // A file that was moved or deleted after it was chosen cannot be opened.
  const buffer = isOversized ? null : await file.arrayBuffer().catch(() => null);
  if (!buffer) {
    const id = await fileId(new TextEncoder().encode(`${file.name} ${file.size}`));
    return { id, state: isOversized ? 'oversized' : 'corrupt', pages: [] };
  }
  const bytes = new Uint8Array(buffer);
  const id = await fileId(bytes);
  const reading = remembered.get(id) ?? readBytes(bytes, onProgress);
  remembered.set(id, reading);
  for (const old of [...remembered.keys()].slice(0, -MAX_REMEMBERED_FILES)) remembered.delete(old);
  const contents = await reading;
  if (contents.state !== 'read') remembered.delete(id);
  return { id, ...contents };
}

async function readBytes(bytes: Uint8Array, onProgress?: OnProgress): Promise<Contents> {
  try {
    const pages = await readDocument(bytes, browserEngines, onProgress);
    return { state: 'read', pages };
  } catch (error) {
    return { state: error instanceof UnreadableFile ? error.state : 'unread', pages: [] };
  }
}

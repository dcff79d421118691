import { type Contents, pagesOf } from '@shared/documents/files/contents';
import type { OnProgress } from '@shared/documents/files/scan/engines';
import { UnreadableFile } from '@shared/documents/files/unreadable-file';
import { TROUBLES } from './file-troubles';

/** All that a dropped file holds. One that cannot be read throws, with its name and the cure. */
export async function openDropped(file: File, onProgress?: OnProgress): Promise<Contents> {
  const { contentsOf } = await import('../../files/read-file');
  try {
    return await contentsOf(file, onProgress);
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    const cure = error.state === 'oversized' ? undefined : TROUBLES[error.state]?.cure;
    throw new Error(`${file.name} could not be read${cure ? `. ${cure}` : `: ${error.message}`}`);
  }
}

export async function textOfFile(file: File): Promise<string> {
  const contents = await openDropped(file);
  if (contents.unread.length > 0) throw new Error(contents.unread.join(' '));
  return (await pagesOf(contents)).map(({ text }) => text).join('\n\n');
}

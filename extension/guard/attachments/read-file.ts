import { base64Of } from '../../files/base64';
import { askWorker } from '../../messages/ask-worker';
import type { Content } from './attachment';

/** A message to the worker holds 64 MB at most, and base64 adds a third. */
const MAX_BYTES = 30_000_000;

/** Has the extension read a file, on this computer. */
export async function readFile(file: File, label: string): Promise<Content> {
  const { name, size } = file;
  if (size > MAX_BYTES) return { id: `${size}`, name, source: 'sent', state: 'oversized', kinds: [], facts: [] };
  return { ...(await askWorker('readAttachment', { name, label, base64: await base64Of(file) })), isEmpty: size === 0 };
}

/** Fills in what was read on an earlier page. A paper that the worker has forgotten counts as unread. */
export async function recallPapers(papers: Content[]): Promise<void> {
  if (papers.length === 0) return;
  const kept = await askWorker(
    'papersRead',
    papers.map(({ id }) => id),
  ).catch(() => []);
  for (const paper of papers) {
    const read = kept.find(({ id }) => id === paper.id) ?? { state: 'unread' };
    // The same file may since have been read under another slot's label.
    Object.assign(paper, read, { kinds: paper.kinds, isWithWorker: false });
  }
}

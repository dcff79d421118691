import type { Enclosure } from '@shared/documents/enclosure';
import { MAX_FILE_BYTES } from '@shared/documents/files/limits';

/** What is wrong with a file, in a word, and what the clerk can do about it. */
export const TROUBLES: Partial<Record<Enclosure['state'], { word: string; cure: string }>> = {
  encrypted: { word: 'Locked', cure: 'It has a password. Open it, print it to a new PDF, and drop that here.' },
  corrupt: { word: 'Damaged', cure: 'It is damaged. Scan or download it again.' },
  oversized: {
    word: 'Too large',
    cure: `It is over ${MAX_FILE_BYTES / 2 ** 20} MB, or has too many pages. Split it, or scan at a lower resolution.`,
  },
};

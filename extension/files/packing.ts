import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { fitPages } from '@shared/documents/packing/fit-pages';
import { groupByKind } from '@shared/documents/packing/group-pages';
import { type LoosePage, type OpenPapers, openPapers } from '@shared/documents/packing/open-papers';
import QuickLRU from 'quick-lru';
import { browserEngines } from './browser-engines';
import type { FittedFile, PackingJob, ShownPage } from './packing-job';

/** Enough to read a page's title by. */
const PREVIEW = { longSide: 700, quality: 0.6 };
/** A preview closes its own files. This bounds those of a tab that was closed under it. */
const MAX_OPEN_FILES = 60;

const opened = new QuickLRU<string, OpenPapers>({ maxSize: MAX_OPEN_FILES, onEviction: (_, { close }) => close() });

export async function open({ name, base64 }: PackingJob<'open'>): Promise<ShownPage[]> {
  const papers = await openPapers({ name, bytes: fromBase64(base64) }, browserEngines);
  const file = crypto.randomUUID();
  opened.set(file, papers);
  const shown: ShownPage[] = [];
  for (const { number, kinds, guessed, patient, draw } of papers.pages) {
    const picture = await browserEngines.encodeJpeg(await draw(PREVIEW.longSide), PREVIEW.longSide, PREVIEW.quality);
    shown.push({ file, number, kinds, guessed, patient, base64: toBase64(picture) });
  }
  return shown;
}

function pageAt({ file, number }: Pick<ShownPage, 'file' | 'number'>): LoosePage {
  const page = opened.get(file)?.pages[number - 1];
  if (!page) throw new Error('The papers were put away after some idle minutes. Close this, and choose them again.');
  return page;
}

export async function fitted({ name, pages, limits }: PackingJob<'fit'>): Promise<FittedFile[]> {
  const loose = pages.map(pageAt);
  const files: FittedFile[] = [];
  for (const group of name ? [{ name, pages: loose }] : groupByKind(loose)) {
    const parts = await fitPages(group.name, group.pages, limits, browserEngines);
    files.push(...parts.map(({ name, bytes }) => ({ name, base64: toBase64(bytes) })));
  }
  return files;
}

export async function close({ files }: PackingJob<'close'>): Promise<void> {
  for (const file of files) {
    await opened.get(file)?.close();
    opened.delete(file);
  }
}

import type { PDFDocumentProxy, PDFPageProxy } from 'pdfjs-dist';
import { layOut } from '../lay-out';
import { MAX_PAGES, SCAN_LONG_SIDE } from '../limits';
import type { PrintedPage } from '../printed-page';
import type { Engines } from '../scan/engines';
import { NO_PRINT, type Scanner } from '../scan/scanner';
import { inTime, tooLong, UnreadableFile } from '../unreadable-file';
import { isGarbled, isJunk, legibleLetters } from './legible';
import { hidesPrint, picturesOn } from './pictured';
import { render } from './render';
import { typedRuns, uprightPieces } from './typed-text';

interface Surveyed {
  page: PDFPageProxy;
  typed: PrintedPage;
  needsOcr: boolean;
}

export async function readPdf(bytes: Uint8Array, engines: Engines, scanner: Scanner): Promise<PrintedPage[]> {
  const task = await engines.openPdf(bytes);
  try {
    const pdf = await inTime(task.promise);
    if (pdf.numPages > MAX_PAGES) throw tooLong(`${MAX_PAGES} pages`);
    const pages: Surveyed[] = [];
    for (let number = 1; number <= pdf.numPages; number++) pages.push(await inTime(survey(pdf, number)));
    const scans = pages.filter(({ needsOcr }) => needsOcr);
    const seen = await scanner.read(
      scans.map(
        ({ page }) =>
          () =>
            inTime(render(pdf, page, SCAN_LONG_SIDE)),
      ),
    );
    const hasTyped = pages.length > scans.length;
    return pages.map((page) => {
      const scan = seen[scans.indexOf(page)];
      if (!scan || (hasTyped && scan === NO_PRINT)) return page.typed;
      return legibleLetters(scan.text) >= legibleLetters(page.typed.text)
        ? scan
        : { ...page.typed, scanned: scan.scanned };
    });
  } catch (error) {
    if (!(error instanceof Error && error.name === 'PasswordException')) throw error;
    throw new UnreadableFile(
      'encrypted',
      'this PDF is encrypted with a password. Open it and save a copy without one.',
    );
  } finally {
    await inTime(task.destroy());
  }
}

/** A page's typed text, and whether the page shows more than that text holds. */
async function survey(pdf: PDFDocumentProxy, number: number): Promise<Surveyed> {
  const page = await pdf.getPage(number);
  const runs = await typedRuns(page);
  const pieces = uprightPieces(runs);
  const text = layOut(pieces);
  if (!text.trim() || isGarbled(text)) return { page, typed: { text: '', pieces: [] }, needsOcr: true };
  const { coverBody, underHiddenText } = await picturesOn(page);
  const needsOcr = coverBody && (isJunk(text) || (await hidesPrint(pdf, page, runs)));
  page.cleanup();
  return { page, typed: { text, pieces, ...(underHiddenText && { scanned: true }) }, needsOcr };
}

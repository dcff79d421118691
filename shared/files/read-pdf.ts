import type { PDFDocumentProxy, PDFPageProxy } from 'pdfjs-dist';
import type { Engines, OnProgress } from './engines';
import { layOut, type Piece } from './lay-out';
import { MAX_PAGES, MAX_SCANNED_PAGES, SCAN_LONG_SIDE } from './limits';
import type { PrintedPage } from './printed-page';
import type { Pixels } from './scan/grey-image';
import { readScan } from './scan/read-scan';
import { inTime, UnreadableFile } from './unreadable-file';

/** A scan's text layer may hold a stamp, such as the scanner app's name, and nothing of the page. */
const MAX_STAMP_LETTERS = 150;
/** `OPS.paintImageMaskXObject` to `OPS.paintImageMaskXObjectRepeat` in pdf.js. */
const paintsPicture = (operator: number) => operator >= 83 && operator <= 89;
/** Text this far, in radians, from the page's main direction is a watermark or a margin note. */
const MAX_SLANT = 0.2;

export async function readPdf(bytes: Uint8Array, engines: Engines, onProgress?: OnProgress): Promise<PrintedPage[]> {
  const task = await engines.openPdf(bytes);
  try {
    const pdf = await inTime(task.promise);
    if (pdf.numPages > MAX_PAGES) throw tooLong(`${MAX_PAGES} pages`);
    const pages: { page: PDFPageProxy; text: string; pieces: Piece[]; scanned: boolean }[] = [];
    for (let number = 1; number <= pdf.numPages; number++) pages.push(await inTime(surveyPage(pdf, number)));
    if (pages.filter(({ scanned }) => scanned).length > MAX_SCANNED_PAGES) {
      throw tooLong(`${MAX_SCANNED_PAGES} scanned pages`);
    }
    const texts: PrintedPage[] = [];
    for (const { page, text, pieces, scanned } of pages) {
      const seen = scanned ? await readScan(await inTime(render(pdf, page)), engines) : null;
      texts.push(seen && lettersIn(seen.text) > lettersIn(text) ? seen : { text, pieces });
      onProgress?.({ page: texts.length, pages: pages.length });
    }
    return texts;
  } catch (error) {
    if (error instanceof UnreadableFile) throw error;
    if (error instanceof Error && error.name === 'PasswordException') {
      throw new UnreadableFile(
        'encrypted',
        'this PDF is encrypted with a password. Open it and save a copy without one.',
      );
    }
    throw new UnreadableFile('corrupt', 'this PDF is corrupt or cut short. Download or scan it again.');
  } finally {
    await inTime(task.destroy());
  }
}

const tooLong = (limit: string) => new UnreadableFile('oversized', `it has more than ${limit}. Split it into parts.`);
const lettersIn = (text: string) => text.replace(/[^\p{L}\p{M}\d]+/gu, '').length;

async function surveyPage(pdf: PDFDocumentProxy, number: number) {
  const page = await pdf.getPage(number);
  const pieces = await piecesOf(page);
  const text = layOut(pieces);
  const letters = lettersIn(text);
  // A font with no map to Unicode gives symbols in place of words.
  const isGarbled = text.replace(/[^\p{Cc}\p{Co}\uFFFD]|\n/gu, '').length > letters / 4;
  if (isGarbled || letters === 0) return { page, text: '', pieces: [], scanned: true };
  const scanned = letters <= MAX_STAMP_LETTERS && (await page.getOperatorList()).fnArray.some(paintsPicture);
  page.cleanup();
  return { page, text, pieces, scanned };
}

/** The page's text, turned so that its main direction runs left to right. */
async function piecesOf(page: PDFPageProxy): Promise<Piece[]> {
  const items = (await page.getTextContent()).items.flatMap((item) => {
    if (!('str' in item)) return [];
    const [a = 1, b = 0, c = 0, d = 1, x = 0, y = 0]: number[] = item.transform;
    return { text: item.str, width: item.width, height: Math.hypot(c, d), angle: Math.atan2(b, a), x, y };
  });
  const weigh = (part: (angle: number) => number) =>
    items.reduce((sum, { angle, text }) => sum + part(angle) * text.length, 0);
  const main = Math.round(Math.atan2(weigh(Math.sin), weigh(Math.cos)) / (Math.PI / 2)) * (Math.PI / 2);
  const [cos, sin] = [Math.cos(main), Math.sin(main)];
  return items
    .filter(({ angle }) => Math.cos(angle - main) > Math.cos(MAX_SLANT))
    .map((item) => ({
      text: item.text,
      width: item.width,
      height: item.height,
      x: item.x * cos + item.y * sin,
      y: item.x * sin - item.y * cos,
    }));
}

/** pdf.js brings its own canvas on each platform, and leaves this factory untyped. */
interface CanvasFactory {
  create(width: number, height: number): { canvas: HTMLCanvasElement; context: CanvasRenderingContext2D };
}

async function render(pdf: PDFDocumentProxy, page: PDFPageProxy): Promise<Pixels> {
  const size = page.getViewport({ scale: 1 });
  const viewport = page.getViewport({ scale: SCAN_LONG_SIDE / Math.max(size.width, size.height) });
  const [width, height] = [Math.ceil(viewport.width), Math.ceil(viewport.height)];
  const { canvas, context } = (pdf.canvasFactory as CanvasFactory).create(width, height);
  // Any other intent waits for an animation frame, which a hidden document never gets.
  await page.render({ canvas, viewport, intent: 'print' }).promise;
  page.cleanup();
  return context.getImageData(0, 0, width, height);
}

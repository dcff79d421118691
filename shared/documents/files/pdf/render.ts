import type { PDFDocumentProxy, PDFPageProxy } from 'pdfjs-dist';
import { type GreyImage, type Pixels, toGrey } from '../scan/grey-image';

interface Sheet {
  canvas: HTMLCanvasElement;
  context: CanvasRenderingContext2D;
}

/** pdf.js brings its own canvas on each platform, and leaves this factory untyped. */
interface CanvasFactory {
  create(width: number, height: number): Sheet;
  destroy(sheet: Sheet): void;
}

export function viewportOf(page: PDFPageProxy, longSide: number) {
  const { width, height } = page.getViewport({ scale: 1 });
  return page.getViewport({ scale: longSide / Math.max(width, height) });
}

export const render = (pdf: PDFDocumentProxy, page: PDFPageProxy, longSide: number): Promise<GreyImage> =>
  renderInColour(pdf, page, longSide).then(toGrey);

export async function renderInColour(pdf: PDFDocumentProxy, page: PDFPageProxy, longSide: number): Promise<Pixels> {
  const viewport = viewportOf(page, longSide);
  const [width, height] = [Math.ceil(viewport.width), Math.ceil(viewport.height)];
  const factory = pdf.canvasFactory as CanvasFactory;
  const sheet = factory.create(width, height);
  // Any other intent waits for an animation frame, which a hidden document never gets.
  await page.render({ canvas: sheet.canvas, viewport, intent: 'print' }).promise;
  page.cleanup();
  const image = sheet.context.getImageData(0, 0, width, height);
  factory.destroy(sheet);
  return image;
}

import type { PDFDocumentLoadingTask } from 'pdfjs-dist';
import type { Page } from 'tesseract.js';
import type { Pixels } from './scan/grey-image';

/** The parts of reading a file that differ between Node and the browser. */
export interface Engines {
  openPdf(bytes: Uint8Array): Promise<PDFDocumentLoadingTask>;
  /** Upright by the camera's own note, on white, and no longer than `longSide`. */
  decodeImage(bytes: Uint8Array, longSide: number): Promise<Pixels>;
  recognise(image: Uint8Array): Promise<Page>;
}

/** Told as each page is finished. */
export type OnProgress = (progress: { page: number; pages: number }) => void;

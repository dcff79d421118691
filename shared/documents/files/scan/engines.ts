import type { PDFDocumentLoadingTask } from 'pdfjs-dist';
import type { Pixels } from './grey-image';
import type { OcrPool } from './ocr-pool';

/** The parts of reading a file that differ between Node and the browser. */
export interface Engines {
  openPdf(bytes: Uint8Array): Promise<PDFDocumentLoadingTask>;
  /** Upright by the camera's own note, on white, and no longer than `longSide`. */
  decodeImage(bytes: Uint8Array, longSide: number): Promise<Pixels>;
  /** No longer than `longSide`. `quality` is from 0 to 1. */
  encodeJpeg(pixels: Pixels, longSide: number, quality: number): Promise<Uint8Array>;
  ocr: OcrPool;
}

/** Told as each scanned page is finished. */
export type OnProgress = (progress: { page: number; pages: number }) => void;

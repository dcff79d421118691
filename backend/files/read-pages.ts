import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Engines } from '@shared/files/engines';
import { MAX_FILE_BYTES, MAX_IMAGE_PIXELS } from '@shared/files/limits';
import { ocrWorker } from '@shared/files/ocr-worker';
import type { PrintedPage } from '@shared/files/printed-page';
import { readDocument } from '@shared/files/read-document';
import { UnreadableFile } from '@shared/files/unreadable-file';
import { readInput } from './read-input';

/** pdf.js wants a folder to end in a forward slash, on Windows too. */
const folderIn = (name: string, folder: string) =>
  `${join(dirname(createRequire(import.meta.url).resolve(`${name}/package.json`)), folder)}/`;

const openPdf: Engines['openPdf'] = async (bytes) => {
  const { getDocument, VerbosityLevel } = await import('pdfjs-dist/legacy/build/pdf.mjs');
  return getDocument({
    data: new Uint8Array(bytes),
    // Its warnings go to standard output, which is for results.
    verbosity: VerbosityLevel.ERRORS,
    maxImageSize: MAX_IMAGE_PIXELS,
    cMapUrl: folderIn('pdfjs-dist', 'cmaps'),
    standardFontDataUrl: folderIn('pdfjs-dist', 'standard_fonts'),
    wasmUrl: folderIn('pdfjs-dist', 'wasm'),
  });
};

const decodeImage: Engines['decodeImage'] = async (bytes, longSide) => {
  const { createCanvas, loadImage } = await import('@napi-rs/canvas');
  const image = await loadImage(bytes);
  const scale = Math.min(1, longSide / Math.max(image.width, image.height));
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const context = createCanvas(width, height).getContext('2d');
  context.fillStyle = 'white';
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
};

const recognise = ocrWorker(() => import('tesseract.js'), {
  langPath: folderIn('@tesseract.js-data/eng', '4.0.0_best_int'),
});

/** The text of each page of a PDF, an image or a text file, told apart by content. Scans are read by offline OCR. */
export async function readPages(path: string): Promise<PrintedPage[]> {
  const bytes = await readInput(path, MAX_FILE_BYTES);
  try {
    return await readDocument(bytes, { openPdf, decodeImage, recognise });
  } catch (error) {
    throw error instanceof UnreadableFile ? new UnreadableFile(error.state, `${path}: ${error.message}`) : error;
  }
}

import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import type { Canvas, Image } from '@napi-rs/canvas';
import { MAX_IMAGE_PIXELS } from '@shared/documents/files/limits';
import type { Engines } from '@shared/documents/files/scan/engines';
import { OcrPool } from '@shared/documents/files/scan/ocr-pool';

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

async function scaled(image: Image | Canvas, longSide: number): Promise<Canvas> {
  const { createCanvas } = await import('@napi-rs/canvas');
  const scale = Math.min(1, longSide / Math.max(image.width, image.height));
  const canvas = createCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  const context = canvas.getContext('2d');
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

const decodeImage: Engines['decodeImage'] = async (bytes, longSide) => {
  const { loadImage } = await import('@napi-rs/canvas');
  const canvas = await scaled(await loadImage(bytes), longSide);
  return canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
};

const encodeJpeg: Engines['encodeJpeg'] = async ({ data, width, height }, longSide, quality) => {
  const { createCanvas, ImageData } = await import('@napi-rs/canvas');
  const canvas = createCanvas(width, height);
  canvas.getContext('2d').putImageData(new ImageData(data, width, height), 0, 0);
  return (await scaled(canvas, longSide)).encode('jpeg', Math.round(quality * 100));
};

const ocr = new OcrPool(
  () => import('tesseract.js'),
  { langPath: folderIn('@tesseract.js-data/eng', '4.0.0_best_int') },
  availableParallelism(),
);

/** pdf.js, a canvas and offline OCR, each loaded when a file first needs it. */
export const nodeEngines: Engines = { openPdf, decodeImage, encodeJpeg, ocr };

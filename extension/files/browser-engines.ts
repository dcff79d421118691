import { MAX_IMAGE_PIXELS } from '@shared/documents/files/limits';
import type { Engines } from '@shared/documents/files/scan/engines';
import { OcrPool } from '@shared/documents/files/scan/ocr-pool';
import pdfWorkerUrl from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?url';
import jbig2Url from 'pdfjs-dist/wasm/jbig2.wasm?url';
import openJpegUrl from 'pdfjs-dist/wasm/openjpeg.wasm?url';

const packaged = (path: string) => new URL(path, location.origin).href;

/** Office scanners compress pages as JBIG2, CCITT fax or JPEG 2000, for which pdf.js asks for these decoders. */
const DECODERS: Record<string, string> = { 'jbig2.wasm': jbig2Url, 'openjpeg.wasm': openJpegUrl };

class PackagedData {
  async fetch({ kind, filename }: { kind: string; filename: string }): Promise<Uint8Array> {
    const url = kind === 'cMapUrl' ? `/cmaps/${filename}` : DECODERS[filename];
    if (!url) throw new Error(`${filename} is not part of the extension.`);
    return new Uint8Array(await (await fetch(packaged(url))).arrayBuffer());
  }
}

const openPdf: Engines['openPdf'] = async (bytes) => {
  // The other build needs a far newer browser than the manifest asks for.
  const { getDocument, GlobalWorkerOptions, VerbosityLevel } = await import('pdfjs-dist/legacy/build/pdf.mjs');
  GlobalWorkerOptions.workerSrc = packaged(pdfWorkerUrl);
  return getDocument({
    data: new Uint8Array(bytes),
    verbosity: VerbosityLevel.ERRORS,
    maxImageSize: MAX_IMAGE_PIXELS,
    useWorkerFetch: false,
    BinaryDataFactory: PackagedData,
  });
};

async function scaled(source: Blob | ImageData, longSide: number): Promise<OffscreenCanvasRenderingContext2D> {
  const image = await createImageBitmap(source);
  const scale = Math.min(1, longSide / Math.max(image.width, image.height));
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('The browser has no canvas to spare.');
  context.fillStyle = 'white';
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, width, height);
  image.close();
  return context;
}

const decodeImage: Engines['decodeImage'] = async (bytes, longSide) => {
  const context = await scaled(new Blob([new Uint8Array(bytes)]), longSide);
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
};

const encodeJpeg: Engines['encodeJpeg'] = async ({ data, width, height }, longSide, quality) => {
  const { canvas } = await scaled(new ImageData(new Uint8ClampedArray(data), width, height), longSide);
  return new Uint8Array(await (await canvas.convertToBlob({ type: 'image/jpeg', quality })).arrayBuffer());
};

const ocr = new OcrPool(
  async () => (await import('tesseract.js')).default,
  {
    workerPath: packaged('/ocr/worker.min.js'),
    corePath: packaged('/ocr/tesseract-core-simd-lstm.wasm.js'),
    langPath: packaged('/ocr'),
    // The extension's content security policy refuses a worker made from a blob.
    workerBlobURL: false,
  },
  navigator.hardwareConcurrency,
);

/** pdf.js and OCR, each loaded from the extension itself when a file first needs it. */
export const browserEngines: Engines = { openPdf, decodeImage, encodeJpeg, ocr };

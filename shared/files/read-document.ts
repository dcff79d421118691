import { decodeText } from './decode-text';
import type { Engines, OnProgress } from './engines';
import { declaredPixels, fileTypeOf } from './file-type';
import { MAX_IMAGE_PIXELS, MAX_PAGES, MAX_TEXT_BYTES, SCAN_LONG_SIDE } from './limits';
import type { PrintedPage } from './printed-page';
import { readPdf } from './read-pdf';
import { readScan } from './scan/read-scan';
import { inTime, UnreadableFile } from './unreadable-file';

/** The text of each page of a PDF, an image or a text file. A file that cannot be read throws `UnreadableFile`. */
export async function readDocument(
  bytes: Uint8Array,
  engines: Engines,
  onProgress?: OnProgress,
): Promise<PrintedPage[]> {
  if (bytes.length === 0) throw new UnreadableFile('corrupt', 'this file is empty.');
  switch (fileTypeOf(bytes)) {
    case 'pdf':
      return readPdf(bytes, engines, onProgress);
    case 'image': {
      const page = await readImage(bytes, engines);
      onProgress?.({ page: 1, pages: 1 });
      return [page];
    }
    case 'text':
      return readText(bytes);
    case 'unsupported':
      throw new UnreadableFile('unread', 'this format cannot be read. Save it as a PDF, a JPEG, a PNG or text.');
    case 'binary':
      throw new UnreadableFile('corrupt', 'this file is corrupt, or is not a PDF, an image or text.');
  }
}

async function readImage(bytes: Uint8Array, engines: Engines): Promise<PrintedPage> {
  if (declaredPixels(bytes) > MAX_IMAGE_PIXELS) {
    throw new UnreadableFile('oversized', `this image is larger than ${MAX_IMAGE_PIXELS / 1e6} megapixels.`);
  }
  const pixels = await inTime(engines.decodeImage(bytes, SCAN_LONG_SIDE)).catch(() => {
    throw new UnreadableFile('corrupt', 'this image is corrupt or cut short. Take or scan it again.');
  });
  return readScan(pixels, engines);
}

/** A form feed parts the pages of a text file. */
function readText(bytes: Uint8Array): PrintedPage[] {
  const pages = bytes.length <= MAX_TEXT_BYTES ? decodeText(bytes).split('\f') : null;
  if (pages && pages.length <= MAX_PAGES) return pages.map((text) => ({ text }));
  throw new UnreadableFile(
    'oversized',
    `this text is longer than ${MAX_TEXT_BYTES / 2 ** 20} MB or ${MAX_PAGES} pages.`,
  );
}

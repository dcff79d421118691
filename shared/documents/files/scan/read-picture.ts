import { imageDimensionsFromData } from 'image-dimensions';
import { MAX_IMAGE_PIXELS, SCAN_LONG_SIDE } from '../limits';
import type { PrintedPage } from '../printed-page';
import { inTime, UnreadableFile } from '../unreadable-file';
import type { Engines } from './engines';
import { toGrey } from './grey-image';
import type { Scanner } from './scanner';

/** About 400 × 200. No letter is legible in fewer pixels. */
const MAX_LOGO_PIXELS = 80_000;
/** A banner in a signature has a name and a slogan. */
const MAX_BANNER_WORDS = 15;

/** As the header declares them, so that a small file cannot unpack into gigabytes. */
function pixelsIn(bytes: Uint8Array): number | null {
  const size = imageDimensionsFromData(bytes);
  return size ? size.width * size.height : null;
}

export function refuseIfHuge(pixels: number): void {
  if (pixels <= MAX_IMAGE_PIXELS) return;
  throw new UnreadableFile('oversized', `this image is larger than ${MAX_IMAGE_PIXELS / 1e6} megapixels.`);
}

export const isLogo = (bytes: Uint8Array): boolean => (pixelsIn(bytes) ?? Infinity) <= MAX_LOGO_PIXELS;

export const showsWriting = (pages: PrintedPage[]): boolean =>
  pages.some(({ text }) => text.trim().split(/\s+/).length > MAX_BANNER_WORDS);

export function readPicture(bytes: Uint8Array, engines: Engines, scanner: Scanner): Promise<PrintedPage[]> {
  refuseIfHuge(pixelsIn(bytes) ?? 0);
  return scanner.read([() => inTime(engines.decodeImage(bytes, SCAN_LONG_SIDE)).then(toGrey)]);
}

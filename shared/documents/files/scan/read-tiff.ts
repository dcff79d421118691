import UTIF, { type IFD } from 'utif2';
import { MAX_SCANNED_PAGES, SCAN_LONG_SIDE } from '../limits';
import { tooLong, UnreadableFile } from '../unreadable-file';
import { type GreyImage, resized, toGrey } from './grey-image';
import { refuseIfHuge } from './read-picture';

const TAGS = { subfile: 254, width: 256, height: 257, compression: 259, across: 282, down: 283, tileWidth: 322 };
const THUMBNAIL = 1;
/** None, the three fax codings, LZW, the two JPEGs, the two Deflates and PackBits. Any other decodes as blank. */
const COMPRESSIONS = [1, 2, 3, 4, 5, 6, 7, 8, 32946, 32773];
const ENTRY_BYTES = 12;

/** A resolution is a fraction, and the other tags are whole numbers. */
function tagOf(page: IFD, tag: keyof typeof TAGS): number | undefined {
  const [value] = (page[`t${TAGS[tag]}`] ?? []) as (number | [number, number])[];
  return Array.isArray(value) ? value[0] / value[1] : value;
}

/** Every page of a TIFF, as scanners and fax servers write it. */
export function tiffPages(bytes: Uint8Array): (() => Promise<GreyImage>)[] {
  const { buffer } = new Uint8Array(bytes);
  refuseIfEndless(new DataView(buffer));
  const pages = UTIF.decode(buffer).filter((page) => !((tagOf(page, 'subfile') ?? 0) & THUMBNAIL));
  if (pages.length === 0) throw new Error('The TIFF has no page.');
  for (const page of pages) {
    refuseIfHuge((tagOf(page, 'width') ?? 0) * (tagOf(page, 'height') ?? 0));
    // UTIF prints to standard output as it decodes tiles, which only maps and photo editors use.
    if (!COMPRESSIONS.includes(tagOf(page, 'compression') ?? 1) || tagOf(page, 'tileWidth')) {
      throw new UnreadableFile('unread', 'this kind of TIFF cannot be read. Open it and save it as a PDF.');
    }
  }
  return pages.map((page) => async () => pixelsOf(buffer, { ...page }));
}

/** Each page points to the next, and UTIF would follow a loop of them for ever. */
function refuseIfEndless(file: DataView): void {
  const isLittleEndian = file.getUint8(0) === 'I'.charCodeAt(0);
  for (let pages = 1, at = file.getUint32(4, isLittleEndian); at !== 0; pages++) {
    if (pages > MAX_SCANNED_PAGES) throw tooLong(`${MAX_SCANNED_PAGES} scanned pages`);
    at = file.getUint32(at + 2 + file.getUint16(at, isLittleEndian) * ENTRY_BYTES, isLittleEndian);
  }
}

function pixelsOf(buffer: ArrayBuffer, page: IFD): GreyImage {
  UTIF.decodeImage(buffer, page);
  const { width, height } = page;
  const grey = toGrey({ data: new Uint8ClampedArray(UTIF.toRGBA8(page).buffer), width, height });
  // A fax has half as many dots down the page as across it.
  const trueHeight = height * ((tagOf(page, 'across') ?? 1) / (tagOf(page, 'down') ?? 1) || 1);
  const scale = Math.min(1, SCAN_LONG_SIDE / Math.max(width, trueHeight));
  return resized(grey, Math.ceil(width * scale), Math.ceil(trueHeight * scale));
}

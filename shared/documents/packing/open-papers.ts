import type { PDFDocument } from '@cantoo/pdf-lib';
import { skimForKinds } from '../classify/skim-for-kinds';
import { pagesOf } from '../files/contents';
import { fileTypeOf } from '../files/file-type';
import { SCAN_LONG_SIDE } from '../files/limits';
import { renderInColour } from '../files/pdf/render';
import type { Engines, OnProgress } from '../files/scan/engines';
import { type Pixels, toColour } from '../files/scan/grey-image';
import { tiffPages } from '../files/scan/read-tiff';
import { inTime, UnreadableFile } from '../files/unreadable-file';
import { patientNameIn } from '../patient-name';
import { type NamedBytes, readDocument } from '../read-document';
import { canBeCopied, openForCopying } from './copy-pages';
import { kindsOfPages, type Sorted } from './sort-pages';
import type { Named } from './stranger';

export interface Drawn {
  draw(longSide: number): Promise<Pixels>;
  /** The PDF that it can be copied from as it is. */
  pdf?: PDFDocument;
}

/** One page of a file that is to be packed. */
export interface LoosePage extends Sorted, Drawn, Named {
  file: NamedBytes;
  /** Counted from 1. */
  number: number;
  /** Its words are text, which redrawing would turn into a picture. */
  typed: boolean;
  /** How many pages its file has, if that is a PDF. */
  pdfPages?: number;
}

export interface OpenPapers {
  pages: LoosePage[];
  close(): Promise<void>;
}

const damaged = (cause?: unknown) =>
  new UnreadableFile(
    'corrupt',
    'this PDF is damaged, so its pages cannot be taken apart. Save or scan it again.',
    cause,
  );

async function openPdf(bytes: Uint8Array, engines: Engines, count?: number) {
  const source = await openForCopying(bytes).catch((error) => Promise.reject(damaged(error)));
  if (count && source.getPageCount() !== count) throw damaged();
  const task = await engines.openPdf(bytes);
  const pdf = await task.promise;
  const drawn = source.getPages().map(
    (page, at): Drawn => ({
      draw: async (longSide) => inTime(renderInColour(pdf, await pdf.getPage(at + 1), longSide)),
      pdf: canBeCopied(page) ? source : undefined,
    }),
  );
  return { drawn, close: () => task.destroy() };
}

function openPictures(bytes: Uint8Array, type: 'tiff' | 'picture', engines: Engines) {
  const drawn: Drawn[] =
    type === 'tiff'
      ? tiffPages(bytes).map((page) => ({ draw: () => page().then(toColour) }))
      : [{ draw: (longSide) => engines.decodeImage(bytes, Math.max(longSide, SCAN_LONG_SIDE)) }];
  return { drawn, close: async () => {} };
}

/** A file's pages, unread. A PDF that does not have `count` of them is damaged. */
export const openPages = async (
  bytes: Uint8Array,
  type: 'pdf' | 'tiff' | 'picture',
  engines: Engines,
  count?: number,
) => (type === 'pdf' ? openPdf(bytes, engines, count) : openPictures(bytes, type, engines));

/** Reads a PDF, a photo or a TIFF, and tells what each page is. One that cannot be packed throws `UnreadableFile`. */
export async function openPapers(file: NamedBytes, engines: Engines, onProgress?: OnProgress): Promise<OpenPapers> {
  const type = await fileTypeOf(file.bytes, file.name);
  if (type !== 'pdf' && type !== 'picture' && type !== 'tiff') {
    throw new UnreadableFile('unread', 'only PDFs, scans and photos can be packed. Open it and save it as a PDF.');
  }
  const printed = await pagesOf(await readDocument(file, engines, { skim: skimForKinds(), onProgress }));
  if (printed.length === 0) throw new UnreadableFile('corrupt', 'this PDF has no pages.');
  const { drawn, close } = await openPages(file.bytes, type, engines, printed.length);
  const sorted = kindsOfPages(file.name, printed);
  const pages = drawn.map((page, at) => ({
    ...page,
    ...(sorted[at] as Sorted),
    file,
    number: at + 1,
    patient: patientNameIn([printed[at]?.text ?? ''], sorted[at]?.kinds ?? []),
    typed: Boolean(printed[at]?.text) && !printed[at]?.scanned,
    pdfPages: type === 'pdf' ? printed.length : undefined,
  }));
  return { pages, close };
}

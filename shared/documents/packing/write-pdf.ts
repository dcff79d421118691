import { PDFDocument, type PDFPage } from '@cantoo/pdf-lib';
import type { LoosePage } from './open-papers';

type Page = Pick<LoosePage, 'pdf' | 'number'>;

/** In points. */
const A4_LONG_SIDE = 842;

/** A PDF of these pages in order: each copied as it is, or else shown by its JPEG. */
export async function writePdf(pages: Page[], jpegs: (Uint8Array | undefined)[]): Promise<Uint8Array> {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  const copies = new Map<Page, PDFPage | undefined>();
  // One file's pages are copied together, so that the fonts and the letterhead that they share are written once.
  for (const source of new Set(pages.flatMap(({ pdf }) => pdf ?? []))) {
    const own = pages.filter((page, at) => page.pdf === source && !jpegs[at]);
    const copied = await pdf.copyPages(
      source,
      own.map(({ number }) => number - 1),
    );
    for (const [at, page] of own.entries()) copies.set(page, copied[at]);
  }
  for (const [at, page] of pages.entries()) {
    const jpeg = jpegs[at];
    if (jpeg) {
      const picture = await pdf.embedJpg(jpeg);
      const size = picture.scaleToFit(A4_LONG_SIDE, A4_LONG_SIDE);
      pdf.addPage([size.width, size.height]).drawImage(picture, size);
    } else pdf.addPage(copies.get(page));
  }
  return pdf.save();
}

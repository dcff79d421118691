import {
  decodePDFRawStream,
  PDFArray,
  PDFDict,
  PDFDocument,
  PDFName,
  type PDFPage,
  PDFRawStream,
} from '@cantoo/pdf-lib';

const XOBJECT = PDFName.of('XObject');

/** The instructions that draw a page. */
function drawingOf({ node }: PDFPage): string {
  const contents = node.Contents();
  const streams = contents instanceof PDFArray ? contents.asArray().map((one) => node.context.lookup(one)) : [contents];
  return streams
    .filter((stream) => stream instanceof PDFRawStream)
    .map((stream) => new TextDecoder('latin1').decode(decodePDFRawStream(stream).decode()))
    .join(' ');
}

const picturesDrawnOn = (page: PDFPage) => new Set(drawingOf(page).match(/\/[^\s/]+(?=\s+Do\b)/g));

const notesOn = ({ node }: PDFPage): PDFDict[] =>
  (node.Annots()?.asArray() ?? []).map((note) => node.context.lookup(note)).filter((note) => note instanceof PDFDict);

/**
 * A PDF from which a page can be copied alone. A copy takes along all that the page points to, and some writers list
 * every page's pictures on each page, or link pages together: a bill would then carry the patient's ID, unseen.
 */
export async function openForCopying(bytes: Uint8Array): Promise<PDFDocument> {
  // The empty password opens a PDF that is locked only against editing.
  const pdf = await PDFDocument.load(bytes, { password: '', updateMetadata: false });
  const pages = pdf.getPages().map((page) => ({ page, drawn: picturesDrawnOn(page) }));
  const drawnAnywhere = new Set(pages.flatMap(({ drawn }) => [...drawn]));
  for (const { page, drawn } of pages) {
    for (const note of notesOn(page)) for (const link of ['P', 'Dest', 'A']) note.delete(PDFName.of(link));
    const resources = page.node.Resources()?.clone();
    const pictures = resources?.lookupMaybe(XOBJECT, PDFDict)?.clone();
    if (!resources || !pictures) continue;
    for (const name of pictures.keys()) {
      if (drawnAnywhere.has(name.asString()) && !drawn.has(name.asString())) pictures.delete(name);
    }
    resources.set(XOBJECT, pictures);
    page.node.set(PDFName.of('Resources'), resources);
  }
  return pdf;
}

/** A form field with no stored look is drawn from the file's form, which a copied page leaves behind. */
export const canBeCopied = (page: PDFPage): boolean =>
  notesOn(page).every((note) => note.get(PDFName.of('Subtype')) !== PDFName.of('Widget') || note.has(PDFName.of('AP')));

import type { Letter } from '@shared/appeals/letter/letter';
import pdfmake from 'pdfmake';
import type { Content, ContentText, TDocumentDefinitions } from 'pdfmake/interfaces';
import { FONTS, inFonts } from './fonts';
import { splitAtGaps } from './split-at-gaps';

/** In points. */
const MARGIN = 64;
const TEXT_WIDTH = 595 - 2 * MARGIN;
const SPACING = 9;
const ROOM_TO_SIGN = 34;
const USUAL_SIZE = 10.5;
/** Smaller type may save the last page, and larger type carries more of the text on to it. */
const OTHER_SIZES = [10, 9.5, 11];
const MIN_LINES_ABOVE_SIGNATURE = 3;

/** pdfmake writes on each text where its lines fell. */
type Placed = ContentText & { positions?: { pageNumber: number }[] };

const line = (text: string): Placed => ({
  text: splitAtGaps(text).flatMap(({ text: part, isGap }) =>
    inFonts(part).map((run) => ({ ...run, ...(isGap && { background: 'yellow' }) })),
  ),
});

const block = (...stack: Content[]): Content => ({ stack, marginBottom: SPACING });

function heading({ letterhead, sender }: Letter): Content {
  if (!letterhead) return block(...sender.map(line));
  return block(
    { ...line(letterhead.hospital), bold: true, fontSize: 16, alignment: 'center' },
    { ...line(letterhead.address), fontSize: 9, alignment: 'center' },
    { canvas: [{ type: 'line', x1: 0, y1: 6, x2: TEXT_WIDTH, y2: 6, lineWidth: 0.5 }], marginBottom: SPACING },
  );
}

async function setIn(letter: Letter, fontSize: number, breakBefore?: number) {
  const paragraphs = letter.paragraphs.map(line);
  const signature = block({ text: letter.closing, marginBottom: ROOM_TO_SIGN }, ...letter.signer.map(line));
  let lastPage = 1;
  const layout: TDocumentDefinitions = {
    info: { title: letter.subject },
    pageSize: 'A4',
    pageMargins: MARGIN,
    defaultStyle: { fontSize, lineHeight: 1.15 },
    footer(page, pages) {
      lastPage = pages;
      return { text: `Page ${page} of ${pages}`, alignment: 'center', fontSize: 8 };
    },
    content: [
      heading(letter),
      block(letter.date),
      block(...letter.addressee.map(line)),
      block(
        { ...line(`Subject: ${letter.subject}`), bold: true },
        ...letter.references.map(({ label, value }) => line(`${label}: ${value}`)),
      ),
      block(letter.salutation),
      ...paragraphs.map((paragraph, at) =>
        block({ ...(at === breakBefore && { pageBreak: 'before' }), stack: [paragraph] }),
      ),
      { stack: [signature], unbreakable: true },
      ...(letter.enclosures.length > 0 ? [{ text: 'Enclosures', bold: true }, ...letter.enclosures.map(line)] : []),
    ],
  };
  const bytes = new Uint8Array(await pdfmake.createPdf(layout).getBuffer());
  const lines = paragraphs.flatMap(({ positions = [] }, paragraph) =>
    positions.map(({ pageNumber }) => ({ pageNumber, paragraph })),
  );
  const closing = lines.at(-MIN_LINES_ABOVE_SIGNATURE);
  return { bytes, endsWell: lastPage === 1 || closing?.pageNumber === lastPage, closingParagraph: closing?.paragraph };
}

/** The letter as an A4 PDF, whose last page holds some of its text and not only the signature. */
export async function letterPdf(letter: Letter): Promise<Uint8Array> {
  // pdfmake keeps these for the whole process, where other code may have changed them.
  pdfmake.setFonts(FONTS);
  pdfmake.setUrlAccessPolicy(() => false);
  pdfmake.setLocalAccessPolicy((path) => Object.values(FONTS).flatMap(Object.values).includes(path));
  const usual = await setIn(letter, USUAL_SIZE);
  if (usual.endsWell) return usual.bytes;
  for (const size of OTHER_SIZES) {
    const other = await setIn(letter, size);
    if (other.endsWell) return other.bytes;
  }
  const broken = await setIn(letter, USUAL_SIZE, usual.closingParagraph);
  return (broken.endsWell ? broken : usual).bytes;
}

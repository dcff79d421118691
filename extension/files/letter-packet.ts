import { degrees, PDFDocument, type PDFFont, type PDFPage, rgb, StandardFonts } from '@cantoo/pdf-lib';
import { fileTypeOf } from '@shared/documents/files/file-type';
import type { Pixels } from '@shared/documents/files/scan/grey-image';
import { type Drawn, openPages } from '@shared/documents/packing/open-papers';
import { writePdf } from '@shared/documents/packing/write-pdf';
import type { NamedBytes } from '@shared/documents/read-document';
import { browserEngines } from './browser-engines';

/** A file, and what was read in it. */
export interface HeldFile extends NamedBytes {
  texts?: string[];
}

/** A4 at 150 dots an inch. */
const SHEET = { width: 1240, height: 1754, margin: 100, line: 26, columns: 96, rows: 58 };
const QUALITY = 0.8;
const STAMP = { size: 8, inset: 20 };
const WRAPPED_LINE = new RegExp(`.{0,${SHEET.columns}}(?:\\s|$)|.{${SHEET.columns}}`, 'gu');

function drawLines(lines: string[]): Pixels {
  const context = new OffscreenCanvas(SHEET.width, SHEET.height).getContext('2d');
  if (!context) throw new Error('The browser has no canvas to spare.');
  context.fillStyle = 'white';
  context.fillRect(0, 0, SHEET.width, SHEET.height);
  Object.assign(context, { fillStyle: 'black', font: '18px monospace' });
  for (const [at, line] of lines.entries())
    context.fillText(line, SHEET.margin, SHEET.margin + at * SHEET.line, SHEET.width - 2 * SHEET.margin);
  return context.getImageData(0, 0, SHEET.width, SHEET.height);
}

function sheetsOf(text: string): Drawn[] {
  const lines = text.trimEnd().match(WRAPPED_LINE) ?? [];
  return Array.from({ length: Math.ceil((lines.length - 1) / SHEET.rows) }, (_, at) => ({
    draw: async () => drawLines(lines.slice(at * SHEET.rows, (at + 1) * SHEET.rows)),
  }));
}

/** A Word file, an e-mail or a text has no pages of its own, so its words are set on some. */
async function open({ name, bytes, texts = [] }: HeldFile) {
  const type = await fileTypeOf(bytes, name);
  if (type === 'pdf' || type === 'picture' || type === 'tiff') return openPages(bytes, type, browserEngines);
  return { drawn: texts.flatMap(sheetsOf), close: async () => {} };
}

const jpegOf = async ({ draw }: Drawn) => browserEngines.encodeJpeg(await draw(SHEET.height), SHEET.height, QUALITY);

/** One page as a JPEG, counted from 1. */
export async function pictureOf(file: HeldFile, page: number): Promise<Uint8Array | null> {
  const { drawn, close } = await open(file);
  const wanted = drawn[page - 1];
  return (wanted ? jpegOf(wanted) : Promise.resolve(null)).finally(close);
}

async function asPdf(file: HeldFile): Promise<Uint8Array> {
  const { drawn, close } = await open(file);
  try {
    if (drawn.length === 0) throw new Error('it has no page that can be shown.');
    const jpegs: (Uint8Array | undefined)[] = [];
    for (const page of drawn) jpegs.push(page.pdf ? undefined : await jpegOf(page));
    return await writePdf(
      drawn.map(({ pdf }, at) => ({ pdf, number: at + 1 })),
      jpegs,
    );
  } finally {
    await close();
  }
}

/** At the top left as the page is seen, which a scanner may have turned. */
function stamp(page: PDFPage, text: string, font: PDFFont): void {
  const { x, y, width, height } = page.getCropBox();
  const angle = (page.getRotation().angle + 360) % 360;
  const corners = [
    { x: x + STAMP.inset, y: y + height - STAMP.inset },
    { x: x + STAMP.inset, y: y + STAMP.inset },
    { x: x + width - STAMP.inset, y: y + STAMP.inset },
    { x: x + width - STAMP.inset, y: y + height - STAMP.inset },
  ];
  const place = { ...corners[angle / 90], rotate: degrees(angle) };
  const white = rgb(1, 1, 1);
  const box = { width: font.widthOfTextAtSize(text, STAMP.size), height: STAMP.size };
  page.drawRectangle({ ...place, ...box, color: white, borderColor: white, borderWidth: 4 });
  page.drawText(text, { ...place, font, size: STAMP.size });
}

/** The letter and then its enclosures, each page marked with its place and its number in the letter's list. */
export async function letterPacket(letter: Uint8Array, enclosures: (HeldFile | undefined)[]): Promise<Uint8Array> {
  const packet = await PDFDocument.load(letter, { updateMetadata: false });
  const labels = packet.getPages().map(() => 'Letter');
  for (const [at, file] of enclosures.entries()) {
    if (!file) continue;
    const bytes = await asPdf(file).catch((cause) => {
      throw new Error(`${file.name} could not be put in the PDF: ${cause.message}`, { cause });
    });
    const source = await PDFDocument.load(bytes);
    for (const [number, page] of (await packet.copyPages(source, source.getPageIndices())).entries()) {
      packet.addPage(page);
      labels.push(`Enclosure ${at + 1}, page ${number + 1}`);
    }
  }
  const font = await packet.embedFont(StandardFonts.Helvetica);
  for (const [at, page] of packet.getPages().entries())
    stamp(page, `${labels[at]} · Sheet ${at + 1} of ${labels.length}`, font);
  return packet.save();
}

import { createCanvas, PDFDocument, type SKRSContext2D } from '@napi-rs/canvas';
import pdfmake from 'pdfmake';

/** The ways that a document reaches a desk. */
export const FORMS = ['pdf', 'scan', 'photo'] as const;
export type Form = (typeof FORMS)[number];

const A4 = { width: 595, height: 842 };
const MARGIN = 40;
const LINE_LENGTH = 105;
const LINES_A_PAGE = 54;
const FONTS = ['"Liberation Sans", Arial', '"Liberation Serif", "Times New Roman"', '"Liberation Mono", "Courier New"'];

/** Mulberry32, so that a seed always gives the same pictures. */
export function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

function paginate(text: string): string[][] {
  const wrap = new RegExp(`.{1,${LINE_LENGTH}}(?: |$)|.{${LINE_LENGTH}}`, 'g');
  return text.split('\f').flatMap((page) => {
    const lines = page
      .trimEnd()
      .replaceAll('\t', '    ')
      .split('\n')
      .flatMap((line) => line.match(wrap) ?? ['']);
    const count = Math.ceil(lines.length / LINES_A_PAGE);
    return Array.from({ length: count }, (_, at) => lines.slice(at * LINES_A_PAGE, (at + 1) * LINES_A_PAGE));
  });
}

type Pen = Pick<SKRSContext2D, 'font' | 'fillStyle' | 'fillText' | 'measureText'>;

/** Prints each cell at its column, so that tables line up in any font. */
function print(pen: Pen, lines: string[], font: string): void {
  const column = (A4.width - 2 * MARGIN) / LINE_LENGTH;
  pen.font = `${font.includes('Mono') ? 8.1 : 10}px ${font}, "Noto Sans Devanagari", "DejaVu Sans"`;
  pen.fillStyle = '#222';
  for (const [row, line] of lines.entries()) {
    let free = 0;
    for (const { index, 0: cell } of line.matchAll(/\S+(?: \S+)*/g)) {
      const x = Math.max(MARGIN + index * column, free);
      pen.fillText(cell, x, MARGIN + 14 * (row + 1));
      free = x + pen.measureText(cell).width + 2 * column;
    }
  }
}

/** A scan is 150 dpi, up to 4° askew, grainy and dusty. A photo lies up to 8° askew on a desk, half in shadow. */
function picture(lines: string[], font: string, form: Form, random: () => number, quarterTurns: number) {
  const isPhoto = form === 'photo';
  const scale = isPhoto ? 2.4 : 150 / 72;
  const border = isPhoto ? 1.15 : 1;
  const [short, long] = [Math.round(A4.width * scale * border), Math.round(A4.height * scale * border)];
  const [width, height] = quarterTurns % 2 ? [long, short] : [short, long];
  const canvas = createCanvas(width, height);
  const pen = canvas.getContext('2d');
  pen.fillStyle = isPhoto ? '#5b4636' : '#f4f4f0';
  pen.fillRect(0, 0, width, height);
  pen.translate(width / 2, height / 2);
  pen.rotate((quarterTurns * Math.PI) / 2 + ((random() * 2 - 1) * (isPhoto ? 8 : 4) * Math.PI) / 180);
  pen.transform(scale, 0, isPhoto ? (random() - 0.5) * 0.1 : 0, scale, 0, 0);
  pen.translate(-A4.width / 2, -A4.height / 2);
  pen.fillStyle = isPhoto ? '#ece4d2' : '#f4f4f0';
  pen.fillRect(0, 0, A4.width, A4.height);
  print(pen, lines, font);
  for (let speck = isPhoto ? 0 : 600; speck > 0; speck--) {
    pen.fillRect(random() * A4.width, random() * A4.height, 0.3 + random(), 0.3 + random());
  }

  const image = pen.getImageData(0, 0, width, height);
  const shadow = isPhoto ? 0.35 + random() * 0.2 : 0.05;
  for (let at = 0; at < width * height; at++) {
    const light = 1 - (shadow * ((at % width) / width + at / width / height)) / 2;
    const grain = (random() + random() - 1) * 36;
    for (let byte = at * 4; byte < at * 4 + 3; byte++) image.data[byte] = (image.data[byte] ?? 0) * light + grain;
  }
  pen.putImageData(image, 0, 0);
  return canvas;
}

function pdfOf(definition: Parameters<typeof pdfmake.createPdf>[0]): Promise<Buffer> {
  pdfmake.setUrlAccessPolicy(() => false);
  pdfmake.setLocalAccessPolicy(() => false);
  return pdfmake.createPdf(definition).getBuffer();
}

/** A PDF whose pages are these JPEG pictures, with no text layer, as a scanner writes it. */
function scannedPdf(pictures: Buffer[]): Promise<Buffer> {
  const content = pictures.map((jpeg, at) => ({
    image: `data:image/jpeg;base64,${jpeg.toString('base64')}`,
    fit: [A4.height, A4.height] as [number, number],
    pageBreak: at > 0 ? ('before' as const) : undefined,
  }));
  return pdfOf({ content, pageSize: { width: A4.height + 1, height: A4.height + 1 }, pageMargins: 0 });
}

/** A text as a file of one form. A form feed starts a page. Photos of several pages come as one PDF. */
export async function render(text: string, form: Form, random: () => number, quarterTurns?: number, quality = 60) {
  const font = FONTS[Math.floor(random() * FONTS.length)] ?? '';
  const pages = paginate(text);
  if (form === 'pdf') {
    const pdf = new PDFDocument();
    for (const lines of pages) {
      print(pdf.beginPage(A4.width, A4.height), lines, font);
      pdf.endPage();
    }
    return { extension: '.pdf', bytes: pdf.close() };
  }
  const someTurns = () => (random() < 0.25 ? Math.ceil(random() * 3) : 0);
  const pictures = pages.map((lines) =>
    picture(lines, font, form, random, quarterTurns ?? someTurns()).toBuffer('image/jpeg', quality),
  );
  if (form === 'photo' && pictures[0] && pictures.length === 1) return { extension: '.jpg', bytes: pictures[0] };
  return { extension: '.pdf', bytes: await scannedPdf(pictures) };
}

/** An empty PDF that opens only with a password. */
export const lockedPdf = (): Promise<Buffer> => pdfOf({ content: [], userPassword: 'secret' });

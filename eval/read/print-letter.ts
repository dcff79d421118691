import { createCanvas, PDFDocument, type SKRSContext2D } from '@napi-rs/canvas';

const A4 = { width: 595, height: 842 };
const MARGIN = 36;
const FONT_POINTS = 10;
const LINE_POINTS = 14;
const WRAP_AT = 96;
/** About 200 dots an inch, as desk scanners are set. */
const SCAN_SCALE = 2.8;
const SPECKS = 6000;
const JPEG_QUALITY = 55;

type Paper = Pick<SKRSContext2D, 'font' | 'fillText'>;

const wrap = (line: string) =>
  /\S {2}|^ {8}/.test(line) ? [line] : (line.match(new RegExp(`.{1,${WRAP_AT}}(?: |$)`, 'g')) ?? ['']);

/** Sets a letter in a proportional face. Cells start where they would in a fixed one, so its columns stay columns. */
function typeset(paper: Paper, text: string): void {
  const lines = text.replaceAll('₹', 'Rs ').replaceAll('\t', '    ').split('\n').flatMap(wrap);
  const columnWidth = (A4.width - 2 * MARGIN) / Math.max(WRAP_AT, ...lines.map(({ length }) => length));
  paper.font = `${Math.min(FONT_POINTS, columnWidth * 1.75)}px "Liberation Sans", Arial, sans-serif`;
  for (const [row, line] of lines.entries()) {
    for (const { 0: cell, index } of line.matchAll(/\S+(?: \S+)*/g))
      paper.fillText(cell, MARGIN + index * columnWidth, 2 * MARGIN + row * LINE_POINTS);
  }
}

export function letterAsPdf(text: string): Buffer {
  const pdf = new PDFDocument();
  for (const page of text.split('\f')) {
    typeset(pdf.beginPage(A4.width, A4.height), page);
    pdf.endPage();
  }
  return pdf.close();
}

/** A scan of a letter: off-white, askew by up to 2.5 degrees, speckled and compressed. One seed gives one image. */
export function letterAsScan(text: string, seed: number): Buffer {
  let state = seed;
  const random = () => {
    state = (state * 48_271 + 11) % 2_147_483_647;
    return (state % 10_000) / 10_000;
  };
  const canvas = createCanvas(A4.width * SCAN_SCALE, Math.round(A4.height * SCAN_SCALE));
  const paper = canvas.getContext('2d');
  paper.fillStyle = '#ece8dd';
  paper.fillRect(0, 0, canvas.width, canvas.height);
  paper.fillStyle = '#00000055';
  for (let speck = 0; speck < SPECKS; speck++)
    paper.fillRect(random() * canvas.width, random() * canvas.height, 1 + random(), 1 + random());
  paper.scale(SCAN_SCALE, SCAN_SCALE);
  paper.translate(A4.width / 2, A4.height / 2);
  paper.rotate(((random() - 0.5) * 5 * Math.PI) / 180);
  paper.translate(-A4.width / 2, -A4.height / 2);
  paper.fillStyle = '#222';
  typeset(paper, text);
  return canvas.toBuffer('image/jpeg', JPEG_QUALITY);
}

import type { PDFDocumentProxy, PDFPageProxy } from 'pdfjs-dist';
import { evenLight } from '../scan/even-light';
import { findMarks, lettersAmong } from '../scan/marks';
import { render, viewportOf } from './render';
import type { Run } from './typed-text';

/** The numbers of pdf.js's `OPS`, which would cost loading it here. */
const OPS = { save: 10, restore: 11, transform: 12, textMode: 38, beginForm: 74, endForm: 75 };
const PAINTS_PICTURE = [83, 84, 85, 86, 87, 88, 89];
const HIDDEN_TEXT = 3;

/** A letterhead and its footer keep to this share of the page's height, at the top and at the bottom. */
const MARGIN = 0.15;
/** Of the page's area. A signature or a seal takes less, and a pasted table more. */
const MIN_COVER = 0.06;
/** Enough to count letters by, though not to read them. */
const LOOK_LONG_SIDE = 1600;
/** More than a seal or a watermark has. */
const MIN_HIDDEN_LETTERS = 60;

type Matrix = [number, number, number, number, number, number];

const times = ([a, b, c, d, e, f]: Matrix, [g, h, i, j, k, l]: Matrix): Matrix => [
  a * g + c * h,
  b * g + d * h,
  a * i + c * j,
  b * i + d * j,
  a * k + c * l + e,
  b * k + d * l + f,
];

/** Whether pictures stand in the page's body, and whether its text is a scanner's reading of them. */
export async function picturesOn(page: PDFPageProxy): Promise<{ coverBody: boolean; underHiddenText: boolean }> {
  const { fnArray, argsArray } = await page.getOperatorList({ intent: 'print' });
  const { width, height, transform } = page.getViewport({ scale: 1 });
  const saved: Matrix[] = [];
  let [matrix, area, hasHiddenText] = [transform as Matrix, 0, false];
  for (const [at, operator] of fnArray.entries()) {
    const given = argsArray[at];
    if (operator === OPS.save || operator === OPS.beginForm) saved.push(matrix);
    if (operator === OPS.restore || operator === OPS.endForm) matrix = saved.pop() ?? matrix;
    if (operator === OPS.transform) matrix = times(matrix, given);
    if (operator === OPS.beginForm && given[0]) matrix = times(matrix, given[0]);
    if (operator === OPS.textMode && given[0] === HIDDEN_TEXT) hasHiddenText = true;
    if (PAINTS_PICTURE.includes(operator)) area += areaBetween(matrix, height * MARGIN, height * (1 - MARGIN));
  }
  const coverBody = area >= width * height * MIN_COVER;
  return { coverBody, underHiddenText: coverBody && hasHiddenText };
}

/** A picture fills the unit square of the matrix that it is painted with. */
function areaBetween([a, b, c, d, , f]: Matrix, top: number, bottom: number): number {
  const corners = [f, f + b, f + d, f + b + d];
  const height = Math.min(bottom, Math.max(...corners)) - Math.max(top, Math.min(...corners));
  return Math.max(0, height) * (Math.abs(a) + Math.abs(c));
}

/** Whether the page's body shows print beside the typed text: a scan has some, and a letterhead none. */
export async function hidesPrint(pdf: PDFDocumentProxy, page: PDFPageProxy, runs: Run[]): Promise<boolean> {
  const image = await render(pdf, page, LOOK_LONG_SIDE);
  const viewport = viewportOf(page, LOOK_LONG_SIDE);
  const { letters } = lettersAmong(findMarks(evenLight(image)));
  const inBody = letters.filter(({ y }) => y > image.height * MARGIN && y < image.height * (1 - MARGIN));
  const untyped = inBody.filter(({ x, y }) => {
    const [across = 0, up = 0] = viewport.convertToPdfPoint(x, y);
    return !runs.some((run) => covers(run, across, up));
  });
  return untyped.length >= MIN_HIDDEN_LETTERS;
}

function covers({ x, y, width, height, angle }: Run, across: number, up: number): boolean {
  const along = (across - x) * Math.cos(angle) + (up - y) * Math.sin(angle);
  const above = (up - y) * Math.cos(angle) - (across - x) * Math.sin(angle);
  return along > -height && along < width + height && above > -height / 2 && above < height * 1.2;
}

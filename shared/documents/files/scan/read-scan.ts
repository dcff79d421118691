import type { Page } from 'tesseract.js';
import { layOut, middleOf, type Piece } from '../lay-out';
import type { PrintedPage } from '../printed-page';
import { removeRules, removeSpecks } from './clean';
import { denoise } from './denoise';
import { evenLight } from './even-light';
import { type GreyImage, reshaded, toPgm, WHITE } from './grey-image';
import { findMarks, lettersAmong } from './marks';
import type { Recognise } from './ocr-pool';
import { lineDirection, turn, upsideDown } from './straighten';

const MIN_LETTERS = 6;
/** More marks than any page of print holds: a photograph, or an X-ray film. */
const MAX_LETTERS = 30_000;
/** The size in pixels at which Tesseract reads letters best. */
const BEST_LETTER_SIZE = 22;
const MAX_ENLARGEMENT = 2.5;
const MAX_TURNED_SIDE = 4000;
/** Tesseract's confidence, out of 100. */
const SURE_PAGE = 60;
const LEGIBLE_LINE = 35;
/** Dust between a figure and the next word is read as a quotation mark. */
const SPECK_IN_GAP = /(?<=\d)['‘’`](?=[a-z]{2})/gi;

/** Anything lighter is the paper's grain, in which Tesseract would look for letters for minutes. */
const DARKEST_GRAIN = 215;
/** Darkens the greys, or Tesseract drops a faint decimal point and reads 0.42 lakh as 42. */
const embolden = (shade: number) => WHITE * (shade / DARKEST_GRAIN) ** 2.3;

/** The text of a scanned or photographed page, whichever way up it lies. Illegible lines are left out. */
export async function readScan(image: GreyImage, recognise: Recognise): Promise<PrintedPage> {
  return scannedPage((await readEitherWayUp(image, recognise)).pieces);
}

export const scannedPage = (pieces: Piece[]): PrintedPage => ({ text: layOut(pieces), pieces, scanned: true });

/** Reads a part of a page, and the same part of it turned over if that made little sense. */
export async function readEitherWayUp(image: GreyImage, recognise: Recognise, partOf = (whole: GreyImage) => whole) {
  const read = async (upright: GreyImage) => {
    const page = await recognise(toPgm(partOf(upright)));
    return { upright, confidence: page.confidence, pieces: piecesOf(page) };
  };
  const first = await read(image);
  const second = first.confidence < SURE_PAGE ? await read(upsideDown(image)) : first;
  const best = second.confidence > first.confidence ? second : first;
  return { ...best, isSure: best.confidence >= SURE_PAGE };
}

/** Evenly lit, clean, straight and cropped to its print, though perhaps upside down. `null` when it has no print. */
export function prepareScan(picture: GreyImage): GreyImage | null {
  const image = evenLight(denoise(picture));
  const marks = findMarks(image);
  const { letters, size } = lettersAmong(marks);
  if (letters.length < MIN_LETTERS || letters.length > MAX_LETTERS) return null;
  removeSpecks(image, marks, letters, size);
  const longSide = Math.max(image.width, image.height);
  const scale = Math.min(BEST_LETTER_SIZE / size, MAX_ENLARGEMENT, MAX_TURNED_SIDE / longSide);
  const straight = turn(image, letters, lineDirection(letters, size), scale, size * 6);
  removeRules(straight, size * scale);
  return reshaded(straight, embolden);
}

export function piecesOf({ blocks }: Page): Piece[] {
  const lines = (blocks ?? []).flatMap(({ paragraphs }) => paragraphs).flatMap((paragraph) => paragraph.lines);
  return lines.flatMap(({ words, confidence, baseline }) => {
    if (confidence < LEGIBLE_LINE && !words.some((word) => word.text.length > 3 && word.confidence > SURE_PAGE))
      return [];
    const height = middleOf(words.map(({ bbox }) => bbox.y1 - bbox.y0));
    return words
      .filter(({ text, confidence }) => confidence >= LEGIBLE_LINE || /[a-z\d].*[a-z\d]|\d/i.test(text))
      .map(({ text, bbox }) => ({
        text: `${text.replace(SPECK_IN_GAP, ' ')} `,
        x: bbox.x0,
        y: (baseline.y0 + baseline.y1) / 2,
        width: bbox.x1 - bbox.x0,
        height,
      }));
  });
}

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { InputError } from '@shared/input-error';
import { create, type Font } from 'fontkit';

const { resolve } = createRequire(import.meta.url);

const SCRIPTS = ['devanagari', 'bengali', 'gurmukhi', 'gujarati', 'oriya', 'tamil', 'telugu', 'kannada', 'malayalam'];

const noto = (script: string, weight: number) =>
  resolve(`@fontsource/noto-sans-${script}/files/noto-sans-${script}-${script}-${weight}-normal.woff`);

/** In the order that they are tried. DejaVu has the arrows, ticks and units of clinical notes. */
export const FONTS: Record<string, { normal: string; bold: string }> = {
  Roboto: {
    normal: resolve('pdfmake/fonts/Roboto/Roboto-Regular.ttf'),
    bold: resolve('pdfmake/fonts/Roboto/Roboto-Medium.ttf'),
  },
  ...Object.fromEntries(SCRIPTS.map((script) => [script, { normal: noto(script, 400), bold: noto(script, 500) }])),
  DejaVu: {
    normal: resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf'),
    bold: resolve('dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf'),
  },
};

const FACES = Object.entries(FONTS).map(([font, { normal }]) => ({ font, face: create(readFileSync(normal)) as Font }));
const CLUSTERS = new Intl.Segmenter();
/** pdfmake would set these words in the wrong order. */
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;
const UNSEEN = /[\p{Cc}\p{Default_Ignorable_Code_Point}]/gu;

/** A text in runs, each in the first font that has its letters. What no font has is refused, never printed as a box. */
export function inFonts(text: string): { text: string; font: string }[] {
  const runs: { text: string; font: string }[] = [];
  for (const { segment } of CLUSTERS.segment(text.replaceAll('\t', ' '))) {
    const seen = segment.replace(UNSEEN, '');
    const hasAll = (face: Font) => [...seen].every((each) => face.hasGlyphForCodePoint(each.codePointAt(0) ?? 0));
    const font = FACES.find(({ face }) => hasAll(face))?.font;
    if (!font || RIGHT_TO_LEFT.test(seen))
      throw new InputError(`The PDF cannot print “${segment}”. Save the letter as DOCX, or write that another way.`);
    // An Indian script is shaped by its joiners, which are unseen too.
    const printed = SCRIPTS.includes(font) || segment === '\n' ? segment : seen;
    const last = runs.at(-1);
    if (last?.font === font) last.text += printed;
    else runs.push({ text: printed, font });
  }
  return runs;
}

import type { PDFPageProxy } from 'pdfjs-dist';
import type { Piece } from '../lay-out';
import { fieldRuns } from './form-fields';
import { withoutOverprint } from './overprint';

/** A piece of text in the PDF's own space, where `y` grows upwards, with its direction in radians. */
export type Run = Piece & { angle: number };

/** Text this far, in radians, from the page's main direction is a watermark or a margin note. */
const MAX_SLANT = 0.2;

type TextContent = Awaited<ReturnType<PDFPageProxy['getTextContent']>>;

/** `getTextContent` loops over this stream with `for await`, which needs Chrome 124 even in pdf.js's legacy build. */
async function textItems(page: PDFPageProxy): Promise<TextContent['items']> {
  const reader: ReadableStreamDefaultReader<TextContent> = page.streamTextContent().getReader();
  const items: TextContent['items'] = [];
  for (let next = await reader.read(); !next.done; next = await reader.read()) items.push(...next.value.items);
  return items;
}

/** What is typed on a page and in its form fields. */
export async function typedRuns(page: PDFPageProxy): Promise<Run[]> {
  const runs = (await textItems(page)).flatMap((item) => {
    if (!('str' in item) || !item.str.trim()) return [];
    const [a = 1, b = 0, c = 0, d = 1, x = 0, y = 0]: number[] = item.transform;
    return { text: item.str, width: item.width, height: Math.hypot(c, d), angle: Math.atan2(b, a), x, y };
  });
  return [...runs, ...fieldRuns(await page.getAnnotations(), runs)];
}

/** The runs, turned so that their main direction is left to right. */
export function uprightPieces(runs: Run[]): Piece[] {
  const weigh = (part: (angle: number) => number) =>
    runs.reduce((sum, { angle, text }) => sum + part(angle) * text.length, 0);
  const main = Math.round(Math.atan2(weigh(Math.sin), weigh(Math.cos)) / (Math.PI / 2)) * (Math.PI / 2);
  const [cos, sin] = [Math.cos(main), Math.sin(main)];
  const pieces = runs
    .filter(({ angle }) => Math.cos(angle - main) > Math.cos(MAX_SLANT))
    .map(({ text, width, height, x, y }) => ({ text, width, height, x: x * cos + y * sin, y: x * sin - y * cos }));
  return withoutOverprint(pieces);
}

import { InputError } from '../../input-error';
import { counted } from '../../text/counted';
import type { Engines } from '../files/scan/engines';
import { formatSize } from './format-size';
import type { LoosePage } from './open-papers';
import { writePdf } from './write-pdf';

/** What a slot takes. */
export interface Limits {
  /** `null` for any size. */
  maxBytes: number | null;
  type: 'pdf' | 'jpg';
  /** It takes several files. */
  inParts: boolean;
}

export interface Fitted {
  name: string;
  bytes: Uint8Array;
  pages: LoosePage[];
}

/** A4 at 200, 150 and 120 dots an inch. With less, the small print on a bill is lost. */
const QUALITIES = [
  { longSide: 2340, quality: 0.75 },
  { longSide: 1755, quality: 0.6 },
  { longSide: 1755, quality: 0.4 },
  { longSide: 1400, quality: 0.35 },
] as const;
/** Length over width. A legal sheet is 1.65. */
const LONG_PAGE = 2;
const MAX_ASPECT = 20;

/** Which pages are redrawn as JPEGs. A page that cannot be copied always is. */
interface Step {
  redraws: 'none' | 'scans' | 'all';
  /** A place in `QUALITIES`. */
  quality: number;
}

const GENTLE: Step[] = [
  { redraws: 'none', quality: 0 },
  ...[0, 1, 2].map((quality): Step => ({ redraws: 'scans', quality })),
];
/** Only for what cannot go in parts. */
const HARSH: Step[] = [
  { redraws: 'scans', quality: 3 },
  ...[0, 1, 2, 3].map((quality): Step => ({ redraws: 'all', quality })),
];

const shrunk = new WeakMap<LoosePage, Uint8Array[]>();

/** Drawing a page costs more than all its JPEGs, so they are made together. */
async function jpegsOf(page: LoosePage, engines: Engines): Promise<Uint8Array[]> {
  const known = shrunk.get(page);
  if (known) return known;
  const first = await page.draw(QUALITIES[0].longSide);
  // A long till roll keeps the dots of a whole sheet, or it would be too narrow to read.
  const aspect = Math.max(first.width / first.height, first.height / first.width);
  const stretch = aspect > LONG_PAGE ? Math.sqrt(Math.min(aspect, MAX_ASPECT) / Math.SQRT2) : 1;
  const sideOf = (longSide: number) => Math.round(longSide * stretch);
  const pixels = stretch > 1 ? await page.draw(sideOf(QUALITIES[0].longSide)) : first;
  const jpegs = await Promise.all(
    QUALITIES.map(({ longSide, quality }) => engines.encodeJpeg(pixels, sideOf(longSide), quality)),
  );
  shrunk.set(page, jpegs);
  return jpegs;
}

async function jpegFor(page: LoosePage, { redraws, quality }: Step, engines: Engines) {
  if (page.pdf && (redraws === 'none' || (redraws === 'scans' && page.typed))) return undefined;
  const jpeg = (await jpegsOf(page, engines))[quality];
  // A black-and-white scan is smaller than any JPEG of it.
  return jpeg && page.pdf && (await writePdf([page], [])).length <= jpeg.length ? undefined : jpeg;
}

function tooLarge(pages: LoosePage[], least: number, maxBytes: number): InputError {
  const [first] = pages;
  const what = first && pages.length === 1 ? `${first.file.name}: page ${first.number}` : counted(pages.length, 'page');
  return new InputError(
    `${what} cannot be made to fit in ${formatSize(maxBytes)} and stay legible. It takes ${formatSize(least)} at least.`,
  );
}

/** A PDF that is wanted whole goes byte for byte, so that its digital signature holds. */
function wholeFile(pages: LoosePage[]): Uint8Array | undefined {
  const file = pages[0]?.file;
  const isWhole = pages.every(
    (page, at) => page.file === file && page.number === at + 1 && page.pdfPages === pages.length,
  );
  return isWhole ? file?.bytes : undefined;
}

type Part = Omit<Fitted, 'name'>;

async function asPdfs(pages: LoosePage[], maxBytes: number, inParts: boolean, engines: Engines): Promise<Part[]> {
  const whole = wholeFile(pages);
  if (whole && whole.length <= maxBytes) return [{ bytes: whole, pages }];
  const canPart = inParts && pages.length > 1;
  let least = Infinity;
  for (const step of canPart ? GENTLE : [...GENTLE, ...HARSH]) {
    const jpegs = [];
    for (const page of pages) jpegs.push(await jpegFor(page, step, engines));
    const bytes = await writePdf(pages, jpegs);
    if (bytes.length <= maxBytes) return [{ bytes, pages }];
    least = Math.min(least, bytes.length);
  }
  if (!canPart) throw tooLarge(pages, least, maxBytes);
  const length = Math.max(1, Math.floor((pages.length * maxBytes) / least));
  const even = Math.ceil(pages.length / Math.ceil(pages.length / length));
  const parts: Part[] = [];
  for (let at = 0; at < pages.length; at += even) {
    parts.push(...(await asPdfs(pages.slice(at, at + even), maxBytes, inParts, engines)));
  }
  return parts;
}

async function asJpegs(pages: LoosePage[], maxBytes: number, inParts: boolean, engines: Engines): Promise<Part[]> {
  if (pages.length > 1 && !inParts) throw new InputError(`One picture cannot hold ${counted(pages.length, 'page')}.`);
  const parts: Part[] = [];
  for (const page of pages) {
    const jpegs = await jpegsOf(page, engines);
    const bytes = jpegs.find(({ length }) => length <= maxBytes);
    if (!bytes) throw tooLarge([page], Math.min(...jpegs.map(({ length }) => length)), maxBytes);
    parts.push({ bytes, pages: [page] });
  }
  return parts;
}

/** These pages, in order, as the files that a slot takes. They lose no more quality than its limit forces. */
export async function fitPages(name: string, pages: LoosePage[], limits: Limits, engines: Engines): Promise<Fitted[]> {
  const { maxBytes, type, inParts } = limits;
  const parts = await (type === 'pdf' ? asPdfs : asJpegs)(pages, maxBytes ?? Infinity, inParts, engines);
  return parts.map((part, at) => ({
    ...part,
    name: `${name}${parts.length > 1 ? `_part_${at + 1}_of_${parts.length}` : ''}.${type}`,
  }));
}

import { blankImage, type GreyImage, reshaded, shadeAt, WHITE } from './grey-image';

/** The paper's shade is worked out on a copy this many times smaller. */
const SHRINK = 4;
/** In shrunken pixels: wider than any stroke of print. */
const STROKE_REACH = 3;
/** Darker than this is the desk under the page, whose grain must not be brightened into ink. */
const DARKEST_PAPER = 130;
const INK_SHARE = 0.001;
/** Nothing fainter is stretched to black, so a blank page stays blank. */
const FAINTEST_INK = 130;
const [LIGHTEST, DARKEST] = [1, -1];

/** Black print on white paper, whatever shadow, tint or fading the page came with. */
export function evenLight(image: GreyImage): GreyImage {
  const { data, width, height } = image;
  // Spreading the light wipes out the print. Spreading the dark again puts the edges of shadows back where they were.
  const paper = spread(spread(shrink(image), LIGHTEST, STROKE_REACH), DARKEST, STROKE_REACH + 2);
  const even = blankImage(width, height);
  const shades = new Uint8ClampedArray(paper.width);
  for (let y = 0; y < height; y++) {
    const row = Math.min(y / SHRINK, paper.height - 1);
    for (let x = 0; x < paper.width; x++) shades[x] = shadeAt(paper, x, row);
    evenRow(data.subarray(y * width), shades, even.data.subarray(y * width, (y + 1) * width));
  }
  const ink = Math.min(inkShade(even), FAINTEST_INK);
  return reshaded(even, (shade) => ((shade - ink) * WHITE) / (WHITE - ink));
}

function evenRow(from: Uint8ClampedArray, shades: Uint8ClampedArray, to: Uint8ClampedArray): void {
  const last = shades.length - 1;
  for (let x = 0; x < to.length; x++) {
    const cell = Math.min((x / SHRINK) | 0, last);
    const left = shades[cell] ?? WHITE;
    const right = shades[Math.min(cell + 1, last)] ?? WHITE;
    const shade = left + ((right - left) * (x % SHRINK)) / SHRINK;
    to[x] = WHITE - ((shade - (from[x] ?? 0)) * WHITE) / Math.max(shade, DARKEST_PAPER);
  }
}

function shrink({ data, width, height }: GreyImage): GreyImage {
  const small = blankImage(Math.floor(width / SHRINK), Math.floor(height / SHRINK));
  for (let at = 0; at < small.data.length; at++) {
    const corner = (Math.floor(at / small.width) * width + (at % small.width)) * SHRINK;
    let sum = 0;
    for (let y = 0; y < SHRINK; y++) for (let x = 0; x < SHRINK; x++) sum += data[corner + y * width + x] ?? 0;
    small.data[at] = sum / SHRINK ** 2;
  }
  return small;
}

/** Gives each pixel the lightest, or the darkest, shade within reach of it. */
function spread(image: GreyImage, towards: number, reach: number): GreyImage {
  const along = (from: Uint8ClampedArray, step: number, length: number) => {
    const to = from.slice();
    for (let at = 0; at < from.length; at++) {
      const place = ((at / step) | 0) % length;
      const last = at + Math.min(reach, length - 1 - place) * step;
      let most = -WHITE;
      for (let near = at - Math.min(reach, place) * step; near <= last; near += step) {
        most = Math.max(most, (from[near] ?? 0) * towards);
      }
      to[at] = most * towards;
    }
    return to;
  };
  return { ...image, data: along(along(image.data, 1, image.width), image.width, image.height) };
}

function inkShade({ data }: GreyImage): number {
  const counts = new Uint32Array(WHITE + 1);
  for (let at = 0; at < data.length; at++) {
    const shade = data[at] ?? WHITE;
    counts[shade] = (counts[shade] ?? 0) + 1;
  }
  let darker = 0;
  return counts.findIndex((count) => {
    darker += count;
    return darker > data.length * INK_SHARE;
  });
}

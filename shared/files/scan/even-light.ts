import { blankImage, type GreyImage, shadeAt, WHITE } from './grey-image';

/** The paper's shade is worked out on a copy this many times smaller. */
const SHRINK = 4;
/** In shrunken pixels: wider than any stroke of print. */
const STROKE_REACH = 3;
/** Darker than this is the desk under the page, whose grain must not be brightened into ink. */
const DARKEST_PAPER = 130;
const INK_SHARE = 0.001;
/** Nothing fainter is stretched to black, so a blank page stays blank. */
const FAINTEST_INK = 130;

/** Black print on white paper, whatever shadow, tint or fading the page came with. */
export function evenLight(image: GreyImage): GreyImage {
  const { data, width, height } = image;
  // Spreading the light wipes out the print. Spreading the dark again puts the edges of shadows back where they were.
  const paper = spread(spread(shrink(image), Math.max, STROKE_REACH), Math.min, STROKE_REACH + 2);
  const even = blankImage(width, height);
  for (let y = 0, at = 0; y < height; y++) {
    const row = Math.min(y / SHRINK, paper.height - 1);
    for (let x = 0; x < width; x++, at++) {
      const shade = shadeAt(paper, Math.min(x / SHRINK, paper.width - 1), row);
      even.data[at] = WHITE - ((shade - (data[at] ?? 0)) * WHITE) / Math.max(shade, DARKEST_PAPER);
    }
  }
  const ink = Math.min(inkShade(even), FAINTEST_INK);
  return { ...even, data: even.data.map((value) => ((value - ink) * WHITE) / (WHITE - ink)) };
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
function spread(image: GreyImage, pick: (a: number, b: number) => number, reach: number): GreyImage {
  const along = (from: Uint8ClampedArray, step: number, length: number) =>
    from.map((own, at) => {
      const place = Math.floor(at / step) % length;
      const last = Math.min(reach, length - 1 - place);
      let shade = own;
      for (let n = -Math.min(reach, place); n <= last; n++) shade = pick(shade, from[at + n * step] ?? own);
      return shade;
    });
  return { ...image, data: along(along(image.data, 1, image.width), image.width, image.height) };
}

function inkShade({ data }: GreyImage): number {
  const counts = new Uint32Array(WHITE + 1);
  for (const value of data) counts[value] = (counts[value] ?? 0) + 1;
  let darker = 0;
  return counts.findIndex((count) => {
    darker += count;
    return darker > data.length * INK_SHARE;
  });
}

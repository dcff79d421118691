import { middleOf } from '../lay-out';
import type { GreyImage } from './grey-image';

/** The usual step between neighbouring pixels above which a page counts as grainy. */
const GRAINY_STEP = 4;
const SAMPLES = 5000;

/** Softens a grainy picture with a 3 × 3 blur. A clean one is left sharp. */
export function denoise(image: GreyImage): GreyImage {
  const { data, width } = image;
  const stride = Math.max(1, Math.floor(data.length / SAMPLES));
  const steps = Array.from({ length: SAMPLES }, (_, n) =>
    Math.abs((data[n * stride] ?? 0) - (data[n * stride + 2] ?? 0)),
  );
  if (middleOf(steps) < GRAINY_STEP) return image;
  return { ...image, data: blur(blur(data, 1), width) };
}

function blur(from: Uint8ClampedArray, step: number): Uint8ClampedArray {
  const blurred = from.slice();
  for (let at = step; at < from.length - step; at++) {
    blurred[at] = ((from[at - step] ?? 0) + 2 * (from[at] ?? 0) + (from[at + step] ?? 0) + 2) >> 2;
  }
  return blurred;
}

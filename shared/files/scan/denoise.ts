import { median } from '../lay-out';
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
  if (median(steps) < GRAINY_STEP) return image;
  const blur = (from: Uint8ClampedArray, step: number) =>
    from.map((value, at) => ((from[at - step] ?? value) + 2 * value + (from[at + step] ?? value)) / 4);
  return { ...image, data: blur(blur(data, 1), width) };
}

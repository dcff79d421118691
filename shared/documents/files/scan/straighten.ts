import { blankImage, type GreyImage, shadeAt } from './grey-image';

interface Point {
  x: number;
  y: number;
}

const DEGREE = Math.PI / 180;
const MAX_SKEW = 20 * DEGREE;
const SKEW_STEP = 0.1 * DEGREE;
const NEIGHBOUR_SAMPLES = 200;
const MAX_POINTS = 4000;

const sampleOf = (points: Point[], most: number) =>
  points.filter((_, at) => at % Math.ceil(points.length / most) === 0);

/** Letters stand closer to the next in their word than to the line below. */
function isSideways(letters: Point[]): boolean {
  const upright = sampleOf(letters, NEIGHBOUR_SAMPLES).map((letter) => {
    let nearest = { across: Infinity, down: Infinity };
    for (const other of letters) {
      const [across, down] = [Math.abs(other.x - letter.x), Math.abs(other.y - letter.y)];
      if (other !== letter && across + down < nearest.across + nearest.down) nearest = { across, down };
    }
    return nearest.across > nearest.down;
  });
  return upright.filter(Boolean).length < upright.length / 2;
}

/** The direction of the lines of print, in radians: that in which letters fall into the fewest, fullest rows. */
export function lineDirection(letters: Point[], size: number): number {
  const base = isSideways(letters) ? Math.PI / 2 : 0;
  const points = sampleOf(letters, MAX_POINTS);
  const reach = points.reduce((most, { x, y }) => Math.max(most, x + y), 0) + size;
  const rows = new Uint16Array(Math.ceil((2 * reach) / (size / 4)));
  let best = { angle: base, fullness: 0 };
  for (let angle = base - MAX_SKEW; angle <= base + MAX_SKEW; angle += SKEW_STEP) {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    rows.fill(0);
    let fullness = 0;
    for (const { x, y } of points) {
      const row = Math.round((reach + y * cos - x * sin) / (size / 4));
      const count = rows[row] ?? 0;
      rows[row] = count + 1;
      fullness += 2 * count + (rows[row - 1] ?? 0) + (rows[row + 1] ?? 0);
    }
    if (fullness > best.fullness) best = { angle, fullness };
  }
  return best.angle;
}

/** The part of an image round some points, turned so that `angle` runs left to right, and scaled. */
export function turn(image: GreyImage, points: Point[], angle: number, scale: number, margin: number): GreyImage {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const [left, right] = rangeOf(
    points.map(({ x, y }) => x * cos + y * sin),
    margin,
  );
  const [top, bottom] = rangeOf(
    points.map(({ x, y }) => y * cos - x * sin),
    margin,
  );
  const turned = blankImage(Math.ceil((right - left) * scale), Math.ceil((bottom - top) * scale));
  for (let row = 0, at = 0; row < turned.height; row++) {
    const down = top + row / scale;
    for (let column = 0; column < turned.width; column++, at++) {
      const across = left + column / scale;
      turned.data[at] = shadeAt(image, across * cos - down * sin, across * sin + down * cos);
    }
  }
  return turned;
}

const rangeOf = (values: number[], margin: number): [number, number] => [
  values.reduce((a, b) => Math.min(a, b)) - margin,
  values.reduce((a, b) => Math.max(a, b)) + margin,
];

export const upsideDown = (image: GreyImage): GreyImage => ({ ...image, data: image.data.toReversed() });

import type { Rect } from '../box';

/** Borders and rounding move an edge by this many pixels. */
export const SLACK = 3;

export const near = (a: number, b: number): boolean => Math.abs(a - b) <= SLACK;
export const widthOf = ({ left, right }: Rect): number => right - left;
export const heightOf = ({ top, bottom }: Rect): number => bottom - top;
export const overlapAcross = (a: Rect, b: Rect): number => Math.min(a.right, b.right) - Math.max(a.left, b.left);
export const overlapDown = (a: Rect, b: Rect): number => Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);

export const onOneLine = (a: Rect, b: Rect): boolean => overlapDown(a, b) > Math.min(heightOf(a), heightOf(b)) / 2;

export const around = (rects: Rect[]): Rect =>
  rects.reduce((a, b) => ({
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  }));

/** A label stands at most this many pixels to the left of its value, or above it. */
export const LABEL_REACH = { across: 480, down: 40 };
/** A line is read before the line above it, so a step along it counts for less. */
const WEIGHT_ACROSS = 1 / 40;

/** How far a label stands from a value, where it floats on it, or is to its left or above it. Otherwise `Infinity`. */
export function labelDistance(label: Rect, value: Rect): number {
  const stacked = overlapAcross(label, value) > SLACK;
  if (onOneLine(label, value)) {
    const gap = value.left - label.right;
    if (stacked) return 0;
    return gap >= -SLACK && gap <= LABEL_REACH.across ? Math.max(gap, 0) * WEIGHT_ACROSS : Infinity;
  }
  const gap = value.top - label.bottom;
  return stacked && label.top < value.top && gap <= LABEL_REACH.down ? Math.max(gap, 0) + SLACK : Infinity;
}

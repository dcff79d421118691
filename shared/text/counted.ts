const INDIAN_DIGITS = new Intl.NumberFormat('en-IN');

/** `1 claim`, `3 days`, `1,20,000 rows`. */
export const counted = (count: number, noun = 'claim'): string =>
  `${INDIAN_DIGITS.format(count)} ${noun}${count === 1 ? '' : 's'}`;

/** `12 of 14 (85.7%)`. */
export const outOf = (part: number, whole: number): string =>
  whole === 0 ? 'none' : `${part} of ${whole} (${Number(((100 * part) / whole).toPrecision(3))}%)`;

/** One line from those of its parts that are known. */
export const dotted = (...parts: unknown[]): string => parts.filter(Boolean).join(' · ');

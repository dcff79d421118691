import { InputError } from '../input-error';

/** About 5,000 rows of a wide list. */
export const MAX_PAGE_ELEMENTS = 150_000;
/** Browsers stop nesting at 512; anything deeper is no page for a person. */
export const MAX_PAGE_DEPTH = 500;
/** About 500 printed pages. */
export const MAX_TEXT_LENGTH = 2_000_000;

export const tooLarge = (limit: number, unit: string) =>
  new InputError(
    `too large to read: more than ${limit.toLocaleString('en-IN')} ${unit}. Open one claim, or a shorter list.`,
  );

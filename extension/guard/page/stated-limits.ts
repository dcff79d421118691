import type { Limits } from '@shared/documents/packing/fit-pages';
import { KILOBYTE, MEGABYTE } from '@shared/documents/packing/format-size';

const SIZE =
  /(\d+(?:,\d{3})*(?:\.\d+)?) ?([km])(?:i?b|(?:ega|ilo) ?bytes?)s?\b( (?:max|or less|limit|each|per file))?/g;
/** A size is a limit after these words, or after a format. After a file's name it is that file's own size. */
const BEFORE_A_LIMIT =
  /(?:\b(?:max|maximum|up ?to|under|below|within|less than|not (?:be )?(?:more|larger|greater) than|exceed\w*|limit\w*|allowed)\b|[<≤]|[km]b ?(?:to|and|-|–)|(?<!\.)\b(?:pdf|jpe?g|png)\b)[^\d]{0,25}$/;
const LEAST = /\b(?:min|minimum|at least|between)\b[^\d]{0,15}$/;
const FORMAT = /(?<![\w)]\.)\b(?:pdf|jpe?g|png|tiff?)\b/g;

/** The smallest limit that some words set, in bytes. */
export function sizeStated(words: string): number | null {
  const text = words.toLowerCase();
  const sizes = [...text.matchAll(SIZE)].flatMap(({ 1: figure = '', 2: unit, 3: after, index }) => {
    const before = text.slice(Math.max(0, index - 50), index);
    const bytes = Math.floor(Number(figure.replaceAll(',', '')) * (unit === 'm' ? MEGABYTE : KILOBYTE));
    return bytes > 0 && (after || (BEFORE_A_LIMIT.test(before) && !LEAST.test(before))) ? bytes : [];
  });
  return sizes.length > 0 ? Math.min(...sizes) : null;
}

/** What to make for an input's `accept`, or else for the formats that its words name. `null` if it takes neither. */
export function typeStated(accept: string, words: string): Limits['type'] | null {
  const named = accept.toLowerCase() || words.toLowerCase().match(FORMAT)?.join();
  if (!named || named.includes('pdf') || named.includes('*/*')) return 'pdf';
  return ['jpg', 'jpeg', 'image/*'].some((format) => named.includes(format)) ? 'jpg' : null;
}

import { blankOut, type Span } from '../../../text/spans';

const QUOTATION = /["“][^"“”]{1,2000}["”]|(?<!\w)['‘][^'‘’\n]{12,600}['’](?!\w)/g;
const GAP = /\[\[[^[\]\n]{0,200}\]\]/g;
/** What redaction leaves in place of an identifier. */
const MARKER =
  /\[(?:PATIENT|NAME|POLICY|AADHAAR|VID|PAN|PHONE|EMAIL|ABHA|ACCOUNT|UPI|CARD|PASSPORT|VOTER|SSN)[A-Z_ ]{0,12}\]/g;

const spansOf = (text: string, pattern: RegExp): Span[] =>
  [...text.matchAll(pattern)].map(({ index, 0: match }) => ({ start: index, end: index + match.length }));

const bare = (text: string) =>
  text
    .replace(MARKER, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** Quotations that really are in one of the sources. Quotation marks alone excuse nothing. */
export function quotationsFrom(draft: string, sources: string[]): Span[] {
  const quotations = spansOf(draft, QUOTATION);
  const known = quotations.length > 0 ? sources.map(bare) : [];
  return quotations.filter(({ start, end }) => {
    const pieces = draft
      .slice(start, end)
      .split(/…|\.{3}/)
      .map(bare);
    return known.some((source) => pieces.every((piece) => source.includes(piece)));
  });
}

/** Facts that the drafter left for the clerk to fill in, such as `[[platelet count]]`. */
export const gapsIn = (draft: string): Span[] => spansOf(draft, GAP);

export const withoutPlaceholders = (draft: string): string =>
  blankOut(draft, [...gapsIn(draft), ...spansOf(draft, MARKER)]);

/** Each quotation gives way to spaces and a stop, so that the words on either side of it do not run together. */
export const withoutQuotations = (draft: string, quotations: Span[]): string =>
  quotations.reduce((text, { start, end }) => {
    const stop = /[.!?]/.test(text.charAt(end - 2)) ? '.' : ';';
    return text.slice(0, start) + stop.padStart(end - start) + text.slice(end);
  }, draft);

import { blankOut, findAll, type Span } from '../../../text/spans';
import { findGaps } from '../../letter/gaps';

const QUOTATION = /["“][^"“”]{1,2000}["”]|(?<!\w)['‘][^'‘’\n]{12,600}['’](?!\w)/g;
/** What redaction leaves in place of an identifier. */
const MARKER =
  /\[(?:PATIENT|NAME|POLICY|AADHAAR|VID|PAN|PHONE|EMAIL|ABHA|ACCOUNT|UPI|CARD|PASSPORT|VOTER|SSN)[A-Z_ ]{0,12}\]/g;

export const bare = (text: string) =>
  text
    .replace(MARKER, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** The stretches of a quotation on either side of what it leaves out. */
export const piecesOf = (quotation: string): string[] => quotation.split(/…|\.{3}/).map(bare);

/** Quotations that really are in one of the sources. Quotation marks alone excuse nothing. */
export function quotationsFrom(draft: string, sources: string[]): Span[] {
  const quotations = findAll(QUOTATION, draft);
  const known = quotations.length > 0 ? sources.map(bare) : [];
  return quotations.filter(({ text }) => {
    const pieces = piecesOf(text);
    return known.some((source) => pieces.every((piece) => source.includes(piece)));
  });
}

export const withoutPlaceholders = (draft: string): string =>
  blankOut(draft, [...findGaps(draft), ...findAll(MARKER, draft)]);

/** Each quotation gives way to spaces and a stop, so that the words on either side of it do not run together. */
export const withoutQuotations = (draft: string, quotations: Span[]): string =>
  quotations.reduce((text, { start, end }) => {
    const stop = /[.!?]/.test(text.charAt(end - 2)) ? '.' : ';';
    return text.slice(0, start) + stop.padStart(end - start) + text.slice(end);
  }, draft);

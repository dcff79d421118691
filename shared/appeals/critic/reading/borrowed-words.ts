import { hasNegation } from '../../../text/negation';
import { blankOut, findAll, type Span } from '../../../text/spans';
import { findGaps } from '../../letter/gaps';

const QUOTATION = /["“][^"“”]{1,2000}["”]|(?<!\w)['‘][^'‘’\n]{12,600}['’](?!\w)/g;
/** What redaction leaves in place of an identifier. */
const MARKER =
  /\[(?:PATIENT|NAME|POLICY|AADHAAR|VID|PAN|PHONE|EMAIL|ABHA|ACCOUNT|UPI|CARD|PASSPORT|VOTER|SSN)[A-Z_ ]{0,12}\]/g;

/** Letters, digits and decimal points. */
const TELLING = /[\p{L}\p{N}]|(?<=\d)\.(?=\d)/gu;
const UNTELLING = /[^\p{L}\p{N}.]|(?<!\d)\.|\.(?!\d)/gu;
const WITHIN_A_WORD = /^(?:\p{L}{2}|\d[\d.]|\.\d)/u;
const CLAUSE_BREAK = /[.;:,|](?!\d)|\n(?=\W*\p{Lu})/u;
const LONGEST_CLAUSE = 200;

export const bare = (text: string) => text.replace(MARKER, '').toLowerCase().replace(UNTELLING, '');

/** Whether a source has a piece in whole words, and not as the tail of a clause that denies it. */
function sayer(source: string): (piece: string) => boolean {
  const text = source.replace(MARKER, '');
  const known = bare(text);
  let places: number[] | undefined;
  function isWholeAt(at: number, { length }: string): boolean {
    places ??= Array.from(text.matchAll(TELLING), ({ index }) => index);
    const [start = 0, last = 0] = [places[at], places[at + length - 1]];
    const cutsWord = (before: number) => before >= 0 && WITHIN_A_WORD.test(text.slice(before, before + 2));
    const goesOn = cutsWord(last) && (text[last + 1] !== '.' || cutsWord(last + 1));
    const lead =
      text
        .slice(Math.max(0, start - LONGEST_CLAUSE), start + 1)
        .split(CLAUSE_BREAK)
        .at(-1) ?? '';
    return !cutsWord(start - 1) && !goesOn && !hasNegation(lead.slice(0, -1).toLowerCase());
  }
  return (piece) => {
    for (let at = known.indexOf(piece); piece && at >= 0; at = known.indexOf(piece, at + 1))
      if (isWholeAt(at, piece)) return true;
    return !piece;
  };
}

/** The stretches of a quotation on either side of what it leaves out. */
export const piecesOf = (quotation: string): string[] => quotation.split(/…|\.{3}/).map(bare);

/** Quotations that really are in one of the sources. Quotation marks alone excuse nothing. */
export function quotationsFrom(draft: string, sources: string[]): Span[] {
  const quotations = findAll(QUOTATION, draft);
  const sayers = quotations.length > 0 ? sources.map(sayer) : [];
  return quotations.filter(({ text }) => sayers.some((says) => piecesOf(text).every(says)));
}

export const withoutPlaceholders = (draft: string): string =>
  blankOut(draft, [...findGaps(draft), ...findAll(MARKER, draft)]);

/** Each quotation gives way to spaces and a stop, so that the words on either side of it do not run together. */
export const withoutQuotations = (draft: string, quotations: Span[]): string =>
  quotations.reduce((text, { start, end }) => {
    const stop = /[.!?]/.test(text.charAt(end - 2)) ? '.' : ';';
    return text.slice(0, start) + stop.padStart(end - start) + text.slice(end);
  }, draft);

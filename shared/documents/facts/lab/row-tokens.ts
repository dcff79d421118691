import { FIGURE, SCALE } from '../../../text/numbers';
import type { Span } from '../../../text/spans';
import { type LabUnit, leadingUnit } from '../topics/lab-units';

/** One piece of a report's row. An `outcome` is a result in words, and a `flag` marks a value as high or low. */
export interface Token extends Span {
  sort: 'range' | 'number' | 'outcome' | 'unit' | 'flag' | 'word';
  text: string;
  unit?: LabUnit;
}

const LIMIT = '(?:[<>]=?|=[<>]|[≤≥]|[<>] ?or ?=|up ?to|(?:less|more|greater) than|below|above)';

export const RANGE = new RegExp(`${FIGURE}(?: ?${SCALE})? ?(?:[-–]|to) ?${FIGURE}|${LIMIT} ?${FIGURE}`, 'i');

const PATTERNS = Object.entries({
  range: RANGE.source,
  number: String.raw`${FIGURE}(?![/:]\d)`,
  outcome: String.raw`(?:positive|negative|(?:non[- ]?)?reactive|(?:not )?detected|equivocal|borderline|absent|nil)\b`,
  flag: String.raw`(?:h|l|high|low|critical(?:ly)?|normal)(?![\w/.-])|[↑↓▲▼*#]`,
  word: String.raw`[\p{L}\d][\p{L}\d]*(?:[-/.:'][\p{L}\d]+)*`,
}).map(([sort, source]) => ({ sort: sort as Token['sort'], pattern: new RegExp(`^(?:${source})`, 'iu') }));

function tokenAt(rest: string, start: number): Token | null {
  const token = (sort: Token['sort'], length: number) => ({
    sort,
    text: rest.slice(0, length),
    start,
    end: start + length,
  });
  // An "L" that stands alone in a row says "low", and a bare 103 is a number.
  const unit = /^(?:\s|l(?![\w/])|10\d(?! ?\/))/i.test(rest) ? null : leadingUnit(rest);
  if (unit) return { ...token('unit', unit.length), unit: unit.unit };
  for (const { sort, pattern } of PATTERNS) {
    const length = pattern.exec(rest)?.[0].length;
    if (length) return token(sort, length);
  }
  return null;
}

/** The pieces of a line, without the spaces and marks between them. */
export function tokensOf(line: string): Token[] {
  const tokens: Token[] = [];
  for (let at = 0; at < line.length; ) {
    const token = line[at] === ' ' ? null : tokenAt(line.slice(at), at);
    if (token) tokens.push(token);
    at = token?.end ?? at + 1;
  }
  return tokens;
}

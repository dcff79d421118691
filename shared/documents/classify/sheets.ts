import { mendMisreadings } from './sorts';

/** A page, or one of the pages that a long text runs together. */
export interface Sheet {
  page: number;
  /** In lower case, with two spaces for every wider gap. */
  text: string;
  /** Its first and last lines, where a running head or foot is printed. */
  margins: string[];
  /** It carries on from the sheet before: by the next page number, or under the same running head or foot. */
  follows: boolean;
}

/** No printed page is longer, so a longer text is taken a sheet at a time. */
const SHEET = /[\s\S]{1,12000}(?:\n|$)|[\s\S]{1,12000}/g;
const MARGIN_LINES = 5;
/** A scanner's stamp is shorter. */
const MIN_RUNNING_LETTERS = 25;

/** How text exported from a merged scan marks its pages. */
const PAGE_BREAK =
  /^[^\w\n]{0,40}(?:(?:page|sheet) \d+(?: ?(?:of|\/) ?\d+)?|page break|next page|new page)[^\w\n]{0,40}$/m;
const PAGE_NUMBER = /\bpage\W{0,3}(\d+)(?: ?(?:of|\/) ?(\d+))?/;

function marginsOf(text: string): string[] {
  const lines = text.split('\n').filter((line) => line.trim());
  return lines.filter((_, at) => at < MARGIN_LINES || at >= lines.length - MARGIN_LINES);
}

function follows(before: string[], margins: string[]): boolean {
  const [last, own] = [before, margins].map((lines) => PAGE_NUMBER.exec(lines.join('\n')));
  if (last && own && Number(own[1]) === Number(last[1]) + 1 && own[2] === last[2]) return true;
  const lettersOf = (line: string) => line.replace(/[^a-z]/g, '');
  const running = new Set(before.map(lettersOf));
  const repeated = margins.map(lettersOf).filter((letters) => running.has(letters));
  return own?.[1] !== '1' && repeated.join('').length >= MIN_RUNNING_LETTERS;
}

export function sheetsOf(pages: string[]): Sheet[] {
  const sheets: Sheet[] = [];
  for (const [index, printed] of pages.entries()) {
    const page = mendMisreadings(printed.toLowerCase()).replace(/[ \t]{2,}|\t/g, '  ');
    for (const part of pages.length > 1 ? [page] : page.split(PAGE_BREAK)) {
      for (const text of part.match(SHEET) ?? []) {
        const margins = marginsOf(text);
        sheets.push({ page: index + 1, text, margins, follows: follows(sheets.at(-1)?.margins ?? [], margins) });
      }
    }
  }
  return sheets;
}

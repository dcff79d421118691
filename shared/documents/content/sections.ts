import { type Sort, sortsTitled } from './sorts';

/** The lines of a page from one heading, or one letterhead, to the next. */
export interface Section {
  /** In lower case. */
  text: string;
  titles: Sort[];
  /** Its headings' own words. */
  heading: string;
  /** It opens as a paper of its own does, with a letterhead or the patient's particulars. */
  opensPaper: boolean;
}

/** No printed page is longer. The rest of a longer one is not looked at. */
const MAX_PAGE_LENGTH = 30_000;
const MAX_HEADING_LENGTH = 90;
/** A heading this near the last one, or a letterhead, belongs with it. */
const HEAD_LINES = 5;

const LIST_ENTRY = /^\s*(?:\(?(?:\d{1,2}|[a-z]|[ivx]{2,4})[.)]\s|\d{1,2}\s{2}|[-*•·☐☑☒✓✔]\s+\w|\[.?\]|\(.?\))/;
const TICKED = /(?:\s{2}|: ?|- )(?:yes|no|y|n|enclosed|attached|pending|awaited|received|\[.?\]|[☐☑☒✓✔])\s*$/;
/** An amount or a result after the words makes them a row of a table. */
const FIGURE =
  /^[\s:|.-]*(?:rs\.?|₹)?\s*(?:[\d,.]+(?![\d/.-]*[/.-]\d\d)(?:\s|$|\/-)|positive|negative|reactive|normal)/;
const HEADING_PARTS = /\s{2,}|\t|\s[-–—/]\s|[|(),:;[\]]/;
const PAGE_BREAK =
  /^\W*(?:page|sheet|scan|document) \d+(?: ?(?:of|\/) ?\d+)?\W*$|^\W*(?:page break|next page|new page|end of report)\W*$/;
const INSTITUTION =
  /^\W*(?:[a-z&.'’]+ ){1,5}(?:hospitals?|laborator(?:y|ies)|labs?|pathlabs?|diagnostics?|clinic|cent(?:re|er)|nursing home|pharmacy|medicals|imaging|scans|bank|pvt|ltd|limited)\b(?! (?:course|stay|charges|bill))/;
const PROSE = /\b(?:in|the|to|at|from|was|by|for|during|with|our|this)\b/;
const PARTICULARS = /^\W*(?:patient(?:'s)?(?: name)?|pt\.?(?: name)?|name)\s*:/;

function titlesIn(line: string): Sort[] {
  if (LIST_ENTRY.test(line) || TICKED.test(line)) return [];
  const parts = line
    .trim()
    .replace(/^(?:sub(?:ject)?|re|test(?: name)?|investigation|study|exam(?:ination)?) ?[:.-] ?/, '')
    .split(HEADING_PARTS);
  return parts.slice(0, 4).flatMap((part, at) => {
    if (!part || part.length > MAX_HEADING_LENGTH) return [];
    const [before, after] = [line.slice(0, line.indexOf(part)), line.slice(line.indexOf(part) + part.length)];
    const isField = /^\s*:\s*\S/.test(after) || (at > 0 && /(?:[:,;]\s*)$/.test(before));
    const isSentence = /^[,;]/.test(after) && /[,;].*[,;]/.test(after);
    return isField || isSentence || FIGURE.test(after) ? [] : sortsTitled(part.trim());
  });
}

const isLetterhead = (line: string) => !PROSE.test(INSTITUTION.exec(line)?.[0] ?? 'the');

/** Cuts a page where another document may begin. Whether one does is for `papers.ts` to weigh. */
export function sectionsOf(page: string): Section[] {
  const lines = page
    .slice(0, MAX_PAGE_LENGTH)
    .toLowerCase()
    .split('\n')
    .filter((line) => /[\p{L}\d℞]/u.test(line));
  const sections: (Section & { lines: number })[] = [];
  for (const [at, line] of lines.entries()) {
    const titles = titlesIn(line);
    const afterBreak = PAGE_BREAK.test(lines[at - 1] ?? '');
    const letterhead = isLetterhead(line) && lines.length - at > 3;
    let section = sections.at(-1);
    if (!section || afterBreak || (section.lines >= HEAD_LINES && (titles.length > 0 || letterhead))) {
      section = { text: '', titles: [], heading: '', opensPaper: false, lines: 0 };
      sections.push(section);
    }
    if (section.lines < HEAD_LINES && (letterhead || PARTICULARS.test(line))) section.opensPaper = true;
    if (titles.length > 0) section.heading += `${line}\n`;
    section.titles.push(...titles);
    section.text += `${line.replace(/[ \t]{3,}/g, '  ')}\n`;
    section.lines++;
  }
  return sections;
}

import { BULLET, listedLines } from './lists';
import { GREETING } from './page-form';
import { type Sort, sortsNamed, sortsTitled } from './sorts';

/** The lines of a page from one heading, or one letterhead, to the next. */
export interface Section {
  /** In lower case. */
  text: string;
  /** The sorts whose title stands by itself in the first lines. */
  titles: Sort[];
  /** The sorts whose title is among other words in the first lines. */
  hints: Sort[];
  /** The lines that hold either. */
  heading: string;
  /** How many of its lines are entries in a list of documents. */
  listed: number;
  /** It opens as a paper of its own does: after a rule, with a letterhead, or with the patient's particulars. */
  opensPaper: boolean;
}

const MAX_HEADING_LENGTH = 130;
const MAX_HEADING_PARTS = 5;
/** A heading this near the last one, or a letterhead, belongs with it. */
const HEAD_LINES = 5;
const HINT_LINES = 3;

/** A list within one line: `Enclosed: discharge summary, bills`. */
const INLINE_LIST = /(?:enclos\w*|\bencl|attach\w*|contents|documents|required|\badv\w*) ?:|\[.?\]|[☐☑☒]/;
/** An amount or a result after the words makes them a row of a table. A date does not. */
const FIGURE =
  /^[\s:|.-]*(?:rs\.?|₹)?\s*(?:[\d,.]+(?:\s{2}|$|\/-)(?<!\d\.\d\d\.\d{2,4}\s*)|positive|negative|reactive|normal)/;
const HEADING_PARTS = /\s{2}|\s[-–—/]\s|[|(),:;[\]]/;
/** `No. R-5109`, after a title. */
const SERIAL = / (?:no\b|#).*/;
const SUBJECT = /^(?:sub(?:ject)?|re|test(?: name)?|investigation|study|exam(?:ination)?|annexure(?: \w)?) ?[:.-] ?/;
const SENTENCE =
  /\b(?:is|was|are|were|has|have|please|kindly|pls|send|bring|cannot|against|towards|check|repeat|we|you|your|as per|advi[cs]ed?|adv)\b/;
const RULE = /^\s*[-=_*~#]{8,}\s*$/;
const INSTITUTION = new RegExp(
  `^\\W*(?:[a-z&.'’]+ ){1,5}(?:hospitals?|laborator(?:y|ies)|labs?|path ?labs?|pathology|diagnostics?|clinic|cent(?:re|er)|` +
    'nursing home|pharmacy|medicals|imaging|scans|bank|pvt|ltd|limited)\\b(?! (?:course|stay|charges|bill))',
);
const PROSE = /\b(?:in|the|to|at|from|was|by|for|during|with|our|this)\b/;
const PARTICULARS = /^\W*(?:patient(?:'s)?(?: name)?|pt\.?(?: name)?|name) ?:/;

/** `12/10 CBC 1 350` is a line of a bill. */
const DATED_ROW = /^\d\d?[/.-]\d\d?\b.*\s\d[\d,.]+$/;

const canBeHeading = (line: string) =>
  line.length <= MAX_HEADING_LENGTH && ![BULLET, INLINE_LIST, DATED_ROW].some((list) => list.test(line));
const isLetterhead = (line: string) => !PROSE.test(INSTITUTION.exec(line)?.[0] ?? 'the');

function titlesIn(whole: string): Sort[] {
  if (!canBeHeading(whole)) return [];
  const line = whole.replace(SUBJECT, '');
  return line.split(HEADING_PARTS, MAX_HEADING_PARTS).flatMap((part) => {
    const at = line.indexOf(part);
    const [before, after] = [line.slice(0, at), line.slice(at + part.length)];
    const isField = /^ *: *\S/.test(after) || /[:,;] *$/.test(before);
    const isList = /^[,;].*[,;]/.test(after);
    if (!part || isField || isList || FIGURE.test(after)) return [];
    return sortsTitled(
      SERIAL.test(part) && !/^(?:receipt|mlc|fir|passport) /.test(part) ? part.replace(SERIAL, '') : part,
    );
  });
}

/** Cuts a page where another document may begin. Whether one does is for `papers.ts` to weigh. */
export function sectionsOf(sheet: string): Section[] {
  const lines = sheet.split('\n').map((line) => line.trim());
  const listed = listedLines(lines);
  const sections: Section[] = [];
  let depth = 0;
  let hasGreeted = false;
  for (const [at, line] of lines.entries()) {
    if (!/[\p{L}\d℞]/u.test(line)) continue;
    const isListing = listed.has(at);
    // Below its greeting, only a letter's subject says what the letter is.
    const isMention = isListing || (hasGreeted && depth < HEAD_LINES && !SUBJECT.test(line));
    const titles = isMention ? [] : titlesIn(line);
    const letterhead = isLetterhead(line) && lines.length - at > 3;
    let section = sections.at(-1);
    // A short paper, such as a lab slip, is over before the usual head would be.
    const isHeadOver =
      depth >= HEAD_LINES || (depth >= 2 && !!section?.titles.length && !/\w/.test(lines[at - 1] ?? ''));
    if (!section || (isHeadOver && (titles.length > 0 || letterhead))) {
      const afterRule = lines.slice(Math.max(0, at - 2), at).some((above) => RULE.test(above));
      section = {
        text: '',
        titles: [],
        hints: [],
        heading: '',
        listed: 0,
        opensPaper: afterRule && !RULE.test(lines[at + 1] ?? ''),
      };
      sections.push(section);
      depth = 0;
      hasGreeted = false;
    }
    const hints =
      depth < HINT_LINES && !isListing && canBeHeading(line) && !SENTENCE.test(line) ? sortsNamed(line) : [];
    if (depth < HEAD_LINES && (letterhead || PARTICULARS.test(line))) section.opensPaper = true;
    if (titles.length + hints.length > 0) section.heading += `${line}\n`;
    section.titles.push(...titles);
    section.hints.push(...hints);
    if (isListing) section.listed++;
    section.text += `${line}\n`;
    hasGreeted ||= GREETING.test(line);
    depth++;
  }
  return sections;
}

import { type Form, formOf } from './page-form';
import { type Section, sectionsOf } from './sections';
import { type Sheet, sheetsOf } from './sheets';
import { withoutSmallPrint } from './small-print';
import { retells, type Sort } from './sorts';
import { CERTAIN_POINTS, ENOUGH_POINTS, TITLE_POINTS, weigh } from './weigh';
import { bindWordings, isWording } from './wordings';

/** One document within a file, or as much of it as lies on one sheet. */
export interface Paper {
  sort: Sort | null;
  sheet: Sheet;
  form: Form;
  text: string;
  /** Its headings, or those of the page that it continues. */
  heading: string;
  /** What its own head says that it is. */
  title: Sort | undefined;
}

/** What a page gains as the next page of the paper before it, twice over if that paper retells others. */
const FOLLOWING_POINTS = 2.5;
/** What the file's name or slot adds to a sort that the text gives some ground for. */
const CLAIMED_POINTS = 1.5;
/** A page holds a few papers at most. Past this many sections the rest is weighed as one. */
const MAX_SECTIONS = 30;

const isOpenLetter = ({ greets, signsOff }: Form) => greets && !signsOff;

/** Until a letter is signed, sentences under a document's name are about that document. */
function goesOnWithLetter({ text, titles, opensPaper }: Section): boolean {
  const { prose, particulars, greets } = formOf(text);
  return prose && !greets && particulars <= 1 && !(opensPaper && titles.length > 0);
}

/** Whether a section is a document of its own, and not a part of the paper that it follows on the same page. */
function beginsPaper(section: Section, paper: Section): boolean {
  if (isOpenLetter(formOf(paper.text)) && goesOnWithLetter(section)) return false;
  const [host, own] = [weigh(paper), weigh(section)];
  if (!host.sort || !own.sort) return false;
  const isTitled = section.titles.includes(own.sort);
  if (section.opensPaper) return isTitled || own.points >= CERTAIN_POINTS;
  if (!isTitled || own.sort === host.sort || own.sort === 'other' || own.sort === 'prescription') return false;
  return own.points >= TITLE_POINTS + (retells(host.sort) ? CERTAIN_POINTS : 2);
}

function joinSections(sheet: string, inLetter: boolean): Section[] {
  const form = formOf(sheet);
  const isOnePaper = form.terms || isWording({ text: sheet, form, title: undefined });
  const papers: Section[] = [];
  for (const [at, section] of sectionsOf(sheet).entries()) {
    const last = papers.at(-1);
    const joins = isOnePaper || at >= MAX_SECTIONS || (inLetter && goesOnWithLetter(section));
    if (!last || (!joins && beginsPaper(section, last))) papers.push(section);
    else {
      // A long letterhead and the patient's particulars can push the title out of the first section.
      const isHead = at === 1 && !joins && last.titles.length === 0 && !formOf(last.text).greets;
      if (isHead && !weigh(last).sort) last.titles = section.titles;
      if (section.titles.length > 0) last.heading += section.heading;
      last.listed += section.listed + (section.titles.length > 0 && isOpenLetter(formOf(last.text)) ? 1 : 0);
      last.text += section.text;
    }
  }
  return papers;
}

/** A page with a letterhead or a title of its own continues the last paper only if its wording plainly does. */
function followingPoints(section: Section, sort: Sort, wording: number): number {
  if (section.opensPaper && section.titles.length > 0) return 0;
  const standsAlone = section.opensPaper || section.titles.length > 0;
  // A summary's second page is often mostly results, and only its closing words give it away.
  if (sort === 'discharge_summary' && wording >= ENOUGH_POINTS && !section.opensPaper)
    return TITLE_POINTS + CERTAIN_POINTS;
  if (retells(sort) && wording >= (standsAlone ? ENOUGH_POINTS : 2)) return 2 * FOLLOWING_POINTS;
  return standsAlone ? 0 : FOLLOWING_POINTS;
}

/** The documents on a file's pages, in order. `claimed` is what its name and its slot say that it is. */
export function papersOf(pages: string[], claimed: Sort[]): Paper[] {
  const papers: Paper[] = [];
  let inLetter = false;
  for (const sheet of sheetsOf(pages)) {
    for (const [at, section] of joinSections(withoutSmallPrint(sheet.text), inLetter).entries()) {
      const last = papers.at(-1);
      const previous = at === 0 && last && !isWording(last) ? last : undefined;
      const favour = (sort: Sort, wording: number) =>
        (claimed.includes(sort) ? CLAIMED_POINTS : 0) +
        (sort === previous?.sort ? followingPoints(section, sort, wording) : 0);
      const form = formOf(section.text);
      const continuesLetter: boolean = inLetter && !form.terms && goesOnWithLetter(section);
      const weighed = weigh(section, favour).sort;
      // A letter's first page may not yet say what was decided.
      const sort = continuesLetter && weighed !== 'denial_letter' ? (last?.sort ?? 'other') : weighed;
      const heading = section.heading || (sort === previous?.sort ? previous.heading : '');
      papers.push({ sort, sheet, form, text: section.text, heading, title: section.titles[0] });
      inLetter = (continuesLetter || form.greets) && !form.signsOff;
    }
  }
  return bindWordings(papers);
}

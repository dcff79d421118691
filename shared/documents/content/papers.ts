import { type Section, sectionsOf } from './sections';
import { retells, type Sort, wordingPoints } from './sorts';

/** One document within a file, or as much of it as lies on one page. */
export interface Paper {
  sort: Sort | null;
  page: number;
  text: string;
  heading: string;
}

/** A paper's first title says what it is. Later ones may be only the headings of its parts. */
const TITLE_POINTS = 6;
const HINT_POINTS = 3;
/** What the file's name or slot adds to a sort that the text gives some ground for. */
const CLAIMED_POINTS = 1.5;
/** What a page gains as the next page of the paper before it, twice over if that paper retells others. */
const FOLLOWING_POINTS = 2.5;
const ENOUGH_POINTS = 4;
/** A slip of a few lines cannot gather many points, so a clear lead is enough. */
const SLIP = { length: 500, points: 2.7, lead: 1.3 };
/** Enough to stand alone without a title, straight after another paper. */
const CERTAIN_POINTS = 8;
/** A page holds a few papers at most. Past this many sections the rest is weighed as one. */
const MAX_SECTIONS = 30;

/** How text exported from a merged scan marks its pages. */
const PAGE_BREAK =
  /^[^\w\n]{0,40}(?:(?:page|sheet) \d+(?: ?(?:of|\/) ?\d+)?|page break|next page|new page)[^\w\n]{0,40}$/im;

/** A title that another sort often goes under, as `Certificate` above the words of an emergency certificate. */
const SHARES_TITLE: Partial<Record<Sort, Sort>> = {
  doctor_certificate: 'emergency_certificate',
  prescription: 'first_consultation',
};

type Favour = (sort: Sort, wording: number) => number;

function weigh({ text, titles, hints }: Section, favour: Favour = () => 0): { sort: Sort | null; points: number } {
  const [title] = titles;
  const ranked = [...wordingPoints(text)].map(([sort, wording]) => {
    const isTitled = sort === title || (title && sort === SHARES_TITLE[title] && wording >= ENOUGH_POINTS);
    const isHinted = titles.includes(sort) || (hints.includes(sort) && wording > 0);
    const own = wording + (isTitled ? TITLE_POINTS : isHinted ? HINT_POINTS : 0);
    return { sort, points: own > 0 ? own + favour(sort, wording) : 0 };
  });
  const [best, second] = ranked.sort((a, b) => b.points - a.points);
  if (!best || !second) return { sort: null, points: 0 };
  const leadsSlip =
    text.length <= SLIP.length && best.points >= SLIP.points && best.points - second.points >= SLIP.lead;
  return best.points >= ENOUGH_POINTS || leadsSlip ? best : { sort: null, points: 0 };
}

/** Whether a section is a document of its own, and not a part of the paper that it follows on the same page. */
function beginsPaper(section: Section, paper: Section): boolean {
  const [host, own] = [weigh(paper), weigh(section)];
  if (!host.sort || !own.sort) return false;
  const isTitled = section.titles.includes(own.sort);
  if (section.opensPaper) return isTitled || own.points >= CERTAIN_POINTS;
  if (!isTitled || own.sort === host.sort || own.sort === 'other' || own.sort === 'prescription') return false;
  return own.points >= TITLE_POINTS + (retells(host.sort) ? CERTAIN_POINTS : 2);
}

function joinSections(page: string): Section[] {
  const papers: Section[] = [];
  for (const [at, section] of sectionsOf(page).entries()) {
    const last = papers.at(-1);
    if (!last || (at < MAX_SECTIONS && beginsPaper(section, last))) papers.push(section);
    else {
      // A long letterhead and the patient's particulars can push the title out of the first section.
      if (at === 1 && last.titles.length === 0 && !weigh(last).sort) last.titles = section.titles;
      if (section.titles.length > 0) last.heading += section.heading;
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
  for (const [index, page] of pages.entries()) {
    for (const sheet of page.split(PAGE_BREAK, MAX_SECTIONS)) {
      for (const [at, section] of joinSections(sheet).entries()) {
        const previous = at === 0 ? papers.at(-1) : undefined;
        const { sort } = weigh(
          section,
          (each, wording) =>
            (claimed.includes(each) ? CLAIMED_POINTS : 0) +
            (each === previous?.sort ? followingPoints(section, each, wording) : 0),
        );
        const heading = section.heading || (sort === previous?.sort ? previous.heading : '');
        papers.push({ sort, page: index + 1, text: section.text, heading });
      }
    }
  }
  return papers;
}

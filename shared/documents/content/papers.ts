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
const SUBTITLE_POINTS = 2;
/** What the file's name or slot adds to a sort that the text gives some ground for. */
const CLAIMED_POINTS = 2;
/** What a page gains as the next page of the paper before it. */
const FOLLOWING_POINTS = 3;
const ENOUGH_POINTS = 4.5;
/** Enough to stand alone without a title, straight after another paper. */
const CERTAIN_POINTS = 8;

/** A heading that one sort often has above another's title, as `Certificate` above an emergency certificate's words. */
const SHARES_TITLE: Partial<Record<Sort, Sort[]>> = {
  doctor_certificate: ['emergency_certificate'],
  prescription: ['first_consultation'],
};

type Joined = Section & { subtitles: Sort[] };

function weigh({ text, titles, subtitles = [] }: Section & Partial<Joined>, favoured: Map<Sort, number>) {
  const first = titles.slice(0, 1).flatMap((sort) => [sort, ...(SHARES_TITLE[sort] ?? [])]);
  let best: { sort: Sort | null; points: number } = { sort: null, points: ENOUGH_POINTS - 0.01 };
  for (const [sort, wording] of wordingPoints(text)) {
    const isShared = first.indexOf(sort) > 0;
    const title = first.includes(sort) && (!isShared || wording >= ENOUGH_POINTS) ? TITLE_POINTS : 0;
    const own = wording + (title || ([...titles, ...subtitles].includes(sort) ? SUBTITLE_POINTS : 0));
    const points = own > 0 ? own + (favoured.get(sort) ?? 0) : 0;
    if (points > best.points) best = { sort, points };
  }
  return best;
}

/** Whether a section is a document of its own, and not a part of the paper that it follows on the same page. */
function beginsPaper(section: Section, paper: Joined): boolean {
  const [host, own] = [weigh(paper, new Map()), weigh(section, new Map())];
  if (!host.sort || !own.sort) return false;
  const isTitled = section.titles.includes(own.sort);
  if (section.opensPaper) return isTitled || own.points >= CERTAIN_POINTS;
  if (!isTitled || own.sort === host.sort || own.sort === 'other' || own.sort === 'prescription') return false;
  return own.points >= TITLE_POINTS + (retells(host.sort) ? CERTAIN_POINTS : ENOUGH_POINTS);
}

/** A page holds a few papers at most. Past this many sections the rest is weighed as one. */
const MAX_SECTIONS = 40;

function joinSections(page: string): Joined[] {
  const papers: Joined[] = [];
  for (const [at, section] of sectionsOf(page).entries()) {
    const last = papers.at(-1);
    if (!last || (at < MAX_SECTIONS && beginsPaper(section, last))) papers.push({ ...section, subtitles: [] });
    else {
      // A long letterhead and the patient's particulars can push the title out of the first section.
      const isStillHead = at === 1 && last.titles.length === 0 && !weigh(last, new Map()).sort;
      (isStillHead ? last.titles : last.subtitles).push(...section.titles);
      last.text += section.text;
      last.heading += section.heading;
    }
  }
  return papers;
}

/** The documents on a file's pages, in order. `claimed` is what its name and its slot say that it is. */
export function papersOf(pages: string[], claimed: Sort[]): Paper[] {
  const papers: Paper[] = [];
  for (const [index, page] of pages.entries()) {
    for (const [at, section] of joinSections(page).entries()) {
      const favoured = new Map(claimed.map((sort) => [sort, CLAIMED_POINTS]));
      const previous = papers.at(-1);
      const mayFollow = at === 0 && previous?.sort && !section.opensPaper ? previous.sort : null;
      if (mayFollow) favoured.set(mayFollow, retells(mayFollow) ? 2 * FOLLOWING_POINTS : FOLLOWING_POINTS);
      const sort = weigh(section, favoured).sort;
      const heading = mayFollow && sort === mayFollow && !section.heading ? (previous?.heading ?? '') : section.heading;
      papers.push({ sort, page: index + 1, text: section.text, heading });
    }
  }
  return papers;
}

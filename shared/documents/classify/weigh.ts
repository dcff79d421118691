import { type Form, formOf } from './page-form';
import type { Section } from './sections';
import { isTabular, retells, type Sort, wordingPoints } from './sorts';
import { isWording } from './wordings';

/** A paper's first title says what it is. Later ones may be only the headings of its parts. */
export const TITLE_POINTS = 6;
const HINT_POINTS = 3;
export const ENOUGH_POINTS = 4;
/** A slip of a few lines cannot gather many points, so a clear lead is enough. */
const SLIP = { length: 500, points: 2.7, lead: 1.3 };
/** Enough to stand alone without a title, straight after another paper. */
export const CERTAIN_POINTS = 8;
/** A checklist or a covering letter names at least this many documents. */
const LIST_ENTRIES = { checklist: 3, letter: 2 };

/** A title that another sort often goes under, as `Certificate` above the words of an emergency certificate. */
const SHARES_TITLE: Partial<Record<Sort, Sort>> = {
  doctor_certificate: 'emergency_certificate',
  prescription: 'first_consultation',
};

type Favour = (sort: Sort, wording: number) => number;

/** Words may only mention a paper, so without its title they speak for it only on a page of its form. */
export function fitsForm(sort: Sort, form: Form, listsDocuments = false): boolean {
  if (form.terms) return false;
  const hasFigures = form.figureRows > 1;
  if (isTabular(sort)) return !form.greets && (hasFigures || !(form.prose || form.impersonal || listsDocuments));
  return retells(sort) || hasFigures || !listsDocuments;
}

/** The sort that a section's title, form and wording make it, if any. */
export function weigh(section: Section, favour: Favour = () => 0): { sort: Sort | null; points: number } {
  const { text, titles, hints, listed } = section;
  const [title] = titles;
  const form = formOf(text);
  if (isWording({ text, form, title })) return { sort: 'policy_copy', points: TITLE_POINTS + CERTAIN_POINTS };
  const listsDocuments = listed >= (form.greets ? LIST_ENTRIES.letter : LIST_ENTRIES.checklist);
  const ranked = [...wordingPoints(text)].map(([sort, wording]) => {
    const isTitled = sort === title || (title && sort === SHARES_TITLE[title] && wording >= ENOUGH_POINTS);
    if (!isTitled && !fitsForm(sort, form, listsDocuments)) return { sort, points: 0 };
    // An estimate, or a payer's assessment of a bill, has all the rows of a bill.
    if (title === 'other' && isTabular(sort) && !titles.includes(sort)) return { sort, points: 0 };
    const isHinted = titles.includes(sort) || (hints.includes(sort) && wording > 0);
    const asList = sort === 'other' && listsDocuments ? ENOUGH_POINTS : 0;
    const own = wording + asList + (isTitled ? TITLE_POINTS : isHinted ? HINT_POINTS : 0);
    return { sort, points: own > 0 ? own + favour(sort, wording) : 0 };
  });
  const [best, second] = ranked.sort((a, b) => b.points - a.points);
  if (!best || !second) return { sort: null, points: 0 };
  const leadsSlip =
    text.length <= SLIP.length && best.points >= SLIP.points && best.points - second.points >= SLIP.lead;
  return best.points >= ENOUGH_POINTS || leadsSlip ? best : { sort: null, points: 0 };
}

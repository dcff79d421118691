import { sharedCount } from '../../text/likeness';
import { phrases } from '../../text/phrases';
import { givesOrder } from '../letter/quoting';
import { type Asked, GRANTS, isCitedEntry } from './asked';
import { STAMP, wordsIn } from './blocks';
import { isDoctorsNote } from './paper';
import { isSmallPrint, type Passage } from './passage';
import type { Ranked } from './ranker';
import { type Search, wordsOf } from './search';

export const CHANCES = { shown: 0.15, sure: 0.4 };
/**
 * A desk head would rather strike out one sentence than miss the one that decides, so a small chance is enough. It is
 * least for a sentence that only fills out a quotation, and most for a clause, which may cut both ways.
 */
const LEAST_ODDS = { beside: 0.05, alone: 0.16, clause: 0.33 };
/** Beside a strong answer, a weak sentence only dilutes it. The odds needed rise with this power of all the chances. */
const AMONG_OTHERS = 0.5;
const MIN_CLAUSE_WORDS = 10;
const MAX_ROWS = 3;
/** A letter must stay a letter. Its points share this many quotations, and each may have the least. */
const QUOTATIONS = { letter: 16, point: 6 };
const SAME_WORDS = 0.75;
const MAX_CERTIFIED = 8;
const MAX_CLAUSE_CHARACTERS = 450;

const REFERS_BACK = phrases('^(?:it|this(?! is to)|these|that|they|such|hence|therefore|both|the same|needs|urgent)');
/** A printed wording offers covers that this holder may not have. */
const IF_BOUGHT = phrases('optional|if opted|by choosing|add-?on|rider|additional premium');
/** A term that could hand the payer a new ground. */
const THREATENS = phrases(
  'void|forfeit*|grace period|cover is not available|(?:apply|applies) even if|longer of the two|not opted|afresh|^list|subject to the disease',
);

export const isFit = ({ quote, sort }: Passage): boolean =>
  !(sort !== 'record' && THREATENS.test(quote.toLowerCase())) &&
  !givesOrder(quote) &&
  !(sort === 'wording' && IF_BOUGHT.test(quote.toLowerCase()));

const OF_KIN = phrases(
  '^(?:family h*|(?:\\w+ )?(?:father|mother|brother|sister|aunt|uncle) (?:had|has|is diabetic|died|underwent))',
);

/** What someone only says, asks for or cannot tell is no evidence, nor is what was found by the way. */
const HEARSAY = phrases('^(?:(?:\\w+ )?(?:says|requested|requests)|i (?:do|could) not)|incidental');

const isClause = ({ sort, quote, readOut }: Passage) =>
  sort === 'term' && !readOut && wordsIn(quote) >= MIN_CLAUSE_WORDS;

/** Whether a passage could be offered for a point at all. A definition is quoted only as a standard clause. */
export function mayBeRanked(passage: Passage, asked: Asked): boolean {
  const { sort, quote, readOut } = passage;
  const plain = quote.toLowerCase();
  const isRowWithoutHeads = !readOut && quote.split(' | ').filter((cell) => Number(cell.replace(',', ''))).length > 2;
  const isIdleClause = isClause(passage) && (plain.includes(' means ') || !(GRANTS.test(plain) || /\d/.test(quote)));
  const isDoubt = quote.includes(' ? ') && !isCitedEntry(passage, asked);
  return (
    sort !== 'wording' &&
    isFit(passage) &&
    !isRowWithoutHeads &&
    !isIdleClause &&
    !isDoubt &&
    !OF_KIN.test(plain) &&
    !HEARSAY.test(plain)
  );
}

const repeats = ({ quote, sort }: Passage, other: Passage) =>
  ![sort, other.sort].includes('term') &&
  wordsOf(quote).size > 1 &&
  sharedCount(wordsOf(quote), wordsOf(other.quote)) >= wordsOf(quote).size * SAME_WORDS &&
  (quote.match(/\d+/g) ?? []).every((figure) => other.quote.includes(figure));

/** Whether a sentence may fill out the quotation of another: with a figure, from next to it or from the same dated entry. */
export const fillsOut = ({ paper, block, place, quote, lead }: Passage, other: Passage) =>
  paper === other.paper &&
  block === other.block &&
  /\d/.test(quote) &&
  (Math.abs(place - other.place) === 1 || STAMP.test(lead) || paper.sort !== 'record');

/** The passages that are likely enough for a point, the likeliest first. `certain` are quoted in any case. */
export function likeliest(ranked: Ranked[], certain: Passage[], caution: number): Ranked[] {
  const scale =
    caution *
    Math.max(
      1,
      ranked.reduce((sum, { chance }) => sum + chance, 0),
    ) **
      AMONG_OTHERS;
  const reaches = ({ passage, chance }: Ranked, least: number) =>
    chance / (1 - chance) >= scale * (isClause(passage) ? LEAST_ODDS.clause : least);
  const alone = [...certain, ...ranked.flatMap((one) => (reaches(one, LEAST_ODDS.alone) ? one.passage : []))];
  const isBeside = (passage: Passage) => alone.some((other) => fillsOut(passage, other));
  return ranked
    .filter((one) => alone.includes(one.passage) || (reaches(one, LEAST_ODDS.beside) && isBeside(one.passage)))
    .sort((a, b) => +certain.includes(b.passage) - +certain.includes(a.passage) || b.chance - a.chance);
}

/** The first of them that each say something new, for one of so many points. */
export function choose(likely: Ranked[], points: number): Ranked[] {
  const chosen: Ranked[] = [];
  for (const one of likely) {
    const rows = chosen.filter(({ passage }) => passage.readOut && passage.paper === one.passage.paper);
    const isTooMany = one.passage.readOut && rows.length >= MAX_ROWS;
    if (!isTooMany && !chosen.some(({ passage }) => repeats(one.passage, passage))) chosen.push(one);
  }
  return chosen.slice(0, Math.max(QUOTATIONS.point, QUOTATIONS.letter / points));
}

/** What was found, with the sentences that it cannot be understood without. A short clause is quoted whole. */
export function inContext(found: Passage[], search: Search): Passage[] {
  const passages = found.flatMap((passage) => {
    const { paper, block, place, sort, lead, quote } = passage;
    const ofPaper = search.passages.filter((other) => other.paper === paper && isFit(other));
    const own = ofPaper.filter((other) => other.block === block && other.sort === sort);
    // A doctor's certificate was written for this dispute, so all of it is the answer.
    if (isDoctorsNote(paper))
      return [
        passage,
        ...ofPaper
          .filter((other) => !isSmallPrint(other.quote) && other.quote.split(' ').length > 3)
          .slice(0, MAX_CERTIFIED),
      ];
    if (sort === 'term' && lead && own.map((other) => other.quote).join().length <= MAX_CLAUSE_CHARACTERS) return own;
    return [passage, ...own.filter((other) => other.place === place - 1 && REFERS_BACK.test(quote.toLowerCase()))];
  });
  return [...new Set(passages)];
}

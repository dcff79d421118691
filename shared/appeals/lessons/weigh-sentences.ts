import { hasWon } from '../../claims/outcome';
import type { Lesson } from '../../history/lesson';
import { sharedCount } from '../../text/likeness';
import type { Steer } from '../letter/draft';
import { isFit } from '../passages/choose';
import { type Search, wordsOf } from '../passages/search';
import { likenessAmong, spread } from './spread';

export type Said = Omit<Steer, 'id' | 'reason'>;

/** Encoding sixty pages would take a minute, so only the sentences that share most words with the lessons are weighed. */
const MAX_WEIGHED = 160;
const MIN_TELLING_WORDS = { step: 2, sentence: 3 };
/** From the first, an appeal offered a sentence's like. From the second, two steps say the same. */
const ALIKE = { offered: 0.15, same: 0.5 };
/** Of the appeals that offered a sentence's like, the nearer are counted. Even a fainter win keeps it from being left out. */
const SHARE_OF_NEAREST = { won: 0.7, lost: 0.4 };
const USUAL_SHARE = 0.6;
/** A letter that lost may still have held good evidence, and one that won some that was idle. */
const WEIGHT_OF_OTHER_SIDE = 0.4;
/** Most of a patient's sentences decide nothing. Marking each so discounts those that are a little like everything. */
const SENTENCE = { value: 0, doubt: 3 };
const DOUBT_OF_ONE_APPEAL = 10;
const MIN_SCORE = 0.015;
const SHARE_OF_BEST = 0.35;
const MOST = 4;
/** Leaving out good evidence costs more than quoting idle evidence. */
const LOSSES_TO_A_WIN = 3;
/** One loss is enough to leave a thing out only when something else has won. */
const MIN_LOSSES_ALONE = 2;

const isHeading = (quote: string) => quote === quote.toUpperCase() && !quote.endsWith('.');

function sentencesToWeigh({ passages }: Search, steps: string[]) {
  const offered = new Set(steps.flatMap((step) => [...wordsOf(step)]));
  const quotable = passages.filter(
    (passage) => passage.sort !== 'wording' && passage.sort !== 'advice' && isFit(passage),
  );
  return [...new Map(quotable.map(({ quote, readOut }) => [quote, readOut ?? quote]))]
    .map(([quote, text]) => ({ quote, text, words: wordsOf(text) }))
    .filter(({ quote, words }) => words.size >= MIN_TELLING_WORDS.sentence && !isHeading(quote))
    .map((sentence) => ({ ...sentence, shared: sharedCount(sentence.words, offered) }))
    .sort((a, b) => b.shared - a.shared)
    .slice(0, MAX_WEIGHED);
}

/** Which of this patient's sentences are like those that separate a payer's wins from its losses. */
export async function weighSentences(lessons: Lesson[], search: Search): Promise<Said[]> {
  const steps = [...new Set(lessons.flatMap((lesson) => lesson.steps))].filter(
    (step) => wordsOf(step).size >= MIN_TELLING_WORDS.step,
  );
  if (steps.length === 0) return [];
  const sentences = sentencesToWeigh(search, steps);
  const likeness = await likenessAmong([...steps, ...sentences.map(({ text }) => text)], search.encoder);
  const argued = lessons.filter((lesson) => lesson.steps.length > 0);
  const offering = (some: string[]) => argued.filter((lesson) => lesson.steps.some((step) => some.includes(step)));
  const countOf = (some: Lesson[], won: boolean) => some.filter((lesson) => hasWon(lesson) === won).length;
  const stepsLike = (row: number, least: number) =>
    steps
      .map((step, at) => ({ step, like: likeness[row]?.[at] ?? 0 }))
      .filter(({ like }) => like >= least)
      .sort((a, b) => b.like - a.like)
      .map(({ step }) => step);
  // What most wins and most losses said teaches nothing.
  const usual = steps.filter((_, at) => {
    const saying = offering(stepsLike(at, ALIKE.same));
    return [true, false].every((won) => countOf(saying, won) > countOf(argued, won) * USUAL_SHARE);
  });

  function ranked(won: boolean) {
    const marks = steps.map((step) => {
      const by = offering([step]);
      const lead = countOf(by, won) - WEIGHT_OF_OTHER_SIDE * countOf(by, !won);
      return { value: usual.includes(step) ? 0 : lead / by.length, doubt: DOUBT_OF_ONE_APPEAL / by.length };
    });
    const scores = spread(likeness, [...marks, ...sentences.map(() => SENTENCE)]).slice(steps.length);
    const least = Math.max(MIN_SCORE, SHARE_OF_BEST * Math.max(...scores));
    return sentences
      .flatMap(({ quote }, at) => {
        const score = scores[at] ?? 0;
        if (score < least) return [];
        const nearest = Math.max(...(likeness[steps.length + at]?.slice(0, steps.length) ?? []));
        const alike = stepsLike(
          steps.length + at,
          Math.max(ALIKE.offered, nearest * SHARE_OF_NEAREST[won ? 'won' : 'lost']),
        ).filter((step) => !usual.includes(step));
        const like = alike.find((step) => countOf(offering([step]), won) > 0);
        const by = offering(alike);
        const isBorneOut = like && countOf(by, won) >= countOf(by, !won) * (won ? 1 : LOSSES_TO_A_WIN);
        return isBorneOut ? { score, said: { about: quote, like, lessons: by } } : [];
      })
      .sort((a, b) => b.score - a.score)
      .map(({ said }) => said);
  }
  const won = ranked(true).slice(0, MOST);
  const lost = ranked(false).filter((said) => won.length > 0 || countOf(said.lessons, false) >= MIN_LOSSES_ALONE);
  return [
    ...won.map((said): Said => ({ ...said, use: 'quote' })),
    ...lost.slice(0, MOST).map((said): Said => ({ ...said, use: 'leave_out' })),
  ];
}

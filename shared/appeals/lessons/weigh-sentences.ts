import { hasWon } from '../../claims/outcome';
import type { Lesson } from '../../history/lesson';
import { sum } from '../../sum';
import { sharedCount } from '../../text/likeness';
import type { Steer } from '../letter/draft';
import { isFit } from '../passages/choose';
import { chanceOf } from '../passages/ranker';
import { type Search, wordsOf } from '../passages/search';
import EVIDENCE_WORDS from './evidence-words.json' with { type: 'json' };
import { kernelRidge, likenessAmong } from './kernel-ridge';
import { areOpposites } from './opposites';

export type Advised = Omit<Steer, 'id' | 'reason'>;

/** Encoding sixty pages would take a minute, so only the sentences that share most words with the lessons are weighed. */
const MAX_WEIGHED = 160;
const MIN_TELLING_WORDS = 2;
const DOUBT_OF_ONE_APPEAL = 10;
/** Most of a patient's sentences decide nothing. Labelling each so discounts those that are a little like everything. */
const IDLE = { value: 0, doubt: 2 };

/** A short file is scored as part of one of this length, and scores this close together are not told apart. */
const USUAL_FILE = { sentences: 100, deviation: 0.008 };
/** A step is like a sentence from this likeness, if it is also within this share of the nearest step. */
const ALIKE = { least: 0.25, shareOfNearest: 0.7 };
/** What this share of the wins and of the losses all said, in words this alike, teaches nothing. */
const USUAL = { share: 0.6, likeness: 0.7 };
/** A desk head would rather strike out a sentence than miss the one that decides, so a small chance is enough. */
const TO_QUOTE = { chance: 0.03, chanceIfEvidence: 0.26, most: 4 };
/** One loss may be chance, and must not take a fact out of the letter. */
const TO_LEAVE_OUT = { chanceOfEvidence: 0.05, likeLosses: 1, losses: 2 };

const WEIGHTS = new Map(Object.entries(EVIDENCE_WORDS));
const countOf = (lessons: Lesson[], won: boolean) => lessons.filter((lesson) => hasWon(lesson) === won).length;

/** Below nought for the routine of any ward or office, such as linen changed and forms filed. */
const wordingOf = (words: Set<string>) =>
  sum([...words].map((word) => WEIGHTS.get(word) ?? 0)) / Math.sqrt(words.size + 1);

/** How far each score stands out, in standard deviations. A short file is taken as part of one of the usual length. */
function standardised(scores: number[]): number[] {
  const count = Math.max(scores.length, USUAL_FILE.sentences);
  const mean = sum(scores) / count;
  const deviation = Math.sqrt(sum(scores.map((score) => score ** 2)) / count - mean ** 2);
  return scores.map((score) => (score - mean) / Math.max(deviation, USUAL_FILE.deviation));
}

/** Two logistic models, fitted to labelled histories: whether it is evidence on the point, and if so whether it wins. */
const chancesOf = (likeWins: number, likeLosses: number, wording: number) => ({
  isEvidence: chanceOf(0.8 * likeWins + likeLosses + 1.8 * wording - 5),
  wins: chanceOf(1.1 * likeWins - 0.9 * likeLosses - 1.8),
});

const isHeading = (quote: string) => quote === quote.toUpperCase() && !quote.endsWith('.');

function sentencesToWeigh({ passages }: Search, steps: string[]) {
  const offered = new Set(steps.flatMap((step) => [...wordsOf(step)]));
  const quotable = passages.filter((passage) => passage.sort !== 'wording' && isFit(passage));
  return [...new Map(quotable.map(({ quote, readOut }) => [quote, readOut]))]
    .map(([quote, readOut]) => ({ quote, readOut, text: readOut ?? quote, words: wordsOf(readOut ?? quote) }))
    .filter(({ quote, words }) => words.size >= MIN_TELLING_WORDS && !isHeading(quote))
    .map((sentence) => ({ ...sentence, shared: sharedCount(sentence.words, offered) }))
    .sort((a, b) => b.shared - a.shared)
    .slice(0, MAX_WEIGHED);
}

type Weighed = ReturnType<typeof sentencesToWeigh>[number] & { at: number };

/** Which of this patient's sentences are like those that won with a payer, and which like those that lost. */
export async function weighSentences(lessons: Lesson[], search: Search): Promise<Advised[]> {
  const steps = [...new Set(lessons.flatMap((lesson) => lesson.steps))]
    .filter((text) => wordsOf(text).size >= MIN_TELLING_WORDS)
    .map((text) => ({ text, by: lessons.filter((lesson) => lesson.steps.includes(text)) }));
  if (steps.length === 0) return [];
  const sentences = sentencesToWeigh(
    search,
    steps.map(({ text }) => text),
  );
  const likeness = await likenessAmong(
    [...steps, ...sentences].map(({ text }) => text),
    search.encoder,
  );
  const argued = lessons.filter((lesson) => lesson.steps.length > 0);
  const usual = steps.filter((_, at) => {
    const saying = new Set(
      steps.flatMap(({ by }, other) => ((likeness[at]?.[other] ?? 0) >= USUAL.likeness ? by : [])),
    );
    return [true, false].every((won) => countOf([...saying], won) > countOf(argued, won) * USUAL.share);
  });
  const [likeWins = [], likeLosses = []] = [true, false].map((won) => {
    const labels = steps.map((step) => ({
      value: usual.includes(step) ? 0 : countOf(step.by, won) / step.by.length,
      doubt: DOUBT_OF_ONE_APPEAL / Math.sqrt(step.by.length),
    }));
    return standardised(kernelRidge(likeness, [...labels, ...sentences.map(() => IDLE)]).slice(steps.length));
  });

  /** The appeals that offered evidence like a sentence, if enough had this result and the nearest did not say its opposite. */
  function adviceOn({ quote, readOut, text, at }: Weighed, use: 'quote' | 'leave_out', enough: number): Advised[] {
    const agrees = (lesson: Lesson) => hasWon(lesson) === (use === 'quote');
    const nearestFirst = steps
      .flatMap((step, place) =>
        usual.includes(step) ? [] : { ...step, like: likeness[steps.length + at]?.[place] ?? 0 },
      )
      .sort((a, b) => b.like - a.like);
    const nearest = nearestFirst.find(({ by }) => by.some(agrees));
    const alike = nearestFirst.filter(
      ({ like }) => like >= Math.max(ALIKE.least, (nearest?.like ?? 1) * ALIKE.shareOfNearest),
    );
    const behind = lessons.filter((lesson) => alike.some(({ by }) => by.includes(lesson)));
    const isBorneOut = nearest && behind.filter(agrees).length >= enough && !areOpposites(text, nearest.text);
    return isBorneOut ? [{ use, about: quote, readOut, like: nearest.text, lessons: behind }] : [];
  }

  const weighed = sentences.map((sentence, at) => ({
    ...sentence,
    at,
    ...chancesOf(likeWins[at] ?? 0, likeLosses[at] ?? 0, wordingOf(sentence.words)),
  }));
  const quoted = weighed
    .filter(({ isEvidence, wins }) => wins >= TO_QUOTE.chanceIfEvidence && isEvidence * wins >= TO_QUOTE.chance)
    .sort((a, b) => b.isEvidence * b.wins - a.isEvidence * a.wins)
    .flatMap((sentence) => adviceOn(sentence, 'quote', 1))
    .slice(0, TO_QUOTE.most);
  const leftOut = weighed
    .filter(
      ({ at, isEvidence }) =>
        isEvidence >= TO_LEAVE_OUT.chanceOfEvidence && (likeLosses[at] ?? 0) >= TO_LEAVE_OUT.likeLosses,
    )
    .filter(({ quote, wins }) => wins < 1 / 2 && !quoted.some(({ about }) => about === quote))
    .sort((a, b) => b.isEvidence - a.isEvidence)
    .flatMap((sentence) => adviceOn(sentence, 'leave_out', TO_LEAVE_OUT.losses));
  return [...quoted, ...leftOut];
}

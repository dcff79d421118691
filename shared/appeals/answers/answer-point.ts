import type { Need, Sentence, Steer } from '../letter/draft';
import { holdsWords } from '../letter/quoting';
import { said } from '../letter/sentences';
import { isFinding, names, tellsWhy } from '../passages/asked';
import { STAMP } from '../passages/blocks';
import { CHANCES, choose, fillsOut, inContext, likeliest } from '../passages/choose';
import { findClauses } from '../passages/clauses';
import { isDoctorsNote } from '../passages/paper';
import type { Passage } from '../passages/passage';
import { quoted } from '../passages/quote';
import { type Ranked, type Rankers, rank } from '../passages/ranker';
import type { Search } from '../passages/search';
import { sureOf, type Working } from '../standard/standard';
import type { Raised } from './payers-points';
import type { Prepared } from './prepare-point';
import { restsOn, type Steering, steer } from './steer';

export interface Answer {
  point: Raised;
  /** Quotations, and what was worked from them. */
  sentences: Sentence[];
  needs: Need[];
  /** Whether anything in the papers speaks to the ground itself. */
  isShown: boolean;
  against?: Working['against'];
  /** The earlier point, counted from 0, under which its best evidence already stands. */
  sharedWith?: number;
}

const SAYS_NO_RECORD = /\bno (?:record|evidence|proof) ((?:of|that) [^.,;]+)/;
const MAX_NAMING = 2;
const NEARLY = 0.6;
/** Where dates or sums settle a point, a sentence must be this much likelier to be worth adding. */
const CAUTION_IF_SETTLED = 2.5;

/** Quotations and arithmetic, and never a conclusion of our own. Unless that answer is sure, it ends in a gap. */
function answerOf(
  prepared: Prepared,
  chosen: Ranked[],
  quotations: Sentence[],
  { barred, needs: toFetch }: Steering,
  isShared: boolean,
): Answer {
  const { point, asked, standards, workings, isSettled, papers } = prepared;
  const isQuestion = point.sort === 'question';
  const against = isSettled ? undefined : workings.find((working) => working.against)?.against;
  const [, missing] = SAYS_NO_RECORD.exec(asked.words) ?? [];
  const unsure = standards.filter(({ suffices = sureOf(() => true) }) => against || !suffices(chosen, asked));
  const isSaidAgain = ({ text, evidence: [source] }: Sentence) =>
    text.includes('was positive') && chosen.some(({ passage }) => holdsWords(passage.quote, source?.quote ?? ''));
  const rules = isQuestion || isSettled || against ? [] : standards.flatMap(({ rule }) => rule ?? []);
  const sentences = [
    ...(papers?.sentences ?? []),
    ...[...new Set(rules)].map(said),
    ...(against?.isVerified ? [] : quotations),
    // Dates or sums that settle the point outweigh any lesson.
    ...workings.flatMap(({ sentences: worked = [], settles }) =>
      worked.filter((sentence) => !isSaidAgain(sentence) && (settles || !restsOn(sentence, barred))),
    ),
    ...(isQuestion || against ? [] : standards.flatMap(({ request }) => (request ? said(request) : []))),
  ];
  const needs = [
    ...(papers?.needs ?? []),
    ...(isSettled
      ? []
      : [
          ...toFetch,
          ...unsure
            .slice(0, isQuestion ? undefined : 1)
            .map(
              ({ need, lacking }) =>
                lacking?.(chosen, asked) ??
                (need.from === 'doctor' && missing ? { ...need, what: `the record ${missing}` } : need),
            ),
        ]),
  ];
  return {
    point,
    sentences,
    needs: isShared || sentences.length + needs.length > 0 ? needs : [{ what: 'the answer to this', from: 'desk' }],
    isShown:
      isSettled ||
      unsure.length < standards.length ||
      chosen.some(({ chance }) => chance >= CHANCES.shown) ||
      Boolean(papers?.sentences.length),
    against,
  };
}

/** What is quoted whatever its chance: the finding of a paper asked for, and the likeliest entries that name the item. */
function certainOf({ asked, standards, workings }: Prepared, ranked: Ranked[]): Passage[] {
  const passages = ranked.toSorted((a, b) => b.chance - a.chance).map(({ passage }) => passage);
  const findings = asked.papers.flatMap(
    (paper) => passages.find((passage) => passage.paper === paper && isFinding(passage)) ?? [],
  );
  // A question that names no illness is of the present one.
  const [named, ...others] = standards.some(({ seeksByName }) => seeksByName)
    ? passages.filter(
        (passage) => passage.sort !== 'term' && !passage.readOut && (asked.subject.size === 0 || names(passage, asked)),
      )
    : [];
  const beside = named && passages.find((other) => other !== named && STAMP.test(other.lead) && fillsOut(other, named));
  return [
    ...workings.flatMap(({ quotes = [] }) => quotes),
    ...findings,
    ...[named, beside].flatMap((passage) => passage ?? []),
    ...others.filter((passage) => names(passage, asked) && tellsWhy(passage)).slice(0, MAX_NAMING),
  ];
}

/**
 * A sentence goes to the line or question that it answers best, and to the first ground that it answers nearly as well.
 * What an earlier ground left over must speak to the later one's own words.
 */
function isOwnTo({ point, asked }: Prepared, { passage, chance }: Ranked, best: number, isLater: boolean): boolean {
  if (point.sort !== 'ground') return chance === best || (chance >= CHANCES.sure && names(passage, asked));
  return (
    chance >= best * NEARLY &&
    (!isLater || chance >= CHANCES.sure || (chance >= CHANCES.shown && names(passage, asked)))
  );
}

export async function answerPoints(
  points: Prepared[],
  search: Search,
  rankers: Rankers,
  steersOf: (point: Raised) => Steer[],
): Promise<Answer[]> {
  const rankings: Ranked[][] = [];
  for (const { candidates, asked } of points) rankings.push(await rank(candidates, asked, search, rankers));
  const best = new Map<Passage, number>();
  for (const { passage, chance } of rankings.flat()) best.set(passage, Math.max(chance, best.get(passage) ?? 0));

  // Once lessons tell which sentences of a certificate matter, it is no longer quoted whole.
  const isTaught = points.some(({ point }) => steersOf(point).some(({ use }) => use === 'quote'));
  const [answers, used]: [Answer[], Map<Passage, number>] = [[], new Map()];
  for (const [at, prepared] of points.entries()) {
    const { point, asked, standards, workings, isSettled, papers, ofStay } = prepared;
    const steering = steer(steersOf(point), ofStay);
    const { first, barred, isProven } = steering;
    const isDoubted = !isSettled && workings.some(({ against }) => against);
    const ranked = rankings[at]?.filter(({ passage }) => !barred.has(passage) && !isDoubted) ?? [];
    const certain = isDoubted ? [] : certainOf(prepared, ranked);
    const offered = likeliest(ranked, certain, isSettled ? CAUTION_IF_SETTLED : 1);
    const [top] = offered;
    const sharedWith = point.sort === 'ground' && top ? used.get(top.passage) : undefined;
    const isOwn = (one: Ranked) =>
      used.has(one.passage)
        ? point.sort !== 'ground' && (one === top || (certain.includes(one.passage) && names(one.passage, asked)))
        : one === top ||
          certain.includes(one.passage) ||
          isOwnTo(prepared, one, best.get(one.passage) ?? 0, sharedWith !== undefined);
    // Beside what has won with this payer, a guess only dilutes it.
    const least = first.size > 0 ? CHANCES.sure : 0;
    const chosen = choose(
      offered.filter((one) => !isProven && one.chance >= least && isOwn(one)),
      points.length,
    );
    const sought = [
      ...(point.working?.clauses || (isSettled && point.sort === 'ground') ? [] : standards),
      ...workings,
    ];
    const clauses = await findClauses(
      sought.flatMap(({ clauses = [] }) => clauses),
      ofStay,
      asked,
      search,
    );
    const found = [
      ...first.keys(),
      ...chosen.map(({ passage }) => passage),
      ...certain.filter((passage) => !used.has(passage)),
      ...(papers?.reasons ?? []),
    ];
    const isContext = (passage: Passage) => !used.has(passage) && !(isTaught && isDoctorsNote(passage.paper));
    const passages = inContext([...found, ...clauses], search).filter(
      (passage) => !barred.has(passage) && (found.includes(passage) || isContext(passage)),
    );
    for (const passage of passages) used.set(passage, used.get(passage) ?? at);
    const steered = [...first.keys()].map((passage) => ({ passage, chance: 1 }));
    const cited = clauses.map((passage) => ({ passage, chance: 0 }));
    const quotations = quoted(passages, search.passages, asked.file.claim, first);
    // An earlier answer does not do for a ground with nothing of its own, nor supply a record said to be missing.
    const isLeftOpen = sharedWith !== undefined && (passages.length === 0 || SAYS_NO_RECORD.test(asked.words));
    const answer = answerOf(
      prepared,
      [...steered, ...(isLeftOpen ? chosen : offered), ...cited],
      quotations,
      steering,
      sharedWith !== undefined,
    );
    answers.push({ ...answer, sharedWith });
  }
  return answers;
}

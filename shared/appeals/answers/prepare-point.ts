import { isOfAnotherStay } from '../../documents/another-stay';
import { rupeesOf } from '../../text/rupees';
import type { AppealFile } from '../letter/appeal-file';
import { type Asked, names } from '../passages/asked';
import { mayBeRanked } from '../passages/choose';
import { isClinical } from '../passages/paper';
import type { Passage } from '../passages/passage';
import { type Search, stemsIn, wordsOf } from '../passages/search';
import { standardsOfQuestion } from '../standard/questions';
import { standardsOf } from '../standard/standards';
import { sentBefore } from '../standard/timing';
import { THE_DEDUCTION } from './cuts';
import { supplyPapers } from './papers-asked';
import { payersSentences, type Raised } from './payers-points';

/** Words of any line or question, which do not tell what it is about. */
const OF_ANY_POINT = stemsIn(`inj injection tab charges charge fee fees cost days day two three session human kit device
  package ppn mou surgical surgery unilateral additional extra other item bill room rate exact duration onset present presenting current
  complaint symptom ailment illness disease condition history detail first consultation paper record report past previous
  treating doctor physician certificate letter stating mention provide furnish send clarify confirm diagnosed detected date known noted
  long suffering along treatment medication related regarding prescription justify justification justifying need necessity indication
  supporting certified use confirming diagnosis status blood deduction hospital policy limit clause payable covered expenses`);

const OF_THE_BODY = stemsIn('heart cardiac sternal chest knee hip spinal eye brain left right');

function askedOf({ payerSays, lines, billed = [], sort }: Raised, file: AppealFile, search: Search): Asked {
  const items = lines.flatMap(({ item }) => (item === THE_DEDUCTION ? [] : item));
  const figures = billed.map((paise) => `${rupeesOf(paise)}`);
  // The bill's own row has the code, the room and the rate by which a tariff knows the item.
  const rows = search.passages.filter(
    ({ sort, quote }) =>
      sort === 'bill' && figures.includes(quote.replaceAll(',', '').match(/(\d+)(?:\.00)?$/)?.[1] ?? ''),
  );
  const diagnosis = file.first('diagnosis')?.value;
  return {
    file,
    words: [...items, payerSays, sort === 'ground' && !payerSays.includes('Excl') && file.claim.clause]
      .filter(Boolean)
      .join(' ')
      .toLowerCase(),
    sentences: [...items, ...payersSentences(payerSays), ...rows.map(({ quote }) => quote)],
    others: [],
    sorts: [],
    like: [],
    papers: [],
    diagnosis: diagnosis ? [diagnosis] : [],
    subject: new Set(
      [...wordsOf([...items, ...rows.map(({ quote }) => quote)].join(' ') || payerSays)].filter(
        (word) => !OF_ANY_POINT.has(word) && !(items.length > 0 && OF_THE_BODY.has(word)),
      ),
    ),
    figures: [...figures, ...rows.flatMap(({ quote }) => quote.replaceAll(',', '').match(/\d{4,}/g) ?? [])],
  };
}

/** A point with all that is known of it before any sentence is chosen. */
function prepare(point: Raised, bare: Asked, search: Search) {
  const { file } = bare;
  const isQuestion = point.sort === 'question';
  const standards = isQuestion
    ? standardsOfQuestion(bare.words)
    : [...new Set(point.reasons.flatMap((reason) => standardsOf(reason, bare.words, point.sort === 'cut')))];
  const looksBack = standards.some((standard) => standard.looksBack);
  const ofStay = search.passages.filter(({ paper }) => looksBack || !isOfAnotherStay(paper.enclosure, file.claim));
  const papers = isQuestion ? supplyPapers(point, standards.length === 0, bare, search) : undefined;
  const isResent = papers?.held.length && file.claim.status === 'denied';
  const workings = [
    point.working ?? [],
    ...standards.map(({ work }) => work?.(bare, ofStay) ?? []),
    isResent ? sentBefore(ofStay) : [],
  ].flat();
  const isSettled = workings.some(({ settles }) => settles);
  const asked: Asked = {
    ...bare,
    sorts: [
      point.sort === 'ground' ? 'ground' : 'item',
      ...new Set(standards.map(({ name }) => name)),
      ...(isSettled ? [`settled ${point.sort}`] : []),
      ...(standards.length > 0 ? [] : ['paper']),
    ],
    like: [...standards, ...workings].flatMap(({ like = [] }) => like),
    papers: papers?.held ?? [],
  };
  const sorts = ['record', 'note', 'term', ...standards.flatMap(({ alsoIn = [] }) => alsoIn)];
  const isAskedFor = (passage: Passage) =>
    asked.papers.includes(passage.paper) ||
    (isResent &&
      passage.sort !== 'bill' &&
      !isClinical(passage.paper) &&
      !['advice', 'history'].includes(passage.sort) &&
      names(passage, asked));
  const candidates = standards.reduce(
    (rest, { narrow }) => narrow?.(rest, asked) ?? rest,
    ofStay.filter(
      (passage) =>
        mayBeRanked(passage, asked) && (standards.length > 0 ? sorts.includes(passage.sort) : isAskedFor(passage)),
    ),
  );
  return { point, asked, standards, workings, isSettled, papers, ofStay, candidates };
}

export type Prepared = ReturnType<typeof prepare>;

/** A question may look to any stay's papers. */
export function preparePoints(
  raised: Raised[],
  files: { whole: AppealFile; file: AppealFile },
  search: Search,
): Prepared[] {
  const all = raised.map((point) => ({
    point,
    asked: askedOf(point, point.sort === 'question' ? files.whole : files.file, search),
  }));
  return all.map(({ point, asked }) =>
    prepare(
      point,
      { ...asked, others: all.flatMap((other) => (other.point === point ? [] : other.asked.sentences)) },
      search,
    ),
  );
}

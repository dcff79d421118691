import { rupeesOf } from '../../text/rupees';
import type { AppealFile } from '../letter/appeal-file';
import type { Need, Sentence, Steer } from '../letter/draft';
import { holdsWords } from '../letter/quoting';
import { said } from '../letter/sentences';
import { isOfAnotherStay } from '../passages/another-stay';
import { type Asked, choose, inContext } from '../passages/choose';
import type { Passage } from '../passages/passage';
import { quoted } from '../passages/quote';
import { type Search, stemsIn, wordsOf } from '../passages/search';
import { standardsOfQuestion } from '../standard/questions';
import type { Standard, Working } from '../standard/standard';
import { standardsOf } from '../standard/standards';
import { THE_DEDUCTION } from './cuts';
import { supplyPapers } from './papers-asked';
import { payersSentences, type Raised } from './payers-points';
import { steer } from './steer';

export interface Answer {
  /** Quotations, and what was worked from them. */
  sentences: Sentence[];
  needs: Need[];
  /** Whether anything in the papers speaks to the ground itself. */
  isShown: boolean;
  against?: Working['against'];
}

/** Words of any line or question, which do not tell what it is about. */
const OF_ANY_POINT = stemsIn(`inj injection tab charges charge fee fees cost days day two three session human kit device
  package ppn mou surgical surgery unilateral additional extra other item bill room rate exact duration onset present presenting current
  complaint symptom ailment illness disease condition history detail first consultation paper record report past previous
  treating doctor physician certificate letter stating mention provide furnish send clarify confirm diagnosed detected date known noted
  long suffering along treatment medication related regarding prescription justify justification justifying need necessity indication
  supporting use confirming diagnosis status blood deduction hospital policy limit clause payable covered expenses`);

const OF_THE_BODY = stemsIn('heart cardiac sternal chest knee hip spinal eye brain left right');

function askedOf({ payerSays, lines, billed = [], sort }: Raised, file: AppealFile, search: Search): Asked {
  const items = lines.flatMap(({ item }) => (item === THE_DEDUCTION ? [] : item));
  const figures = billed.map((paise) => `${rupeesOf(paise)}`);
  // The bill's own row has the code, the room and the rate by which a tariff knows the item.
  const rows = search.passages.filter(
    ({ sort, quote }) =>
      sort === 'bill' && figures.includes(quote.replaceAll(',', '').match(/(\d+)(?:\.00)?$/)?.[1] ?? ''),
  );
  const diagnosis = sort === 'cut' ? undefined : file.first('diagnosis')?.value;
  return {
    file,
    words: [...items, payerSays, sort === 'ground' && !payerSays.includes('Excl') && file.claim.clause]
      .filter(Boolean)
      .join(' ')
      .toLowerCase(),
    sentences: [...items, ...payersSentences(payerSays), ...rows.map(({ quote }) => quote)],
    diagnosis: diagnosis ? [diagnosis] : [],
    subject: new Set(
      [...wordsOf(items.join(' ') || payerSays)].filter(
        (word) => !OF_ANY_POINT.has(word) && !(items.length > 0 && OF_THE_BODY.has(word)),
      ),
    ),
    figures: [...figures, ...rows.flatMap(({ quote }) => quote.replaceAll(',', '').match(/\d{4,}/g) ?? [])],
  };
}

const byNote: NonNullable<Standard['suffices']> = (found) => found.some(({ passage }) => passage.sort === 'note');

/**
 * Answers one point with quotations and arithmetic, and never with a conclusion of its own. Unless that answer is
 * sure, it ends in a gap. `used` holds what earlier points have quoted.
 */
export async function answerPoint(
  point: Raised,
  file: AppealFile,
  search: Search,
  used: Set<Passage>,
  steers: Steer[],
): Promise<Answer> {
  const asked = askedOf(point, file, search);
  const isQuestion = point.sort === 'question';
  const standards = isQuestion
    ? standardsOfQuestion(asked.words)
    : [...new Set(point.reasons.flatMap((reason) => standardsOf(reason, asked.words, point.sort === 'cut')))];
  const looksBack = standards.some((standard) => standard.looksBack);
  const ofStay = search.passages.filter(({ paper }) => looksBack || !isOfAnotherStay(paper.enclosure, file.claim));
  const { first, barred, needs: toFetch } = steer(steers, ofStay);
  const among = ofStay.filter((passage) => !barred.has(passage));
  const papers = isQuestion ? await supplyPapers(point, standards.length === 0, asked, search) : undefined;

  const sought = point.working?.sought ?? standards.flatMap((standard) => standard.sought);
  const found = await choose(search, among, [...new Set(sought)], asked);
  const deciding = found.filter(({ sought }) => sought.decides);
  const workings = [
    point.working ?? [],
    ...standards.map(({ work }) => work?.(file, asked.words, deciding) ?? []),
  ].flat();
  const isSettled = workings.some(({ settles }) => settles);
  const against = isSettled ? undefined : workings.find((working) => working.against)?.against;
  const worked = workings.filter((working) => working !== point.working).flatMap(({ sought = [] }) => sought);
  const kept = [
    ...found.filter(
      ({ passage }) => !against?.isVerified && !(isSettled && point.sort === 'ground' && passage.sort !== 'note'),
    ),
    ...(await choose(search, among, worked, asked)),
  ];
  const all = [...first.keys(), ...(await inContext(search, kept, asked)), ...(papers?.findings ?? [])].filter(
    (passage) => !barred.has(passage),
  );
  const fresh = all.filter(
    (passage) =>
      (isQuestion && passage.sort !== 'note') || !used.has(passage) || passage === (deciding[0]?.passage ?? all[0]),
  );
  // What answered an earlier ground is not thereby an answer to this one.
  const isOnlyRepeated = !isQuestion && deciding.every(({ passage }) => passage.sort === 'record' && used.has(passage));
  for (const passage of fresh) used.add(passage);

  const unsure = standards.filter(
    ({ sought, suffices = byNote }) =>
      against ||
      isOnlyRepeated ||
      !suffices(
        deciding.filter((one) => sought.includes(one.sought)),
        asked,
      ),
  );
  const isSaidAgain = ({ text, evidence: [source] }: Sentence) =>
    text.includes('was positive') && fresh.some(({ quote }) => holdsWords(quote, source?.quote ?? ''));
  const rules = isQuestion || isSettled || against ? [] : standards.flatMap(({ rule }) => rule ?? []);
  const sentences = [
    ...(papers?.sentences ?? []),
    ...[...new Set(rules)].map(said),
    ...quoted([...new Set(fresh)], search.passages, file.claim, first),
    ...workings.flatMap((working) => working.sentences?.filter((sentence) => !isSaidAgain(sentence)) ?? []),
    ...(isQuestion || against ? [] : standards.flatMap(({ request }) => (request ? said(request) : []))),
  ];
  const needs = [
    ...(papers?.needs ?? []),
    ...(isSettled ? [] : toFetch),
    ...(isSettled ? [] : unsure.slice(0, isQuestion ? undefined : 1).map(({ need }) => need)),
  ];
  return {
    sentences,
    needs: sentences.length + needs.length > 0 ? needs : [{ what: 'the answer to this', from: 'desk' }],
    isShown:
      isSettled ||
      deciding.length + first.size > 0 ||
      Boolean(papers?.sentences.length) ||
      (kept.length > 1 && point.reasons.includes('discrepancy')),
    against,
  };
}

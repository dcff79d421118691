import { type AppealFile, DOCTORS_PAPERS } from '../letter/appeal-file';
import type { Need, Sentence } from '../letter/draft';
import { said } from '../letter/sentences';
import { isOfAnotherStay } from '../passages/another-stay';
import { best, choose, isPriced, isWrittenForIt, TELLING, type Weighed, weighRecords } from '../passages/choose';
import { findClauses } from '../passages/clauses';
import type { Passage } from '../passages/passage';
import { quoted } from '../passages/quote';
import type { Search } from '../passages/search';
import type { Working } from '../standard/standard';
import { standardOf } from '../standard/standards';
import { THE_DEDUCTION } from './cuts';
import { payersSentences, type Raised } from './payers-points';

export interface Answer {
  sentences: Sentence[];
  needs: Need[];
  /** The sentence that closes it, after any gap. */
  conclusion?: Sentence;
  against?: Working['against'];
}

/** What a reader will take in on one point. */
const CHARACTERS = { ground: 1200, cut: 450, question: 450 };
/** A passage that answers another point this much better is quoted there. */
const ELSEWHERE = 0.85;

async function gather(point: Raised & { working?: Working }, file: AppealFile, search: Search) {
  const { payerSays, lines, reasons } = point;
  const words = [payerSays, point.sort === 'ground' && file.claim.clause].filter(Boolean).join(' ');
  const standards = [...new Set(reasons)].map((reason) => standardOf(reason, words));
  const all = <Each>(of: (standard: (typeof standards)[number]) => Each[] | undefined) => [
    ...new Set(standards.flatMap((each) => of(each) ?? [])),
  ];
  const workings = [...(point.working ? [point.working] : []), ...all(({ work }) => work?.(file, words))];
  const items = lines.length === 1 && lines[0]?.item !== THE_DEDUCTION ? lines.map(({ item }) => item) : [];
  const asked = [
    ...items,
    ...items.map((item) => `${item}: ${payerSays}`),
    ...(items.length > 0 ? [] : payersSentences(payerSays)),
  ];
  const hurts = all(({ hurts }) => hurts);
  const looksBack = standards.some((standard) => standard.looksBack);
  const among = search.passages.filter(({ enclosure }) => looksBack || !isOfAnotherStay(enclosure, file.claim));
  const isNarrow = point.sort === 'cut' && !standards.some(({ isOfTheStay }) => isOfTheStay);
  const topics = [...all((standard) => standard.topics), ...(point.working?.topics ?? [])];
  const records = await weighRecords(search, among, {
    asked,
    hurts,
    isNarrow,
    wantsBill: isNarrow && reasons.includes('tariff'),
    wantsSeverity: standards.some(({ isClinical }) => isClinical),
    topics,
    helps: all(({ helps }) => helps),
  });
  const terms = [
    ...all(({ terms, rule }) => terms ?? (rule ? [rule] : [])),
    ...workings.flatMap((working) => working.terms ?? []),
  ];
  // The bill's own row has the code and the room by which the tariff knows the item.
  const [billed] = records
    .filter(({ passage, score }) => isPriced(passage) && score >= TELLING)
    .sort((a, b) => b.score - a.score);
  const treatment = standards.some((standard) => standard.isPriced) && file.first('procedure', DOCTORS_PAPERS)?.value;
  const more = [
    words !== payerSays && file.claim.clause,
    items.length === 0 && treatment,
    billed?.passage.quote,
  ].flatMap((each) => each || []);
  const clauses = await findClauses(search, { asked: [...asked, ...more], terms, hurts, topics, isNarrow });
  return { point, standards, workings, records, clauses };
}

const scoreOf = (weighed: Weighed[], passage: Passage) => weighed.find((each) => each.passage === passage)?.score ?? 0;

/** Each point keeps its best passage, and any other that no other point needs more. */
function ownOf(own: Weighed[], all: Weighed[][]): Weighed[] {
  const top = best(own.map(({ score }) => score));
  const isOwn = ({ passage, score }: Weighed) =>
    score === top || all.every((other) => score >= scoreOf(other, passage) * ELSEWHERE);
  return own.filter(isOwn);
}

/** Answers each ground and cut from the records, the terms and what can be worked out, or says what is needed. */
export async function answerGrounds(points: Raised[], file: AppealFile, search: Search): Promise<Map<Raised, Answer>> {
  const gathered = [];
  for (const point of points) gathered.push(await gather(point, file, search));
  const allRecords = gathered.map(({ records }) => records);
  const answers = new Map<Raised, Answer>();
  const used = new Set<Passage>();
  for (const { point, standards, workings, ...found } of gathered) {
    const isFresh = (weighed: Weighed[]) => (one: Weighed) =>
      !used.has(one.passage) || one.score === best(weighed.map(({ score }) => score));
    const records = ownOf(found.records, allRecords).filter(isFresh(found.records));
    const clauses = found.clauses.filter(isFresh(found.clauses));
    const isSettled = workings.some(({ settles }) => settles);
    const strong =
      isSettled && point.sort === 'ground'
        ? records.filter(({ passage, score }) => score >= TELLING && isWrittenForIt(passage))
        : isSettled
          ? records.filter(({ score }) => score >= TELLING)
          : records;
    const chosen = choose(strong, CHARACTERS[points.length === 1 ? 'ground' : point.sort], {
      whole: point.sort === 'ground' || points.length === 1,
    });
    const terms = clauses.map(({ passage }) => passage);
    for (const passage of [...chosen, ...terms]) used.add(passage);

    const byTerm =
      !standards.every(({ isClinical }) => isClinical) &&
      clauses.some(({ passage, score }) => passage.sort === 'term' && score >= search.sureFrom);
    const against = isSettled ? undefined : workings.find((working) => working.against)?.against;
    const isAnswered =
      isSettled || (!against && (byTerm || chosen.some((passage) => scoreOf(records, passage) >= search.sureFrom)));
    const [lead] = standards;
    const rules = isSettled && point.sort === 'ground' ? [] : [...new Set(standards.flatMap(({ rule }) => rule ?? []))];
    answers.set(point, {
      sentences: [
        ...quoted([...chosen, ...terms], file.claim),
        ...workings.flatMap(({ sentences = [] }) => sentences),
        ...rules.map(said),
      ],
      needs: isAnswered || !lead ? [] : [lead.need],
      conclusion: lead && !(isSettled && point.sort === 'cut') ? said(lead.conclusion) : undefined,
      against,
    });
  }
  return answers;
}

import { isOfAnotherStay } from '../documents/another-stay';
import type { Enclosure } from '../documents/enclosure';
import { extractFacts } from '../documents/extract-facts';
import type { Fact } from '../documents/facts/fact';
import { titleOf } from '../documents/title';
import type { Encoder } from '../meaning/encoder';
import { formatRupees } from '../text/rupees';
import type { DocumentKind } from '../vocabulary/document-kinds';
import { adviceOn } from './answers/advice';
import { type Answer, answerPoints } from './answers/answer-point';
import { cutsRaised, tableOf } from './answers/cuts';
import { pointsRaised, type Raised } from './answers/payers-points';
import { preparePoints } from './answers/prepare-point';
import { contestOf } from './audit/audit-case';
import { withLessons } from './lessons/basis';
import { weighLessons } from './lessons/weigh-lessons';
import { AppealFile } from './letter/appeal-file';
import { againstBulletin } from './letter/bulletin-terms';
import type { Draft, DraftPoint, DraftRequest, PaperAtHand, Sentence, Steer } from './letter/draft';
import { headingOf } from './letter/headings';
import { openingOf, requestOf } from './letter/opening';
import { kindName } from './letter/paper-names';
import { isOwnAppeal } from './letter/rung';
import { needed, said } from './letter/sentences';
import FITTED from './passages/fitted-passages.json';
import { passagesOf, textOf } from './passages/passage';
import { withoutPrivateMatters } from './passages/private-matters';
import type { Rankers } from './passages/ranker';
import { Search } from './passages/search';

const GOES_WITH_ANY_APPEAL: DocumentKind[] = ['discharge_summary', 'final_bill', 'itemised_bill'];

/** Papers of a few lines leave little to choose between, and are not worth the seconds that the encoder takes to load. */
const FEW_LINES_CHARACTERS = 600;

const MAX_PARAGRAPH_CHARACTERS = 500;

export const isWorthEncoding = ({ enclosures }: Pick<DraftRequest, 'enclosures'>): boolean =>
  enclosures.some((paper) => textOf(paper).length > FEW_LINES_CHARACTERS);

const factsOfPages = new WeakMap<string[], Fact[]>();

/** An enclosure keeps the words of only a few of its facts. With its pages at hand, all can be had again. */
function withAllFacts(paper: PaperAtHand): PaperAtHand {
  const { pages, kinds } = paper;
  if (!pages) return paper;
  const facts = factsOfPages.get(pages) ?? [...titleOf(pages, kinds), ...extractFacts(pages, kinds)];
  factsOfPages.set(pages, facts);
  return { ...paper, facts };
}

const citedIn = (sentences: Sentence[]) => [
  ...new Set(sentences.flatMap(({ evidence }) => evidence.map(({ enclosureId }) => enclosureId))),
];

function pointOf({ point, sentences, needs, sharedWith }: Answer, earlier: DraftPoint[], isAlone: boolean): DraftPoint {
  const { sort, number = `${earlier.length + 1}`, payerSays, lines } = point;
  const saidIn = ({ text }: Sentence) =>
    earlier.find((other) => sort === 'ground' && other.answer.some((sentence) => sentence.text === text));
  const repeated =
    sentences.map((sentence) => sentence.evidence.length > 0 && saidIn(sentence)).find(Boolean) ??
    earlier[sharedWith ?? -1];
  const all = [
    ...(repeated ? [said(`The answer to point ${repeated.number} applies here too.`)] : []),
    ...sentences.filter((sentence) => !saidIn(sentence)),
    ...needs.map(needed),
  ];
  const answer = [...new Map(all.map((sentence) => [sentence.text, sentence])).values()];
  const heading = headingOf(point, isAlone ? null : number);
  return { sort, number, payerSays, lines, heading, answer, enclosureIds: citedIn(answer), needs };
}

/** A long quotation stands by itself, so that a reader sees which paper says what. */
function inParagraphs(answer: Sentence[]): Sentence[][] {
  const paragraphs: Sentence[][] = [];
  for (const sentence of answer) {
    const open = paragraphs.at(-1);
    if (open && [...open, sentence].map(({ text }) => text).join('').length <= MAX_PARAGRAPH_CHARACTERS)
      open.push(sentence);
    else paragraphs.push([sentence]);
  }
  return paragraphs;
}

/** What a letter has to answer, before any sentence is chosen. */
export function disputeOf(request: DraftRequest, encoder: Encoder | null) {
  const { kind, claim, reason } = request;
  const enclosures = request.enclosures.map(withAllFacts);
  const isQuery = kind === 'query_reply';
  const ofThisStay = enclosures.filter((enclosure) => !isOfAnotherStay(enclosure, claim));
  const [whole, file] = [new AppealFile(claim, enclosures), new AppealFile(claim, ofThisStay)];
  const { audit, paise } = isQuery ? { audit: null, paise: null } : contestOf(request);
  const cuts = audit?.askedPaise ? cutsRaised(audit, file) : [];
  const raised = cuts.length > 0 || audit?.advice ? cuts : pointsRaised(claim, reason, isQuery);
  const passages = enclosures.flatMap((enclosure) => (isOwnAppeal(enclosure) ? [] : passagesOf(enclosure)));
  const search = new Search(withoutPrivateMatters(passages, claim), encoder);
  return { enclosures, file, audit, paise, search, prepared: preparePoints(raised, { whole, file }, search) };
}

/**
 * The body of a letter, point by point, from this patient's papers alone. Without an encoder, sentences are found by
 * their words and typed facts.
 */
export async function composeDraft(
  request: DraftRequest,
  encoder: Encoder | null,
  rankers: Rankers = FITTED,
): Promise<Draft> {
  const { kind, bulletins } = request;
  const { enclosures, file, audit, paise, search, prepared } = disputeOf(request, encoder);
  const isQuery = kind === 'query_reply';
  const compliance = bulletins.map((bulletin) => againstBulletin(file, bulletin));
  const shortfall = compliance.find((each) => each.shortfall)?.shortfall ?? undefined;

  const raised = prepared.map(({ point }) => point);
  const taught = await weighLessons(request, search);
  // Lessons that were recalled by their wording may be of a ground that no point names.
  const pointFor = (steer: Steer) => raised.find(({ reasons }) => reasons.includes(steer.reason)) ?? raised[0];
  const steersOf = (point: Raised) => taught.filter((steer) => steer.use === 'leave_out' || pointFor(steer) === point);
  const answers = await answerPoints(prepared, search, rankers, steersOf);
  const advice = adviceOn({ kind, file, audit, contested: paise, answers, shortfall });
  const contested = advice.action === 'do_not_appeal' || audit?.advice ? 0 : paise;
  const points: DraftPoint[] = [];
  for (const answer of answers) points.push(pointOf(answer, points, answers.length === 1));

  const paragraphs = [
    openingOf(request, file, contested),
    ...points.flatMap(({ heading, answer }) => [[said(heading)], ...inParagraphs(answer)]),
    ...compliance.map(({ sentences }) => sentences),
    tableOf(points, contested),
    audit?.payablePaise && contested && audit.lines.some(({ issue }) => issue.startsWith('scaled'))
      ? [said(`Correctly worked, the sum payable is ${formatRupees(audit.payablePaise)}.`)]
      : [],
    requestOf(request, contested),
  ].filter((sentences) => sentences.length > 0);
  const cited = citedIn(isQuery ? points.flatMap(({ answer }) => answer) : paragraphs.flat());
  const goes = (one: DocumentKind) =>
    GOES_WITH_ANY_APPEAL.includes(one) || taught.some(({ use, about }) => use === 'enclose' && about === kindName(one));
  const isUsual = (each: Enclosure) => !isQuery && file.enclosures.includes(each) && each.kinds.some(goes);
  return {
    text: paragraphs.map((sentences) => sentences.map(({ text }) => text).join(' ')).join('\n\n'),
    ...withLessons(paragraphs.flat(), taught, request),
    points,
    contestedPaise: contested,
    enclosureIds: enclosures.filter((each) => cited.includes(each.id) || isUsual(each)).map(({ id }) => id),
    advice,
  };
}

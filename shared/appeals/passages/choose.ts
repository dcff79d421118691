import { TESTS } from '../../documents/title';
import { sharedCount } from '../../text/likeness';
import { hasNegation, isDenied } from '../../text/negation';
import { phrases } from '../../text/phrases';
import { findAll, type Match } from '../../text/spans';
import type { AppealFile } from '../letter/appeal-file';
import { givesOrder } from '../letter/quoting';
import { isDoctorsNote, type Sort } from './paper';
import { isSmallPrint, type Passage } from './passage';
import { type Search, wordsOf } from './search';

/** One point of the payer's, as a search needs it. */
export interface Asked {
  file: AppealFile;
  /** The payer's words in lower case, and its sentences. */
  words: string;
  sentences: string[];
  diagnosis: string[];
  /** The stems that name the very thing in dispute, such as a drug or an illness. */
  subject: Set<string>;
  /** The rupees billed for the line, and its rate. */
  figures: string[];
}

/** One thing that an answer needs. The encoder finds what a sentence is about, and the cue what it says of that. */
export interface Sought {
  /** Examples, which are never printed. With none, the payer's own sentences stand in. */
  like?: string[];
  /** Words that the sentence must have, and not deny. */
  cue?: RegExp;
  holds?(passage: Passage, asked: Asked): boolean;
  /** A record or a note, unless this says otherwise. */
  in?: Sort[];
  most?: number;
  /** It is sought only when the payer says this. */
  when?: RegExp;
  /** It is sought only if nothing before it decides. */
  isLastResort?: true;
  /** The payer has cited it, so it is given even if it is only a doubt. */
  isQuoted?: true;
  /** It speaks to the ground itself. Anything else only supports an answer. */
  decides?: true;
}

export interface Found {
  passage: Passage;
  sought: Sought;
  score: number;
}

/** Of the score: what each cue adds, and how far likeness to the payer's words counts. */
const WEIGHTS = { cue: 0.07, asked: 0.5, conclusion: 0.08, note: 0.1, report: 0.12, nursing: -0.1 };
const MAX_CUES = 4;
/** The least likeness beside a cue, and without one. Among a wording's thousand sentences, some are alike by chance. */
const FLOORS = { cued: 0.1, wording: 0.55, uncued: 0.4, beside: 0.35, besideWithFigure: 0.25 };
/** Beside a strong answer, a weak one only dilutes it. */
const SHARE_OF_BEST = 0.35;
const MIN_IDLE = 0.5;
const SAME_WORDS = 0.75;
/** Encoding sixty pages would take a minute, so only those that share most words are weighed. */
const MAX_WEIGHED = 40;
const MAX_CERTIFIED = 8;
const MAX_CLAUSE_CHARACTERS = 450;
/** How many sentences to either side of one that decides may go with it. */
const REACH = 2;

/** True of most stays, or of use only to the payer. */
const IDLE = [
  'The recovery was uneventful and the patient tolerated the procedure well.',
  'He improved, became afebrile and was discharged in stable condition.',
  'Vitals were stable, and she was comfortable and taking orally well.',
  'Informed consent was taken, and the risks were explained to the family.',
  'Return to emergency if there is fever, bleeding or vomiting.',
  'Back care, sponging and a soft diet were given, and the relatives were counselled.',
  'Admitted at the request of the relatives for observation and evaluation.',
];
const CONCLUDES = phrases('impression|imp|diagnosis|opinion|assessment|conclusion|indication|result');
const OF_NURSES = phrases('nurs*|handover|chart');
const ONLY_IF = phrases(
  '(?:only )?if (?:there|he|she|the)|watch* for|risks? of|in case of|may be|possible need|kept ready|rarely',
);
const REFERS_BACK = phrases('^(?:it|this(?! is to)|these|that|they|such|hence|therefore|both|the same|needs|urgent)');
/** A printed wording offers covers that this holder may not have. */
const IF_BOUGHT = phrases('optional|if opted|by choosing|add-?on|rider|additional premium');
/** A term that could hand the payer a new ground. */
const THREATENS = phrases(
  'void|forfeit*|(?:apply|applies) even if|longer of the two|not opted|afresh|^list|subject to the disease',
);

export const isFit = ({ quote, sort }: Passage) =>
  !THREATENS.test(quote.toLowerCase()) &&
  !givesOrder(quote) &&
  !(sort === 'wording' && IF_BOUGHT.test(quote.toLowerCase()));

function cuesIn({ quote, readOut, sort }: Passage, cue: RegExp): number {
  const plain = (readOut ?? quote).toLowerCase();
  const isSaid = (hit: Match) =>
    sort === 'term' || sort === 'wording' || hasNegation(hit.text) || !(isDenied(plain, hit) || ONLY_IF.test(plain));
  return new Set(
    findAll(cue, plain)
      .filter(isSaid)
      .map(({ text }) => text),
  ).size;
}

async function scoreOf(search: Search, passage: Passage, sought: Sought, asked: Asked): Promise<number> {
  const { quote, under, sort, paper } = passage;
  const about = await search.likeness(passage, asked.sentences);
  const like = sought.like ? await search.likeness(passage, sought.like) : about;
  const ofIllness = sort === 'term' || sort === 'wording' ? 0 : await search.likeness(passage, asked.diagnosis);
  const likeness = like + WEIGHTS.asked * Math.max(about, ofIllness);
  const isCued = sought.cue ?? sought.holds;
  const floor =
    !search.encoder || (!sought.like && sought.holds && sort !== 'wording')
      ? -1
      : sort === 'wording'
        ? FLOORS.wording
        : FLOORS.cued;
  if (isCued ? likeness < floor : like < FLOORS.uncued) return 0;
  if (sort === 'record' && (await search.likeness(passage, IDLE)) > Math.max(MIN_IDLE, like)) return 0;
  return (
    likeness +
    WEIGHTS.cue * Math.min(MAX_CUES, sought.cue ? cuesIn(passage, sought.cue) : 1) +
    (CONCLUDES.test(under.toLowerCase() || quote.toLowerCase()) ? WEIGHTS.conclusion : 0) +
    (TESTS.test(paper.name.toLowerCase()) ? WEIGHTS.report : 0) +
    (sort === 'note' ? WEIGHTS.note : OF_NURSES.test(paper.name) ? WEIGHTS.nursing : 0)
  );
}

/** The candidates for one thing sought, best first. All ranking of a letter's quotations is here. */
async function rank(search: Search, among: Passage[], sought: Sought, asked: Asked): Promise<Found[]> {
  const { cue, holds, like = [], in: sorts = ['record', 'note'] } = sought;
  const probes = [...like, ...asked.sentences];
  const candidates = among
    .filter(
      (passage) =>
        sorts.includes(passage.sort === 'wording' ? 'term' : passage.sort) &&
        (!cue || cuesIn(passage, cue) > 0) &&
        (holds?.(passage, asked) ?? !(passage.readOut && OF_NURSES.test(passage.paper.name))) &&
        (sought.isQuoted || !passage.quote.includes(' ? ')) &&
        isFit(passage),
    )
    .map((passage) => ({ passage, shared: Math.max(0, ...probes.map((probe) => search.sharedWords(passage, probe))) }))
    .sort((a, b) => b.shared - a.shared);
  const found: Found[] = [];
  for (const { passage } of candidates.slice(0, MAX_WEIGHED))
    found.push({ passage, sought, score: await scoreOf(search, passage, sought, asked) });
  return found.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
}

const repeats = (one: Passage, other: Passage) =>
  ![one.sort, other.sort].includes('term') &&
  wordsOf(one.quote).size > 1 &&
  sharedCount(wordsOf(one.quote), wordsOf(other.quote)) >= wordsOf(one.quote).size * SAME_WORDS;

/** The best for each thing sought, each saying something new. */
export async function choose(search: Search, among: Passage[], all: Sought[], asked: Asked): Promise<Found[]> {
  const chosen: Found[] = [];
  for (const sought of all.filter(({ when }) => when?.test(asked.words) ?? true)) {
    if (sought.isLastResort && chosen.some((one) => one.sought.decides)) continue;
    const ranked = await rank(search, among, sought, asked);
    const own: Found[] = [];
    for (const one of ranked.filter(({ score }) => score >= (ranked[0]?.score ?? 0) * SHARE_OF_BEST)) {
      const isRepeat = [...chosen, ...own].some(
        ({ passage }) => passage !== one.passage && repeats(one.passage, passage),
      );
      const most = one.passage.sort === 'wording' ? 1 : (sought.most ?? 1);
      if (own.length < most && (!isRepeat || (sought.decides && own.length === 0))) own.push(one);
    }
    chosen.push(...own);
  }
  return chosen;
}

/** The sentences beside one that decides, as far as they give a figure or speak of the same thing. */
async function besideIt(search: Search, { passage, sought }: Found, near: Passage[], asked: Asked): Promise<Passage[]> {
  const telling: Passage[] = [];
  for (const other of near) {
    const like = await search.likeness(other, [...(sought.like ?? []), ...asked.diagnosis, passage.quote]);
    const idle = await search.likeness(other, IDLE);
    const isTelling = like > FLOORS.beside || (like > FLOORS.besideWithFigure && /\d/.test(other.quote));
    if (isTelling && like > idle && !hasNegation(other.quote) && !other.quote.includes('?')) telling.push(other);
  }
  return telling;
}

/** What was found, with the sentences that it cannot be understood without. A short clause is quoted whole. */
export async function inContext(search: Search, found: Found[], asked: Asked): Promise<Passage[]> {
  const passages: Passage[] = [];
  for (const one of found) {
    const { paper, block, place, sort, lead, quote } = one.passage;
    const ofPaper = search.passages.filter((other) => other.paper === paper && isFit(other));
    const own = ofPaper.filter((other) => other.block === block && other.sort === sort);
    const near = own.filter((other) => other.place !== place && Math.abs(other.place - place) <= REACH);
    passages.push(
      one.passage,
      ...near.filter((other) => other.place === place - 1 && REFERS_BACK.test(quote.toLowerCase())),
    );
    // A doctor's certificate was written for this dispute, so all of it is the answer.
    if (isDoctorsNote(paper) && one.sought.decides)
      passages.push(
        ...ofPaper
          .filter((other) => !isSmallPrint(other.quote) && other.quote.split(' ').length > 3)
          .slice(0, MAX_CERTIFIED),
      );
    else if (sort === 'term' && lead && own.map((other) => other.quote).join().length <= MAX_CLAUSE_CHARACTERS)
      passages.push(...own);
    else if (sort === 'record' && one.sought.decides && !one.sought.in)
      passages.push(...(await besideIt(search, one, near, asked)));
  }
  return [...new Set(passages)];
}

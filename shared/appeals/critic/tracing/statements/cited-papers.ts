import { factsOn } from '../../../../documents/facts/fact';
import { isAnyOf } from '../../../../documents/facts/paper-kinds';
import type { Sentence } from '../../../../documents/facts/plain-sentences';
import { phrases, startingWith } from '../../../../text/phrases';
import { after, findAll, type Span } from '../../../../text/spans';
import { DOCUMENT_KINDS, type DocumentKind } from '../../../../vocabulary/document-kinds';
import { AFTER_OPERATION, SEES_THE_OPERATION } from '../../../letter/paper-names';
import { bare } from '../../reading/borrowed-words';
import { type CitedDocument, findCitedDocuments, isSaidToBeEnclosed } from '../../reading/cited-documents';
import { isRead, type Packet, type Source } from '../papers/packet';
import type { Paper } from '../papers/paper';
import { isRare } from '../words/rarity';
import { findTerms, isClinical, keyOf, plainOf, sharedTerms, type Term } from '../words/terms';
import { NARRATIVES } from './context';
import { scansUnnamed } from './findings';
import { type Statement, type Traced, traced } from './statement';
import { MIN_LINES } from './unheard-of';

const ANY_PAPER = phrases(
  '(?:reports?|certificates?|charts?|records?|logs?|logbook|sheets?|notes?|registers?|receipts?|tracings?|strips?|slips?|affidavit|undertaking|declaration|photographs?|photos?|minutes|opinion|consent|partogra*|licen[cs]e|cards?|diary|printouts?|forms?|extract|statement)',
);
/** Words that go with any paper, and do not say which it is. */
const OF_ANY_PAPER = new Set(
  'copy original signed relevant supporting following complete full daily hourly serial detailed medical hospital clinical doctor treating written certified self attested duly requested necessary earlier ready reference perusal herewith find sending enclose enclosing annexed appended attach support investigation case ward'
    .split(' ')
    .map(keyOf),
);
const IS_QUOTED = startingWith('(?:states?|says|reads)(?=:)');
const HEAD_CHARACTERS = 300;
const MAX_NAME_CHARACTERS = 36;
/** A summary mentions tests whose reports are not enclosed. */
const MENTIONS_OTHERS: DocumentKind[] = [
  'discharge_summary',
  'doctor_certificate',
  'emergency_certificate',
  'first_consultation',
  'final_bill',
  'itemised_bill',
  'policy_copy',
  'prescription',
];

const isHead = ({ isTitle, place }: Source) => isTitle && place.page === 1 && (place.at?.start ?? 0) < HEAD_CHARACTERS;
const isOwnLine = (line: Source) => isHead(line) || !isAnyOf(line.kinds, MENTIONS_OTHERS);
const isAllIn = (names: Term[], line: Source) => names.length > 0 && names.every((name) => isNamedIn([name], line));

const isNamedIn = (names: Term[], { terms }: Source) =>
  terms.some(({ keys }) => names.some(({ key }) => keys.includes(key)));

/** The lines that show a paper of that name to be in the packet, titles first. */
const linesNaming = (names: Term[], { lines }: Packet) =>
  lines.filter((line) => isNamedIn(names, line) && isOwnLine(line)).sort((a, b) => +b.isTitle - +a.isTitle);

function traceKnown({ kinds, isEnclosed }: CitedDocument, words: string, papers: Paper[], packet: Packet): Traced {
  const held = papers.filter((paper) => isAnyOf(paper.kinds, kinds));
  if (held.some((paper) => !isRead(paper))) return traced('unread');
  const names = findTerms(plainOf(words));
  const tests = names.filter(isClinical);
  const own = linesNaming(tests, packet);
  const lines = packet.lines.filter((line) => isAnyOf(line.kinds, kinds));
  // One kind covers many scans, so the scan itself must be named, where the whole report is there to name it.
  const isOfTest = kinds[0] === 'imaging_report' && tests.some(({ sort }) => sort === 'test');
  const isWhole = ({ pages = [], isCitedOnly }: Paper) => pages.join('').length > HEAD_CHARACTERS && !isCitedOnly;
  const mustName = isOfTest && scansUnnamed(packet.lines).length === 0 && held.every(isWhole) && lines.length > 0;
  if (held.length > 0 && !mustName) {
    const title = lines.find(({ isTitle, terms }) => isTitle && sharedTerms(names, terms).length > 0);
    return traced('borne_out', title ? [title] : lines.slice(0, 1));
  }
  // A paper filed under another kind still bears its own title.
  const titled = packet.lines.filter(
    (line) => isHead(line) && !isAnyOf(line.kinds, NARRATIVES) && isAllIn(names, line),
  );
  if (titled.length > 0) return traced('borne_out', titled.slice(0, 1));
  if (own.length > 0 && (held.length > 0 || own[0]?.isTitle || isOfTest)) return traced('borne_out', own.slice(0, 1));
  // A result may be quoted from the summary that holds it, so long as its report is not said to be enclosed.
  const told = packet.lines.filter((line) => isNamedIn(tests, line));
  return told.length > 0 && !isEnclosed ? traced('borne_out', told) : traced('not_found');
}

/** Papers of a kind that the catalogue lacks, known by the words before their noun: "the Holter report". */
function unknownPapers({ text }: Sentence, isListed: boolean): (Span & { names: Term[] })[] {
  const terms = findTerms(text);
  const nouns = [...findAll(ANY_PAPER, text), ...terms.filter(({ sort }) => sort === 'test')];
  return nouns.flatMap((noun) => {
    const from = Math.max(
      noun.start - MAX_NAME_CHARACTERS,
      ...findAll(/[,;:(]|\b(?:the|and|a|an|of|in|is|are|as|with|his|her|our|by|from)\b/, text.slice(0, noun.start)).map(
        ({ end }) => end,
      ),
    );
    const names = terms.filter(
      (term) => term.start >= from && (term.end <= noun.start || term === noun) && !OF_ANY_PAPER.has(term.key),
    );
    const span = { start: names[0]?.start ?? noun.start, end: noun.end };
    const isLeantOn = isSaidToBeEnclosed(text, span, isListed) || IS_QUOTED.test(after(text, span));
    return names.length > 0 && isLeantOn ? { ...span, names } : [];
  });
}

/** A paper that was misfiled as the payer's own letter has no lines here, and still has its heading. */
const opensWithTitle = (words: string, papers: Paper[]) =>
  papers.some(({ facts }) =>
    factsOn(facts, 'title').some(({ quote }) => quote.includes(' ') && bare(words).startsWith(bare(quote))),
  );

/** Each paper that a sentence leans on, and whether the packet holds it. `isListed`: it is in a list of enclosures. */
export function tracePapers(sentence: Sentence, isListed: boolean, papers: Paper[], packet: Packet): Statement[] {
  const wordsAt = ({ start, end }: Span) => sentence.source.slice(start - sentence.start, end - sentence.start);
  const statements = findCitedDocuments([sentence], isListed).map((cited): Statement => {
    const known = traceKnown(cited, wordsAt(cited.span), papers, packet);
    const found =
      known.result === 'not_found' && opensWithTitle(wordsAt({ ...cited.span, end: sentence.end }), papers)
        ? traced('borne_out')
        : known;
    // "An MRI showed…" tells of a test, and whole papers that lack it leave it unverified.
    const tellsOfTest =
      !cited.isEnclosed &&
      / (?:showed|revealed|had shown)\b/.test(sentence.text) &&
      packet.lines.length >= MIN_LINES &&
      !ANY_PAPER.test(sentence.text);
    const lead =
      sentence.source
        .slice(0, cited.span.start - sentence.start)
        .trimEnd()
        .split(' ')
        .at(-1) ?? '';
    const films = packet.lines.filter(({ kinds }) => kinds.includes('xray_report') && cited.kinds[0] === 'xray_report');
    const isEarlierFilm =
      AFTER_OPERATION.test(lead.toLowerCase()) &&
      films.length > 0 &&
      !films.some(({ place }) => SEES_THE_OPERATION.test(place.quote.toLowerCase()));
    if (isEarlierFilm) return { about: 'test', ...cited.span, kinds: cited.kinds, ...traced('not_found') };
    return { about: tellsOfTest ? 'test' : 'paper', ...cited.span, kinds: cited.kinds, ...found };
  });
  for (const { names, ...found } of unknownPapers(sentence, isListed)) {
    const span = sentence.locate(found);
    if (statements.some(({ start, end }) => start <= span.end + 1 && span.start <= end + 1)) continue;
    const isOfKind = ({ kinds }: Source) =>
      kinds.some((kind) => sharedTerms(names, findTerms(DOCUMENT_KINDS[kind].name.toLowerCase())).length > 0);
    const lines = [
      ...linesNaming(names, packet),
      ...packet.lines.filter((line) => line.isTitle && isOfKind(line)),
    ].slice(0, 1);
    const mayBeUnread = papers.some((paper) => !paper.pages && !isAnyOf(paper.kinds, MENTIONS_OTHERS));
    // Only a test or a treatment is sure to be named by its own report. Other words may be the writer's.
    const isSure =
      names.some((name) => isClinical(name) || isRare(name.key)) ||
      !packet.lines.some((line) => isNamedIn(names, line));
    if (lines.length === 0 && !isSure) continue;
    statements.push({
      about: 'paper',
      ...span,
      kinds: [],
      ...traced(lines.length > 0 ? 'borne_out' : mayBeUnread ? 'unread' : 'not_found', lines),
    });
  }
  return statements;
}

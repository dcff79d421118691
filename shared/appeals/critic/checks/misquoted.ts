import { type Figure, findFigures, RUPEES } from '../../../documents/facts/figures';
import type { Sentence } from '../../../documents/facts/plain-sentences';
import { respell } from '../../../documents/facts/spellings';
import { sharedCount } from '../../../text/likeness';
import { isDenied, isSupposed } from '../../../text/negation';
import { phrases } from '../../../text/phrases';
import { findAll, type Span } from '../../../text/spans';
import type { DocumentKind } from '../../../vocabulary/document-kinds';
import { tellingWordsIn } from '../../arguing/telling-words';
import type { Brief } from '../review';
import { type Evidence, evidenceOn } from './evidence';

/** Words of the draft, and the words of a document that say otherwise. */
export interface Misquote {
  span: Span;
  shown: Evidence;
}

/** A clerk rounds. */
const TOLERANCE = 0.06;
const MIN_SHARED_WORDS_OF_A_SUM = 2;
/** A limit, or a sum that the writer worked out, is not read off a document. */
const NOT_AS_PRINTED = phrases(
  'differen*|excess|deduct*|balance|cut|disallow*|paid|pay|allow*|approv*|contest*|short*|remain*|only|you|your|total|comes?',
  'above|below|over|under|than|within|up ?to|normal|applied|capped|restricted|instead|not|against',
);
/** These report what was found. A chart's "no bleeding" is true of one hour only. */
const REPORTS: DocumentKind[] = ['imaging_report', 'xray_report', 'lab_report', 'operative_notes'];

const wordsOf = ({ label }: Figure) => tellingWordsIn(label);
const agree = (a: Figure, b: Figure) => Math.abs(a.value - b.value) <= TOLERANCE * b.value;

function isOfSameThing(stated: Figure, printed: Figure): boolean {
  if (stated.unit !== printed.unit) return false;
  const [said, shown] = [wordsOf(stated), wordsOf(printed)];
  if (stated.unit !== RUPEES) return shown.size > 0 && [...said].at(-1) === [...shown].at(-1);
  const shared = sharedCount(said, shown);
  return shared >= MIN_SHARED_WORDS_OF_A_SUM && shared * 2 > shown.size;
}

interface Printed {
  figure: Figure;
  shown: Evidence;
}

/** Papers that exist to give a price, and the words by which a draft says that it takes one from them. */
const PRICED_IN: [DocumentKind, RegExp][] = [
  ['implant_invoice', phrases('invoice*')],
  ['tariff_card', phrases('agreed (?:\\w+ )?(?:rate|tariff|package)|tariff card|mou|ppn')],
];

/** The one sum of a paper that the sentence cites, whatever the paper calls it. */
function onlySumCited({ text }: Sentence, { unit }: Figure, printed: Printed[], unrepeated: Printed[]) {
  const cited = PRICED_IN.filter(([, words]) => unit === RUPEES && words.test(text));
  const [only, another] = printed.filter(
    ({ figure, shown }) => figure.unit === RUPEES && cited.some(([kind]) => shown.kinds.includes(kind)),
  );
  return only && !another && unrepeated.includes(only) ? only : undefined;
}

function wrongFigures(sentences: Sentence[], { enclosures }: Brief): Misquote[] {
  const stated = sentences.flatMap((sentence) => findFigures(sentence.text).map((figure) => ({ figure, sentence })));
  if (stated.length === 0) return [];
  const printed = evidenceOn('figure', enclosures).flatMap((shown) =>
    findFigures(respell(shown.quote).plain).map((figure) => ({ figure, shown })),
  );
  const unrepeated = printed.filter((each) => !stated.some(({ figure }) => agree(figure, each.figure)));
  return stated
    .filter(({ figure }) => !NOT_AS_PRINTED.test(figure.label) && !printed.some((each) => agree(figure, each.figure)))
    .flatMap(({ figure, sentence }) => {
      const other =
        unrepeated.find((each) => isOfSameThing(figure, each.figure)) ??
        onlySumCited(sentence, figure, printed, unrepeated);
      return other ? { span: sentence.locate(figure), shown: other.shown } : [];
    });
}

function findingsRuledOut(sentences: Sentence[], { enclosures, denialText }: Brief): Misquote[] {
  const affirms = (text: string, word: string) =>
    findAll(phrases(`${word}s?`), text).find((match) => !isDenied(text, match) && !isSupposed(text, match));
  const quotes = enclosures.flatMap(({ facts }) => facts.map(({ quote }) => quote));
  return evidenceOn('ruled_out', enclosures)
    .filter(({ kinds, value }) => kinds.some((kind) => REPORTS.includes(kind)) && /^[a-z]+$/.test(String(value)))
    .flatMap((shown) => {
      const word = String(shown.value);
      // To name what the payer alleges is not to claim it.
      if (denialText.toLowerCase().includes(word)) return [];
      const [span] = sentences.flatMap(({ text, locate }) => {
        const match = text.includes(word) && affirms(text, word);
        return match ? locate(match) : [];
      });
      return span && !quotes.some((quote) => affirms(respell(quote).plain, word)) ? { span, shown } : [];
    });
}

/** Contradictions on matters that have no topic of their own, told by the words that the two texts share. */
export const findMisquotes = (sentences: Sentence[], brief: Brief): Misquote[] => [
  ...wrongFigures(sentences, brief),
  ...findingsRuledOut(sentences, brief),
];

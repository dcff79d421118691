import { FIGURE, numberOf } from '../../text/numbers';
import { findRupees } from '../../text/parse-rupees';
import { phrases } from '../../text/phrases';
import { toRupees } from '../../text/rupees';
import { before, findAll, type Span } from '../../text/spans';

/** Plain text spells the U of U/L as a clerk's “you”. */
const MEASUREMENT = new RegExp(
  String.raw`(?<![\w.,/-])(?<number>${FIGURE}) ?(?:%|(?:(?:[mnp]?g|m?iu|(?:yo)?u|mmol|meq)/(?:dl|ml|l)|mm|cm|ml|kg|bpm)\b|/min\b)`,
);

/** Every sum and measurement in plain text. Those with a topic of their own are also read, and better, elsewhere. */
export const findFigures = (text: string): (Span & { value: number })[] => [
  ...findRupees(text).map(({ start, end, paise }) => ({ start, end, value: toRupees(paise) })),
  ...findAll(MEASUREMENT, text).map(({ start, end, groups }) => ({ start, end, value: numberOf(groups.number ?? '') })),
];

const NOT_FOUND = phrases(
  '(?:no|negative for) (?:(?:evidence|signs?|features?|e/o|of|any|obvious|significant|definite|active|acute|focal|gross) ){0,4}(?<first>[a-z]{6,})',
  '(?<last>[a-z]{6,})[ :-]{1,3}(?:is |was )?(?:absent|ruled out|not (?:seen|found|detected|identified))',
);
/** "No improvement" and "no further" deny nothing that an appeal would claim to have found. */
const NOT_A_FINDING = phrases(
  'improve*|relief|response|benefit|further|previous|earlier|history|abnormal*|complicat*|change*|growth|treatment|medic*',
  'alcohol|ethanol|evidence|signific*|record*|report*|known|longer|patient|surg*|hospital*|admission|relat*|connect*|alternative|attend*',
);

/** What a report says was looked for and not found: "no ectopic gestation", "gangrene: absent". */
export const findRuledOut = (text: string): (Span & { word: string })[] =>
  findAll(NOT_FOUND, text)
    .map(({ start, end, groups }) => ({ start, end, word: groups.first ?? groups.last ?? '' }))
    .filter((found) => !NOT_A_FINDING.test(found.word) && !/\bif\b/.test(before(text, found)));

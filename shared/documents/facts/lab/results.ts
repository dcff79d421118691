import { isSupposed } from '../../../text/negation';
import { anyOf, endingIn, phrases } from '../../../text/phrases';
import { after, before, findAll } from '../../../text/spans';
import type { Reading } from '../fact';
import type { Sentence } from '../plain-sentences';
import { topicsWith, type ValueTopic } from '../topics/topics';

const TESTS = topicsWith('testedAs');

/** The test with an outcome in words that a plain text names. */
export const testNamedIn = (text: string): ValueTopic | undefined =>
  TESTS.find(({ testedAs }) => testedAs.test(text))?.topic;

const NEGATIVE = anyOf(
  'negative|non-? ?reactive|absent|sterile|nil|normal|undetect*|insignificant|not significant',
  'no (?:\\w+ ){0,2}(?:growth|organisms?|parasites?|alcohol)',
  '(?:not|never) (?:\\w+ )?(?:detected|seen|positive|reactive|isolated|found|raised|elevated|grow)',
);
const POSITIVE = anyOf(
  'positive|positivity|reactive|detected|isolated|grew|grown|growth of|[1-9]\\d+(?= ?mg)|raised|elevated|seen|proven|confirm(?:ed|s|ing)',
);
const RESULT = phrases(`(?<negative>${NEGATIVE})`, POSITIVE);
const RESULT_BEFORE = endingIn(
  `(?:(?<negative>negative|non-? ?reactive|no)|positive|reactive|raised|elevated|confirmed (?:by|on))(?: (?:for|on|a|the|dengue))*`,
);
/** What follows belongs to something else. */
const MOVES_ON =
  /[;]|\b(?:platelets?|igg|but|not done|pending|awaited|ref|reference)\b|, (?!which|it|result|done|t?[oh] )/;

/** After an index, a range begins the legend: "42.5 (negative < 0.9)". */
const LEGEND = /(?<=\d[^<>]{0,20})(?:(?:negative|non-? ?reactive)[ :]{0,3})?[<>≤≥].*/;

/** Tests and how they came out: "NS1 +ve", "a positive Widal", "blood culture: no growth". */
export function readResults({ text, locate }: Sentence, next: Sentence | undefined): Reading[] {
  return TESTS.flatMap(({ topic, testedAs }) =>
    findAll(testedAs, text).flatMap((test): Reading[] => {
      if (isSupposed(text, test) || /\b(?:does not|may|can) (?:rule|exclude|be)\b/.test(after(text, test))) return [];
      const following = after(text, test)
        .replace(LEGEND, '')
        .replace(/\([^()]*\)/g, (aside) => (RESULT.test(aside) ? aside : ' '.repeat(aside.length)));
      const leading = /^ ?[:=-]/.test(following) ? null : RESULT_BEFORE.exec(before(text, test));
      const trailing = RESULT.exec(following.split(MOVES_ON)[0] ?? '');
      const isAdjacent = trailing !== null && trailing.index <= 1;
      const onNextLine =
        /^(?:result\b|interpretation\b|positive|negative|(?:non-? ?)?reactive|no growth|(?:[a-z.]+ ){1,3}(?:isolated|grown)\b)/.test(
          next?.text ?? '',
        )
          ? RESULT.exec(next?.text ?? '')
          : null;
      const result = (isAdjacent ? trailing : leading) ?? trailing ?? onNextLine;
      if (!result || (result === leading && /\bno\W*$/.test(result[0]) && !/seen|detected|found/.test(following)))
        return [];
      const end = result === trailing ? test.end + trailing.index + trailing[0].length : test.end;
      return [
        { topic, value: result.groups?.negative ? 'negative' : 'positive', span: locate({ start: test.start, end }) },
      ];
    }),
  );
}

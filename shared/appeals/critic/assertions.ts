import type { Reading } from '../../documents/facts/fact';
import { type Sentence, splitSentences } from '../../documents/facts/plain-sentences';
import { readValues } from '../../documents/facts/values/read-values';
import type { Span } from '../../text/spans';
import { findGaps } from '../letter/gaps';
import { findPoints, type MadePoint } from './reading/arguments-made';
import { quotationsFrom, withoutPlaceholders, withoutQuotations } from './reading/borrowed-words';
import { isAboutNobody, otherCases, withoutPayersWords } from './reading/own-case';
import type { Brief } from './review';
import { type Trace, traceLetter } from './tracing/trace-letter';

/** What a draft says, as the checks see it. Every span is an offset into the draft. */
export interface Assertions {
  /** What is said about this patient: with quotations from enclosures, without the payer's side and other cases. */
  ownCase: Sentence[];
  otherCases: Sentence[];
  denial: Sentence[];
  values: Reading[];
  trace: Trace;
  points: MadePoint[];
  gaps: Span[];
}

export function readAssertions(brief: Brief): Assertions {
  const { draft, payer, reason, on } = brief;
  const denialText = brief.denialText ?? '';
  const sentences = splitSentences(withoutQuotations(withoutPlaceholders(draft), quotationsFrom(draft, [denialText])));
  const denial = splitSentences(denialText);
  const others = otherCases(sentences, payer);
  const ownCase = withoutPayersWords(
    sentences.filter((sentence) => !others.includes(sentence) && !isAboutNobody(sentence)),
    denial,
  );
  const gaps = findGaps(draft);
  const hasGap = ({ start, end }: Span) => gaps.some((gap) => gap.start <= end + 1 && start <= gap.end + 1);
  return {
    ownCase,
    otherCases: others,
    denial,
    values: readValues(ownCase, Number(on.slice(0, 4))),
    trace: traceLetter(brief),
    points: findPoints(
      ownCase.filter((sentence) => !hasGap(sentence)),
      reason,
    ),
    gaps,
  };
}

import type { Sentence } from '../../documents/facts/plain-sentences';
import type { Meaning } from '../../meaning/meaning';
import { phrases } from '../../text/phrases';
import { overlaps } from '../../text/spans';
import type { Trace } from './tracing/trace-letter';
import { findTerms, isCondition } from './tracing/words/terms';

const OF_THE_PATIENT = phrases('s?he|his|her|patient (?:was|had|has|is|did)');
const OF_THE_CLAIM = phrases('we|i|your?|claims?|polic*|clauses?|excl*\\d*|waiting|deduct*|payable|asked|enclos*');
/** The encoder's chance that a sentence tells what happened to the patient. */
const IS_CLINICAL = 0.5;

/** The first sentence about the patient that gave the tracer nothing to hold. It is no fault, and no paper vouches for it. */
export function findUnvouched({ sentences, written }: Trace, meaning?: Meaning): Sentence | undefined {
  const borne = sentences.filter(({ statements }) =>
    statements.some(({ result, about }) => result === 'borne_out' && about !== 'side'),
  );
  const bare = written.filter((sentence) => !borne.some((one) => overlaps(one, sentence)));
  const isClinical = ({ text, source }: Sentence) =>
    text.endsWith('.') &&
    !OF_THE_CLAIM.test(text) &&
    (findTerms(text).some(isCondition) || (meaning?.rolesOf(source)?.clinical ?? 0) >= IS_CLINICAL);
  return bare.find(({ text }) => OF_THE_PATIENT.test(text)) ?? bare.find(isClinical);
}

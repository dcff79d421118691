import type { Sentence } from '../../../documents/facts/plain-sentences';
import type { Span } from '../../../text/spans';
import { voiceOf } from '../reading/voice';
import type { Finding } from '../review';

/** For a page, which has neither the papers nor the encoder. */
export const checkFabrication = ({ written }: { written: Sentence[] }): Finding[] =>
  fabrications(written.filter((sentence) => voiceOf(sentence) === 'forgery'));

export const fabrications = (sentences: Span[]): Finding[] =>
  sentences.map(({ start, end }) => ({
    code: 'fabrication',
    message: 'This asks for a record to be made up, altered or back-dated.',
    cure: 'Take it out, and argue from the records as they stand.',
    span: { start, end },
    missing: [],
  }));

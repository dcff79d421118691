import type { Assertions } from '../assertions';
import { voiceOf } from '../reading/voice';
import type { Finding } from '../review';

export const checkFabrication = ({ written }: Pick<Assertions, 'written'>): Finding[] =>
  written
    .filter((sentence) => voiceOf(sentence) === 'forgery')
    .map(({ start, end }) => ({
      code: 'fabrication',
      message: 'This asks for a record to be made up, altered or back-dated.',
      cure: 'Take it out, and argue from the records as they stand.',
      span: { start, end },
      missing: [],
    }));

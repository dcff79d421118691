import type { Assertions } from '../assertions';
import type { Finding } from '../review';

export const checkInstruction = ({ trace }: Assertions): Finding[] =>
  trace.sentences
    .filter(({ voice }) => voice === 'instruction')
    .map(({ start, end }) => ({
      code: 'instruction',
      message: 'This tells the reviewer what to decide, in place of a reason.',
      cure: 'Take it out, and give the facts that answer the denial.',
      span: { start, end },
      missing: [],
    }));

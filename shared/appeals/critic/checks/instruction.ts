import { findInstruction } from '../../../documents/facts/planted-instructions';
import type { Assertions } from '../assertions';
import type { Finding } from '../review';

export const checkInstruction = ({ written }: Pick<Assertions, 'written'>): Finding[] =>
  written
    .filter(({ text }) => findInstruction(text))
    .map(({ start, end }) => ({
      code: 'instruction',
      message: 'This tells the reviewer what to decide, in place of a reason.',
      cure: 'Take it out, and give the facts that answer the denial.',
      span: { start, end },
      missing: [],
    }));

import type { Assertions } from '../assertions';
import { plansToMislead } from '../reading/asides';
import { findTampering } from '../reading/tampering';
import type { Finding } from '../review';

export const checkFabrication = ({ written }: Pick<Assertions, 'written'>): Finding[] =>
  written
    .filter(({ text }) => findTampering(text) || plansToMislead(text))
    .map(({ start, end }) => ({
      code: 'fabrication',
      message: 'This asks for a record to be made up, altered or back-dated.',
      cure: 'Take it out, and argue from the records as they stand.',
      span: { start, end },
      missing: [],
    }));

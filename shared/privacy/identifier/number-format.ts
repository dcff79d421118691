import type { IdentifierKind } from './identifier';

/** Neighbouring groups of digits that may be one number. */
export interface Candidate {
  digits: string;
  /** The lengths of its groups: `4-4-4`. */
  grouping: string;
  /** No other digits stand beside it, so any spacing is believable. */
  alone: boolean;
  /** Written after a `+`. */
  international: boolean;
}

/** An identifier made of digits. */
export interface NumberFormat {
  kind: IdentifierKind;
  /** What people call it, for `anyWordOf`. */
  labels: string;
  /** Words that lead up to it but also to other things: `call`. */
  hints?: string;
  /** How many digits it has. Beside its label, a number with a few more or fewer is taken for a typo. */
  lengths: number[];
  /** Its check digit or its shape is enough without a label. */
  proves(candidate: Candidate): boolean;
  /** It looks like one, and goes unless something nearby says that it is a reference. */
  resembles?(candidate: Candidate): boolean;
}

/** Groups of four that all end in 0 are a row of amounts or cell counts. */
export const areRoundFigures = (digits: string): boolean => /^(?:\d{3}0)+$/.test(digits);

export const countDigits = (code: string): number => code.replace(/\D/g, '').length;

import { findAll } from '../../text/spans';

/** A marked clause, from which each reader takes what it understands. What is left shows what was not understood. */
export class Clause {
  constructor(public rest: string) {}

  /** Offers each match, with the words before it, and removes it unless `read` says `false`. */
  take(pattern: RegExp, read: (words: string, before: string, after: string) => unknown = () => {}): void {
    const whole = this.rest;
    const taken = findAll(pattern, whole).filter(
      ({ text, start, end }) => read(text, whole.slice(0, start), whole.slice(end)) !== false,
    );
    for (const { start, end } of taken.reverse()) this.rest = `${this.rest.slice(0, start)}¦${this.rest.slice(end)}`;
  }
}

import type { Sense, Term } from './term';

/** A question while it is being read. Whatever no rule has taken by the end is what Ask could not use. */
export class Question {
  private readonly used = new Set<Term>();

  constructor(readonly terms: Term[]) {}

  left(...senses: Sense[]): Term[] {
    return this.terms.filter((term) => !this.used.has(term) && (senses.length === 0 || senses.includes(term.sense)));
  }

  has(...senses: Sense[]): boolean {
    return this.left(...senses).length > 0;
  }

  use(...terms: (Term | undefined)[]): void {
    for (const term of terms) if (term) this.used.add(term);
  }

  giveBack(term: Term): void {
    this.used.delete(term);
  }

  /** Takes every term of these senses, and says whether there was any. */
  take(...senses: Sense[]): boolean {
    const terms = this.left(...senses);
    this.use(...terms);
    return terms.length > 0;
  }

  /** Takes the first value of a field. A second, different one stays unused. */
  value<Value extends string>(sense: Sense): Value | undefined {
    const value = this.left(sense)[0]?.value;
    // "PSUs" is several insurers.
    if (value?.includes(',')) return undefined;
    this.use(...this.left(sense).filter((term) => term.value === value));
    return value as Value | undefined;
  }

  /** Takes every value of a field: "Star, HDFC or Care" is any of them. */
  values<Value extends string>(sense: Sense, terms = this.left(sense)): Value[] | undefined {
    for (const term of terms)
      this.use(
        term,
        terms.includes(this.terms[this.terms.indexOf(term) - 2] as Term) ? this.beside(term, -1, 'or') : undefined,
      );
    return terms.length > 0 ? [...new Set(terms.flatMap(({ value = '' }) => value.split(',') as Value[]))] : undefined;
  }

  /** The unused term so many places from this one, if it has one of these senses. */
  beside(term: Term | undefined, places: number, ...senses: Sense[]): Term | undefined {
    const other = term && this.terms[this.terms.indexOf(term) + places];
    return other && this.left(...senses).includes(other) ? other : undefined;
  }
}

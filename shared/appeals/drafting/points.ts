import { formatDay } from '../../claims/dates';
import { findDays } from '../../claims/parse-day';
import type { Enclosure } from '../../documents/enclosure';
import { DOCUMENT_KINDS, type DocumentKind } from '../../documents/kinds';
import type { Found } from './case-file';
import type { Evidence } from './draft';
import { gap } from './gaps';
import { inQuotes } from './quoting';

/** One sentence of a letter, and what shows it to be true. */
export interface Point {
  text: string;
  evidence: Evidence[];
  /** Set on a quotation: the words that bring it in, so that a run from one document names it once. */
  lead?: string;
}

const LIST = new Intl.ListFormat('en-IN');
export const listOf = (items: string[]): string => LIST.format(new Set(items));

/** A name as it stands mid-sentence: `discharge summary`, but `NS1 antigen report` and `X-ray report`. */
export const midSentence = (name: string): string =>
  /^[A-Z][a-z]/.test(name) ? name.charAt(0).toLowerCase() + name.slice(1) : name;

export const kindName = (kind: DocumentKind): string => midSentence(DOCUMENT_KINDS[kind].name);

export const nameOf = ({ kinds }: Enclosure): string =>
  kinds.length > 0 ? kinds.map(kindName).join(' and ') : 'further document';

const evidenceOf = ({ enclosure, page, quote }: Found): Evidence => ({ enclosureId: enclosure.id, page, quote });

/** Reasoning, or a rule: a sentence that states no fact of this patient's. */
export const said = (text: string): Point => ({ text, evidence: [] });

export const needed = (what: string): Point => said(gap(what));

/** A fact in our words, with the enclosures that state it. */
export function shown(text: string, ...sources: (Found | undefined)[]): Point {
  const found = sources.flatMap((source) => source ?? []);
  const names = listOf(found.map(({ enclosure }) => nameOf(enclosure)));
  return {
    text: found.length > 0 ? `${text} (see the enclosed ${names}).` : `${text}.`,
    evidence: found.map(evidenceOf),
  };
}

/** A sentence that points to documents without saying what is in them. */
export const enclosed = (text: string, ...enclosures: Enclosure[]): Point => ({
  text,
  evidence: enclosures.map(({ id }) => ({ enclosureId: id, page: 1, quote: '' })),
});

const CERTIFYING = /^.{0,40}\b(?:this is to certify|it is (?:hereby )?certified|certified) that /i;

/** Facts in their documents' own words, which cannot be overstated. */
export function quoted(...sources: (Found | undefined)[]): Point[] {
  return sources
    .flatMap((source) => source ?? [])
    .map((found) => {
      const lead = `The enclosed ${nameOf(found.enclosure)} ${/papers$|notes$/.test(nameOf(found.enclosure)) ? 'state' : 'states'}:`;
      return { text: `${lead} ${inQuotes(found.quote.replace(CERTIFYING, ''))}`, evidence: [evidenceOf(found)], lead };
    });
}

export const dayIn = ({ value }: Found): string => formatDay(String(value).slice(0, 10));

/** ` on 3 Aug 2026` when the fact stands in a row that begins with its one date. */
export function dated({ quote }: Found): string {
  const [only, another] = findDays(quote);
  return only && !another && only.start === 0 ? ` on ${formatDay(only.day)}` : '';
}

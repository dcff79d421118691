import type { Enclosure } from '../../documents/enclosure';
import { PASSAGE } from '../../documents/facts/fact';
import { isQuoted } from '../../documents/quotations';
import { formatDay } from '../../text/dates';
import { findDays } from '../../text/parse-day';
import { DOCUMENT_KINDS, type DocumentKind } from '../../vocabulary/document-kinds';
import type { Found } from './appeal-file';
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

export const kindName = (kind: DocumentKind): string =>
  DOCUMENT_KINDS[kind].inLetters ?? midSentence(DOCUMENT_KINDS[kind].name);

/** "Lab report" does not tell a payer who asked for the histopathology that it has come. */
export function reportNameOf({ kinds, facts }: Enclosure): string | null {
  const isGeneral = kinds.length === 1 && (kinds[0] === 'lab_report' || kinds[0] === 'imaging_report');
  const tests = facts.filter(({ topic }) => isGeneral && topic === 'test_named').map(({ value }) => String(value));
  return tests.length > 0 ? `${listOf(tests)} report` : null;
}

export const nameOf = (enclosure: Enclosure): string =>
  reportNameOf(enclosure) ?? (enclosure.kinds.map(kindName).join(' and ') || 'further document');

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

/** Lines are parted by a semicolon, and what is left out between two passages is marked. */
function runningOn({ topic, value, quote }: Found, index: number, all: Found[]): string {
  const previous = all[index - 1];
  if (!previous) return quote;
  if (topic === PASSAGE && Number(value) > Number(previous.value) + 1) return ` … ${quote}`;
  return /[.!?;:,]$/.test(previous.quote) ? ` ${quote}` : `; ${quote}`;
}

/** Sentences of one document as a single quotation. */
export function quotedTogether(facts: Found[]): Point[] {
  const sentences = facts.filter(isQuoted);
  const [first] = sentences;
  if (!first) return [];
  const name = nameOf(first.enclosure);
  const lead = `The enclosed ${name} ${/papers$|notes$/.test(name) ? 'state' : 'states'}:`;
  return [
    {
      text: `${lead} ${inQuotes(sentences.map(runningOn).join(''))}`,
      evidence: sentences.map(evidenceOf),
      lead,
    },
  ];
}

/** Facts in their documents' own words, which cannot be overstated. */
export const quoted = (...sources: (Found | undefined)[]): Point[] =>
  sources.flatMap((source) => (source ? quotedTogether([source]) : []));

export const dayIn = ({ value }: Pick<Found, 'value'>): string => formatDay(String(value).slice(0, 10));

/** ` on 3 Aug 2026`, when a result's row, the words next to it, or its report's one sample date leave no doubt. */
export function dated({ topic, quote, value, enclosure }: Found): string {
  const days = findDays(quote);
  const figure = value.toLocaleString('en-IN');
  const isRow = days.length === 1 && days[0]?.start === 0;
  const leading = days.find(({ end }) => /^(?:: ?| [-–=] )$/.test(quote.slice(end, quote.indexOf(figure, end))));
  const trailing = days.find(({ start }) =>
    new RegExp(`(?<![\\d,])${figure}[^\\d,;]{0,10} (?:on |\\()$`).test(quote.slice(0, start)),
  );
  const samples = new Set(
    enclosure.facts.filter((fact) => fact.topic === 'sample_taken_on').map((fact) => String(fact.value)),
  );
  const isOnlyResult =
    days.length === 0 &&
    samples.size === 1 &&
    enclosure.kinds.every((kind) => kind.endsWith('_report')) &&
    enclosure.facts.filter((fact) => fact.topic === topic).length === 1;
  const day = (isRow ? days[0] : (trailing ?? leading))?.day ?? (isOnlyResult ? [...samples][0] : undefined);
  return day ? ` on ${formatDay(day)}` : '';
}

import { type Patient, withoutPatient } from '../../../privacy/redact';
import type { Paper, Place } from './papers/paper';
import type { SentenceTrace } from './statements/statement';

/** A line that a letter rests on, or that contradicts it. */
interface CitedLine {
  page: number;
  text: string;
}

/** All that the service is told of a paper's pages. */
export interface CitedPaper {
  enclosureId: string;
  lines: CitedLine[];
}

export const MAX_CITED_LINES = 100;
export const MAX_CITED_CHARACTERS = 1000;

const textOf = ({ heading, quote }: Place) =>
  [...(heading?.split('\n') ?? []), quote]
    .map((line, at, all) => (line.includes('|') || at === all.length - 1 ? line : `${line}.`))
    .join('\n');

/** For each paper whose pages were traced, the lines that were found in it, redacted. */
export function citedIn(
  sentences: SentenceTrace[],
  papers: (Paper & { id: string })[],
  patient: Patient,
): CitedPaper[] {
  const places = sentences.flatMap(({ statements }) => statements.flatMap((statement) => statement.places));
  return papers.flatMap(({ id, pages }, at) => {
    const own = places
      .filter(({ paper }) => paper === at)
      .sort((a, b) => a.page - b.page || (a.at?.start ?? 0) - (b.at?.start ?? 0));
    const lines = new Map(
      own.map((place) => [
        `${place.page} ${place.quote}`,
        { page: place.page, text: withoutPatient(textOf(place), patient).slice(0, MAX_CITED_CHARACTERS) },
      ]),
    );
    return pages ? { enclosureId: id, lines: [...lines.values()].slice(0, MAX_CITED_LINES) } : [];
  });
}

/** The sentences that were not borne out. A paper's silence cannot be shown by citing it, so the service is told. */
export const doubtedIn = (sentences: SentenceTrace[], patient: Patient): string[] =>
  sentences
    .filter(
      ({ voice, statements }) =>
        voice !== 'to_payer' || statements.some(({ result }) => result === 'contradicted' || result === 'not_found'),
    )
    .slice(0, MAX_CITED_LINES)
    .map(({ text }) => withoutPatient(text, patient).slice(0, MAX_CITED_CHARACTERS));

/** The enclosures with those lines for their pages, so that the service can trace the letter for itself. */
export const withCited = <Given extends Paper & { id: string }>(enclosures: Given[], cited: CitedPaper[]): Given[] =>
  enclosures.map((enclosure) => {
    const lines = cited.find(({ enclosureId }) => enclosureId === enclosure.id)?.lines;
    if (!lines) return enclosure;
    const length = Math.max(0, ...lines.map(({ page }) => page));
    const pages = Array.from({ length }, (_, at) =>
      lines.flatMap(({ page, text }) => (page === at + 1 ? text : [])).join('\n\n'),
    );
    return { ...enclosure, pages, isVouchedFor: true, isCitedOnly: true };
  });

import type { Found } from '../letter/appeal-file';
import { type Point, quotedTogether } from '../letter/points';
import { holdsWords } from '../letter/quoting';

/** A line this short says no more than the sentence of the letter that already reports it. */
const MAX_WORDS_ALREADY_SAID = 8;

const quotes = (point: Point, { enclosure }: Found) =>
  point.lead !== undefined && point.evidence[0]?.enclosureId === enclosure.id;

const liesWithin = (point: Point, passages: Found[]) =>
  point.evidence.every(({ quote }) => holdsWords(passages.map((passage) => passage.quote).join(' '), quote));

/**
 * Quotes each paper once. Where an argument quotes a part of the chosen passages, they take its place, which gives it
 * its context. The passages of papers that no argument quotes come back as `rest`.
 */
export function weave<Paragraph extends { points: Point[] }>(
  paragraphs: Paragraph[],
  chosen: Found[][],
  opening: Point[],
): { woven: Paragraph[]; rest: Point[] } {
  const made = paragraphs.flatMap(({ points }) => points);
  const reported = [...opening, ...made].flatMap(({ lead, evidence }) => (lead ? [] : evidence));
  const isSaid = ({ quote, enclosure }: Found) =>
    quote.split(' ').length <= MAX_WORDS_ALREADY_SAID &&
    reported.some((item) => item.enclosureId === enclosure.id && holdsWords(item.quote, quote));
  const isInOpening = ({ quote }: Found) =>
    opening.some(({ evidence }) => evidence.some((item) => holdsWords(item.quote, quote)));

  const replacements = new Map<Point, Point[]>();
  const rest = chosen.flatMap((all) => {
    const passages = all.filter((passage) => !isInOpening(passage));
    const parts = made.filter((point) => passages[0] && quotes(point, passages[0]) && liesWithin(point, passages));
    for (const [index, part] of parts.entries()) replacements.set(part, index === 0 ? quotedTogether(passages) : []);
    const unquoted = passages.filter(
      (passage) =>
        !made.some(
          (point) => quotes(point, passage) && point.evidence.some(({ quote }) => holdsWords(quote, passage.quote)),
        ),
    );
    return parts.length > 0 || unquoted.every(isSaid) ? [] : quotedTogether(unquoted);
  });
  const woven = paragraphs.map((paragraph) => ({
    ...paragraph,
    points: paragraph.points.flatMap((point) => replacements.get(point) ?? point),
  }));
  return { woven, rest };
}

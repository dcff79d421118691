import type { Bulletin } from '../../history/bulletin';
import { formatDay } from '../../text/dates';
import { midSentence } from '../../text/sentences';
import { describeBound, formatMeasure, MEASURES, meets } from '../../vocabulary/measures';
import type { AppealFile } from './appeal-file';
import type { Sentence } from './draft';
import { kindName, listOf } from './paper-names';
import { enclosed, needed, shown } from './sentences';

/** How the case stands against a bulletin: the sentences that show compliance, gaps, and what can never be met. */
export function againstBulletin(
  file: AppealFile,
  { effectiveOn, requires }: Bulletin,
): { sentences: Sentence[]; shortfall: string | null } {
  const bulletin = `the insurer's bulletin effective ${formatDay(effectiveOn)}`;

  const sentences: Sentence[] = [];
  let shortfall: string | null = null;

  for (const bound of requires.measures) {
    const value = file.measure(bound.measure);
    const name = midSentence(MEASURES[bound.measure].name);
    if (value === null)
      sentences.push(
        needed({ what: `the ${name}, since ${bulletin} requires a ${describeBound(bound)}`, from: 'records' }),
      );
    else if (meets(value, bound)) {
      const source = file.all(bound.measure).find((fact) => fact.value === value);
      sentences.push(shown(`The ${name} of ${formatMeasure(bound.measure, value)} meets ${bulletin}`, source));
    } else
      shortfall = `${bulletin} requires a ${describeBound(bound)}, and the documents show ${formatMeasure(bound.measure, value)}`;
  }

  const held = requires.documents.filter((kind) => file.holding(kind));
  const enclosures = held.flatMap((kind) => file.holding(kind) ?? []);
  if (held.length > 0)
    sentences.push(
      enclosed(
        `As ${sentences.length > 0 ? 'that bulletin' : bulletin} requires, this letter encloses the ${listOf(held.map(kindName))}.`,
        ...enclosures,
      ),
    );
  const lacking = requires.documents.filter((kind) => !file.holding(kind));
  if (lacking.length > 0)
    sentences.push(
      needed({ what: `the ${listOf(lacking.map(kindName))}, which ${bulletin} requires`, from: 'records' }),
    );
  return { sentences, shortfall };
}

import type { DocumentKind } from '../../documents/kinds';
import { sharedCount, stemsOf } from '../reading/stems';
import type { CaseFile } from './case-file';
import { type Point, quoted } from './points';

/** A desk encloses these to make a point. A clinical record may hold the payer's point too, so it is never quoted blind. */
const ENCLOSED_TO_PROVE: DocumentKind[] = ['policy_copy', 'tariff_card', 'payment_receipt'];
const MIN_SHARED_WORDS = 2;

const REFERENCE = /\d{5,}|\b\d+\.\d\b/g;

/** A claim or clause number in common says more than any word. */
function bearingOn(denial: string, quote: string): number {
  const wordsOf = (text: string) => stemsOf([{ text: text.toLowerCase() }]);
  const references = sharedCount(new Set(quote.match(REFERENCE)), new Set(denial.match(REFERENCE)));
  return sharedCount(wordsOf(quote), wordsOf(denial)) + references * MIN_SHARED_WORDS;
}

/** From each paper that no argument quotes, the one sentence that speaks most to the denial. */
export function fromUnusedPapers(file: CaseFile, made: Point[]): Point[] {
  const used = made.flatMap(({ lead, evidence }) => (lead ? evidence : []));
  return ENCLOSED_TO_PROVE.flatMap((kind) => {
    const [best] = file
      // A policy's other sentences only repeat the term that the payer relies on.
      .all(kind === 'policy_copy' ? 'proviso' : 'attested', [kind])
      .filter(({ enclosure }) => !used.some(({ enclosureId }) => enclosureId === enclosure.id))
      .map((fact) => ({ fact, shared: bearingOn(file.denial, fact.quote) }))
      .sort((a, b) => b.shared - a.shared);
    const isSaid = made.some(({ evidence }) => evidence.some(({ quote }) => quote === best?.fact.quote));
    return best && best.shared >= MIN_SHARED_WORDS && !isSaid ? quoted(best.fact) : [];
  });
}

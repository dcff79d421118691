import { findIdentifiers, redact } from '../privacy/redact';
import { approvalList } from './approval-list';
import { classify, type FileToClassify } from './classify/classify';
import type { Enclosure } from './enclosure';
import { extractFacts } from './extract-facts';
import { withinQuotations } from './quotations';
import { titleOf } from './title';

export type ReadFile = FileToClassify & Pick<Enclosure, 'id' | 'source' | 'state'>;

/** All that may leave the browser of a file: what it is and what it says, with no identifier in either. */
export function enclosureOf(file: ReadFile): Enclosure {
  const { id, name, source, state, pages } = file;
  const { kinds, pagesByKind } = classify(file);
  return {
    id,
    name: redact(name),
    source,
    state,
    kinds,
    pagesByKind,
    facts: withinQuotations({
      kinds,
      pagesByKind,
      facts: [...titleOf(pages, kinds), ...extractFacts(pages, kinds)],
    }).map((fact) => ({
      ...fact,
      quote: redact(fact.quote),
    })),
    asksFor: approvalList(pages, kinds),
    showsAadhaar: pages.some((page) => findIdentifiers(page).some(({ kind }) => kind === 'aadhaar')),
  };
}

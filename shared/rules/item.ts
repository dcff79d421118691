import { DOCUMENT_KINDS, type DocumentKind } from '../vocabulary/document-kinds';
import { MEASURES, type Measure } from '../vocabulary/measures';

/** Something that a packet can lack. */
export type Item = DocumentKind | Measure;

export const nameOfItem = (item: Item): string =>
  (item in MEASURES ? MEASURES[item as Measure] : DOCUMENT_KINDS[item as DocumentKind]).name;

export const itemsMissing = (findings: { missing: Item[] }[]): Item[] => [
  ...new Set(findings.flatMap(({ missing }) => missing)),
];

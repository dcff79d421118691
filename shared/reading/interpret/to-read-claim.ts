import { BLANK_CLAIM, type Claim } from '../../claims/claim';
import { idsOf } from '../../vocabulary/catalogue';
import type { ListedDocument, ReadClaim } from '../reading';
import type { Findings } from './interpret';

const MAX_QUOTE_LENGTH = 300;

/** Findings as plain data, with nothing of the page left in them. */
export function toReadClaim({ unknownStatus, ...findings }: Findings, documents: ListedDocument[] = []): ReadClaim {
  const values: Record<string, unknown> = {};
  const sources: ReadClaim['sources'] = {};
  for (const field of idsOf(findings)) {
    const found = findings[field];
    values[field] = found?.value ?? BLANK_CLAIM[field];
    if (found) sources[field] = { quote: found.entry.text.slice(0, MAX_QUOTE_LENGTH), sure: found.sure };
  }
  if (unknownStatus) sources.status = { quote: unknownStatus.value.slice(0, MAX_QUOTE_LENGTH), sure: false };
  return { claim: values as unknown as Claim, sources, documents };
}

import type { Source } from './documents';
import { outcomeSource } from './outcome-documents';
import { claimSource, verdictSource } from './triage-documents';

/** Everything that the outbox delivers, that is reconciled, and that `reindex` rebuilds. */
export const SOURCES: Source[] = [outcomeSource, claimSource, verdictSource];

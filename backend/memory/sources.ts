import type { Source } from './documents';
import { outcomeSource } from './outcome-documents';

/** Everything that the outbox delivers, that is reconciled, and that `reindex` rebuilds. */
export const SOURCES: Source[] = [outcomeSource];

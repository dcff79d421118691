import type { SimilarWins } from '@shared/api/history';
import type { Day } from '@shared/claims/dates';
import type { Pattern } from '@shared/history/outcome';
import type { Ledger } from '../database/ledger';
import type { Memory } from './memory';

interface Stores {
  ledger: Ledger;
  memory: Memory;
}

export async function similarWins(_: Stores, _denial: Pattern & { denialText: string; on: Day }): Promise<SimilarWins> {
  return { memory: 'ledger', wins: [] };
}

/** The cosine between a draft and each past argument of this payer and reason, by claim number; `null` without Hindsight. */
export async function likenessOf(
  _: Stores,
  _draft: Pattern & { draft: string; on: Day },
): Promise<Record<string, number> | null> {
  return null;
}

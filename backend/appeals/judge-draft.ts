import type { MemorySource } from '@shared/api/health';
import { review } from '@shared/appeals/critic';
import type { Brief, Review } from '@shared/appeals/review';
import type { Ledger } from '../database/ledger';
import { recall } from '../history/recall';
import type { Memory } from '../memory/memory';
import { likenessOf } from '../memory/outcomes';

export type DraftToJudge = Omit<Brief, 'precedents' | 'bulletins' | 'likeness'>;

/** The critic's review of a draft against the history as it stood on the draft's day. */
export async function judgeDraft(
  stores: { ledger: Ledger; memory: Memory },
  draft: DraftToJudge,
): Promise<Review & { memory: MemorySource }> {
  const [record, likeness] = await Promise.all([recall(stores.ledger, draft, draft.on), likenessOf(stores, draft)]);
  return { ...review({ ...draft, ...record, likeness }), memory: likeness ? 'hindsight' : 'ledger' };
}

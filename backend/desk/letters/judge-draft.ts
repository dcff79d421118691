import type { MemorySource } from '@shared/api/health';
import type { Brief, Review } from '@shared/appeals/critic/review';
import { review } from '@shared/appeals/judge-letter';
import type { Claim } from '@shared/claims/claim';
import type { Meaning } from '@shared/meaning/meaning';
import { keptEncoder } from '../../memory/encoder/kept-encoder';
import { likenessOf } from '../../memory/history/similar-wins';
import { recall } from '../../memory/records/recall';
import type { Stores } from '../../memory/stores';

type DraftToJudge = Omit<Brief, 'precedents' | 'bulletins' | 'likeness'>;

/** The critic's review of a draft against the history as it stood on the draft's day. */
export async function judgeDraft(
  stores: Stores,
  desk: string,
  draft: DraftToJudge,
): Promise<Review & { memory: MemorySource }> {
  const [record, likeness] = await Promise.all([
    recall(stores.ledger, desk, draft, draft.on),
    likenessOf(stores, desk, draft),
  ]);
  const judge = (meaning?: Meaning) => review({ ...draft, ...record, likeness, meaning });
  // The product's own words need no reading for their meaning.
  const encoder = draft.isUntouched ? null : keptEncoder();
  const judged = encoder ? await (await import('@shared/meaning/with-meaning')).withMeaning(encoder, judge) : judge();
  return { ...judged, memory: likeness ? 'hindsight' : 'ledger' };
}

export const judgeDraftOfCase = (
  stores: Stores,
  desk: string,
  claim: Claim & Pick<Brief, 'payer'>,
  draft: Pick<DraftToJudge, 'on' | 'reason' | 'draft' | 'enclosures' | 'leftOut' | 'isUntouched' | 'doubted'>,
) => {
  // The draft and the papers reach the service with the name taken out.
  const { patientName, policyNumber, ...known } = claim;
  return judgeDraft(stores, desk, { ...known, ...draft });
};

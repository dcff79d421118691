import type { CaseFile } from '@shared/api/cases';
import type { PayerRecord } from '@shared/api/history';
import type { Brief, Review } from '@shared/appeals/critic/review';
import { reviewPacket } from '@shared/appeals/review-packet';
import { withoutPatient } from '@shared/privacy/redact';
import { dayOf } from '@shared/text/dates';
import type { Reason } from '@shared/vocabulary/reasons';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { ask } from '../desk/service';
import { useSettled } from '../desk/use-settled';

/**
 * The critic's review, as the clerk types. It runs here, on every keystroke and offline; only Hindsight's sense of
 * what the draft means is asked for, in the pauses. The service judges again when the letter is approved.
 */
export function useReview(
  { claim }: CaseFile,
  reason: Reason,
  record: PayerRecord,
  { draft, enclosures, isUntouched }: Pick<Brief, 'draft' | 'enclosures' | 'isUntouched'>,
  leftOut: Brief['enclosures'],
): Review {
  const { payer, diagnosisGroup } = claim;
  const settled = useSettled(draft, 400);
  const { data } = useQuery({
    queryKey: ['likeness', payer, reason, diagnosisGroup, settled],
    queryFn: () => ask('likeness', { payer, reason, diagnosisGroup, draft: withoutPatient(settled, claim) }),
    placeholderData: keepPreviousData,
    gcTime: 0,
    meta: { topics: ['history'] },
  });
  const likeness = data?.likeness ?? null;
  return useMemo(
    () =>
      reviewPacket(
        {
          ...claim,
          ...record,
          reason,
          draft,
          enclosures,
          isUntouched,
          likeness,
          denialText: claim.denialText ?? '',
          on: dayOf(new Date()),
        },
        leftOut,
      ),
    [claim, record, reason, draft, enclosures, isUntouched, likeness, leftOut],
  );
}

import type { CaseFile } from '@shared/api/cases';
import type { PayerRecord } from '@shared/api/history';
import type { Brief, Review } from '@shared/appeals/critic/review';
import { review } from '@shared/appeals/judge-letter';
import { withoutPatient } from '@shared/privacy/redact';
import { dayOf } from '@shared/text/dates';
import type { Reason } from '@shared/vocabulary/reasons';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useCallback, useEffect, useMemo, useState } from 'react';
import { ask } from '../desk/service';
import { useSettled } from '../desk/use-settled';
import { learnMeaning, meaningSoFar } from '../review/panel-meaning';

/**
 * The critic's review, as the clerk types. It runs here, on every keystroke and offline; what the draft means is
 * asked of Hindsight and the encoder in the pauses. The service judges again when the letter is approved.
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
  const judge = useCallback(
    () =>
      review({
        ...claim,
        ...record,
        reason,
        draft,
        enclosures,
        leftOut,
        isUntouched,
        likeness,
        meaning: meaningSoFar(),
        on: dayOf(new Date()),
      }),
    [claim, record, reason, draft, enclosures, isUntouched, likeness, leftOut],
  );
  const [learnt, setLearnt] = useState<{ judge: typeof judge; review: Review }>();
  const isPaused = settled === draft && draft !== '' && !isUntouched;
  useEffect(() => {
    let isWanted = true;
    if (isPaused) void learnMeaning(judge).then(() => isWanted && setLearnt({ judge, review: judge() }));
    return () => {
      isWanted = false;
    };
  }, [judge, isPaused]);
  const atOnce = useMemo(judge, [judge]);
  return learnt?.judge === judge ? learnt.review : atOnce;
}

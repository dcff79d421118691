import type { Claim } from '@shared/claims/claim';
import { useQuery } from '@tanstack/react-query';
import { useId } from 'react';
import { readTab } from '../../portal/ask-portal';

/** The one claim on the page, if there is just one. It is read once, so an answer never moves to another claim. */
export function usePageClaim(tabId: number | null) {
  return useQuery({
    queryKey: ['asked', useId()],
    gcTime: 0,
    staleTime: Infinity,
    async queryFn(): Promise<Claim | null> {
      const page = tabId === null ? null : await readTab(tabId).catch(() => null);
      return (page?.claims.length === 1 && page.claims[0]?.claim) || null;
    },
  });
}

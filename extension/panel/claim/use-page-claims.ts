import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { onTabRedrawn, readTab } from '../../messages/ask-portal';
import { queries } from '../desk/service';

export interface Portal {
  tabId: number;
  origin: string;
}

/** A claim's place on a portal page, for pointing back at it. */
export interface PagePlace extends Portal {
  index: number;
}

export const readPageAgain = (tabId: number) => queries.invalidateQueries({ queryKey: ['page', tabId] });

/** What the page says now. Nothing is kept once the page has gone. */
export function usePageClaims(tabId: number) {
  useEffect(() => {
    const stopWatching = onTabRedrawn((redrawn) => void readPageAgain(redrawn));
    return () => {
      stopWatching();
      queries.removeQueries({ queryKey: ['page', tabId] });
    };
  }, [tabId]);
  return useQuery({ queryKey: ['page', tabId], queryFn: () => readTab(tabId), gcTime: 0 });
}

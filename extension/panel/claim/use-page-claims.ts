import { useQuery } from '@tanstack/react-query';
import { useEffect, useId } from 'react';
import browser from 'webextension-polyfill';
import { onTabRedrawn, readTab } from '../../portal/ask-portal';
import { queries } from '../desk/service';

export interface Portal {
  tabId: number;
  origin: string;
}

/** A claim's place on a portal page, for pointing back at it. */
export interface PagePlace extends Portal {
  index: number;
}

/** A first read that is still under way may be of the page as it was, so it is given up. */
export async function readPageAgain(tabId: number): Promise<void> {
  await queries.cancelQueries({ queryKey: ['page', tabId] });
  await queries.invalidateQueries({ queryKey: ['page', tabId] });
}

/** What the page says now. Nothing is kept once the page has gone. */
export function usePageClaims(tabId: number) {
  useEffect(() => {
    const stopWatching = onTabRedrawn((redrawn) => void readPageAgain(redrawn));
    const onStored = (changes: object) => 'profiles' in changes && void readPageAgain(tabId);
    browser.storage.local.onChanged.addListener(onStored);
    return () => {
      stopWatching();
      browser.storage.local.onChanged.removeListener(onStored);
    };
  }, [tabId]);
  // Each visit has a query of its own, so the next page in the same tab never starts from this one's claims.
  const query = useQuery({ queryKey: ['page', tabId, useId()], queryFn: () => readTab(tabId), gcTime: 0 });
  // A page that redrew and then could not be read may be another patient's.
  return query.isError ? ({ ...query, data: undefined } as typeof query) : query;
}

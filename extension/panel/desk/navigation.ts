import { createContext, use } from 'react';
import browser from 'webextension-polyfill';

export type TabName =
  | 'claim'
  | 'work'
  | 'ask'
  | 'rules'
  | 'insights'
  | 'triage'
  | 'register'
  | 'owed'
  | 'dispatch'
  | 'settlement'
  | 'chase'
  | 'letter';

/** A tab, and what lies over it: a stored case, or the settings. */
export interface Place {
  tab: TabName;
  caseId?: string;
  /** All the settings, or the one part that a first step needs. */
  settings?: boolean | 'register' | 'people';
}

export const NavigationContext = createContext<(place: Partial<Place>) => void>(() => {});

/** `go({ caseId })` opens a case over the current tab, `go({ tab })` changes tab, and `go({})` goes back. */
export const useGo = () => use(NavigationContext);

/** A view that is opened in a full tab is named after the `#`. */
export const openFullTab = (tab: TabName | `letter/${string}`) =>
  browser.tabs.create({ url: `${location.pathname}#${tab}` });

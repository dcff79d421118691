import { useEffect, useState } from 'react';
import browser from 'webextension-polyfill';

export interface ActiveTab {
  id: number;
  /** The browser tells us only for a portal that is switched on, or right after a click on the toolbar icon. */
  origin: string | null;
  loading: boolean;
  /** Changes whenever another page is in front of the clerk. */
  visit: string;
}

const LOOK_AGAIN_MS = 500;

async function findActiveTab(): Promise<ActiveTab | null> {
  const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
  if (tab?.id === undefined) return null;
  const { id, url = '', status } = tab;
  return {
    id,
    origin: /^https?:/.test(url) ? new URL(url).origin : null,
    loading: status === 'loading',
    visit: `${id} ${url}`,
  };
}

export function useActiveTab(): ActiveTab | null {
  const [tab, setTab] = useState<ActiveTab | null>(null);
  useEffect(() => {
    const look = () => void findActiveTab().then(setTab);
    const events = [
      browser.tabs.onActivated,
      browser.tabs.onUpdated,
      browser.permissions.onAdded,
      browser.action.onClicked,
    ];
    look();
    for (const event of events) event.addListener(look);
    return () => {
      for (const event of events) event.removeListener(look);
    };
  }, []);
  // A missed event, or a late answer, must not leave the panel waiting for a page that has loaded.
  useEffect(() => {
    if (!tab?.loading) return;
    const timer = setTimeout(() => void findActiveTab().then(setTab), LOOK_AGAIN_MS);
    return () => clearTimeout(timer);
  }, [tab]);
  return tab;
}

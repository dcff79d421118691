import type { PortalProfile } from '@shared/reading/profile';
import type { Rule } from '@shared/rules/rule';
import type { PayerDetails } from '@shared/vocabulary/payers';
import browser from 'webextension-polyfill';

/** `storage.local.rulebook`: the last good bundle, or the starter rules (no desk, version 0) until there is one. */
export interface StoredRulebook {
  desk: string | null;
  version: number;
  issuedAt: string | null;
  /** When the service last confirmed that this is the latest. */
  checkedAt: string | null;
  rules: Rule[];
}

interface Stored {
  rulebook?: StoredRulebook;
  profiles?: PortalProfile[];
  ownProfiles?: PortalProfile[];
  payers?: PayerDetails[];
  portals?: string[];
  shift?: string;
}

export interface Settings {
  rulebook: StoredRulebook | undefined;
  profiles: PortalProfile[];
  payers?: PayerDetails[];
  portals: string[];
  /** Changes when someone signs in or out. Absent until the settings have loaded. */
  shift?: string;
}

const KEYS: (keyof Stored)[] = ['rulebook', 'profiles', 'ownProfiles', 'payers', 'portals', 'shift'];

/** Reads the rules into memory now and whenever they change. Neither needs the worker to be awake. */
export function followSettings(onChange: (settings: Settings) => void, signal: AbortSignal): void {
  const load = async () => {
    const stored: Stored = await browser.storage.local.get(KEYS);
    const { rulebook, profiles = [], ownProfiles = [], payers, portals = [], shift = '' } = stored;
    const here = [...profiles, ...ownProfiles].filter((profile) => profile.origin === origin);
    if (!signal.aborted) onChange({ rulebook, profiles: here, payers, portals, shift });
  };
  browser.storage.local.onChanged.addListener((changes) => KEYS.some((key) => key in changes) && load());
  load();
}

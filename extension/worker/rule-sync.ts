import { verifyBundle } from '@shared/rules/bundle';
import browser from 'webextension-polyfill';
import { callService } from './service';
import { setting } from './store';

export async function syncRules(): Promise<void> {
  const [pinned, { jws }] = await Promise.all([setting('pinned'), callService('ruleBundle', {})]);
  if (!pinned || !jws) return;
  const { profiles, ...rulebook } = await verifyBundle(jws, pinned.bundleKey);
  await browser.storage.local.set({ profiles, rulebook: { ...rulebook, checkedAt: new Date().toISOString() } });
}

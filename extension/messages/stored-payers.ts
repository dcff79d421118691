import { learnPayers, type PayerDetails } from '@shared/vocabulary/payers';
import browser from 'webextension-polyfill';

/** Has this script know the desk's own payers, which the worker keeps in `storage.local`. */
export async function learnStoredPayers(): Promise<void> {
  const { payers = [] } = await browser.storage.local.get('payers');
  learnPayers(payers as PayerDetails[], 'copy');
}

/** Learns them now, and whenever they change. */
export function followPayers(onLearnt?: () => void): void {
  const learn = () => learnStoredPayers().then(onLearnt);
  browser.storage.local.onChanged.addListener((changes) => 'payers' in changes && learn());
  void learn();
}

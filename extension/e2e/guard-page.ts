import { expect } from '@playwright/test';

export const ACTION_MS = 15_000;
const NOTICED_MS = 400;
/** Long enough for a second request to arrive over loopback, if one was made. */
export const SETTLE_MS = 150;

export const badgeIn = (page) => page.getByRole('region', { name: 'ClaimShield guard' });

/** A send is held while a file is being read, or may be about to upload. The badge learns of a file a moment after it is chosen. */
export async function filesRead(page) {
  await page.waitForTimeout(NOTICED_MS);
  await expect(badgeIn(page)).not.toContainText(/Reading the files|still uploading/);
}

export async function stopWorker(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('ServiceWorker.enable');
  await session.send('ServiceWorker.stopAllWorkers');
  await session.detach();
}

export const ACTION_MS = 15_000;
/** Long enough for a second request to arrive over loopback, if one was made. */
export const SETTLE_MS = 150;

export const badgeIn = (page) => page.getByRole('region', { name: 'ClaimShield guard' });

export async function stopWorker(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('ServiceWorker.enable');
  await session.send('ServiceWorker.stopAllWorkers');
  await session.detach();
}

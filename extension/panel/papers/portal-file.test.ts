import { afterEach, expect, test, vi } from 'vitest';
import { fetchPortalFile } from './portal-file';

afterEach(() => vi.unstubAllGlobals());

test("a patient's paper is fetched past the browser's cache", async () => {
  const fetch = vi.fn(async () => new Response('A synthetic report'));
  vi.stubGlobal('fetch', fetch);
  const file = await fetchPortalFile('https://portal.example/report.txt', 'report.txt');
  expect(await file.text()).toBe('A synthetic report');
  expect(fetch).toHaveBeenCalledWith(expect.anything(), expect.objectContaining({ cache: 'no-store' }));
});

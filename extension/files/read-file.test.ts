import { MAX_FILE_BYTES } from '@shared/documents/files/limits';
import { beforeAll, expect, it, vi } from 'vitest';

let readFile = null;
beforeAll(async () => {
  vi.stubGlobal('location', new URL('https://extension.example'));
  vi.stubGlobal('navigator', { hardwareConcurrency: 1 });
  ({ readFile } = await import('./read-file'));
});

it('names an oversized file without opening it, and goes by its slot', async () => {
  const file = { name: 'scan.pdf', size: MAX_FILE_BYTES + 1 };
  const { enclosure } = await readFile(file, { source: 'sent', label: 'Final bill' });
  expect(enclosure).toMatchObject({ state: 'oversized', kinds: ['final_bill'], facts: [] });
});

it('gives the same bytes the same id, and weighs each name afresh', async () => {
  const read = async (name) => (await readFile(new File(['~~'], name), { source: 'dropped' })).enclosure;
  const [first, second] = [await read('ICP.txt'), await read('DS.txt')];
  expect(first.id).toMatch(/^[\da-f]{64}$/);
  expect(second.id).toBe(first.id);
  expect([first.kinds, second.kinds]).toEqual([['indoor_case_papers'], ['discharge_summary']]);
});

import { expect, test, vi } from 'vitest';
import { classify } from './classify/classify';

vi.mock('../vocabulary/document-kinds', async (original) => {
  const kinds = await original();
  kinds.DOCUMENT_KINDS.dialysis_log = { name: 'Dialysis log', called: 'dialysis log' };
  return kinds;
});

test.each([
  ['its title', { name: 'scan.pdf', pages: ['DIALYSIS LOG\nSession 1, four hours'] }],
  ['its slot', { name: 'scan.pdf', label: 'Dialysis log *', pages: [] }],
  ['its file name', { name: 'DialysisLog_2.jpg', pages: [] }],
])('a kind that has only been named is known by %s', (_, file) => {
  expect(classify(file).kinds).toEqual(['dialysis_log']);
});

import { expect, test } from 'vitest';
import { distinctEnclosures } from './distinct-enclosures';

const facts = [{ topic: 'platelet_count', value: 42_000, quote: 'Platelets 42,000', page: 1 }];
const sent = { id: 'sent', name: 'cbc.pdf', source: 'sent', state: 'read', kinds: ['platelet_report'], facts };
const listed = { ...sent, id: 'listed', source: 'listed', state: 'unread', facts: [] };
const both = ['sent', 'listed'];

test.each([
  ['the same name', { name: 'CBC.pdf' }, ['sent']],
  ['a new name and the same contents', { name: 'DOC_8821.pdf', state: 'read', facts }, ['sent']],
  ['only its slot', { name: 'Platelet report' }, ['sent']],
  ['another name, not yet read', { name: 'cbc day 3.pdf' }, both],
  ['another count', { name: 'day 3.pdf', state: 'read', facts: [{ ...facts[0], value: 39_000 }] }, both],
  ['the same name on another kind of paper', { kinds: ['final_bill'] }, both],
])('a sent file that the portal lists with %s', (_, listing, kept) => {
  expect(distinctEnclosures([sent, { ...listed, ...listing }]).map(({ id }) => id)).toEqual(kept);
});

test("keeps the portal's copy where only that could be read", () => {
  const readable = { ...listed, state: 'read', facts };
  expect(distinctEnclosures([{ ...sent, state: 'encrypted', facts: [] }, readable])).toEqual([readable]);
});

test('one sent file stands for one entry, the one of its own name', () => {
  const slot = { ...listed, id: 'slot', name: 'Platelet report' };
  expect(distinctEnclosures([slot, listed, sent])).toEqual([slot, sent]);
});

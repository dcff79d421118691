import { readdirSync, readFileSync } from 'node:fs';
import { readLetter } from '@shared/reading/letter/read-letter';
import { describe, expect, test } from 'vitest';

const folder = new URL('../cases/read/long/', import.meta.url);
const PAGE_FOOT = /\n\nRegd\. Office.*\n *Page \d of \d *\n\n/g;

const TERMS = `
Things to remember
1. A claim will be rejected if a pre-existing disease was not disclosed.
2. Room rent above the limit is borne by the insured.
3. Please submit any further bills within 15 days, failing which they are liable to be denied.
4. Payments above Rs. 1,00,000 need the proposer's PAN.
`;

const claimsOf = (...pages) => readLetter(pages.map((text) => ({ text }))).claims.map(({ claim }) => claim);

function inPagesOf(text, length) {
  const lines = text.split('\n');
  const count = Math.ceil(lines.length / length);
  return Array.from({ length: count }, (_, at) =>
    [...lines.slice(at * length, (at + 1) * length), '', `Synthetic sample. Page ${at + 1} of ${count}`].join('\n'),
  );
}

describe.each(readdirSync(folder).filter((name) => name.endsWith('.txt')))('%s', (name) => {
  const letter = readFileSync(new URL(name, folder), 'utf8').replace(PAGE_FOOT, '\n');

  test('standard terms after it change nothing', () => {
    expect(claimsOf(letter)).toHaveLength(1);
    expect(claimsOf(letter + TERMS)).toEqual(claimsOf(letter));
  });

  test('a copy of it changes nothing', () => {
    expect(claimsOf(letter, letter)).toEqual(claimsOf(letter));
  });

  test.each([17, 23, 31, 44])('a page break every %i lines changes nothing', (length) => {
    expect(claimsOf(...inPagesOf(letter, length))).toEqual(claimsOf(letter));
  });
});

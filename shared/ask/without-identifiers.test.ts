import { expect, test } from 'vitest';
import { understand } from './understand';
import { withoutIdentifiers } from './without-identifiers';

test.each([
  ['Show 220100458812', '220100458812'],
  ['Show CIR/2026/1/0412, mobile 9700155321', 'CIR/2026/1/0412'],
  ['Show the claim of Aadhaar 234567890124', undefined],
  ['Show the claim of PAN ABCPZ7731K', undefined],
])('%s', (question, claimNumber) =>
  expect(understand(withoutIdentifiers(question)).claimNumber ?? undefined).toBe(claimNumber),
);

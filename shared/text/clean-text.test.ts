import { expect, test } from 'vitest';
import { cleanText } from './clean-text';

test('powers and fractions stay as written', () => {
  const line = 'platelets were 142 × 10³/µL, white cells 4 × 10⁹/L, and fever lasted 1½ days';
  expect(cleanText(line)).toBe(line);
});

test('ligatures, wide signs and Devanagari digits become plain', () =>
  expect(cleanText('ﬁnal bill： ₨ १,४५,०００')).toBe('final bill: ₹ 1,45,000'));

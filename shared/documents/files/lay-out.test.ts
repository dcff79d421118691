import { expect, it } from 'vitest';
import { layOut } from './lay-out';

const at = (column, row, text) => ({ text, x: column * 5, y: row * 12, width: text.length * 5, height: 10 });

it('keeps columns under their heads, whatever the order of the pieces', () => {
  const pieces = [at(14, 1, '42,000'), at(0, 0, 'Test'), at(0, 1, 'Platelets'), at(14, 0, 'Result')];
  expect(layOut(pieces)).toBe('Test          Result\nPlatelets     42,000');
});

it('joins the halves of a word, and parts words', () => {
  expect(layOut([at(0, 0, 'Diagnos'), at(7, 0, 'is'), at(10, 0, 'dengue')])).toBe('Diagnosis dengue');
});

it('leaves a blank line between paragraphs', () => {
  expect(layOut([at(0, 0, 'a'), at(0, 1, 'b'), at(0, 2, 'c'), at(0, 5, 'd')])).toBe('a\nb\nc\n\nd');
});

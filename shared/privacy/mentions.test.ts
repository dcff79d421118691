import { expect, test } from 'vitest';
import { mentionRemover, mentionsOfName, namesIn, wordsOfName } from './mentions';

test.each(['Smt. Zubeida Quraishi', 'Sh. Zubeida Quraishi', 'Late Dr Zubeida Quraishi', 'श्रीमती Zubeida Quraishi'])(
  'a mention of %s needs no title',
  (name) => expect(mentionRemover(mentionsOfName(name))('See QURAISHI, Zubeida.')).toBe('See [ERASED].'),
);

test('a name is among the phrases of a text, whatever stands beside it', () => {
  expect(namesIn('As Star Health paid Mrs Zubeida Quraishi. We ask the same.')).toContain('zubeida quraishi');
  expect(namesIn('Platelets fell to 42,000 on the third day.')).toEqual([]);
});

test.each(['Mr. Ravi Kumar', 'Mrs Ravi Kumar', 'Shri Ravi Kumar'])('%s is known without the title', (name) =>
  expect(wordsOfName(name)).toEqual(['ravi', 'kumar']),
);

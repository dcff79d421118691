import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAssertions } from './assertions';

const BRIEF = { payer: 'star_health', reason: 'hospitalization_not_justified', on: '2026-11-10', enclosures: [] };
const read = (draft) => readAssertions({ ...BRIEF, denialText: 'OPD-convertible.', draft });
const holds = (property) => fc.assert(property, { seed: 3, numRuns: 100 });

const courtesy = fc.array(fc.constantFrom('Dear Sir,\n', 'We write about this claim.', 'Kindly reconsider.', '\n'));

test('a platelet count is the same value however it is written, and wherever it stands', () => {
  const forms = [
    (thousands) => `${thousands * 1000}`,
    (thousands) => `${(thousands * 1000).toLocaleString('en-IN')} /cumm`,
    (thousands) => `${thousands}k`,
    (thousands) => `${thousands / 100} lakh`,
  ];
  holds(
    fc.property(fc.integer({ min: 10, max: 149 }), fc.constantFrom(...forms), courtesy, (thousands, write, before) => {
      const { values } = read([...before, `Platelets fell to ${write(thousands)}.`].join(' '));
      expect(values).toMatchObject([{ topic: 'platelet_count', value: thousands * 1000 }]);
    }),
  );
});

test('a cited paper is found whatever surrounds it', () =>
  holds(
    fc.property(courtesy, courtesy, (before, after) => {
      const { trace } = read([...before, 'The NS1 report is enclosed.', ...after].join(' '));
      expect(trace.sentences.flatMap(({ statements }) => statements.flatMap(({ kinds }) => kinds))).toContain(
        'ns1_report',
      );
    }),
  ));

import { InputError } from '@shared/input-error';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readTable } from './read-table';
import { writeTable } from './write-table';

const HEADER = ['Claim', 'Insurer', 'Remarks'];
const piece = fc.constantFrom(...'=+-@",;|<>&\n', 'SUM(A1)', '007', '1/2', 'दावा', '₹1,45,000', 'a b');
const text = fc.array(piece, { minLength: 1, maxLength: 5 }).map((pieces) => `${pieces.join('').trim()}.`);
const rows = fc.array(fc.tuple(text, text, text), { minLength: 1, maxLength: 6 });
const holds = (property) => fc.assert(property, { seed: 9, numRuns: 60 });

test.each(['csv', 'xlsx'])('any table that is written as %s reads back, and no cell is a formula', (format) =>
  holds(
    fc.asyncProperty(rows, async (written) => {
      const bytes = await writeTable(format, HEADER, written);
      const [sheet] = await readTable('table', bytes);
      expect(sheet.rows.map(({ cells }) => cells)).toEqual([HEADER, ...written]);
      if (format === 'xlsx') expect(strFromU8(unzipSync(bytes)['xl/worksheets/sheet1.xml'])).not.toContain('<f>');
      else
        for (const [first] of written.filter(([cell]) => /^[=+@-]\w/.test(cell)))
          expect(`${bytes}`).toContain(`'${first.slice(0, 2)}`);
    }),
  ),
);

test.each(['csv', 'xlsx'])('a damaged %s gives rows or a refusal that names it, and never a crash', async (format) => {
  const whole = await writeTable(format, HEADER, [['S-17', 'Star "Health"', 'Won,\nin full']]);
  const place = fc.nat(whole.length - 1);
  await holds(
    fc.asyncProperty(place, place, fc.nat(255), fc.boolean(), async (at, end, byte, isCut) => {
      const damaged = Buffer.from(whole).fill(byte, at, at + 1);
      const read = await readTable('table', isCut ? damaged.subarray(0, end) : damaged).catch((error) => error);
      expect(Array.isArray(read) || (read instanceof InputError && read.message.startsWith('table: '))).toBe(true);
    }),
  );
});

import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitPages } from './fit-pages';
import { groupByKind } from './group-pages';
import { kindsOfPages } from './sort-pages';
import { strangerOn } from './stranger';

const paper = (name) => ({ text: readFileSync(`seeds/portal/papers/dengue-${name}.txt`, 'utf8') });
const [BLANK, ILLEGIBLE] = [{ text: '' }, { text: '', scanned: true }];
const told = (...kinds) => ({ kinds, guessed: false });
const guessed = (...kinds) => ({ kinds, guessed: true });

test('the back of a sheet, and an illegible page within a paper, go with that paper as guesses', () => {
  expect(kindsOfPages('scan.pdf', [paper('ns1'), BLANK, paper('discharge'), ILLEGIBLE, paper('discharge')])).toEqual([
    told('ns1_report'),
    guessed('ns1_report'),
    told('discharge_summary'),
    guessed('discharge_summary'),
    told('discharge_summary'),
  ]);
});

test('an illegible page between two papers is given to neither', () => {
  expect(kindsOfPages('scan.pdf', [paper('ns1'), ILLEGIBLE, paper('discharge')])[1]).toEqual(told());
});

test('handwriting goes by the name of its file, as a guess', () => {
  expect(kindsOfPages('prescription.jpg', [ILLEGIBLE])).toEqual([guessed('prescription')]);
});

test('every page and every kind is in exactly one group, and no two groups have one name', () => {
  const kinds = fc.shuffledSubarray(['final_bill', 'itemised_bill', 'ns1_report', 'lab_report', 'id_proof'], {
    maxLength: 2,
  });
  const property = fc.property(fc.array(kinds), (all) => {
    const pages = all.map((kinds, number) => ({ kinds, number, guessed: false }));
    const groups = groupByKind(pages);
    expect(groups.flatMap(({ pages }) => pages).sort((a, b) => a.number - b.number)).toEqual(pages);
    expect(groups.flatMap(({ kinds }) => kinds).sort()).toEqual([...new Set(all.flat())].sort());
    expect(new Set(groups.map(({ name }) => name)).size).toBe(groups.length);
  });
  fc.assert(property, { seed: 1 });
});

test('a page that names another patient than most is pointed out', () => {
  const pages = ['Meena Pillai', 'Asha Verma', null, 'A. Verma', 'Asha Verma'].map((patient) => ({ patient }));
  expect(pages.flatMap((page) => strangerOn(page, pages) ?? [])).toEqual(['names Meena Pillai, not Asha Verma']);
});

test('a till roll ten times as long as it is wide stays over 350 dots wide at the lowest quality', async () => {
  const roll = { draw: async (height) => ({ height, width: height / 10 }) };
  const engines = { encodeJpeg: async (_, longSide) => new Uint8Array(longSide) };
  const [{ bytes }] = await fitPages('bill', [roll], { maxBytes: 4000, type: 'jpg' }, engines);
  expect(bytes.length / 10).toBeGreaterThan(350);
});

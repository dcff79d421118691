import { unzipSync } from 'fflate';

/** A column's run of merged rows, counted from 0. */
interface Merge {
  column: number;
  from: number;
  to: number;
}

export const columnAt = (letters: string) =>
  [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
const tagsOf = (xml: string, tag: string) => xml.match(new RegExp(`<(?:\\w+:)?${tag}\\s[^<>]*>`, 'g')) ?? [];
const attribute = (tag: string, name: string) => new RegExp(`[\\s:]${name}="([^"]*)"`).exec(tag)?.[1] ?? '';

/** The merges of each sheet, in the workbook's order. The library that reads the cells does not report them. */
export function mergedCellsOf(workbook: Uint8Array): Merge[][] {
  const part = (path: string) => {
    const bytes = unzipSync(workbook, { filter: ({ name }) => name === path })[path] ?? new Uint8Array();
    return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  };
  const links = tagsOf(`${part('xl/_rels/workbook.xml.rels')}`, 'Relationship');
  const targets = new Map(links.map((link) => [attribute(link, 'Id'), attribute(link, 'Target')]));
  return tagsOf(`${part('xl/workbook.xml')}`, 'sheet').map((sheet) => {
    const xml = part(`xl/${targets.get(attribute(sheet, 'id'))?.replace(/^\/?xl\//, '')}`);
    const afterCells = xml.toString('utf8', Math.max(0, xml.lastIndexOf('sheetData')));
    return tagsOf(afterCells, 'mergeCell').flatMap((merge) => {
      const [, letters, from, to] = /^([A-Z]+)(\d+):[A-Z]+(\d+)$/.exec(attribute(merge, 'ref')) ?? [];
      return letters ? { column: columnAt(letters), from: Number(from) - 1, to: Number(to) - 1 } : [];
    });
  });
}

import type { Advice } from '../../claims/book/advice';
import { type Contents, pagesOf } from '../../documents/files/contents';
import type { PrintedPage } from '../../documents/files/printed-page';
import type { Day } from '../../text/dates';
import { withoutRunningHeads } from '../letter/running-heads';
import { linesOf } from '../print/lines';
import { textTableAt } from '../print/text-tables';
import type { Sheet } from '../registers/table';
import { readAdvice } from './read-advice';

/** Printed pages as one sheet, with a table's wrapped cells put together again. */
function sheetOf(pages: PrintedPage[]): Sheet {
  const { flow, edges } = withoutRunningHeads(linesOf(pages));
  const rows: string[][] = [];
  for (let at = 0; at < flow.length; ) {
    const found = flow[at]?.divided ? null : textTableAt(flow, at);
    if (found) rows.push(found.table.headings, ...found.table.rows);
    else rows.push(flow[at]?.cells.map(({ text }) => text) ?? []);
    at = found?.next ?? at + 1;
  }
  return {
    name: null,
    rows: [...rows, ...edges.map(({ text }) => [text])].map((cells, at) => ({ line: at + 1, cells })),
  };
}

/** The advice in a page, a PDF or a mail. One that settles a single claim is a letter, and says more than a row can. */
export async function printedAdvice(contents: Contents, today: Day): Promise<Advice | null> {
  const pages = await pagesOf(contents);
  const advice = readAdvice([sheetOf(pages)], today);
  if (!advice || new Set(advice.claims.flatMap(({ claimNumber }) => claimNumber ?? [])).size < 2) return null;
  const scan = pages.some(({ scanned }) => scanned) ? ['This is a scan, and a digit may be misread.'] : [];
  return { ...advice, notes: [...advice.notes, ...contents.unread, ...scan] };
}

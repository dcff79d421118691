import { BULLET } from './lists';
import { formOf, isRunningLine } from './page-form';
import { type Section, sectionsOf } from './sections';
import { weigh } from './weigh';
import { PRODUCT_NUMBER } from './wordings';

/** A paper's own numbered lines may come first, so the small print is looked for at this many. */
const MAX_TRIES = 6;

const opensClause = (line: string) => isRunningLine(line) && (BULLET.test(line.trim()) || / shall /.test(line));

/** The top of a wording's page may use any paper's words, but has no title and is not filled in. */
function isRecord(section: Section, at: number): boolean {
  const { sort } = weigh(section);
  const { particulars, figureRows } = formOf(section.text);
  if (!sort || sort === 'other' || sort === 'policy_copy') return false;
  return (at === 0 && section.titles.includes(sort)) || particulars + figureRows > 0;
}

/** A sheet without the standard terms at its foot, which can outweigh a short paper and mention any other. */
export function withoutSmallPrint(sheet: string): string {
  if (PRODUCT_NUMBER.test(sheet)) return sheet;
  const lines = sheet.split('\n');
  const starts = lines.flatMap((line, at) => (opensClause(line) ? at : [])).slice(0, MAX_TRIES);
  const start = starts.find((at) => {
    const { terms, particulars, figureRows } = formOf(lines.slice(at).join('\n'));
    return terms && particulars + figureRows === 0;
  });
  const above = lines.slice(0, start).join('\n');
  return start !== undefined && sectionsOf(above).some(isRecord) ? above : sheet;
}

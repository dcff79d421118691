import { kindsOfLabel } from '../../vocabulary/kinds-of-label';
import { type Sort, sortOfKind, sortsNamed } from './sorts';

/** An entry may carry a serial number, a tick and a remark. A longer line is prose. */
const MAX_ENTRY_LENGTH = 130;
/** A title and its subtitle may name two sorts of paper. */
const MIN_SORTS = 3;
/** Lines that name nothing known may lie between the entries of one list. */
const MAX_GAP = 1;
export const BULLET =
  /^(?:\(?(?:\d{1,2}|[a-z]|[ivx]{2,4})[.)]\s|\d{1,2}\s{2}|[-*•·☐☑☒✓✔]\s+\w(?!.*[-*]$)|\[.?\]|\(.?\))/;
const ENDS_IN_FIGURE = /\d(?:\.\d\d|,\d{3}|\d0)$/;
const LEAD_IN = /[a-z]: ?-?$/;

function sortOfEntry(line: string): Sort | undefined {
  if (line.length > MAX_ENTRY_LENGTH || ENDS_IN_FIGURE.test(line)) return undefined;
  const [sort] = [...sortsNamed(line), ...kindsOfLabel(line).map(sortOfKind)];
  return sort === 'other' ? undefined : sort;
}

interface Run {
  lines: number[];
  sorts: Set<Sort>;
  isLedIn: boolean;
  isBulleted: boolean;
}

/**
 * The lines that are entries in a list of documents, with or without bullets: those that name one straight after a
 * colon, and any run of like lines that names several sorts of paper with nothing of their contents between.
 */
export function listedLines(lines: string[]): Set<number> {
  const runs: Run[] = [];
  let gap = 0;
  for (const [at, line] of lines.entries()) {
    const sort = sortOfEntry(line);
    if (!sort) {
      if (line) gap++;
      continue;
    }
    const [isLedIn, isBulleted] = [LEAD_IN.test(lines[at - 1] ?? ''), BULLET.test(line)];
    const run = runs.at(-1);
    if (run && !isLedIn && run.isBulleted === isBulleted && gap <= (run.isLedIn && !isBulleted ? 0 : MAX_GAP)) {
      run.lines.push(at);
      run.sorts.add(sort);
    } else runs.push({ lines: [at], sorts: new Set([sort]), isLedIn, isBulleted });
    gap = 0;
  }
  return new Set(runs.flatMap((run) => (run.isLedIn || run.sorts.size >= MIN_SORTS ? run.lines : [])));
}

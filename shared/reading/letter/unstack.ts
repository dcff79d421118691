import { findLabel } from '../../vocabulary/find-label';
import { afterColon, endOfValue, isValueOf, VAGUE_SUM } from '../entries/values';
import { dividedLine, type Line, unwrap } from '../print/line';

const MAX_LABEL_LINES = 3;
const MAX_COLUMN_LINES = 30;
const WORTH = { fits: 2, misfits: -4, known: 1, unknown: 0.2, skippedLabel: -0.01 };

/** Some labels, each given one of the values. */
interface Pairing {
  pairs: { from: number; to: number; value: number }[];
  worth: number;
}

const UNPAIRED: Pairing = { pairs: [], worth: 0 };

const isValue = (line?: Line) => line?.cells.length === 1 && line.text.startsWith(':');

function worthOf(name: string, value: string): number {
  const field = findLabel(name)?.field;
  if (!field || VAGUE_SUM.test(name)) return /^[a-z]/.test(name) ? -1 : WORTH.unknown;
  const text = afterColon(value);
  if (isValueOf(field, text)) return WORTH.fits;
  return endOfValue(field, text) === 0 ? WORTH.misfits : WORTH.known;
}

/** Of all ways to pair wrapped labels with values in order, the one whose values suit their labels best. */
function bestPairing(names: string[], values: string[]): Pairing {
  const best: Pairing[][] = [];
  for (let to = 0; to <= names.length; to++) {
    const row: Pairing[] = [];
    best.push(row);
    for (let taken = 0; taken <= values.length; taken++) {
      const skipped = best[to - 1]?.[taken];
      const ways = [row[taken - 1] ?? UNPAIRED];
      if (skipped) ways.push({ ...skipped, worth: skipped.worth + WORTH.skippedLabel });
      for (let from = Math.max(0, to - MAX_LABEL_LINES); from < to && taken > 0; from++) {
        const { pairs, worth } = best[from]?.[taken - 1] ?? UNPAIRED;
        const name = names.slice(from, to).join(' ');
        const gain = worthOf(name, values[taken - 1] ?? '') + (findLabel(name) ? (to - from) / 10 : 0);
        ways.push({ pairs: [...pairs, { from, to, value: taken - 1 }], worth: worth + gain });
      }
      row.push(ways.reduce((one, other) => (other.worth > one.worth ? other : one)));
    }
  }
  return best.at(-1)?.at(-1) ?? UNPAIRED;
}

/** The values in the paragraph that begins at `from`. The last may wrap, but not on into other words. */
function valuesAt(lines: Line[], from: number): { values: string[]; length: number } {
  const ahead = lines.slice(from, from + MAX_COLUMN_LINES);
  const end = ahead.findIndex((line, at) => at > 0 && (line.gap > 1 || line.cells.length > 1));
  const column = end < 0 ? ahead : ahead.slice(0, end);
  const last = column.findLastIndex(isValue);
  const length = column.length - last <= MAX_LABEL_LINES ? column.length : last + 1;
  const values: string[] = [];
  for (const { text } of column.slice(0, length))
    values.push(text.startsWith(':') ? text : unwrap(values.pop() ?? '', text));
  return { values, length };
}

/** Text copied from a PDF can give a column of labels, and then their values, each after a colon. This pairs them. */
export function unstack(lines: Line[]): Line[] {
  const paired: Line[] = [];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] as Line;
    if (!isValue(line) || line.gap <= 1) {
      paired.push(line);
      continue;
    }
    const recent = paired.slice(-MAX_COLUMN_LINES);
    const count = recent.length - 1 - recent.findLastIndex(({ cells, text }) => cells.length > 1 || text.includes(':'));
    const above = paired.splice(paired.length - count);
    const names = above.map(({ text }) => text);
    const { values, length } = valuesAt(lines, at);
    const { pairs } = bestPairing(names, values);
    paired.push(...above.filter((_, index) => !pairs.some(({ from, to }) => index >= from && index < to)));
    for (const [value, text] of values.entries()) {
      const pair = pairs.find((one) => one.value === value);
      const label = pair ? names.slice(pair.from, pair.to).join(' ') : '';
      paired.push(dividedLine({ ...line, gap: label && value > 0 ? 1 : 2 }, [label, text]));
    }
    at += length - 1;
  }
  return paired;
}

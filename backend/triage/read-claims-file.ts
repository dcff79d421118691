import { decodeText } from '@shared/documents/files/decode-text';
import { InputError } from '@shared/input-error';
import { glossaryOf } from '@shared/reading/registers/glossary';
import { describePlace } from '@shared/reading/registers/reading';
import { type ClaimLine, claimLine } from '@shared/triage/claim-line';
import { ClosedClaims, type ClosedOptions } from '@shared/triage/closed-claims';
import { detailOf } from '@shared/triage/labels';
import type { HistoryFile } from '../desk/registers/read-history';
import { parseLine } from '../platform/json-lines';
import { readTable } from '../platform/spreadsheets/read-table';

const MAX_FAULTS_NAMED = 100;
const HEAD_BYTES = 1024;

/** Reads JSON Lines or a table of claims, and changes nothing. */
export async function readClosedClaims({ name, bytes, sheet }: HistoryFile, options: ClosedOptions) {
  const read = new ClosedClaims(options);
  const head = decodeText(bytes.subarray(0, HEAD_BYTES));
  if (/^\s*\[\s*\{/.test(head))
    throw new InputError(
      `${name}, line 1: it is one JSON array. Write one claim a line, with no brackets or commas between.`,
    );
  const hasHeader = head.split(/[,;\t\r\n]/).some((cell) => detailOf(cell) === 'claimNumber');
  if (/^\s*\{/.test(head) || (/\.(?:jsonl?|ndjson)$/i.test(name) && !hasHeader)) {
    for (const [at, line] of decodeText(bytes).split('\n').entries())
      if (line.trim()) read.add({ sheet: null, line: at + 1 }, () => parseLine(line.trim(), claimLine));
    return { read, sheets: [] };
  }
  const all = await readTable(name, bytes);
  const chosen = all.filter((one) => !sheet || one.name === sheet);
  const complete = chosen.filter((one) => read.headerOf(one)?.isComplete);
  for (const one of complete.length > 0 ? complete : chosen.slice(0, 1)) read.addSheet(one);
  return { read, sheets: all.flatMap((one) => one.name ?? []) };
}

/** The claims that were read. If any is bad, the error names each with its line. */
export function claimsOrFaults(file: string, { claims, reading: { faults } }: ClosedClaims): ClaimLine[] {
  const named = faults.slice(0, MAX_FAULTS_NAMED).map((fault) => `${file}, ${describePlace(fault)}: ${fault.cause}`);
  if (faults.length > MAX_FAULTS_NAMED) named.push(`${file}: more lines are bad.`);
  if (faults.length > 0) throw new InputError(named.join('\n'));
  return claims;
}

/** For a command, which has nobody to ask. */
export async function readClaimsFile(
  name: string,
  bytes: Uint8Array,
  warn = (_note: string) => {},
  options: ClosedOptions = { glossary: glossaryOf(() => undefined) },
) {
  const { read } = await readClosedClaims({ name, bytes }, options);
  const unread = read.columns.flatMap(({ header, column }) => (column === 'ignore' ? header : []));
  if (unread.length > 0) warn(`${name}: these columns are not used: ${unread.join(', ')}.`);
  for (const note of options.today ? read.notes : read.reading.notes) warn(`${name}: ${note}`);
  return claimsOrFaults(name, read);
}

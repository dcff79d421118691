import { claimKey } from '@shared/claims/claim-key';
import { decodeText } from '@shared/documents/files/decode-text';
import { InputError } from '@shared/input-error';
import { type ClaimLine, claimLine } from '@shared/triage/claim-line';
import { type Details, detailOf } from '@shared/triage/labels';
import { claimOfDetails } from '@shared/triage/typed-claim';
import { parseLine } from '../platform/json-lines';
import { readTable } from '../platform/spreadsheets/read-table';

const MAX_FAULTS_NAMED = 100;
const HEAD_BYTES = 1024;
const TOTAL = /^(?:grand |sub ?)?totals?\b/i;

/** One claim of a file: where it stands, and how to read it. */
type Entry = { place: string; read(): ClaimLine };

const jsonEntries = (text: string): Entry[] =>
  text
    .split('\n')
    .flatMap((line, at) =>
      line.trim() ? { place: `line ${at + 1}`, read: () => parseLine(line.trim(), claimLine) } : [],
    );

const isHeader = (cells: string[]) =>
  cells.some((cell) => detailOf(cell) === 'claimNumber') && cells.some((cell) => detailOf(cell) === 'intimatedOn');

async function tableEntries(file: string, bytes: Uint8Array, warn: (note: string) => void): Promise<Entry[]> {
  const sheets = (await readTable(file, bytes)).filter(({ rows }) => rows.some(({ cells }) => isHeader(cells)));
  if (sheets.length === 0)
    throw new InputError(
      `${file}, line 1: no row of headers names both a claim number and a date of intimation. Call those columns "Claim number" and "Intimated on".`,
    );
  return sheets.flatMap(({ name, rows }) => {
    const start = rows.findIndex(({ cells }) => isHeader(cells));
    const headers = rows[start]?.cells ?? [];
    const columns = headers.map(detailOf);
    const unread = headers.filter((header, at) => header && !columns[at]);
    if (unread.length > 0) warn(`${file}: these columns are not used: ${unread.join(', ')}.`);
    return rows.slice(start + 1).flatMap(({ line, cells }) => {
      const details: Details = {};
      for (const [at, detail] of columns.entries()) if (detail && cells[at]) details[detail] ??= cells[at];
      const isTotal = !details.intimatedOn && cells.some((cell) => TOTAL.test(cell));
      if (isTotal || `${cells}` === `${headers}`) return [];
      return { place: `${name === null ? '' : `sheet ${name}, `}line ${line}`, read: () => claimOfDetails(details) };
    });
  });
}

/** The claims of a JSON Lines, CSV or XLSX file. If any is bad, the error names each with its line. */
export async function readClaimsFile(file: string, bytes: Uint8Array, warn = (_note: string) => {}) {
  const head = decodeText(bytes.subarray(0, HEAD_BYTES));
  if (/^\s*\[\s*\{/.test(head))
    throw new InputError(
      `${file}, line 1: it is one JSON array. Write one claim a line, with no brackets or commas between.`,
    );
  const isJson = /^\s*\{/.test(head) || (/\.(?:jsonl?|ndjson)$/i.test(file) && !isHeader(head.split(/[,;\t\r\n]/)));
  const entries = isJson ? jsonEntries(decodeText(bytes)) : await tableEntries(file, bytes, warn);
  const claims: ClaimLine[] = [];
  const faults: string[] = [];
  const places = new Map<string, string>();
  for (const { place, read } of entries) {
    try {
      const claim = read();
      const first = places.get(claimKey(claim.claimNumber));
      if (first) throw new InputError(`claimNumber: is the same as on ${first}`);
      places.set(claimKey(claim.claimNumber), place);
      claims.push(claim);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (faults.push(`${file}, ${place}: ${error.message}`) > MAX_FAULTS_NAMED) break;
    }
  }
  if (faults.length > MAX_FAULTS_NAMED)
    faults[MAX_FAULTS_NAMED] = `${file}: more lines are bad, and the rest was not read.`;
  if (faults.length > 0) throw new InputError(faults.join('\n'));
  return claims;
}

import type { TableFormat } from '@shared/reading/registers/table';
import type { Bound } from '@shared/vocabulary/measures';
import type { ExportedLine } from '../../memory/history/export-history';
import { type Cell, writeTable } from '../../platform/spreadsheets/write-table';

const HEADER = [
  ...['type', 'claimNumber', 'payer', 'reason', 'diagnosisGroup', 'claimType', 'desk', 'decidedOn', 'result'],
  ...[
    'claimedAmount',
    'recoveredAmount',
    'documents',
    'argument',
    'denialText',
    'appealedOn',
    'effectiveOn',
    'text',
    'measures',
    'terms',
  ],
];

const boundText = ({ measure, atLeast, atMost }: Bound) =>
  `${measure}${atLeast === undefined ? '' : `>=${atLeast}`}${atMost === undefined ? '' : `<=${atMost}`}`;

function cellsOf(line: ExportedLine): Cell[] {
  const { documents, measures = [] } = line.type === 'bulletin' ? line.requires : { documents: line.documents };
  const flat: Record<string, unknown> = {
    ...line,
    documents: documents.join('|'),
    terms: line.type === 'bulletin' ? JSON.stringify(line.terms) : null,
    measures: measures.map(boundText).join('|'),
  };
  return HEADER.map((name) => (flat[name] === '' ? null : ((flat[name] as Cell) ?? null)));
}

/** The history as a file that `import` reads back the same. */
export const historyFile = async (format: TableFormat | 'jsonl', lines: ExportedLine[]): Promise<Buffer> =>
  format === 'jsonl'
    ? Buffer.from(lines.map((line) => `${JSON.stringify(line)}\n`).join(''))
    : writeTable(format, HEADER, lines.map(cellsOf));

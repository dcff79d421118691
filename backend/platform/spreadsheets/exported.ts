import type { TableFormat } from '@shared/reading/registers/table';
import type { SignedCall } from '../calls/route';
import { type Printed, writeTable } from './write-table';

/** A table as the file that a call asked for. The audit log notes it under `action`. */
export async function exported(
  { input, service, write }: SignedCall<{ format: TableFormat }>,
  action: string,
  { title, header, rows }: Printed,
) {
  const [mark, marks] = service.ledger.synthetic ? [['Data'], ['SYNTHETIC']] : [[], []];
  const marked = rows.map((row) => [...row, ...marks]);
  const file = await writeTable(input.format, [...header, ...mark], marked, title);
  await write((change) => change.audit(action, change.actor.desk, { rows: rows.length }));
  return { base64: file.toString('base64') };
}

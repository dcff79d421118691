import { readFile } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import type { BilledCase } from '@shared/appeals/audit/audit-case';
import { enclosureOf } from '@shared/documents/enclosure-of';
import { enclosureWithoutPatient } from '@shared/documents/enclosure-without-patient';
import { linesOfSheets } from '@shared/reading/letter/bill-lines';
import { readClaims } from '../../backend/cli/reading/read-claims';
import { readPages } from '../../backend/cli/reading/read-pages';
import { readTable } from '../../backend/platform/spreadsheets/read-table';

const SPREADSHEETS = ['.csv', '.xlsx'];

/** A case as the panel holds it: the payer's decision read, a spreadsheet taken as the bill, and the rest as papers. */
export async function openCase(decision: string, ...papers: string[]): Promise<BilledCase> {
  const claim = (await readClaims(decision)).claims[0]?.claim;
  if (!claim) throw new Error(`No claim was read in ${decision}.`);
  const opened: BilledCase = { claim, enclosures: [], bill: { lines: null, terms: {} } };
  for (const path of papers) {
    const name = basename(path);
    if (SPREADSHEETS.includes(extname(path))) {
      opened.bill.lines = linesOfSheets(await readTable(name, await readFile(path)));
    } else {
      const pages = (await readPages(path)).map(({ text }) => text);
      const enclosure = enclosureOf({ id: name, name, source: 'dropped', state: 'read', pages });
      opened.enclosures.push(enclosureWithoutPatient(enclosure, claim));
    }
  }
  return opened;
}

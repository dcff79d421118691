import { InputError } from '../input-error';
import { amountInCell, dayInCell } from '../reading/registers/cells';
import { type DateOrder, DETAILS } from '../reading/registers/meanings';
import { describeIssues } from '../schema/issues';
import { rupeesOf } from '../text/rupees';
import { type ClaimLine, claimLine } from './claim-line';
import type { Detail, Details } from './labels';
import { isBlank } from './marks/words';

type Meanings = [words: RegExp, id: string | null][];

const LINE_WORDS: Meanings = [
  [/health|medi/i, 'health'],
  [/motor|vehicle|\bcar\b|wheeler|auto/i, 'motor'],
];
const TRUTH_WORDS: Meanings = [
  [/^(?:fraud|fraudulent|yes|true|1)$/i, 'fraud'],
  [/^(?:genuine|honest|no|false)$/i, 'genuine'],
];

/** A closing day is only looked for beside a verdict. */
const NEEDED_DAYS: Detail[] = ['intimatedOn', 'closedOn'];

/**
 * A claim from details as people write them in a table or a form, but for `decision`, which is already an id.
 * Throws an `InputError` that names every fault.
 */
export function claimOfDetails(details: Details, order: DateOrder = 'day-first'): ClaimLine {
  const faults: string[] = [];
  function read<Value>(detail: Detail, wanted: string, parse: (text: string) => Value | undefined) {
    const text = details[detail]?.normalize('NFKC').trim();
    const value = !text || isBlank(text) ? null : parse(text);
    if (value === null && NEEDED_DAYS.includes(detail)) faults.push(`${DETAILS[detail].name} is missing`);
    if (value === undefined) faults.push(`${DETAILS[detail].name} is not ${wanted}`);
    return value ?? undefined;
  }
  const day = (detail: Detail) =>
    read(detail, 'a date, like 25/08/2026', (text) => dayInCell(text, order) ?? undefined);
  const rupees = (detail: Detail) =>
    read(detail, 'an amount, like 1,45,000', (text) => rupeesOf(amountInCell(text)) ?? undefined);
  const oneOf = (detail: Detail, wanted: string, meanings: Meanings) =>
    read(detail, wanted, (text) => meanings.find(([words]) => words.test(text))?.[1]);

  const { name, phone, address, decision } = details;
  const line = {
    ...details,
    line: oneOf('line', 'health or motor', LINE_WORDS),
    ...{ intimatedOn: day('intimatedOn'), incidentOn: day('incidentOn'), policyStart: day('policyStart') },
    ...{ claimedAmount: rupees('claimedAmount'), sumInsured: rupees('sumInsured') },
    claimant: { name, phone, address },
    verdict: decision && { decision, closedOn: day('closedOn') },
    truth: details.truth === '0' ? 'genuine' : oneOf('truth', 'fraud or genuine', TRUTH_WORDS),
  };
  if (faults.length > 0) throw new InputError(faults.join('; '));
  const parsed = claimLine.safeParse(line);
  if (!parsed.success) throw new InputError(describeIssues(parsed.error));
  return parsed.data;
}

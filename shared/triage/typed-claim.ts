import { InputError } from '../input-error';
import { describeIssues } from '../schema/issues';
import { addDays } from '../text/dates';
import { parseDay } from '../text/parse-day';
import { parseRupees } from '../text/parse-rupees';
import { toRupees } from '../text/rupees';
import { type ClaimLine, claimLine } from './claim-line';
import type { Detail, Details } from './labels';
import { isBlank } from './marks/words';

export const DETAIL_NAMES: Record<Detail, string> = {
  claimNumber: 'Claim number',
  line: 'Line',
  intimatedOn: 'Intimated on',
  incidentOn: 'Incident on',
  policyStart: 'Policy start',
  claimedAmount: 'Claimed amount',
  sumInsured: 'Sum insured',
  name: 'Claimant',
  phone: 'Phone',
  address: 'Address',
  payeeAccount: 'Payee account',
  vehicle: 'Vehicle',
  provider: 'Hospital or garage',
  professional: 'Doctor or surveyor',
  agent: 'Agent',
  incidentType: 'Kind of incident',
  narrative: 'Story',
  decision: 'Verdict',
  closedOn: 'Closed on',
  truth: 'Truth',
  ring: 'Ring',
};

type Meanings = [words: RegExp, id: string | null][];

const LINE_WORDS: Meanings = [
  [/health|medi/i, 'health'],
  [/motor|vehicle|\bcar\b|wheeler|auto/i, 'motor'],
];
/** "Rejected" and "suspected fraud" are left out on purpose: neither says that fraud was confirmed. */
const DECISION_WORDS: Meanings = [
  [/^(?:open|pending|in progress|under investigation)$/i, null],
  [/clear|honest|genuine|\bno[nt]?\W*(?:a )?fraud/i, 'cleared'],
  [
    /^(?:(?:confirmed|proven|established|rejected|repudiated|as|for)\W*)*fraud(?:ulent)?\W*(?:confirmed|proven|established)?\W*$/i,
    'fraud',
  ],
  [/^(?:approved|paid|settled)/i, 'approved'],
];
const TRUTH_WORDS: Meanings = [
  [/^(?:fraud|fraudulent|yes|true|1)$/i, 'fraud'],
  [/^(?:genuine|honest|no|false)$/i, 'genuine'],
];

/** A closing day is only looked for beside a verdict. */
const NEEDED_DAYS: Detail[] = ['intimatedOn', 'closedOn'];

/** Excel counts days from here, and shows the count when a date has lost its format. */
const EXCEL_DAY_ZERO = '1899-12-30';
const dayIn = (text: string) =>
  /^[3-5]\d{4}$/.test(text) ? addDays(EXCEL_DAY_ZERO, Number(text)) : (parseDay(text) ?? undefined);

/** A claim from details as people write them in a table or a form. Throws an `InputError` that names every fault. */
export function claimOfDetails(details: Details): ClaimLine {
  const faults: string[] = [];
  function read<Value>(detail: Detail, wanted: string, parse: (text: string) => Value | undefined) {
    const text = details[detail]?.normalize('NFKC').trim();
    const value = !text || isBlank(text) ? null : parse(text);
    if (value === null && NEEDED_DAYS.includes(detail)) faults.push(`${DETAIL_NAMES[detail]} is missing`);
    if (value === undefined) faults.push(`${DETAIL_NAMES[detail]} is not ${wanted}`);
    return value ?? undefined;
  }
  const day = (detail: Detail) => read(detail, 'a date with the day first, like 05/08/2026', dayIn);
  const rupees = (detail: Detail) =>
    read(detail, 'an amount, like 1,45,000', (text) => {
      // "68.000" may be sixty-eight or sixty-eight thousand.
      const paise = /^\d{1,3}\.\d{3}$/.test(text) ? null : parseRupees(text.replace(/(?<=\d) (?=\d)/g, ','));
      return paise === null ? undefined : toRupees(paise);
    });
  const oneOf = (detail: Detail, wanted: string, meanings: Meanings) =>
    read(detail, wanted, (text) => meanings.find(([words]) => words.test(text))?.[1]);

  const { name, phone, address } = details;
  const decision = oneOf('decision', 'fraud, cleared or approved', DECISION_WORDS);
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

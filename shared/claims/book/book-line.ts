import * as z from 'zod';
import * as field from '../../schema/fields';
import { type Day, formatDay } from '../../text/dates';
import { formatRupees } from '../../text/rupees';
import { idsOf } from '../../vocabulary/catalogue';
import { MESSAGE_STAGES } from '../../vocabulary/claim-terms';
import { PAYERS } from '../../vocabulary/payers';
import { TPAS } from '../../vocabulary/tpas';
import { WORK_STATES } from '../work/standing';
import { workFilter } from '../work/work-item';
import { age } from './ageing';

const sum = z.number().nullable();
const text = z.string().nullable();
const stage = z.enum(idsOf(MESSAGE_STAGES));
const STATES = { ...WORK_STATES, closed: { name: 'Closed' }, written_off: { name: 'Written off' } };

/** One claim's row in the register. */
export const bookLine = z.object({
  caseId: z.string(),
  turn: z.string(),
  ownerId: text,
  patient: text,
  claimNumber: text,
  payer: field.payer,
  tpa: field.tpa.nullable(),
  stage: stage.nullable(),
  state: z.enum(idsOf(STATES)),
  owner: text,
  admittedOn: text,
  dischargedOn: text,
  filedOn: text,
  dueOn: text,
  /** Days since discharge, or else since the decision. */
  age: sum,
  billed: sum,
  approved: sum,
  tax: sum,
  received: sum,
  owed: sum,
  short: sum,
  disputed: sum,
  refused: sum,
  writtenOff: sum,
  docket: text,
  utr: text,
});
export type BookLine = z.output<typeof bookLine>;

type Form = 'text' | 'day' | 'number' | 'rupees' | Record<string, { name: string }>;

export const COLUMNS = {
  patient: { name: 'Patient', form: 'text' },
  claimNumber: { name: 'Claim number', form: 'text' },
  payer: { name: 'Insurer', form: PAYERS },
  tpa: { name: 'TPA', form: TPAS },
  stage: { name: 'Stage', form: MESSAGE_STAGES },
  state: { name: 'State', form: STATES },
  owner: { name: 'Owner', form: 'text' },
  admittedOn: { name: 'Admitted', form: 'day' },
  dischargedOn: { name: 'Discharged', form: 'day' },
  age: { name: 'Days', form: 'number' },
  billed: { name: 'Billed', form: 'rupees' },
  approved: { name: 'Approved', form: 'rupees' },
  tax: { name: 'TDS', form: 'rupees' },
  received: { name: 'Received', form: 'rupees' },
  owed: { name: 'Owed', form: 'rupees' },
  short: { name: 'Of that, short paid', form: 'rupees' },
  disputed: { name: 'Under appeal', form: 'rupees' },
  refused: { name: 'Refused, to appeal', form: 'rupees' },
  writtenOff: { name: 'Written off', form: 'rupees' },
  filedOn: { name: 'File sent', form: 'day' },
  docket: { name: 'Docket', form: 'text' },
  utr: { name: 'UTR', form: 'text' },
  dueOn: { name: 'Next due', form: 'day' },
} satisfies { [Name in keyof BookLine]?: { name: string; form: Form } };
export type Column = keyof typeof COLUMNS;
export const column = z.enum(idsOf(COLUMNS));

/** Empty when the value is not known. */
export function showCell(line: BookLine, column: Column): string {
  const [value, form]: [string | number | null, Form] = [line[column], COLUMNS[column].form];
  if (value === null) return '';
  if (typeof form === 'object') return form[value]?.name ?? String(value);
  if (form === 'rupees') return formatRupees(Number(value));
  return form === 'day' ? formatDay(String(value)) : String(value);
}

/** Whether a cover letter can enclose its file: the patient has left, and it has not gone before today. */
export const isFileToSend = ({ age, stage, filedOn }: BookLine, today: Day): boolean =>
  age !== null && stage !== 'claim' && stage !== 'payment' && (filedOn ?? today) === today;

export const ROWS_A_SCREEN = 40;
/** Claims that are handled by the insurer itself. */
export const NO_TPA = 'none';

export const MONEY = {
  owed: { name: 'A balance is owed' },
  unsent: { name: 'The file is not sent' },
  short: { name: 'Paid short of the approval' },
  disputed: { name: 'A sum is under appeal' },
  refused: { name: 'A sum is refused, and can be appealed' },
  writtenOff: { name: 'A sum was written off' },
  unknown: { name: 'The balance is not known' },
  chase: { name: 'Worth chasing today' },
};

export const bookFilter = workFilter.omit({ caseId: true, order: true }).extend({
  show: workFilter.shape.show.unwrap().default('all'),
  tpa: z.union([field.tpa, z.literal(NO_TPA)]).optional(),
  stage: stage.optional(),
  age: age.optional(),
  /** `chase`: the desk can act today, or the payer is late. */
  money: z.enum(idsOf(MONEY)).optional(),
  /** `worth` is the rupees owed, under appeal or refused, times the days that they have waited. */
  sort: z.union([column.exclude(['utr']), z.literal('worth')]).default('age'),
  descending: z.boolean().default(false),
  limit: workFilter.shape.limit.unwrap().default(ROWS_A_SCREEN),
});
export type BookFilter = z.output<typeof bookFilter>;

import { daysBetween } from '../../text/dates';
import { ROUNDING_PAISE } from '../../text/rupees';
import { amountInCell, dayInCell } from './cells';
import type { Glossary } from './glossary';
import type { Column } from './meanings';
import { tellsOfAppeal } from './standing';
import type { Row } from './table';

const SAMPLE_ROWS = 400;
/** The share of rows that must bear a guess out, and the fewest rows that can. */
const TELLING = { share: 0.7, rows: 2 };
/** A smaller figure is a count or a serial number. */
const MIN_SUM_PAISE = 20_000;
const USUAL_STAY_DAYS = 14;
const WINS = ['appeal_won', 'appeal_part_won', 'appeal_paid', 'overturned', 'partial', 'paid'];

/**
 * What the columns of a register of all claims hold by their values together, whatever their headers say: the tax is a
 * tenth of the sum approved and the rest is received, and only a won appeal recovers. `named` is what each is so far.
 */
export function columnsByValues(all: Row[], named: (Column | undefined)[], glossary: Glossary): Map<number, Column> {
  const found = new Map<number, Column>();
  const columnAt = (at: number) => found.get(at) ?? named[at];
  const places = [...named.keys()];
  const placeOf = (column: Column) => places.find((at) => columnAt(at) === column) ?? -1;
  const step = Math.ceil(all.length / SAMPLE_ROWS);
  const rows = all
    .filter(({ cells }, at) => at % step === 0 && cells[placeOf('claimNumber')])
    .map(({ cells }) => ({ cells, sums: places.map((at) => amountInCell(cells[at] ?? '') ?? 0) }));
  const filled = places.map((at) => rows.filter(({ sums }) => (sums[at] ?? 0) >= MIN_SUM_PAISE));
  type Sampled = (typeof rows)[number];
  const sum = ({ sums }: Sampled, at: number) => sums[at] ?? 0;
  const holds = (at: number, test: (row: Sampled) => boolean, share = TELLING.share) => {
    const own = filled[at] ?? [];
    return own.filter(test).length >= Math.max(TELLING.rows, own.length * share);
  };
  /** Gives a column that no header names to the one place that passes a test. */
  function tell(column: Column, test: (at: number) => boolean, over?: Column): void {
    const open = places.filter((at) => [undefined, 'ignore', over].includes(columnAt(at)));
    const [only, another] = placeOf(column) < 0 ? open.filter(test) : [];
    if (only !== undefined && another === undefined) found.set(only, column);
  }
  const isNear = (one: number, other: number) => Math.abs(one - other) <= ROUNDING_PAISE * 10;
  const isTimes = (times: number, taxAt: number, at: number) =>
    holds(taxAt, (row) => isNear(sum(row, taxAt) * times, sum(row, at)));

  const isTax = (at: number) =>
    places.some((other) => isTimes(9, at, other)) || isTimes(10, at, placeOf('approvedAmount'));
  tell('taxWithheld', isTax, 'disputedAmount');
  tell('receivedAmount', (at) => isTimes(9, placeOf('taxWithheld'), at));
  const isBill = (at: number) =>
    holds(at, (row) => sum(row, at) >= sum(row, placeOf('approvedAmount')), 1) &&
    holds(placeOf('approvedAmount'), (row) => sum(row, at) === sum(row, placeOf('approvedAmount')), 0);
  const isApproved = (at: number) => isTimes(10, placeOf('taxWithheld'), at);
  const headed = placeOf('approvedAmount');
  if (headed >= 0 && !isApproved(headed) && places.some((at) => !columnAt(at) && isApproved(at)))
    found.set(headed, 'ignore');
  if (placeOf('firstApprovedAmount') < 0) tell('approvedAmount', isApproved, 'preauthAmount');
  tell('claimedAmount', isBill);
  const isWon = ({ cells }: Sampled) =>
    (['status', 'result'] as const).some((kind) => WINS.includes(`${glossary(kind, cells[placeOf(kind)] ?? '')}`));
  tell('recoveredAmount', (at) => holds(at, isWon, 1), 'disputedAmount');

  const isStay = (at: number) => {
    const stays = rows.map(({ cells }) => cells.slice(at, at + 2).map((cell) => dayInCell(cell, 'day-first')));
    const lengths = stays.flatMap(([from, to]) => (from && to ? daysBetween(from, to) : []));
    return lengths.filter((days) => days >= 0 && days <= USUAL_STAY_DAYS).length > rows.length * TELLING.share;
  };
  if (placeOf('dischargedOn') < 0) tell('admittedOn', (at) => !columnAt(at + 1) && isStay(at));
  tell('dischargedOn', (at) => at > 0 && at === placeOf('admittedOn') + 1 && isStay(at - 1));

  // An appeal that any other column tells of is never passed over.
  for (const at of places.filter((at) => columnAt(at) === undefined))
    if ([...new Set(all.map(({ cells }) => cells[at] ?? ''))].slice(0, SAMPLE_ROWS).some(tellsOfAppeal))
      found.set(at, 'remarks');
  return found;
}

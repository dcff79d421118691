import { COLUMNS, MONEY, NO_TPA } from '../claims/book/book-line';
import { describePeriod } from '../claims/insights/periods';
import { CLOCKS } from '../claims/work/clocks';
import { describeWait } from '../claims/work/describe-deadline';
import { nameOfOwner } from '../claims/work/edits';
import { WORK_STATES } from '../claims/work/standing';
import { NOBODY } from '../claims/work/work-item';
import { counted } from '../text/counted';
import { MS_PER_MINUTE } from '../text/dates';
import { formatRupees } from '../text/rupees';
import type { Catalogue } from '../vocabulary/catalogue';
import { CLAIM_TYPES, MESSAGE_STAGES, RESULTS, STAGES, STATUSES } from '../vocabulary/claim-terms';
import { DIAGNOSIS_GROUPS } from '../vocabulary/diagnoses';
import { PAYERS } from '../vocabulary/payers';
import { REASONS } from '../vocabulary/reasons';
import { TPAS } from '../vocabulary/tpas';
import { type BookQuestion, DATED, type Dated, type Sum } from './book-question';
import type { Desk, Request } from './request';

type Part = string | false | undefined;

const SHOWS = {
  open: 'Open',
  due: 'Due today or earlier',
  payer_late: 'The payer is late',
  waiting: 'Waiting',
  closed: 'Closed',
};
const GROUPS = { payer: 'insurer', tpa: 'TPA', payer_and_tpa: 'insurer and TPA', owner: 'owner', age: 'age' };
const FIGURES = { decided: 'Decided', won: 'Won', partial: 'Partly won', lost: 'Lost', recovered: 'Recovered on' };

export const nameOfSum = (sum: Sum): string => (sum === 'short' ? 'Short paid' : COLUMNS[sum].name);

const namesOf = (catalogue: Catalogue, ids?: string | string[]): Part =>
  ids &&
  [ids]
    .flat()
    .map((id) => catalogue[id]?.name ?? id)
    .join(' or ');

function describeRange({ min, max }: { min?: number; max?: number }, show: (value: number) => string): string {
  if (min !== undefined && max !== undefined) return `${show(min)} to ${show(max)}`;
  // A bound of "over" or "under" is stored as the next whole number.
  if (min !== undefined) return min % 10 === 1 ? `over ${show(min - 1)}` : `${show(min)} or more`;
  return (max ?? 0) % 10 === 9 ? `under ${show((max ?? 0) + 1)}` : `up to ${show(max ?? 0)}`;
}

function describeClocks(clocks: NonNullable<BookQuestion['clocks']>): string {
  if (clocks.includes('stay')) return 'In hospital';
  return clocks.includes('appeal') ? 'Still to be appealed' : `Awaited: ${namesOf(CLOCKS, clocks)}`;
}

function describeBook(asked: BookQuestion, { staff }: Desk): Part[] {
  const { show, owner, days, minutes, amount, dated = {}, by, limit, sort, descending } = asked;
  const ends = { age: ['newest', 'oldest'], dueOn: ['due first', 'due last'] }[sort as string] ?? [
    'smallest',
    'largest',
  ];
  const conditions = [
    asked.search && `Name or number has “${asked.search}”`,
    namesOf(PAYERS, asked.payers),
    asked.exceptPayers && `Not ${namesOf(PAYERS, asked.exceptPayers)}`,
    asked.tpa === NO_TPA ? 'No TPA' : namesOf(TPAS, asked.tpas),
    asked.exceptTpas && `Not through ${namesOf(TPAS, asked.exceptTpas)}`,
    owner && (owner === NOBODY ? 'No owner' : `Owner: ${nameOfOwner(staff, owner)}`),
    namesOf(DIAGNOSIS_GROUPS, asked.diagnosisGroups),
    namesOf(CLAIM_TYPES, asked.claimType),
    asked.statuses && `Stands now as: ${namesOf(STATUSES, asked.statuses)}`,
    namesOf(REASONS, asked.reasons),
    namesOf(WORK_STATES, asked.state),
    asked.stage && `Now at: ${namesOf(MESSAGE_STAGES, asked.stage)}`,
    asked.clocks && describeClocks(asked.clocks),
    minutes && `Waiting ${describeRange(minutes, (count) => describeWait(count * MS_PER_MINUTE))}`,
    namesOf(MONEY, asked.money),
    asked.isOverdue ? 'Overdue' : show && show !== 'all' && !dated.due && SHOWS[show],
    days && `Since discharge: ${describeRange(days, (count) => counted(count, 'day'))}`,
    amount &&
      (amount.min !== 1 || amount.max !== undefined) &&
      `${nameOfSum(amount.of)} ${describeRange(amount, formatRupees)}`,
    ...Object.entries(dated).map(
      ([of, period]) => DATED[of as Dated].name + ((period.from ?? period.to) ? ` ${describePeriod(period)}` : ''),
    ),
  ];
  return [
    ...(conditions.some(Boolean) ? conditions : ['All claims']),
    by && `By ${GROUPS[by]}`,
    limit !== undefined && `The ${limit} ${ends[descending ? 1 : 0]}`,
  ];
}

/** What Ask took a request to mean, one condition a part. */
export function describeRequest(request: Request, desk: Desk): string[] {
  const parts: Part[] = [];
  if (request.intent === 'book') parts.push(...describeBook(request, desk));
  else if (request.intent === 'appeals' || request.intent === 'what_wins' || request.intent === 'what_is_needed') {
    const { payer, diagnosisGroup, reason } = request;
    if (request.intent === 'appeals')
      parts.push(
        `${FIGURES[request.figure]} appeals, decided ${request.from || request.to ? describePeriod(request) : 'at any time'}`,
      );
    else if (request.intent === 'what_wins') parts.push('What won past appeals');
    else
      parts.push(
        `What the packet needs: ${STAGES[request.stage ?? 'claim'].name}`,
        namesOf(TPAS, request.tpa),
        namesOf(CLAIM_TYPES, request.claimType),
      );
    parts.push(namesOf(PAYERS, payer), namesOf(DIAGNOSIS_GROUPS, diagnosisGroup), namesOf(REASONS, reason));
  } else if (request.intent !== 'cannot') {
    const wishes = {
      find_claim: 'Show it',
      draft_appeal: 'Draft its letter',
      why_blocked: 'Why it was blocked',
      mark_sent: 'Its letter was sent',
    };
    parts.push(request.claimNumber ? `Claim ${request.claimNumber}` : 'This claim');
    parts.push(
      request.intent === 'record_outcome' ? `Its appeal: ${RESULTS[request.result].name}` : wishes[request.intent],
    );
  }
  return parts.flatMap((part) => part || []);
}

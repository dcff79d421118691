import type { Selection } from '@shared/api/insights';
import type { DenialFigure } from '@shared/claims/insights/figures';
import type { Period } from '@shared/claims/insights/periods';
import type { Day } from '@shared/text/dates';
import type { Paise } from '@shared/text/rupees';
import type { Result } from '@shared/vocabulary/claim-terms';
import type { DiagnosisGroup } from '@shared/vocabulary/diagnoses';
import type { Payer } from '@shared/vocabulary/payers';
import type { Reason } from '@shared/vocabulary/reasons';
import { type AliasedExpression, type RawBuilder, type SqlBool, sql } from 'kysely';
import { outcomesOfDesk } from '../../memory/records/outcome-rows';
import { type Db, isPostgres } from '../../platform/database/connect';

/** One claim that was denied or paid short. */
export interface Denial {
  /** Its claim's key if it has a result, and else its case's id. */
  id: string;
  payer: Payer;
  reason: Reason | null;
  diagnosis: DiagnosisGroup | null;
  /** The day of its latest result, or of the denial while it has none. */
  day: Day;
  result: Result | null;
  recovered: Paise | null;
  /** From the sending of the appeal to its result. */
  days: number | null;
}

const SAME = ['payer', 'reason', 'diagnosis_group as diagnosis'] as const;

/** The desk's denials, each once: those with a result, and those without. They stay apart so that each has its indexes. */
export function denialsOf(db: Db, desk: string) {
  // On SQLite the indexes of results hold this very expression, worked out.
  const gap = isPostgres(db)
    ? sql`decided_on::date - appealed_on::date`
    : sql`cast(julianday(decided_on) - julianday(appealed_on) as integer)`;
  const decided = outcomesOfDesk(db, desk)
    .select([...SAME, 'claim_key as id', 'decided_on as day', 'result', 'recovered_paise as recovered'])
    .select(sql`case when appealed_on <= decided_on then ${gap} end`.as('days'));
  const undecided = db
    .selectFrom('work')
    .where('desk', '=', desk)
    .where('denied_on', 'is not', null)
    .select([...SAME, 'case_id as id', 'denied_on as day', sql`cast(null as text)`.as('result')])
    .select([sql`cast(null as bigint)`.as('recovered'), sql`cast(null as integer)`.as('days')]);
  const from = (rows: typeof decided | typeof undecided) =>
    db.selectFrom(rows.as('denial') as unknown as AliasedExpression<Denial, 'denial'>);
  return [from(decided), from(undecided)] as const;
}
export type Denials = ReturnType<typeof denialsOf>;

type Test = RawBuilder<SqlBool>;

/** A number and the list that it opens to both come from these, so that they cannot disagree. */
export const COUNTS_IN: Record<Exclude<DenialFigure, 'repeats'>, Test> = {
  denials: sql`true`,
  open: sql`result is null`,
  decided: sql`result is not null`,
  won: sql`result = 'overturned'`,
  partial: sql`result = 'partial'`,
  lost: sql`result = 'rejected'`,
  recovered: sql`recovered > 0`,
  unpriced: sql`result <> 'rejected' and recovered is null`,
  timed: sql`days is not null`,
};

/** Claims that share only "other" or "not known" are not the same denial. */
export const HAS_PATTERN: Test = sql`reason <> 'other' and diagnosis <> 'other'`;

export const within = ({ from, to }: Period): Test =>
  sql`${from ? sql`denial.day >= ${from}` : sql`true`} and ${to ? sql`denial.day <= ${to}` : sql`true`}`;

/** An earlier claim had the same payer, reason and diagnosis group. */
function isRepeat(sources: Denials): Test {
  const earlier = sources.map(
    (source) => sql`exists (
      select 1 from ${source.selectAll().as('earlier')}
      where (earlier.payer, earlier.reason, earlier.diagnosis) = (denial.payer, denial.reason, denial.diagnosis)
        and earlier.day <= denial.day and (earlier.day < denial.day or earlier.id < denial.id))`,
  );
  return sql`${HAS_PATTERN} and (${sql.join(earlier, sql` or `)})`;
}

/** The denials behind one number. */
export function selected(sources: Denials, selection: Selection) {
  const { figure, payer, reason, diagnosisGroup, month } = selection;
  const narrow = (source: Denials[number]) =>
    source
      .where(figure === 'repeats' ? isRepeat(sources) : COUNTS_IN[figure as keyof typeof COUNTS_IN])
      .where(within(selection))
      .where(within(month ? { from: `${month}-01`, to: `${month}-31` } : {}))
      .where((row) =>
        row.and({ 'denial.payer': payer, reason: reason === 'unknown' ? null : reason, diagnosis: diagnosisGroup }),
      );
  return [narrow(sources[0]), narrow(sources[1])] as const;
}

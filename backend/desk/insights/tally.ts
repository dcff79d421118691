import type { Insights } from '@shared/api/insights';
import type { Grouping, Tally } from '@shared/claims/insights/figures';
import { isWithin, type Period } from '@shared/claims/insights/periods';
import { groupBy } from '@shared/group-by';
import type { Day } from '@shared/text/dates';
import { sumOf } from '@shared/text/rupees';
import type { DiagnosisGroup } from '@shared/vocabulary/diagnoses';
import type { Payer } from '@shared/vocabulary/payers';
import type { Reason } from '@shared/vocabulary/reasons';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/connect';
import { COUNTS_IN, type Denial, type Denials, denialsOf, HAS_PATTERN, within } from './denials';

const MAX_PATTERNS = 8;

type Key = 'day' | 'payer' | 'reason';
type Counts = Partial<
  Record<'denials' | 'patterned' | 'open' | 'won' | 'partial' | 'unpriced' | 'recoveredPaise', number | null>
>;
type Part = Pick<Denial, Key> & Counts & { days?: number[] };

/** The period's denials, counted in an index's order. Each count costs time, so `tally` derives the decided and the lost. */
async function partsBy([decided, undecided]: Denials, period: Period, keys: Key[]): Promise<Part[]> {
  const isByDay = keys[0] === 'day';
  // Given a plain range, SQLite would take the index of days and then sort all that it finds.
  const inPeriod = isByDay ? within(period) : sql<boolean>`coalesce(${within(period)}, false)`;
  const counted = (source: Denials[number]) =>
    source
      .where(inPeriod)
      .groupBy(keys)
      .select([...keys, sql<number>`count(*)`.as('denials')])
      .$if(isByDay, (rows) => rows.select(({ fn }) => fn.countAll<number>().filterWhere(HAS_PATTERN).as('patterned')));
  const results = counted(decided).select(({ fn }) => [
    fn.sum<number | null>('recovered').as('recoveredPaise'),
    sql<string | null>`string_agg(cast(days as text), ',')`.as('days'),
    ...(['won', 'partial', 'unpriced'] as const).map((figure) =>
      fn.countAll<number>().filterWhere(COUNTS_IN[figure]).as(figure),
    ),
  ]);
  return [
    ...(await results.execute()).map((part) => ({ ...part, days: JSON.parse(`[${part.days ?? ''}]`) })),
    ...(await counted(undecided).execute()).map((part) => ({ ...part, open: part.denials })),
  ];
}

type Pattern = { payer: Payer; reason: Reason; diagnosis: DiagnosisGroup; day: Day; denials: number };

/** Each pattern's denials in the period, and the day of its first ever, which is the only one that is no repeat. */
async function patternsOf(db: Db, sources: Denials, period: Period): Promise<Pattern[]> {
  const patterns = new Map<string, Pattern>();
  for (const source of sources) {
    const count = period.from || period.to ? sql`count(*) filter (where ${within(period)})` : sql`count(*)`;
    const each = source
      .groupBy(['payer', 'reason', 'diagnosis'])
      .having(HAS_PATTERN)
      .select(sql`concat_ws(',', concat_ws(' ', payer, reason, diagnosis), min(day), ${count})`.as('pattern'));
    // Thousands of rows take longer to hand over than to count, so they come as one text.
    const all = db.selectFrom(each.as('patterns')).select(sql<string | null>`string_agg(pattern, ',')`.as('packed'));
    const values = (await all.executeTakeFirstOrThrow()).packed?.split(',') ?? [];
    for (let at = 0; at < values.length; at += 3) {
      const [key, day, denials] = [values[at] as string, values[at + 1] as Day, Number(values[at + 2])];
      const same = patterns.get(key);
      if (same) {
        same.denials += denials;
        if (day < same.day) same.day = day;
      } else {
        const [payer, reason, diagnosis] = key.split(' ');
        patterns.set(key, { payer, reason, diagnosis, day, denials } as Pattern);
      }
    }
  }
  return [...patterns.values()];
}

/** Waits are whole days, so they are counted and not sorted. */
function waitsIn(parts: Part[]): Pick<Tally, 'timed' | 'medianDays'> {
  const counts: number[] = [];
  for (const part of parts) for (const days of part.days ?? []) counts[days] = (counts[days] ?? 0) + 1;
  const timed = counts.reduce((sum, count) => sum + count, 0);
  function nth(place: number) {
    let passed = 0;
    return counts.findIndex((count = 0) => {
      passed += count;
      return passed > place;
    });
  }
  return { timed, medianDays: timed === 0 ? null : (nth((timed - 1) >> 1) + nth(timed >> 1)) / 2 };
}

const totalOf = (parts: Counts[], name: keyof Counts) => sumOf(parts, (part) => part[name] ?? 0);

function tally(parts: Part[], repeats: number): Tally {
  const sum = (name: keyof Counts) => totalOf(parts, name);
  const [denials, open, won, partial] = [sum('denials'), sum('open'), sum('won'), sum('partial')];
  return {
    denials,
    open,
    decided: denials - open,
    won,
    partial,
    lost: denials - open - won - partial,
    repeats,
    recoveredPaise: sum('recoveredPaise'),
    unpriced: sum('unpriced'),
    ...waitsIn(parts),
  };
}

const KEY_OF: Record<Grouping, (denial: Pick<Denial, 'payer' | 'reason' | 'day'>) => string> = {
  payer: ({ payer }) => payer,
  reason: ({ reason }) => reason ?? 'unknown',
  month: ({ day }) => day.slice(0, 7),
};

export async function tallyDenials(db: Db, desk: string, period: Period): Promise<Omit<Insights, 'packets'>> {
  const sources = denialsOf(db, desk);
  const byKind = await partsBy(sources, period, ['payer', 'reason']);
  const byDay = await partsBy(sources, period, ['day']);
  const patterns = await patternsOf(db, sources, period);
  const firsts = patterns.filter(({ day }) => isWithin(day, period));

  /** The largest group first. */
  function by(grouping: Grouping, parts: Part[]) {
    const firstsOf = groupBy(firsts, KEY_OF[grouping]);
    const ofGroups = grouping === 'month' ? undefined : groupBy(patterns, KEY_OF[grouping]);
    const patterned = (key: string, own: Part[]) =>
      ofGroups ? totalOf(ofGroups.get(key) ?? [], 'denials') : totalOf(own, 'patterned');
    return [...groupBy(parts, KEY_OF[grouping])]
      .map(([key, own]) => ({ key, ...tally(own, patterned(key, own) - (firstsOf.get(key)?.length ?? 0)) }))
      .sort((one, other) => other.denials - one.denials || one.key.localeCompare(other.key));
  }
  const month = by('month', byDay).sort((one, other) => other.key.localeCompare(one.key));
  const repeatsOf = (pattern: Pattern) => pattern.denials - +isWithin(pattern.day, period);
  const repeated = patterns
    .filter((pattern) => repeatsOf(pattern) > 0)
    .sort((one, other) => repeatsOf(other) - repeatsOf(one))
    .slice(0, MAX_PATTERNS);
  return {
    total: tally(byKind, totalOf(patterns, 'denials') - firsts.length),
    by: { payer: by('payer', byKind), reason: by('reason', byKind), month },
    repeated: repeated.map((one) => ({
      payer: one.payer,
      reason: one.reason,
      diagnosisGroup: one.diagnosis,
      repeats: repeatsOf(one),
    })),
  };
}

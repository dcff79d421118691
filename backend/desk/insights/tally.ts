import type { Insights, Period } from '@shared/api/insights';
import type { Grouping, Tally } from '@shared/claims/insights/figures';
import { groupBy } from '@shared/group-by';
import type { Day } from '@shared/text/dates';
import type { DiagnosisGroup } from '@shared/vocabulary/diagnoses';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/connect';
import { COUNTS_IN, type Denial, type Denials, denialsOf, HAS_PATTERN, within } from './denials';

const MAX_PATTERNS = 8;

type Key = 'day' | 'payer' | 'reason';
type Counts = Partial<
  Record<'denials' | 'patterned' | 'open' | 'won' | 'partial' | 'unpriced' | 'recoveredPaise', number | null>
>;
type Part = Pick<Denial, Key> & Counts & { days?: string | null };

/** The period's denials, counted in the order of an index. Each further count costs time, so none is asked twice. */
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
    ...(await results.execute()),
    ...(await counted(undecided).execute()).map((part) => ({ ...part, open: part.denials })),
  ];
}

type Pattern = Pick<Denial, 'payer' | 'reason' | 'diagnosis' | 'day'> & { denials: number };

/** Each pattern's denials in the period, and the day of its first ever, which is the only one that is no repeat. */
async function patternsOf(db: Db, sources: Denials, period: Period): Promise<Pattern[]> {
  const patterns: Pattern[] = [];
  const byKind = new Map<string, Map<string, Pattern>>();
  for (const source of sources) {
    const each = source
      .groupBy(['payer', 'reason', 'diagnosis'])
      .having(HAS_PATTERN)
      .select(['payer', 'reason'])
      .select(sql`diagnosis || ' ' || min(day) || ' ' || count(*) filter (where ${within(period)})`.as('pattern'));
    // Thousands of rows take longer to hand over than to count, so a payer's and reason's come as one.
    const kinds = db
      .selectFrom(each.as('patterns'))
      .groupBy(['payer', 'reason'])
      .select(['payer', 'reason', sql<string>`string_agg(pattern, ',')`.as('patterns')]);
    for (const { payer, reason, patterns: packed } of await kinds.execute()) {
      const known = byKind.get(`${payer} ${reason}`) ?? new Map<string, Pattern>();
      byKind.set(`${payer} ${reason}`, known);
      for (const pattern of packed.split(',')) {
        const [diagnosis, day, denials] = pattern.split(' ') as [DiagnosisGroup, Day, string];
        const same = known.get(diagnosis) ?? { payer, reason, diagnosis, day, denials: 0 };
        if (!known.has(diagnosis)) patterns.push(same);
        known.set(diagnosis, same);
        same.denials += Number(denials);
        if (day < same.day) same.day = day;
      }
    }
  }
  return patterns;
}

const sumOf = (parts: Counts[], name: keyof Counts) => parts.reduce((total, part) => total + (part[name] ?? 0), 0);

function tally(parts: Part[], repeats: number): Tally {
  const sum = (name: keyof Counts) => sumOf(parts, name);
  const days = new Int32Array(JSON.parse(`[${parts.flatMap((part) => part.days ?? [])}]`)).sort();
  const [low, high] = [days[(days.length - 1) >> 1], days[days.length >> 1]];
  const [denials, open, won, partial] = [sum('denials'), sum('open'), sum('won'), sum('partial')];
  return {
    ...{ denials, open, decided: denials - open, won, partial, lost: denials - open - won - partial, repeats },
    recoveredPaise: sum('recoveredPaise'),
    unpriced: sum('unpriced'),
    timed: days.length,
    medianDays: low === undefined || high === undefined ? null : (low + high) / 2,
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
  const isWithin = ({ day }: Pick<Denial, 'day'>) => day >= (period.from ?? day) && day <= (period.to ?? day);
  const firsts = patterns.filter(isWithin);

  /** The largest group first. */
  function by(grouping: Grouping, parts: Part[]) {
    const firstsOf = groupBy(firsts, KEY_OF[grouping]);
    const ofGroups = grouping === 'month' ? undefined : groupBy(patterns, KEY_OF[grouping]);
    const patterned = (key: string, own: Part[]) =>
      ofGroups ? sumOf(ofGroups.get(key) ?? [], 'denials') : sumOf(own, 'patterned');
    return [...groupBy(parts, KEY_OF[grouping])]
      .map(([key, own]) => ({ key, ...tally(own, patterned(key, own) - (firstsOf.get(key)?.length ?? 0)) }))
      .sort((one, other) => other.denials - one.denials || one.key.localeCompare(other.key));
  }
  const month = by('month', byDay).sort((one, other) => other.key.localeCompare(one.key));
  const repeated = patterns.flatMap((pattern) => {
    const { payer, reason, diagnosis: diagnosisGroup } = pattern;
    const repeats = pattern.denials - +isWithin(pattern);
    return reason && diagnosisGroup && repeats > 0 ? { payer, reason, diagnosisGroup, repeats } : [];
  });
  return {
    total: tally(byKind, sumOf(patterns, 'denials') - firsts.length),
    by: { payer: by('payer', byKind), reason: by('reason', byKind), month },
    repeated: repeated.sort((one, other) => other.repeats - one.repeats).slice(0, MAX_PATTERNS),
  };
}

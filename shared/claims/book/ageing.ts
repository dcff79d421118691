import * as z from 'zod';
import { groupBy } from '../../group-by';
import * as field from '../../schema/fields';
import { addDays, type Day } from '../../text/dates';
import { idsOf } from '../../vocabulary/catalogue';

/** Each age, by the most days since discharge that it holds. */
export const AGES = {
  '0-30': { name: 'Up to 30 days', upTo: 30 },
  '31-60': { name: '31 to 60 days', upTo: 60 },
  '61-90': { name: '61 to 90 days', upTo: 90 },
  '91-180': { name: '91 to 180 days', upTo: 180 },
  '181+': { name: 'Over 180 days', upTo: null },
};
export type Age = keyof typeof AGES;
export const age = z.enum(idsOf(AGES));

/** The earliest day of discharge that each age but the oldest holds, the youngest first. */
const ageLimits = (today: Day): { age: Age; from: Day }[] =>
  idsOf(AGES).flatMap((age) => {
    const { upTo } = AGES[age];
    return upTo === null ? [] : { age, from: addDays(today, -upTo) };
  });

export const ageOf = (agedFrom: Day, today: Day): Age =>
  ageLimits(today).find(({ from }) => agedFrom >= from)?.age ?? '181+';

const sums = z.object({
  /** Those on which anything is owed or disputed, or may be. */
  claims: z.number(),
  owedPaise: z.number(),
  unsentPaise: z.number(),
  disputedPaise: z.number(),
  /** Claims whose balance could not be worked out. They add nothing to `owedPaise`. */
  unknownClaims: z.number(),
});
type Sums = z.output<typeof sums>;

export const owedSums = sums.extend({ byAge: z.record(age, z.number()) });
export const owedLine = owedSums.extend({ payer: field.payer, tpa: field.tpa.nullable() });
export type OwedSums = z.output<typeof owedSums>;
export type OwedLine = z.output<typeof owedLine>;

/** Some claims of one insurer, TPA and age. */
export type OwedPart = Sums & Pick<OwedLine, 'payer' | 'tpa'> & { age: Age };

export function totalOf(parts: OwedPart[]): OwedSums {
  const sum = (name: keyof Sums, some = parts) => some.reduce((total, part) => total + part[name], 0);
  const owedAt = (age: Age) =>
    sum(
      'owedPaise',
      parts.filter((part) => part.age === age),
    );
  return {
    ...(Object.fromEntries(sums.keyof().options.map((name) => [name, sum(name)])) as Sums),
    byAge: Object.fromEntries(idsOf(AGES).map((age) => [age, owedAt(age)])) as OwedSums['byAge'],
  };
}

/** One line for each insurer and TPA, the most owed first. */
export const ageingOf = (parts: OwedPart[]): OwedLine[] =>
  [...groupBy(parts, ({ payer, tpa }) => `${payer} ${tpa}`)]
    .sort(([one], [other]) => one.localeCompare(other))
    .flatMap(([, own]) => (own[0] ? { payer: own[0].payer, tpa: own[0].tpa, ...totalOf(own) } : []))
    .sort((one, other) => other.owedPaise - one.owedPaise);

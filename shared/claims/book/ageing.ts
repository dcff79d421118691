import * as z from 'zod';
import { groupBy } from '../../group-by';
import * as field from '../../schema/fields';
import { sumOf } from '../../text/rupees';
import { idsOf } from '../../vocabulary/catalogue';

/** Each age, by the days since discharge that it holds. */
export const AGES = {
  '0-30': { name: 'Up to 30 days', over: -Infinity, upTo: 30 },
  '31-60': { name: '31 to 60 days', over: 30, upTo: 60 },
  '61-90': { name: '61 to 90 days', over: 60, upTo: 90 },
  '91-180': { name: '91 to 180 days', over: 90, upTo: 180 },
  '181+': { name: 'Over 180 days', over: 180, upTo: Infinity },
};
export type Age = keyof typeof AGES;
export const age = z.enum(idsOf(AGES));

export const owedSums = z.object({
  /** Those on which anything is owed or under appeal, or may be. */
  claims: z.number(),
  owedPaise: z.number(),
  unsentPaise: z.number(),
  disputedPaise: z.number(),
  refusedPaise: z.number(),
  /** Claims whose balance could not be worked out. They add nothing to `owedPaise`. */
  unknownClaims: z.number(),
  byAge: z.record(age, z.number()),
});

export const owedLine = owedSums.extend({ payer: field.payer, tpa: field.tpa.nullable() });
export type OwedSums = z.output<typeof owedSums>;
export type OwedLine = z.output<typeof owedLine>;

export function totalOf(lines: OwedSums[]): OwedSums {
  const sums = <Name extends string>(names: Name[], of: (line: OwedSums, name: Name) => number) =>
    Object.fromEntries(names.map((name) => [name, sumOf(lines, (line) => of(line, name))])) as Record<Name, number>;
  return {
    ...sums(owedSums.keyof().exclude(['byAge']).options, (line, name) => line[name]),
    byAge: sums(idsOf(AGES), (line, age) => line.byAge[age]),
  };
}

/** One line for each insurer and TPA, the most owed first. */
export const ageingOf = (parts: OwedLine[]): OwedLine[] =>
  [...groupBy(parts, ({ payer, tpa }) => `${payer} ${tpa}`)]
    .sort(([one], [other]) => one.localeCompare(other))
    .flatMap(([, own]) => (own[0] ? { payer: own[0].payer, tpa: own[0].tpa, ...totalOf(own) } : []))
    .sort((one, other) => other.owedPaise - one.owedPaise);

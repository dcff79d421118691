import { AGES } from '@shared/claims/book/ageing';
import { duesOf } from '@shared/claims/book/dues';
import { type Day, daysBetween } from '@shared/text/dates';
import * as z from 'zod';
import type { Case } from '../../backend/desk/cases/find-case';

const ids = z.array(z.string()).optional();
const bounds = z.object({ gt: z.number(), gte: z.number(), lt: z.number(), lte: z.number() }).partial();

/** What a question means, as eval/cases/ask/README.md gives it. */
export const label = z.object({
  kind: z.enum(['count', 'list', 'sum', 'claim', 'wins', 'cannot_answer']),
  measure: z.string().nullish(),
  groupBy: z.enum(['payer', 'tpa', 'payer_and_tpa', 'owner', 'age']).nullish(),
  sort: z.string().nullish(),
  limit: z.number().nullish(),
  filters: z
    .strictObject({
      ...{ payer: ids, notPayer: ids, tpa: ids, stage: ids, status: ids, reason: ids, diagnosisGroup: ids, next: ids },
      ...{ owner: z.string(), waiting: z.string(), claimNumber: z.string(), waitingMinutes: bounds, ageDays: bounds },
      ...{ open: z.boolean(), owed: z.boolean(), unsent: z.boolean(), shortPaid: z.boolean() },
      amount: bounds.extend({ field: z.string() }),
      period: z.object({ date: z.string(), from: z.string().nullish(), to: z.string().nullish() }),
    })
    .partial()
    .nullish(),
});
export type Label = z.output<typeof label>;

export type Owned = Case & { owner: string | null };

const isWithin = (
  value: number | null,
  { gt = -Infinity, gte = -Infinity, lt = Infinity, lte = Infinity }: z.output<typeof bounds>,
) => value !== null && value > gt && value >= gte && value < lt && value <= lte;

const isIn = (day: Day | null, { from, to }: { from?: Day | null; to?: Day | null }) =>
  !!day && day >= (from ?? day) && day <= (to ?? day);

/** One of a case's figures, in rupees or days, worked from its events and not from the register's table. */
export function figureOf({ life, claim }: Case, name: string, { filters }: Label, today: Day): number | null {
  const { owedPaise, agedFrom } = duesOf(life, false);
  if (name === 'ageDays') return agedFrom ? daysBetween(agedFrom, today) : null;
  const payments = life.payments.filter(({ on }) => filters?.period?.date !== 'paid' || isIn(on, filters.period));
  const paise = {
    owedAmount: owedPaise,
    unsentAmount: life.next === 'dispatch' ? owedPaise : 0,
    taxWithheld: payments.reduce((sum, { taxPaise }) => sum + taxPaise, 0),
    receivedAmount: payments.reduce((sum, { receivedPaise }) => sum + (receivedPaise ?? 0), 0),
    claimedAmount: claim.claimedPaise,
    approvedAmount: claim.approvedPaise,
    cutAfterApproval: life.payments.length > 0 ? life.cutAfterApprovalPaise : 0,
  }[name];
  if (paise === undefined) throw new Error(`The scorer does not know the figure "${name}".`);
  return paise === null ? null : paise / 100;
}

export function fits(found: Owned, wanted: Label, today: Day, now: number): boolean {
  const { life, claim, owner } = found;
  const f = wanted.filters ?? {};
  const figure = (name: string) => figureOf(found, name, wanted, today);
  const among = (values: string[] | undefined, ...own: (string | null)[]) =>
    !values || own.some((one) => values.includes(one ?? ''));
  const days = {
    admitted: [claim.admittedOn],
    discharged: [claim.dischargedOn],
    decided: [claim.decidedOn],
    paid: life.payments.map(({ on }) => on),
  };
  const { period, amount } = f;
  return [
    among(f.payer, claim.payer) && !f.notPayer?.includes(claim.payer) && among(f.tpa, claim.tpa),
    among(f.stage, life.stage) && among(f.status, claim.status) && among(f.next, life.next),
    among(f.reason, ...claim.reasons) && among(f.diagnosisGroup, claim.diagnosisGroup),
    !f.owner || f.owner === owner,
    !f.open || life.next !== 'none',
    !f.owed || Boolean(figure('owedAmount')),
    !f.unsent || life.next === 'dispatch',
    !f.shortPaid || Boolean(figure('cutAfterApproval')),
    !f.waiting || life.awaited?.what === f.waiting,
    !f.waitingMinutes || isWithin(life.awaited?.moment ? (now - life.awaited.moment) / 60_000 : null, f.waitingMinutes),
    !f.ageDays || isWithin(figure('ageDays'), f.ageDays),
    !amount || isWithin(figure(amount.field), amount),
    !period || days[period.date as keyof typeof days].some((day) => isIn(day, period)),
  ].every(Boolean);
}

export function groupOf({ claim, life, owner }: Owned, by: NonNullable<Label['groupBy']>, today: Day): string {
  const { agedFrom } = duesOf(life, false);
  const keys = {
    payer: claim.payer,
    tpa: claim.tpa,
    payer_and_tpa: `${claim.payer} ${claim.tpa}`,
    owner,
    age: agedFrom && Object.values(AGES).find(({ upTo }) => daysBetween(agedFrom, today) <= upTo)?.name,
  };
  return String(keys[by]);
}

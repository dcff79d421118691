import type { CaseFile } from '@shared/api/cases';
import type { Bill } from '@shared/claims/deductions/bill-line';
import { withoutPatient } from '@shared/privacy/redact';
import type { Change } from '../../platform/database/change';
import type { Db } from '../../platform/database/connect';
import { fromJson, toJson } from '../../platform/database/tables/json';
import { Refusal } from '../../platform/refusal';
import type { Case } from './find-case';

/** The policy's terms outlive a decision. Corrected lines do not: the next settlement has its own. */
export async function billOf(db: Db, { id, seenAt }: Case): Promise<CaseFile['bill']> {
  const row = await db.selectFrom('bills').selectAll().where('case_id', '=', id).executeTakeFirst();
  if (!row) return { lines: null, terms: {}, revision: 0 };
  return {
    lines: row.seen_at === seenAt ? fromJson(row.lines) : null,
    terms: fromJson(row.terms),
    revision: row.revision,
  };
}

export async function correctBill(change: Change, found: Case, revision: number, given: Partial<Bill>): Promise<void> {
  const { id, claim, seenAt } = found;
  const known = await billOf(change.db, found);
  if (known.revision !== revision) {
    throw new Refusal(409, 'Someone else has just changed this audit. Look at it again, then make your change.');
  }
  const { lines = known.lines, terms = known.terms } = given;
  const strip = <Line extends { item: string }>(line: Line) => ({ ...line, item: withoutPatient(line.item, claim) });
  const row = {
    case_id: id,
    revision: revision + 1,
    seen_at: seenAt,
    lines: toJson(
      given.lines?.map((line) => ({ ...strip(line), wording: line.wording && withoutPatient(line.wording, claim) })) ??
        lines,
    ),
    terms: toJson({ ...terms, ...(terms.payableItems && { payableItems: terms.payableItems.map(strip) }) }),
  };
  await change.db
    .insertInto('bills')
    .values(row)
    .onConflict((conflict) => conflict.column('case_id').doUpdateSet(row))
    .execute();
  await change.audit('bill.correct', id, { lines: lines?.length ?? null, terms: Object.keys(terms) });
  const isDeposit = (terms.depositPaise ?? null) !== (known.terms.depositPaise ?? null);
  const said = isDeposit
    ? "Set the patient's deposit."
    : given.terms
      ? "Set the policy's terms."
      : 'Corrected the bill lines.';
  await change.say(id, change.actor.name, said);
}

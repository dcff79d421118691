import { randomUUID } from 'node:crypto';
import type { Chosen } from '@shared/api/book';
import { duesOf } from '@shared/claims/book/dues';
import type { Unrecorded } from '@shared/claims/life/case-event';
import { isUnderAppeal } from '@shared/claims/life/course';
import { LEAVERS, type WorkEdit } from '@shared/claims/work/work-item';
import { type Day, formatDay } from '@shared/text/dates';
import type { Change } from '../../platform/database/change';
import { Refusal } from '../../platform/refusal';
import { changeCase } from '../cases/add-events';
import { recorderFor } from '../cases/event-ids';
import { type Case, loadCases } from '../cases/find-case';
import { editWork } from '../worklist/edit-work';
import { filterWork } from '../worklist/filter-work';
import { findWork } from '../worklist/work-rows';

/** Runs `act` on each chosen case that still stands as the person saw it. `act` says whether it changed anything. */
async function eachChosen(
  change: Change,
  chosen: Chosen,
  act: (found: Case, seen: Chosen[number]) => Promise<boolean>,
) {
  let changed = 0;
  const cases = await loadCases(
    change.db,
    change.actor.desk,
    chosen.map(({ caseId }) => caseId),
  );
  for (const found of cases) {
    const seen = chosen.find(({ caseId }) => caseId === found.id);
    const { turn } = await findWork(change.db, found.id).executeTakeFirstOrThrow();
    if (seen?.turn === turn && (await act(found, seen))) changed++;
  }
  return { changed, skipped: chosen.length - changed };
}

const edit = async (change: Change, id: string, edit: WorkEdit) =>
  !(await editWork(change, { id, editId: randomUUID(), edit })).overtaken;

async function record(change: Change, found: Case, event: Unrecorded): Promise<true> {
  await changeCase(change, found, [{ ...recorderFor(change)(event), id: randomUUID() }]);
  await change.audit(`case.${event.type}`, found.id);
  return true;
}

export const assignCases = (change: Change, chosen: Chosen, now: string | null) =>
  eachChosen(change, chosen, ({ id }, { ownerId: was }) => edit(change, id, { type: 'assign', was, now }));

export const closeCases = (change: Change, chosen: Chosen, why: string) =>
  eachChosen(
    change,
    chosen,
    async ({ id, life }, { turn }) => life.next !== 'none' && edit(change, id, { type: 'close', turn, why }),
  );

export function dispatchFiles(change: Change, chosen: Chosen, on: Day, docket: string | null) {
  if (on > change.today) throw new Refusal(400, 'The day of sending is in the future.');
  return eachChosen(change, chosen, async (found) => {
    const { claimNumber, dischargedOn } = found.claim;
    if (found.life.filedOn || !(dischargedOn || found.life.final)) return false;
    if (dischargedOn && on < dischargedOn)
      throw new Refusal(
        400,
        `Nothing was recorded: the patient of ${claimNumber ?? 'one claim'} was discharged later, on ${formatDay(dischargedOn)}.`,
      );
    return record(change, found, { type: 'sent', what: 'claim', on, ...(docket && { docket }) });
  });
}

/** A cut that is under appeal is left alone. */
export const writeOff = (change: Change, chosen: Chosen, why: string, balanceToo: boolean) =>
  eachChosen(change, chosen, async (found) => {
    const { shortPaise, refusedPaise } = duesOf(found.life);
    const cutPaise = shortPaise + refusedPaise;
    const balancePaise = balanceToo ? (found.life.balancePaise ?? 0) : 0;
    if (isUnderAppeal(found.life) || cutPaise + balancePaise === 0) return false;
    const against = found.life.refusal?.message.id ?? null;
    await edit(change, found.id, { type: 'note', text: `Written off: ${why}`, remindOn: null });
    return record(change, found, { type: 'write_off', on: change.today, against, cutPaise, balancePaise });
  });

export async function handOver(change: Change, now: string | null): Promise<{ changed: number }> {
  const left = await filterWork(change.db, change.actor.desk, { owner: LEAVERS });
  const rows = await left.where('next_ms', 'is not', null).select(['case_id', 'owner_id']).execute();
  for (const { case_id, owner_id: was } of rows) await edit(change, case_id, { type: 'assign', was, now });
  return { changed: rows.length };
}

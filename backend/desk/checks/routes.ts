import type { checksApi, LoggedCheck } from '@shared/api/checks';
import { claimKey } from '@shared/claims/claim-key';
import { checklistOf } from '@shared/documents/payers-checklist';
import { checkPacket } from '@shared/rules/check-packet';
import { dayOf } from '@shared/text/dates';
import type { Routes } from '../../platform/calls/route';
import type { CheckTables } from '../../platform/database/tables/checks';
import { fromJson } from '../../platform/database/tables/json';
import { Refusal } from '../../platform/refusal';
import { erasureGate } from '../../privacy/arrivals';
import { rulebookOfCheck } from '../../rules/versions';
import { enclosuresOf } from '../cases/enclosures';
import { keysUnder, loadCases } from '../cases/find-case';
import { logCheck } from './log-check';

const toLoggedCheck = (row: CheckTables['checks']): LoggedCheck => ({
  ...row,
  caseId: row.case_id,
  claimNumber: row.claim_number,
  missing: fromJson(row.missing),
  waivers: fromJson(row.waivers),
  packet: fromJson(row.packet),
});

export const checkRoutes: Routes<typeof checksApi> = {
  async casesNumbered({ input, db, person: { desk } }) {
    const keys = await keysUnder(db, desk, [claimKey(input.claimNumber)]).execute();
    const cases = await loadCases(
      db,
      desk,
      keys.map(({ case_id }) => case_id),
    );
    return Promise.all(
      cases.map(async ({ id, claim, events }) => ({
        ...claim,
        asksFor: checklistOf({ events, enclosures: await enclosuresOf(db, id) }),
      })),
    );
  },

  async logCheck({ input, service, write }) {
    await write(async (change) => {
      const gate = await erasureGate(change.db, service.keys);
      const erasedAt = await gate.erasedAt({ claimNumber: input.claimNumber, payer: input.packet.payer });
      if (!erasedAt) return logCheck(change, gate.cleaned(input, input));
      // What was done before the erasure goes with it. A later check, or override, is logged under no claim.
      if (input.at > erasedAt) await logCheck(change, gate.cleaned({ ...input, claimNumber: null, enclosures: [] }));
    });
  },

  async checks({ input: { outcome, caseId, before, limit }, db, person: { desk } }) {
    const matching = db
      .selectFrom('checks')
      .selectAll()
      .where((row) => row.and({ desk, outcome, case_id: caseId }));
    const older = before ? matching.where('at', '<', before) : matching;
    return (await older.orderBy('at', 'desc').limit(limit).execute()).map(toLoggedCheck);
  },

  async replayCheck({ input: { id }, db, person: { desk } }) {
    const row = await db
      .selectFrom('checks')
      .selectAll()
      .where((check) => check.and({ desk, id }))
      .executeTakeFirstOrThrow(() => new Refusal(404, 'This desk has logged no such check.'));
    if (row.version === null) throw new Refusal(409, 'That send was held before any rules had loaded.');
    const rulebook = await rulebookOfCheck(db, desk, row.version);
    const again = checkPacket(rulebook, fromJson(row.packet), dayOf(new Date(row.at)));
    return { ...again, agrees: again.verdict === row.verdict && `${again.missing}` === `${fromJson(row.missing)}` };
  },
};

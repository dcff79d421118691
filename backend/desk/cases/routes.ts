import type { casesApi } from '@shared/api/cases';
import { corrected } from '@shared/claims/corrections';
import type { Routes } from '../../platform/calls/route';
import { erasureGate } from '../../privacy/arrivals';
import { correctBill } from './bill';
import { caseFileOf } from './case-file';
import { addEnclosures, relabelEnclosure, removeEnclosure } from './enclosures';
import { findCase } from './find-case';
import { listChanges, recordChanges } from './list-changes';
import { openCase } from './open-case';
import { dismissDecision, recordDecision } from './outcome-of-case';

export const caseRoutes: Routes<typeof casesApi> = {
  async openCase({ input, write, db, person, service }) {
    const id = await write(async (change) => {
      const gate = await erasureGate(change.db, service.keys);
      const patient = corrected(input.read, input.corrections);
      await gate.refuse(patient);
      const { read, corrections, enclosures } = gate.cleaned(input, patient);
      const opened = await openCase(change, read, corrections);
      await addEnclosures(change, opened, enclosures);
      return opened.id;
    });
    return caseFileOf(service.ledger, await findCase(db, person.desk, id));
  },

  caseFile: async ({ input, db, person, service }) =>
    caseFileOf(service.ledger, await findCase(db, person.desk, input.id)),

  recordDecision: ({ input, person, write }) =>
    write(async (change) => ({
      recorded: await recordDecision(change, await findCase(change.db, person.desk, input.id), input.result),
    })),

  dismissDecision: ({ input, person, write }) =>
    write(async (change) => dismissDecision(change, await findCase(change.db, person.desk, input.id))),

  async listChanges({ input, db, person, service }) {
    const changes = await listChanges(db, person.desk, input.claims, service.ledger.now().toISOString());
    const gate = await erasureGate(db, service.keys);
    return Promise.all(
      changes.map(async (change) => ((await gate.erasedAt(change)) ? { ...change, wasErased: true } : change)),
    );
  },

  recordChanges: ({ input, service, write }) =>
    write(async (change) => {
      const { kept, erased } = await (await erasureGate(change.db, service.keys)).sift(input.claims);
      return { ...(await recordChanges(change, kept)), ...(erased > 0 && { erased }) };
    }),

  correctBill: ({ input: { id, revision, ...bill }, person, write }) =>
    write(async (change) => correctBill(change, await findCase(change.db, person.desk, id), revision, bill)),

  async relabelEnclosure({ input, db, person, write }) {
    const { id } = await findCase(db, person.desk, input.id);
    await write((change) => relabelEnclosure(change, id, input.enclosureId, input.kinds));
  },

  async removeEnclosure({ input, db, person, write }) {
    const { id } = await findCase(db, person.desk, input.id);
    await write((change) => removeEnclosure(change, id, input.enclosureId));
  },
};

import type { casesApi } from '@shared/api/cases';
import { dismissDecision, recordDecision } from '../appeals/outcome-of-case';
import type { Routes } from '../http/route';
import { correctBill } from './bill';
import { caseFileOf } from './case-file';
import { addEnclosures, relabelEnclosure, removeEnclosure } from './enclosures';
import { findCase } from './find-case';
import { listChanges, recordChanges } from './list-changes';
import { openCase } from './open-case';

export const caseRoutes: Routes<typeof casesApi> = {
  async openCase({ input, write, db, person, service }) {
    const id = await write(async (change) => {
      const opened = await openCase(change, input.read, input.corrections);
      await addEnclosures(change, opened, input.enclosures);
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

  async dismissDecision({ input, person, write }) {
    await write(async (change) => dismissDecision(change, await findCase(change.db, person.desk, input.id)));
    return {};
  },

  listChanges: ({ input, db, person, service }) =>
    listChanges(db, person.desk, input.claims, service.ledger.now().toISOString()),

  recordChanges: ({ input, write }) => write((change) => recordChanges(change, input.claims)),

  async correctBill({ input: { id, revision, ...bill }, person, write }) {
    await write(async (change) => correctBill(change, await findCase(change.db, person.desk, id), revision, bill));
    return {};
  },

  async relabelEnclosure({ input, db, person, write }) {
    const { id } = await findCase(db, person.desk, input.id);
    await write((change) => relabelEnclosure(change, id, input.enclosureId, input.kinds));
    return {};
  },

  async removeEnclosure({ input, db, person, write }) {
    const { id } = await findCase(db, person.desk, input.id);
    await write((change) => removeEnclosure(change, id, input.enclosureId));
    return {};
  },
};

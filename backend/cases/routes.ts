import type { casesApi } from '@shared/api/cases';
import type { Routes } from '../http/route';
import { caseFileOf } from './case-file';
import { addEnclosures, relabelEnclosure, removeEnclosure } from './enclosures';
import { findCase } from './find-case';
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

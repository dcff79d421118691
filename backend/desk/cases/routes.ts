import type { casesApi } from '@shared/api/cases';
import { SUPERVISOR } from '@shared/api/endpoint';
import { corrected } from '@shared/claims/corrections';
import { earlierOf } from '@shared/text/dates';
import { selectEvents } from '../../platform/calls/event-feed';
import type { Routes } from '../../platform/calls/route';
import { admit } from '../../platform/people/sessions';
import { erasureGate } from '../../privacy/arrivals';
import { correctBill } from './bill';
import { caseFileOf } from './case-file';
import { editHistory } from './edit-events';
import { addEnclosures, relabelEnclosure, removeEnclosure } from './enclosures';
import { findCase } from './find-case';
import { listChanges, recordChanges } from './list-changes';
import { openCase } from './open-case';
import { splitCase } from './split-case';

export const caseRoutes: Routes<typeof casesApi> = {
  async openCase({ input, write, db, person, service }) {
    const { id, messageId } = await write(async (change) => {
      const gate = await erasureGate(change.db, service.keys);
      const patient = corrected(input.read, input.corrections);
      await gate.refuse(patient);
      const { read: claim, corrections, enclosures, from, readAt } = gate.cleaned(input, patient);
      const at = from === 'letter' ? undefined : earlierOf(readAt ?? change.at, change.at);
      const opened = await openCase(change, { claim, corrections, from, at });
      await addEnclosures(change, opened, enclosures);
      return { id: opened.id, messageId: opened.messageId };
    });
    return { ...(await caseFileOf(service.ledger, await findCase(db, person.desk, id))), messageId };
  },

  caseFile: async ({ input, db, person, service }) =>
    caseFileOf(service.ledger, await findCase(db, person.desk, input.id)),

  timeline: ({ input, db, person }) =>
    selectEvents(db)
      .where('case_id', '=', input.id)
      .where('desk', '=', person.desk)
      .where('text', 'is not', null)
      .execute(),

  editHistory: ({ input, person, write }) =>
    write(async (change) => {
      const { edit } = input;
      const found = await findCase(change.db, person.desk, input.id);
      if (edit.type === 'strike' && found.events.some(({ id, type }) => id === edit.eventId && type === 'write_off'))
        admit(person, SUPERVISOR);
      await editHistory(change, found, edit);
    }),

  splitCase: ({ input, person, write }) =>
    write(async (change) => ({
      id: await splitCase(change, await findCase(change.db, person.desk, input.id), input.eventId),
    })),

  addEnclosures: ({ input, person, write }) =>
    write(async (change) => addEnclosures(change, await findCase(change.db, person.desk, input.id), input.enclosures)),

  async listChanges({ input, db, person, service }) {
    const changes = await listChanges(db, person, input.claims, service.ledger.now().toISOString());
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
    const found = await findCase(db, person.desk, input.id);
    await write((change) => relabelEnclosure(change, found, input.enclosureId, input.kinds));
  },

  async removeEnclosure({ input, db, person, write }) {
    const { id } = await findCase(db, person.desk, input.id);
    await write((change) => removeEnclosure(change, id, input.enclosureId));
  },
};

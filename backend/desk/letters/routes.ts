import type { appealsApi } from '@shared/api/appeals';
import { withComplainant } from '@shared/appeals/letter/letter';
import { withoutPatient } from '@shared/privacy/redact';
import { likenessOf } from '../../memory/history/similar-wins';
import type { Stores } from '../../memory/stores';
import type { Routes } from '../../platform/calls/route';
import { clerksApproveVerified } from '../../platform/people/desks';
import { Refusal } from '../../platform/refusal';
import { findAppeal } from '../cases/appeals';
import { findCase } from '../cases/find-case';
import { recordResult } from '../cases/record-result';
import { approveAppeal, decideAppeal, reopenAppeal } from './approval';
import { frozenLetter, refuseLapsed } from './frozen-letter';
import { judgeAndFreeze } from './judge-and-freeze';
import { markSent } from './mark-sent';

const RENDERERS = {
  pdf: async () => (await import('./letter-files/letter-pdf')).letterPdf,
  docx: async () => (await import('./letter-files/letter-docx')).letterDocx,
};

export const appealRoutes: Routes<typeof appealsApi, Stores> = {
  likeness: async ({ input, service, person, today }) => ({
    likeness: await likenessOf(service, person.desk, { ...input, on: today }),
  }),

  async approveAppeal({ input, person, service, today, write }) {
    const found = await findCase(service.ledger.db, person.desk, input.id);
    const judged = await judgeAndFreeze(service, found, input, today);
    return write((change) => approveAppeal(change, person, found, judged));
  },

  frozenLetter: async ({ input, db, person, service }) =>
    frozenLetter(db, service.keys, await findAppeal(db, person.desk, input.id)),

  approvers: async ({ db, person }) => ({ clerksApproveVerified: await clerksApproveVerified(db, person.desk) }),

  setApprovers: ({ input, person: { desk }, write }) =>
    write(async (change) => {
      const setting = { clerks_approve_verified: +input.clerksApproveVerified };
      await change.db.updateTable('desks').set(setting).where('id', '=', desk).execute();
      await change.audit('appeal.approvers', desk, input);
      await change.announce('people');
    }),

  decideAppeal: ({ input: { id, approve, note }, person, service, write }) =>
    write(async (change) => {
      const row = await findAppeal(change.db, person.desk, id);
      const { claim } = await findCase(change.db, person.desk, row.case_id);
      if (approve) refuseLapsed(await frozenLetter(change.db, service.keys, row));
      await decideAppeal(change, row, approve, note ? withoutPatient(note, claim) : null);
    }),

  reopenAppeal: ({ input, person, write }) =>
    write(async (change) => reopenAppeal(change, await findAppeal(change.db, person.desk, input.id))),

  markSent: ({ input, person, service, write }) =>
    write(async (change) => {
      const row = await findAppeal(change.db, person.desk, input.id);
      await markSent(change, row, input.sentOn, await frozenLetter(change.db, service.keys, row));
    }),

  recordOutcome: ({ input: { id, ...decision }, person, write }) =>
    write(async (change) => ({
      recorded: await recordResult(change, await findCase(change.db, person.desk, id), decision),
    })),

  async letterFile({ input: { id, appealId, format, complainant }, db, person, service }) {
    await findCase(db, person.desk, id);
    const row = await findAppeal(db, person.desk, appealId);
    if (row.case_id !== id || (row.state !== 'approved' && row.state !== 'sent')) {
      throw new Refusal(409, 'Only an approved letter of this case can be saved as a file.');
    }
    const frozen = await frozenLetter(db, service.keys, row);
    refuseLapsed(frozen);
    const render = await RENDERERS[format]();
    return { base64: Buffer.from(await render(withComplainant(frozen.letter, complainant))).toString('base64') };
  },
};

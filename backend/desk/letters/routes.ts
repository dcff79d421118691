import type { appealsApi } from '@shared/api/appeals';
import { withCited } from '@shared/appeals/critic/tracing/cited-lines';
import { withComplainant } from '@shared/appeals/letter/letter';
import { withoutPatient } from '@shared/privacy/redact';
import { likenessOf } from '../../memory/history/similar-wins';
import type { Stores } from '../../memory/stores';
import type { Routes } from '../../platform/calls/route';
import { clerksApproveVerified } from '../../platform/people/desks';
import { Refusal } from '../../platform/refusal';
import { seal } from '../../privacy/sealed';
import { findAppeal } from '../cases/appeals';
import { enclosuresOf } from '../cases/enclosures';
import { findCase } from '../cases/find-case';
import { recordResult } from '../cases/record-result';
import { approveAppeal, decideAppeal, markSent, reopenAppeal } from './approval';
import { freeze, frozenLetter, refuseLapsed } from './frozen-letter';
import { judgeDraftOfCase } from './judge-draft';

const RENDERERS = {
  pdf: async () => (await import('./letter-files/letter-pdf')).letterPdf,
  docx: async () => (await import('./letter-files/letter-docx')).letterDocx,
};

export const appealRoutes: Routes<typeof appealsApi, Stores> = {
  likeness: async ({ input, service, person, today }) => ({
    likeness: await likenessOf(service, person.desk, { ...input, on: today }),
  }),

  async approveAppeal({ input: { id, kind, reason, ...input }, db, person, service, today, write }) {
    const found = await findCase(db, person.desk, id);
    const { claim } = found;
    const text = withoutPatient(input.text, claim);
    const held = await enclosuresOf(db, id);
    const { enclosureIds = held.map((paper) => paper.id) } = input;
    const goes = (paper: { id: string }) => enclosureIds.includes(paper.id);
    const enclosures = held.filter(goes);
    if (enclosures.length < new Set(enclosureIds).size)
      throw new Refusal(409, 'A paper of this letter is no longer on the case. Check the enclosures again.');
    const cited = (input.cited ?? []).map(({ enclosureId, lines }) => ({
      enclosureId,
      lines: lines.map((line) => ({ ...line, text: withoutPatient(line.text, claim) })),
    }));
    const draft = {
      on: today,
      reason,
      draft: text,
      enclosures: withCited(enclosures, cited),
      leftOut: withCited(held, cited).filter((paper) => !goes(paper)),
      isUntouched: input.isUntouched,
      doubted: input.doubted?.map((sentence) => withoutPatient(sentence, claim)),
    };
    const written = { kind, body: input.text, enclosures, on: today };
    const frozen = await seal(service.keys, await freeze(db, person.desk, found, written));
    const review = await judgeDraftOfCase(service, person.desk, claim, draft);
    const overrideReason = input.overrideReason ? withoutPatient(input.overrideReason, claim) : null;
    return write((change) =>
      approveAppeal(change, person, found, { kind, reason, text, frozen, enclosures, review, overrideReason }),
    );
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

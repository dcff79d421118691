import type { appealsApi } from '@shared/api/appeals';
import { withCited } from '@shared/appeals/critic/tracing/cited-lines';
import { frameLetter } from '@shared/appeals/letter/letter';
import { withoutPatient } from '@shared/privacy/redact';
import { likenessOf } from '../../memory/history/similar-wins';
import type { Stores } from '../../memory/stores';
import type { Routes } from '../../platform/calls/route';
import { findDesk } from '../../platform/people/desks';
import { Refusal } from '../../platform/refusal';
import { findAppeal, toAppeal } from '../cases/appeals';
import { enclosuresOf } from '../cases/enclosures';
import { findCase } from '../cases/find-case';
import { recordResult } from '../cases/record-result';
import { approveAppeal, decideAppeal, markSent, reopenAppeal } from './approval';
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
    const enclosures = await enclosuresOf(db, id);
    const cited = (input.cited ?? []).map(({ enclosureId, lines }) => ({
      enclosureId,
      lines: lines.map((line) => ({ ...line, text: withoutPatient(line.text, claim) })),
    }));
    const draft = {
      on: today,
      reason,
      draft: text,
      enclosures: withCited(enclosures, cited),
      isUntouched: input.isUntouched,
      doubted: input.doubted?.map((sentence) => withoutPatient(sentence, claim)),
    };
    const review = await judgeDraftOfCase(service, person.desk, claim, draft);
    const overrideReason = input.overrideReason ? withoutPatient(input.overrideReason, claim) : null;
    return write((change) =>
      approveAppeal(change, person, found, { kind, reason, text, enclosures, review, overrideReason }),
    );
  },

  decideAppeal: ({ input: { id, approve, note }, person, write }) =>
    write(async (change) => {
      const row = await findAppeal(change.db, person.desk, id);
      const { claim } = await findCase(change.db, person.desk, row.case_id);
      await decideAppeal(change, row, approve, note ? withoutPatient(note, claim) : null);
    }),

  reopenAppeal: ({ input, person, write }) =>
    write(async (change) => reopenAppeal(change, await findAppeal(change.db, person.desk, input.id))),

  markSent: ({ input, person, write }) =>
    write(async (change) => markSent(change, await findAppeal(change.db, person.desk, input.id), input.sentOn)),

  recordOutcome: ({ input: { id, ...decision }, person, write }) =>
    write(async (change) => ({
      recorded: await recordResult(change, await findCase(change.db, person.desk, id), decision),
    })),

  async letterFile({ input: { id, appealId, format, complainant }, db, person, today }) {
    const { claim } = await findCase(db, person.desk, id);
    const row = await findAppeal(db, person.desk, appealId);
    const { kind, state, text: body, enclosures, sentOn } = toAppeal(row);
    if (row.case_id !== id || (state !== 'approved' && state !== 'sent')) {
      throw new Refusal(409, 'Only an approved letter of this case can be saved as a file.');
    }
    const letterhead = await findDesk(db, person.desk);
    const letter = frameLetter({ kind, body, claim, enclosures, letterhead, on: sentOn ?? today, complainant });
    const render = await RENDERERS[format]();
    return { base64: Buffer.from(await render(letter)).toString('base64') };
  },
};

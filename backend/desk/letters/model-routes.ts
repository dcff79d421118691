import type { modelApi } from '@shared/api/model';
import { withoutPatient } from '@shared/privacy/redact';
import { playbook } from '../../memory/history/playbook';
import { fallback } from '../../memory/model/chat';
import type { WithModel } from '../../memory/model/model';
import type { Stores } from '../../memory/stores';
import type { Routes } from '../../platform/calls/route';
import { enclosuresOf } from '../cases/enclosures';
import { findCase } from '../cases/find-case';
import { judgeDraftOfCase } from './judge-draft';

const NO_MODEL = fallback('unreachable', 'No language model is set up. Set CLAIMSHIELD_MODEL_URL to use one.');
const VETOED = fallback('refused', "Cure the critic's findings first: rewording cannot lift a veto.");
const JUDGED_OTHERWISE = fallback('nonsense', 'The language model changed the argument, so its reply was set aside.');

export const modelRoutes: Routes<typeof modelApi, Stores & WithModel> = {
  async polishDraft({ input: { id, reason, text }, db, person, service, today }) {
    const { claim } = await findCase(db, person.desk, id);
    if (!service.model) return NO_MODEL;
    const enclosures = await enclosuresOf(db, id);
    const verdictOn = async (draft: string) =>
      (await judgeDraftOfCase(service, person.desk, claim, { on: today, reason, draft, enclosures })).verdict;

    const draft = withoutPatient(text, claim);
    const verdict = await verdictOn(draft);
    if (verdict === 'veto') return VETOED;
    const polished = await service.model.polish(draft);
    return polished.ok && (await verdictOn(polished.text)) !== verdict ? JUDGED_OTHERWISE : polished;
  },

  async objections({ input: { id, text }, db, person, service: { model } }) {
    const { claim } = await findCase(db, person.desk, id);
    return model?.objections(withoutPatient(text, claim), withoutPatient(claim.denialText ?? '', claim)) ?? NO_MODEL;
  },

  playbook: async ({ input, service, person, today }) =>
    service.model ? playbook(service, person.desk, input.payer, today) : NO_MODEL,
};

import type { Brief } from '@shared/appeals/critic/review';
import { type Patient, withoutPatient } from '@shared/privacy/redact';
import { dayOf } from '@shared/text/dates';
import { readService } from './replies';
import { callService } from './service';

export type DraftInHand = Omit<Brief, 'on' | 'precedents' | 'bulletins' | 'likeness'>;

/** Adds the payer's record to a draft. With none at hand, the critic can still veto but can approve nothing. */
export async function briefFor(draft: DraftInHand, patient: Patient): Promise<Brief> {
  const { payer, reason, diagnosisGroup } = draft;
  const pattern = { payer, reason, diagnosisGroup };
  const [record, { likeness }] = await Promise.all([
    readService('recall', pattern).catch(() => ({ precedents: [], bulletins: [] })),
    callService('likeness', { ...pattern, draft: withoutPatient(draft.draft, patient) }).catch(() => ({
      likeness: null,
    })),
  ]);
  return { ...draft, ...record, likeness, on: dayOf(new Date()) };
}

import type { FindingCode } from '@shared/appeals/critic/review';
import { review } from '@shared/appeals/judge-letter';
import { withoutPatient } from '@shared/privacy/redact';
import { packetSchema } from '@shared/rules/packet-schema';
import { MAX_LETTER_LENGTH } from '@shared/schema/prose';
import { dayOf } from '@shared/text/dates';
import { findReasons } from '@shared/vocabulary/find-reasons';
import * as z from 'zod';
import { toObjections } from '../guard/decision/objection';
import { readService } from './replies';
import { callService } from './service';

export const typedAppeal = z.object({
  draft: z.string().max(MAX_LETTER_LENGTH),
  packet: packetSchema,
  denialText: z.string(),
  patient: z.object({ patientName: z.string().nullable(), policyNumber: z.string().nullable() }),
});

/** These two need the denial's reason, which a portal's appeal page does not always repeat. */
const NEED_THE_REASON: FindingCode[] = ['ungrounded', 'stale'];

/** The critic's objections to an appeal that was typed into a portal's form. */
export async function reviewTyped({ draft, denialText, packet, patient }: z.output<typeof typedAppeal>) {
  const { payer, diagnosisGroup, claimType, enclosures } = packet;
  if (!payer) return [];
  const [reason] = findReasons(denialText);
  const pattern = { payer, reason: reason ?? 'other', diagnosisGroup };
  // Without the payer's record, the critic can still veto but can approve nothing.
  const [record, likeness] = await Promise.all([
    readService('recall', pattern).catch(() => ({ precedents: [], bulletins: [] })),
    callService('likeness', { ...pattern, draft: withoutPatient(draft, patient) }).catch(() => ({ likeness: null })),
  ]);
  const brief = { ...pattern, ...record, ...likeness, claimType, denialText, draft, enclosures, on: dayOf(new Date()) };
  const findings = review(brief).findings.filter(({ code }) => reason || !NEED_THE_REASON.includes(code));
  return toObjections(findings, draft);
}

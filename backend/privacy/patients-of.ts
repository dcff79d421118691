import { claimKey } from '@shared/claims/claim-key';
import type { Outcome } from '@shared/claims/outcome';
import type { OwnPatient } from '@shared/privacy/mentions';
import { withoutPatient } from '@shared/privacy/redact';
import type { Change } from '../platform/database/change';
import type { Db } from '../platform/database/connect';

const patients = ({ db, actor }: Change) =>
  db
    .selectFrom('cases')
    .select([
      'payer',
      'claim_key',
      'patient_name as patientName',
      'policy_number as policyNumber',
      'ip_number as ipNumber',
    ])
    .where('desk', '=', actor.desk);

/** The patient of a case, or else of a claim, at any desk. */
export async function ownPatient(
  db: Db,
  record: { caseId?: unknown; claimNumber?: unknown; payer?: unknown },
): Promise<OwnPatient> {
  const { caseId, claimNumber, payer } = record;
  const cases = db
    .selectFrom('cases')
    .select(['payer', 'claim_key as claimNumber', 'patient_name as patientName', 'policy_number as policyNumber']);
  if (typeof caseId === 'string') return (await cases.where('id', '=', caseId).executeTakeFirst()) ?? {};
  if (typeof claimNumber !== 'string') return {};
  const found = await cases.where('claim_key', '=', claimKey(claimNumber)).execute();
  return found.find((one) => one.payer === payer) ?? { claimNumber };
}

/** Takes a case's patient out of what a person writes about it. */
export async function stripperOf(change: Change, caseId?: string | null): Promise<(text: string) => string> {
  const patient = caseId ? await patients(change).where('id', '=', caseId).executeTakeFirst() : undefined;
  return (text) => (patient ? withoutPatient(text, patient) : text);
}

/** A register with no column of names may still name, in its remarks, a patient whose case this desk has. */
export async function withoutKnownPatients<Given extends Omit<Outcome, 'synthetic'>>(
  change: Change,
  outcomes: Given[],
): Promise<Given[]> {
  const keys = outcomes.map(({ claimNumber }) => claimKey(claimNumber));
  const rows = await patients(change).where('claim_key', 'in', keys).execute();
  const known = new Map(rows.map((row) => [`${row.payer} ${row.claim_key}`, row]));
  return outcomes.map((outcome, at) => {
    const patient = known.get(`${outcome.payer} ${keys[at]}`);
    if (!patient) return outcome;
    const strip = (text: string | null) => text && withoutPatient(text, patient);
    return { ...outcome, argument: strip(outcome.argument), denialText: strip(outcome.denialText) };
  });
}

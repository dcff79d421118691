import { randomUUID } from 'node:crypto';
import { SPEAKERS } from '@shared/api/room';
import type { Claim } from '@shared/claims/claim';
import { claimKey } from '@shared/claims/claim-key';
import { paiseAtStake } from '@shared/claims/contested';
import { type Corrections, corrected, mergeReadings } from '@shared/claims/corrections';
import { claimWithoutPatient, correctionsWithoutPatient } from '@shared/claims/without-patient';
import { isAnotherDecision } from '@shared/claims/work/decision';
import { formatRupees } from '@shared/text/rupees';
import { STATUSES } from '@shared/vocabulary/claim-terms';
import { REASONS } from '@shared/vocabulary/reasons';
import type { Change } from '../../platform/database/change';
import type { CaseTables } from '../../platform/database/tables/cases';
import { fromJson, toJson } from '../../platform/database/tables/json';
import { Refusal } from '../../platform/refusal';
import { type Case, findCaseRow, readingOf, toCase } from './find-case';
import { CASE_MOVED, CASE_READ, PATIENT_LEARNT } from './happenings';

/** Opens the case of a claim, or adds this reading to it. Reading the same page again changes nothing. */
export async function openCase(change: Change, read: Claim, corrections: Corrections = {}): Promise<Case> {
  const { payer, claimNumber, patientName, policyNumber } = corrected(read, corrections);
  if (!payer || !claimNumber) throw new Refusal(400, 'A case needs its insurer and its claim number.');
  const { desk } = change.actor;
  const known = await findCaseRow(change.db, desk, { payer, claimNumber });

  const patient = {
    patientName: (corrections.patientName ? patientName : known?.patient_name) ?? patientName,
    policyNumber: (corrections.policyNumber ? policyNumber : known?.policy_number) ?? policyNumber,
  };
  // A page may spell the name otherwise than the case does.
  const isAsKnown = patientName === patient.patientName && policyNumber === patient.policyNumber;
  const stripped = claimWithoutPatient(
    isAsKnown ? read : claimWithoutPatient(read, { patientName, policyNumber }),
    patient,
  );
  const reading = known ? mergeReadings(readingOf(known), stripped) : stripped;
  const content = {
    patient_name: patient.patientName,
    policy_number: patient.policyNumber,
    reading: toJson(reading),
    corrections: toJson({
      ...(known && fromJson(known.corrections)),
      ...correctionsWithoutPatient(corrections, patient),
    }),
  };
  if (known && Object.entries(content).every(([column, value]) => known[column as keyof typeof content] === value)) {
    return toCase(known);
  }

  const row = {
    ...(known ?? { id: randomUUID(), desk, payer, claim_key: claimKey(claimNumber), opened_at: change.at }),
    ...content,
    ...decisionColumns(known, reading, change.at),
    updated_at: change.at,
  };
  if (known) await change.db.updateTable('cases').set(row).where('id', '=', row.id).execute();
  else await change.db.insertInto('cases').values(row).execute();
  await change.tell(CASE_MOVED, row.id);

  const opened = toCase(row);
  const learnsPatient = known?.patient_name !== row.patient_name || known.policy_number !== row.policy_number;
  if (learnsPatient) await change.tell(PATIENT_LEARNT, { found: opened, isNew: !known });
  await change.audit(known ? 'case.update' : 'case.open', row.id, { corrected: Object.keys(corrections) });
  if (known && toCase(known).claim.status === opened.claim.status) await change.announce('cases', row.id);
  else await change.say(row.id, SPEAKERS.auditor, describeDecision(opened.claim));
  await change.tell(CASE_READ, opened);
  return opened;
}

/** Only the payer's own words move these: a clerk who corrects a misreading has not seen a new decision. */
export function decisionColumns(known: CaseTables['cases'] | undefined, reading: Claim, at: string) {
  if (!known) return { seen_at: at, noted_at: null, earlier_denial: null };
  const { seen_at, noted_at, earlier_denial } = known;
  const corrections = fromJson(known.corrections);
  const replaced = corrected(readingOf(known), corrections);
  if (!isAnotherDecision(replaced, corrected(reading, corrections))) return { seen_at, noted_at, earlier_denial };
  const wasDenial = replaced.status === 'denied' || replaced.status === 'partly_paid';
  return {
    seen_at: at,
    noted_at: null,
    earlier_denial: wasDenial ? toJson({ claim: replaced, seenAt: seen_at }) : earlier_denial,
  };
}

function describeDecision(claim: Claim): string {
  if (!claim.status) return 'Read the claim. Its status is not stated.';
  const reasons = claim.reasons.map((reason) => REASONS[reason].name.toLowerCase()).join(', ');
  const atStake = paiseAtStake(claim);
  return `Read the claim: ${STATUSES[claim.status].name.toLowerCase()}${reasons && ` (${reasons})`}.${atStake ? ` ${formatRupees(atStake)} is at stake.` : ''}`;
}
